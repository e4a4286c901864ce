//! Typed words read the same again, and a board takes only real steps from them, at either end.
//! Each line is a move, and its first character says which.
#![no_main]

use std::iter::once;

use ladderbot::game::{Board, End, MAX_STEPS, check, typed_words};
use ladderbot::words::{Folding, Language, Puzzle, Word};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for folding in Language::ALL.map(Language::folding) {
        let words: Vec<Word> = typed_words(text, folding).flatten().collect();
        let plain: Vec<&str> = words.iter().map(Word::as_str).collect();
        let again: Result<Vec<Word>, _> = typed_words(&plain.join(" → "), folding).collect();
        assert_eq!(again, Ok(words));
    }

    let puzzle = Puzzle { start: "cold".parse().unwrap(), goal: "warm".parse().unwrap(), par: 3 };
    let (graph, mut board) = (Language::English.graph(4), Board::default());
    for line in text.lines() {
        let words: Vec<Word> = typed_words(line, Folding::Accents).flatten().collect();
        match (line.chars().next(), words.first()) {
            (Some('-'), _) => board.undo(&puzzle),
            (Some('!'), _) => board.retry(),
            (Some('?'), _) => drop(board.buy_hint(&puzzle, &graph, |_| false)),
            (Some('<'), Some(word)) => drop(board.back_to(&puzzle, word)),
            (Some('+'), _) => drop(board.add(&puzzle, &graph, &words)),
            (Some('^'), _) => drop(board.build(&puzzle, &graph, &words, Some(End::Start))),
            (Some('$'), _) => drop(board.build(&puzzle, &graph, &words, Some(End::Goal))),
            _ => drop(board.build(&puzzle, &graph, &words, None)),
        }
        let upper: Vec<Word> = once(&puzzle.start).chain(board.rungs()).cloned().collect();
        let lower: Vec<Word> = once(&puzzle.goal).chain(board.goal_rungs()).cloned().collect();
        for half in [&upper, &lower] {
            assert!(check(&graph, half).is_empty() && half.iter().all(|word| graph.contains(word)));
        }
        let touch = upper.iter().any(|a| lower.iter().any(|b| a.distance(b) <= Some(1)));
        assert_eq!(touch, board.finish(&puzzle).is_some());
        assert!(board.steps() <= MAX_STEPS);
    }
});
