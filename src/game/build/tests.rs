use proptest::prelude::*;

use super::*;
use crate::game::testing::{cold_warm, graph, word, words};
use crate::game::{Flaw, Hint, MAX_STEPS, check, with_ends};
use crate::words::{Edits, Folding, WordList};

fn build(board: &mut Board, text: &str) -> Result<(), Rejection> {
    board.build(&cold_warm(), &graph(), &words(text), None)
}

/// A board after these moves, which are parted by commas.
fn built(moves: &str) -> Board {
    let mut board = Board::default();
    moves.split(',').for_each(|text| build(&mut board, text).unwrap());
    board
}

/// Such as `cord | ward card`: each half, outwards.
fn halves(board: &Board) -> String {
    let (start, goal) = (board.rungs().iter(), board.goal_rungs());
    let words = start.map(Word::as_str).chain(["|"]).chain(goal.map(Word::as_str));
    words.collect::<Vec<_>>().join(" ")
}

fn flaw(rejection: Rejection) -> (End, usize, Flaw) {
    let Misstep::Bad { rung, .. } = rejection.misstep else { panic!("{rejection}") };
    (rejection.end, rung.index, rung.flaw)
}

#[test]
fn words_go_to_the_end_that_they_fit_in_either_order() {
    for text in ["wart cart", "warm wart cart", "cart wart", "cart wart warm"] {
        assert_eq!(halves(&built(text)), "| wart cart", "{text}");
    }
    for text in ["bold bolt", "cold bold bolt", "bolt bold", "bolt bold cold"] {
        assert_eq!(halves(&built(text)), "bold bolt |", "{text}");
    }
}

#[test]
fn halves_that_meet_are_one_ladder_without_their_dead_ends() {
    for moves in ["cord, ward, card", "ward card, cord", "bold bolt, warm ward card cord cold"] {
        let board = built(moves);
        assert_eq!(halves(&board), "cord card ward |", "{moves}");
        assert_eq!(board.best().map(|finish| finish.points), Some(100));
    }
}

#[test]
fn a_whole_ladder_is_not_lengthened_by_a_half_that_it_brushes() {
    assert_eq!(halves(&built("wart cart cort, cord card ward")), "cord card ward |");
    assert_eq!(halves(&built("wart cart cort, cord")), "cord cort cart wart |");
}

#[test]
fn an_earlier_rung_goes_back_in_its_own_half() {
    for (text, after) in [
        ("gold", "gold | wart cart"),
        ("cold", "| wart cart"),
        ("wart", "gold golf | wart"),
        ("warm", "gold golf |"),
        ("cold gold bold", "gold bold | wart cart"),
        ("wart ward", "gold golf | wart ward"),
    ] {
        assert_eq!(halves(&built(&format!("gold golf, wart cart, {text}"))), after, "{text}");
    }
}

#[test]
fn going_back_with_a_bad_word_loses_nothing() {
    let mut board = built("gold golf gulf");
    let refused = build(&mut board, "gold bold bxld").unwrap_err();
    assert_eq!(flaw(refused), (End::Start, 3, Flaw::NotInList));
    assert_eq!(halves(&board), "gold golf gulf |");
}

#[test]
fn a_bad_word_is_judged_at_the_end_that_it_was_meant_for() {
    let leap = |from, changed| Flaw::Leap { from: word(from), changed };
    for (before, text, expected) in [
        ("", "crod card ward", (End::Start, 1, leap("cold", 2))),
        ("", "warm", (End::Start, 1, leap("cold", 4))),
        ("", "wart wxrt", (End::Goal, 2, Flaw::NotInList)),
        ("wart, gold", "card", (End::Goal, 2, leap("wart", 2))),
        ("gold, wart", "gulf", (End::Start, 2, leap("gold", 2))),
        ("gold, wart", "wart", (End::Goal, 2, Flaw::Repeated)),
    ] {
        assert_eq!(flaw(build(&mut built(before), text).unwrap_err()), expected, "{text}");
    }
}

#[test]
fn a_named_end_is_kept_to() {
    let mut board = built("gold golf");
    let mut at = |end, text| board.build(&cold_warm(), &graph(), &words(text), Some(end));
    assert!(matches!(
        flaw(at(End::Start, "ward").unwrap_err()),
        (End::Start, 3, Flaw::Leap { .. })
    ));
    assert_eq!(flaw(at(End::Start, "gold").unwrap_err()), (End::Start, 3, Flaw::Repeated));
    assert_eq!(at(End::Goal, "ward"), Ok(()));
}

#[test]
fn undo_takes_the_latest_rung_of_either_half() {
    let mut board = built("gold golf gulf, wart, gold, cart, bold");
    for after in ["gold | wart cart", "gold | wart", "gold |", "|", "|"] {
        board.undo(&cold_warm());
        assert_eq!(halves(&board), after);
    }
}

#[test]
fn a_paid_hint_outlasts_moves_at_the_goal() {
    let mut board = built("cord");
    board.buy_hint(&cold_warm(), &graph(), |_| false);
    build(&mut board, "ward").unwrap();
    assert_eq!(board.hints(&cold_warm(), &graph(), |_| false).paid, Some(Hint::Letter(1)));
    build(&mut board, "card").unwrap();
    assert_eq!(board.best().map(|finish| finish.points), Some(90));
}

#[test]
fn a_hint_turns_back_from_a_detour_in_either_half() {
    for (moves, undo, back_to) in [("wart cart cort", 1, "cart"), ("gold golf, wart", 3, "cold")] {
        let mut board = built(moves);
        assert_eq!(board.buy_hint(&cold_warm(), &graph(), |_| false), Some(Hint::Undo(undo)));
        assert_eq!((board.undone_to(&cold_warm(), undo), board.hint_cost()), (word(back_to), 0));
    }
}

#[test]
fn the_step_limit_counts_both_halves() {
    // Each word differs from the one before it in one letter, and from no other.
    let spell = |at: usize| (0..8).map(move |place| char::from(b'a' + ((at + place) / 8) as u8));
    let chain: Vec<Word> =
        (0..MAX_STEPS + 3).map(|at| word(&String::from_iter(spell(at)))).collect();
    let list = WordList::from_words(chain.clone(), Folding::Keep);
    let graph = list.graph(8, &Edits::default()).unwrap();
    let puzzle = Puzzle { start: chain[0].clone(), goal: chain[MAX_STEPS + 2].clone(), par: 101 };
    let mut board = Board::default();
    board.build(&puzzle, &graph, &chain[..=50], None).unwrap();
    board.build(&puzzle, &graph, &chain[52..], None).unwrap();
    let refused = board.build(&puzzle, &graph, &chain[51..52], None).unwrap_err();
    assert_eq!((refused.misstep, board.steps()), (Misstep::TooLong, MAX_STEPS));
}

#[test]
fn a_board_without_a_goal_half_is_stored_as_it_always_was() {
    let stored = r#"{"rungs":["cord"],"hints":{},"best":null,"ending":null}"#;
    assert_eq!(serde_json::from_str::<Board>(stored).unwrap(), built("cord"));
    assert_eq!(serde_json::to_string(&built("cord")).unwrap(), stored);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_moves_leave_a_valid_board(
        moves in prop::collection::vec((0..16, prop::collection::vec(0..15_usize, 1..4)), 0..80),
    ) {
        let (puzzle, graph, mut board) = (cold_warm(), graph(), Board::default());
        let known = [graph.words(), &words("cxrd")].concat();
        for (kind, picks) in moves {
            let typed: Vec<Word> = picks.iter().map(|&pick| known[pick].clone()).collect();
            let before = board.clone();
            match kind {
                0 => board.undo(&puzzle),
                1 => drop(board.back_to(&puzzle, &typed[0])),
                2 if picks.len() == 1 => board.retry(),
                3 => drop(board.buy_hint(&puzzle, &graph, |_| false)),
                4 => drop(board.add(&puzzle, &graph, &typed)),
                5..=8 => drop(board.build(&puzzle, &graph, &typed, Some(End::BOTH[kind as usize % 2]))),
                _ => drop(board.build(&puzzle, &graph, &typed, None)),
            }
            let points = |board: &Board| board.best().map(|finish| finish.points);
            prop_assert!(points(&board) >= points(&before) && board.hint_cost() >= before.hint_cost());
            prop_assert_eq!(&serde_json::from_value::<Board>(serde_json::json!(board))?, &board);
            if let Some(finish) = board.finish(&puzzle) {
                prop_assert_eq!(check(&graph, &with_ends(&puzzle, &finish.rungs)), []);
                prop_assert!(board.goal_rungs().len() == 0 && points(&board) >= Some(finish.points));
                continue;
            }
            let [upper, lower] = End::BOTH.map(|end| board.half(&puzzle, end));
            prop_assert!(check(&graph, &upper).is_empty() && check(&graph, &lower).is_empty());
            prop_assert!(upper.iter().chain(&lower).all(|word| graph.contains(word)));
            prop_assert!(upper.iter().all(|a| lower.iter().all(|b| a.distance(b) > Some(1))));
        }

        // From wherever that left the player, each hint that is followed leads a step closer.
        let best_from = |board: &Board| {
            let left = || graph.ladder(board.current(&puzzle), &puzzle.goal).unwrap().steps();
            board.rungs().len() + board.finish(&puzzle).map_or_else(left, |_| 0)
        };
        while board.is_climbing(&puzzle) {
            let bought = board.buy_hint(&puzzle, &graph, |_| false);
            match bought.or(board.hints(&puzzle, &graph, |_| false).paid).unwrap() {
                Hint::Undo(rungs) => prop_assert!(board.back_to(&puzzle, &board.undone_to(&puzzle, rungs))),
                Hint::Letter(_) => {}
                Hint::Word(word) => {
                    let promised = best_from(&board);
                    board.build(&puzzle, &graph, &[word], None)?;
                    prop_assert!(best_from(&board) <= promised);
                }
            }
        }
    }
}
