//! A word list, and a server's changes to it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::buckets::Buckets;
use super::set::WordSet;
use super::sketch::Sketch;
use super::{Folding, Graph, MAX_LETTERS, TooManyEdges, Word};

/// The words that may be played, the everyday ones among them, and the ones to keep out of sight.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordList {
    pub(super) folding: Folding,
    pub(super) accepted: WordSet,
    /// `None` when every accepted word is common.
    pub(super) common: Option<WordSet>,
    pub(super) blocked: WordSet,
}

/// Changes laid over a [`WordList`]. The words are spelled as the list folds them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edits {
    /// Playable even if the list lacks or blocks them; uncommon unless the list calls them common.
    pub allowed: BTreeSet<Word>,
    /// Never playable, whatever else says so.
    pub blocked: BTreeSet<Word>,
    /// Whether the list's own blocked words are kept out.
    pub filter: bool,
}

impl Default for Edits {
    fn default() -> Self {
        Self { allowed: BTreeSet::new(), blocked: BTreeSet::new(), filter: true }
    }
}

impl Edits {
    /// Whether `word` is blocked once these edits are laid over `list`.
    pub fn blocks(&self, list: &WordList, word: &Word) -> bool {
        self.blocked.contains(word)
            || (self.filter && list.is_blocked(word) && !self.allowed.contains(word))
    }
}

impl WordList {
    /// A list of these words, folded, in which every word is common and none is blocked.
    pub fn from_words(words: impl IntoIterator<Item = Word>, folding: Folding) -> Self {
        Self {
            folding,
            accepted: WordSet::new(fold_all(words, folding).map(Word::into_spelling)),
            common: None,
            blocked: WordSet::default(),
        }
    }

    /// This list with more words, of which the new ones are uncommon.
    pub fn extended(&self, words: impl IntoIterator<Item = Word>) -> Self {
        Self {
            folding: self.folding,
            accepted: self.accepted.union(fold_all(words, self.folding)),
            common: Some(self.common.as_ref().unwrap_or(&self.accepted).clone()),
            blocked: self.blocked.clone(),
        }
    }

    /// This list with more blocked words.
    pub fn with_blocked(mut self, words: impl IntoIterator<Item = Word>) -> Self {
        self.blocked = self.blocked.union(fold_all(words, self.folding));
        self
    }

    /// How the list spells accented letters. Parse players' words with it.
    pub fn folding(&self) -> Folding {
        self.folding
    }

    /// Whether the word is accepted, blocked or not.
    pub fn contains(&self, word: &Word) -> bool {
        self.accepted.contains(word)
    }

    /// Whether allowing the word would add it. One that the list spells otherwise could never be
    /// typed, so it adds nothing.
    pub(crate) fn lacks(&self, word: &Word) -> bool {
        !self.contains(word) && word.folded(self.folding) == *word
    }

    /// Whether the list itself blocks the word.
    pub fn is_blocked(&self, word: &Word) -> bool {
        self.blocked.contains(word)
    }

    /// The blocked words, in alphabetical order.
    pub fn blocked(&self) -> impl Iterator<Item = Word> {
        self.blocked.sorted()
    }

    /// The accepted words, blocked or not, in alphabetical order.
    pub fn words(&self) -> impl Iterator<Item = Word> {
        self.accepted.sorted()
    }

    /// The same words as they are kept, which saves sorting them.
    pub(crate) fn words_by_length(&self) -> impl Iterator<Item = Word> {
        self.accepted.spellings().map(Word::from_canonical)
    }

    /// The number of accepted words.
    pub fn word_count(&self) -> usize {
        self.accepted.count()
    }

    /// The number of pairs of accepted words one letter apart. No graph is built to count them.
    pub fn edge_count(&self) -> u64 {
        let edges = |length| {
            let words = self.accepted_words(length);
            let sketches: Vec<Sketch> = words.iter().map(Sketch::of).collect();
            Buckets::new(&words, &sketches, length).edge_count()
        };
        (1..=MAX_LETTERS).map(edges).sum()
    }

    /// The memory that the list holds.
    pub fn heap_bytes(&self) -> usize {
        let common = self.common.as_ref().map_or(0, WordSet::heap_bytes);
        self.accepted.heap_bytes() + common + self.blocked.heap_bytes()
    }

    /// Builds the graph of the playable words of one length.
    pub fn graph(&self, length: usize, edits: &Edits) -> Result<Graph, TooManyEdges> {
        let mut words = self.accepted_words(length);
        let fits = |word: &&Word| word.length() == length;
        let added = edits.allowed.iter().filter(fits);
        let added: Vec<&Word> = added.filter(|word| self.lacks(word)).collect();
        if !added.is_empty() {
            words.extend(added.into_iter().cloned());
            words.sort();
        }

        let listed = self.blocked.of_length(length).map(Word::from_canonical);
        let mut gone: Vec<Word> = listed.filter(|word| edits.blocks(self, word)).collect();
        gone.extend(edits.blocked.iter().filter(fits).cloned());
        if !gone.is_empty() {
            gone.sort();
            let mut is_gone = sorted_membership(gone.iter().map(Word::as_str));
            words.retain(|word| !is_gone(word));
        }

        let common = match &self.common {
            None if edits.allowed.is_empty() => vec![true; words.len()],
            common => {
                let common = common.as_ref().unwrap_or(&self.accepted).of_length(length);
                words.iter().map(sorted_membership(common)).collect()
            }
        };
        Graph::new(words, common, length, self.folding)
    }

    fn accepted_words(&self, length: usize) -> Vec<Word> {
        let spellings = self.accepted.of_length(length);
        spellings.map(Word::from_canonical).collect()
    }
}

fn fold_all(words: impl IntoIterator<Item = Word>, folding: Folding) -> impl Iterator<Item = Word> {
    words.into_iter().map(move |word| match folding {
        Folding::Keep => word,
        _ => word.folded(folding),
    })
}

/// A test of membership in a sorted sequence, for words that are asked about in order too.
fn sorted_membership<'a>(members: impl Iterator<Item = &'a str>) -> impl FnMut(&Word) -> bool {
    let mut members = members.peekable();
    move |word| {
        while members.next_if(|member| *member < word.as_str()).is_some() {}
        members.peek() == Some(&word.as_str())
    }
}
