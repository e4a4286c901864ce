//! Typed words read the same again, and a board takes only real steps from them.
#![no_main]

use ladderbot::game::{Board, typed_words};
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
    let words: Vec<Word> = typed_words(text, Folding::Accents).flatten().collect();
    let _ = board.add(&puzzle, &graph, &words);
    let mut here = &puzzle.start;
    for rung in board.rungs() {
        assert!(graph.contains(rung) && here.distance(rung) == Some(1));
        here = rung;
    }
});
