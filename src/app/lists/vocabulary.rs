//! One version of a server's words.

use std::collections::HashSet;
use std::sync::Arc;

use crate::app::{Refusal, Result};
use crate::store::{Hash, Recipe};
use crate::words::{Folding, Language, Word, WordList};

/// Stands for each letter of a blocked word.
const MASK: &str = "•";

/// A list with a server's edits. Cloning it is cheap.
#[derive(Clone)]
pub struct Vocabulary {
    pub recipe: Arc<Recipe>,
    /// `None` for the default recipe.
    pub(in crate::app) recipe_hash: Option<Hash>,
    pub(super) content: Content,
    pub(super) theme: Option<Arc<WordList>>,
}

#[derive(Clone)]
pub(super) enum Content {
    BuiltIn(Language),
    /// An upload, or a built-in list as an earlier release had it.
    Stored(Hash, Arc<WordList>),
}

impl Vocabulary {
    pub(super) fn list(&self) -> &WordList {
        match &self.content {
            Content::BuiltIn(language) => language.list(),
            Content::Stored(_, list) => list,
        }
    }

    pub fn folding(&self) -> Folding {
        self.list().folding()
    }

    pub fn blocks(&self, word: &Word) -> bool {
        let blocks = |word: &Word| self.recipe.edits.blocks(self.list(), word);
        blocks(word) || blocks(&word.folded(self.folding()))
    }

    /// Every blocked word. Over a whole list, this is far quicker than asking about each.
    pub(super) fn blocked(&self) -> HashSet<Word> {
        let (list, edits) = (self.list(), &self.recipe.edits);
        let candidates = list.blocked().chain(edits.blocked.iter().cloned());
        candidates.filter(|word| edits.blocks(list, word)).collect()
    }

    /// A word in capitals, or masked if it is blocked.
    pub fn show(&self, word: &Word) -> String {
        if self.blocks(word) { MASK.repeat(word.length()) } else { word.to_string() }
    }

    /// What to mask in a round that `judge` judges: what these words block, but by the round's own
    /// filter after a change of language, since one language's obscenity is another's plain word.
    pub(in crate::app) fn masking(mut self, judge: &Self) -> Self {
        if self.recipe.language != judge.recipe.language {
            self.content = judge.content.clone();
        }
        self
    }

    /// Whether the list, or a moderator, lets a word be played.
    pub(super) fn accepts(&self, word: &Word) -> bool {
        let word = &word.folded(self.folding());
        !self.blocks(word)
            && (self.list().contains(word) || self.recipe.edits.allowed.contains(word))
    }

    /// Every playable word, in no particular order.
    pub(super) fn playable(&self) -> impl Iterator<Item = Word> {
        let (list, blocked) = (self.list(), self.blocked());
        let added = self.recipe.edits.allowed.iter().filter(|word| list.lacks(word));
        list.words_by_length().chain(added.cloned()).filter(move |word| !blocked.contains(word))
    }

    /// Reads one typed word.
    pub fn word(&self, text: &str) -> Result<Word> {
        Word::parse(text.trim(), self.folding())
            .map_err(|why| Refusal::NotAWord { text: text.to_owned(), why }.into())
    }

    /// Reads one typed word, and refuses a blocked one.
    pub fn unblocked(&self, text: &str) -> Result<Word> {
        let word = self.word(text)?;
        if self.blocks(&word) { Err(Refusal::BlockedWord.into()) } else { Ok(word) }
    }

    /// The theme's words of one length, if there is a theme.
    pub(in crate::app) fn anchors(&self, length: usize) -> Option<Vec<Word>> {
        let words = self.theme.as_ref()?.words().map(|word| word.folded(self.folding()));
        Some(words.filter(|word| word.length() == length && !self.blocks(word)).collect())
    }
}
