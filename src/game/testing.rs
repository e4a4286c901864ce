//! A small world for the rules' tests.

use super::Board;
use crate::words::{Edits, Folding, Graph, Puzzle, Word, WordList};

pub fn word(text: &str) -> Word {
    text.parse().unwrap()
}

pub fn words(text: &str) -> Vec<Word> {
    text.split_whitespace().map(word).collect()
}

pub fn graph() -> Graph {
    let list = words("cold cord card ward warm cart wart bold bolt colt cort gold golf gulf");
    WordList::from_words(list, Folding::Keep).graph(4, &Edits::default()).unwrap()
}

pub fn cold_warm() -> Puzzle {
    Puzzle { start: word("cold"), goal: word("warm"), par: 3 }
}

/// A board for [`cold_warm`] with these rungs played.
pub fn board(rungs: &str) -> Board {
    let mut board = Board::default();
    board.add(&cold_warm(), &graph(), &words(rungs)).unwrap();
    board
}
