use super::*;
use crate::game::Flaw;
use crate::game::testing::{board, cold_warm, graph, word, words};

fn add(board: &mut Board, text: &str) -> Result<(), Misstep> {
    board.add(&cold_warm(), &graph(), &words(text))
}

fn submit(board: &mut Board, text: &str) -> Result<(), Misstep> {
    board.submit(&cold_warm(), &graph(), &words(text))
}

fn best(board: &Board) -> Option<u32> {
    board.best().map(|finish| finish.points)
}

#[test]
fn good_words_before_a_bad_one_stay() {
    let mut board = Board::default();
    let rung = BadRung { index: 2, word: word("cxrd"), flaw: Flaw::NotInList };
    assert_eq!(add(&mut board, "cord cxrd ward"), Err(Misstep::Bad { rung, rest: words("ward") }));
    assert_eq!(board.rungs(), words("cord"));
}

#[test]
fn a_word_next_to_the_goal_finishes() {
    let board = board("cord card ward wart");
    assert_eq!(board.rungs(), words("cord card ward"));
    assert_eq!((best(&board), board.ending()), (Some(100), Some(Ending::AtPar)));
}

#[test]
fn the_board_takes_a_ladder_however_much_of_it_is_retyped() {
    for text in [
        "card ward",
        "cord card ward",
        "cold cord card ward warm",
        "warm ward card cord cold",
        "ward card",
    ] {
        let mut board = board("cord");
        assert_eq!(add(&mut board, text), Ok(()), "{text}");
        assert_eq!(best(&board), Some(100), "{text}");
    }
}

#[test]
fn a_whole_new_ladder_replaces_the_rungs_only_if_it_is_good() {
    let mut board = board("bold");
    let rung = BadRung { index: 2, word: word("cxrd"), flaw: Flaw::NotInList };
    let refusal = Misstep::Bad { rung, rest: words("ward") };
    assert_eq!(add(&mut board, "cold cord cxrd ward"), Err(refusal));
    assert_eq!(board.rungs(), words("bold"));
    assert_eq!(add(&mut board, "cold cord card ward"), Ok(()));
    assert_eq!(best(&board), Some(100));
}

#[test]
fn a_word_may_not_repeat() {
    for text in ["cold", "cord"] {
        let Err(Misstep::Bad { rung, .. }) = add(&mut board("cord"), text) else {
            panic!("{text} was taken")
        };
        assert_eq!(rung.flaw, Flaw::Repeated);
    }
}

#[test]
fn words_that_lead_back_to_an_earlier_one_are_not_read_backwards() {
    for (before, text, kept) in
        [("", "bold gold cold", "bold gold"), ("bold", "bolt colt bold", "bold bolt colt")]
    {
        let mut board = board(before);
        let Err(Misstep::Bad { rung, .. }) = add(&mut board, text) else {
            panic!("{text} was taken")
        };
        assert_eq!((rung.flaw, board.rungs()), (Flaw::Repeated, &words(kept)[..]));
    }
}

#[test]
fn the_best_finish_stands() {
    let mut board = board("cord card cart wart");
    assert_eq!((best(&board), board.ending()), (Some(85), None));
    submit(&mut board, "bold bolt colt cort cart wart").unwrap();
    assert_eq!(best(&board), Some(85));
    board.retry();
    board.give_up();
    assert_eq!(submit(&mut board, "cord card ward"), Err(Misstep::Closed));
    assert_eq!(best(&board), Some(85));
}

#[test]
fn a_submitted_ladder_must_reach_the_goal() {
    let mut board = board("bold");
    let Err(Misstep::Bad { rung, .. }) = submit(&mut board, "cord card") else {
        panic!("it was taken")
    };
    assert_eq!(
        (rung.word, rung.flaw),
        (word("warm"), Flaw::Leap { from: word("card"), changed: 2 })
    );
    assert_eq!(board.rungs(), words("bold"));
}

#[test]
fn the_answer_is_only_for_those_who_finished() {
    let mut board = board("cord");
    board.see_answer();
    assert_eq!(board.ending(), None);
}
