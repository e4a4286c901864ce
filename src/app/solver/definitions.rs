//! Short English definitions, embedded.

use once_cell::sync::Lazy;

use crate::app::lists::Vocabulary;
use crate::game::typed_words;
use crate::words::{Language, Word};

/// Sorted by word. An inflected form has `=lemma` in place of a gloss.
static GLOSSES: Lazy<Vec<(&str, &str)>> = Lazy::new(|| {
    include_str!("../../../wordlists/en/definitions.tsv")
        .lines()
        .filter_map(|line| line.split_once('\t'))
        .collect()
});

#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
pub struct Definition {
    pub word: Word,
    /// The word that it is a form of.
    pub lemma: Option<&'static str>,
    pub gloss: &'static str,
}

fn gloss(word: &str) -> Option<&'static str> {
    let index = GLOSSES.binary_search_by_key(&word, |(word, _)| word).ok()?;
    Some(GLOSSES[index].1)
}

impl Vocabulary {
    /// A word's definition, unless that would show a blocked word.
    pub fn define(&self, word: &Word) -> Option<Definition> {
        let entry = gloss(word.as_str()).filter(|_| self.recipe.language == Language::English)?;
        let lemma = entry.strip_prefix('=');
        let gloss = lemma.map_or(Some(entry), gloss)?;
        let shown = [word.as_str(), lemma.unwrap_or_default(), gloss];
        let mut words =
            shown.into_iter().flat_map(|text| typed_words(text, self.folding())).flatten();
        (!words.any(|word| self.blocks(&word))).then(|| Definition {
            word: word.clone(),
            lemma,
            gloss,
        })
    }
}
