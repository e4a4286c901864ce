//! Whether some words make a ladder.

use std::collections::HashSet;

use crate::words::{Graph, Word};

/// A word that spoils a ladder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadRung {
    /// Its place in the ladder, where the start is 0.
    pub index: usize,
    /// The word.
    pub word: Word,
    /// What is wrong with it.
    pub flaw: Flaw,
}

/// What can be wrong with a rung. Where several apply, the first of these is given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It is longer or shorter than the graph's words.
    WrongLength {
        /// The length that it should have.
        expected: usize,
    },
    /// It came earlier in the ladder.
    Repeated,
    /// It changes more than one letter.
    Leap {
        /// The word before it.
        from: Word,
        /// How many letters differ.
        changed: usize,
    },
    /// It stands between the ends and is not playable.
    NotInList,
}

/// Finds every bad rung, in order. `ladder` includes both ends, which need not be in the list.
///
/// ```
/// use ladderbot::game::{Flaw, check};
/// use ladderbot::words::{Language, Word};
///
/// let ladder = ["cold", "cord", "cxrd", "card"].map(|word| word.parse::<Word>().unwrap());
/// let bad = check(&Language::English.graph(4), &ladder);
/// assert_eq!((bad.len(), bad[0].index, &bad[0].flaw), (1, 2, &Flaw::NotInList));
/// ```
pub fn check(graph: &Graph, ladder: &[Word]) -> Vec<BadRung> {
    let mut seen = HashSet::new();
    let mut flaw = |index: usize, word| {
        let expected = graph.length();
        if Word::length(word) != expected {
            return Some(Flaw::WrongLength { expected });
        }
        if !seen.insert(word) {
            return Some(Flaw::Repeated);
        }
        // After a word of the wrong length there is no telling how many letters changed.
        if let Some(from) = ladder[..index].last()
            && let Some(changed @ 2..) = from.distance(word)
        {
            let from = from.clone();
            return Some(Flaw::Leap { from, changed });
        }
        let is_end = index == 0 || index == ladder.len() - 1;
        (!is_end && !graph.contains(word)).then_some(Flaw::NotInList)
    };
    let bad_rung = |(index, word)| {
        let flaw = flaw(index, word)?;
        let word = Word::clone(word);
        Some(BadRung { index, word, flaw })
    };
    ladder.iter().enumerate().filter_map(bad_rung).collect()
}
