//! The routes of a round, in a form that tells one blocked word from another without showing it.

use std::collections::HashMap;

use crate::app::Shown;
use crate::app::lists::Vocabulary;
use crate::words::Word;

/// Each route is its words' places in `words`, ends included.
#[derive(Debug, Clone)]
pub struct Routes {
    pub words: Vec<Shown>,
    /// The round's answer.
    pub par: Vec<usize>,
    /// One for each finisher.
    pub taken: Vec<Vec<usize>>,
}

impl Routes {
    pub(super) fn new(answer: &[Word], taken: &[Vec<Word>], current: &Vocabulary) -> Self {
        let (mut words, mut places) = (Vec::new(), HashMap::new());
        let mut route = |ladder: &[Word]| {
            let place = |word: &Word| {
                *places.entry(word.clone()).or_insert_with(|| {
                    words.push(current.show(word));
                    words.len() - 1
                })
            };
            ladder.iter().map(place).collect()
        };
        let (par, taken) = (route(answer), taken.iter().map(|ladder| route(ladder)).collect());
        Self { words, par, taken }
    }

    /// Whether anyone left the answer's route. If not, a map would be one straight line.
    pub fn diverge(&self) -> bool {
        self.taken.iter().any(|route| *route != self.par)
    }
}
