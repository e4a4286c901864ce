//! Turns entries into words, and keeps count of the rest.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::lines::{self, is_space};
use super::{ReadError, ReadOptions, Reading, SkipReason, Skipped, Table};
use crate::words::{MAX_LETTERS, Word, WordError};

const EXAMPLES: usize = 3;
const EXAMPLE_CHARS: usize = 30;
const HEADER_CHARS: usize = 80;

/// Repeats are weeded out whenever the list has doubled, from this size on.
const FIRST_WEEDING: usize = 1 << 16;

/// Marks that come in pairs around a word.
const WRAPPERS: [(char, char); 7] =
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’'), ('«', '»'), ('`', '`'), ('*', '*')];

/// Soft hyphens, direction marks and word joiners, which come unseen with text from the web.
const INVISIBLE: [char; 4] = ['\u{AD}', '\u{200E}', '\u{200F}', '\u{2060}'];

pub(super) struct Collector<'a> {
    options: &'a ReadOptions,
    words: Vec<Word>,
    /// Whether the words have come in order and without repeats, and so need no weeding.
    is_tidy: bool,
    weed_at: usize,
    duplicates: usize,
    /// Whether there was any word, be it of a length that is not kept.
    found_a_word: bool,
    skipped: BTreeMap<SkipReason, Skipped>,
    table: Option<Table>,
    header: Option<String>,
}

impl<'a> Collector<'a> {
    pub(super) fn new(options: &'a ReadOptions) -> Self {
        Self {
            options,
            words: Vec::new(),
            is_tidy: true,
            weed_at: FIRST_WEEDING,
            duplicates: 0,
            found_a_word: false,
            skipped: BTreeMap::new(),
            table: None,
            header: None,
        }
    }

    /// Takes an entry that should be one word.
    pub(super) fn add(&mut self, entry: &str) -> Result<(), ReadError> {
        let entry = unwrap(entry);
        let visible: Cow<str> = match entry.contains(INVISIBLE) {
            true => entry.replace(INVISIBLE, "").into(),
            false => entry.into(),
        };
        match Word::parse(&visible, self.options.folding) {
            Ok(word) => return self.keep(word),
            Err(WordError::Empty) => {}
            Err(error) => self.skip(reason(entry, error), entry),
        }
        Ok(())
    }

    /// Takes an entry of one or more ASCII letters, doing no work on one of a length that is not kept.
    #[inline]
    pub(super) fn add_ascii(&mut self, letters: &str) -> Result<(), ReadError> {
        let is_unwanted = self.options.length.is_some_and(|wanted| wanted != letters.len());
        if is_unwanted && letters.len() <= MAX_LETTERS {
            self.found_a_word = true;
            return Ok(());
        }
        match Word::parse(letters, self.options.folding) {
            Ok(word) => self.keep(word),
            Err(_) => self.add(letters),
        }
    }

    pub(super) fn skip(&mut self, reason: SkipReason, entry: &str) {
        let skipped = self.skipped.entry(reason).or_insert(Skipped {
            reason,
            count: 0,
            examples: Vec::new(),
        });
        skipped.count += 1;
        if skipped.examples.len() < EXAMPLES {
            skipped.examples.push(excerpt(entry, EXAMPLE_CHARS));
        }
    }

    pub(super) fn note_header(&mut self, lines: &[impl AsRef<str>]) {
        let lines: Vec<&str> = lines.iter().map(AsRef::as_ref).collect();
        self.header = (!lines.is_empty()).then(|| excerpt(&lines.join(" / "), HEADER_CHARS));
    }

    pub(super) fn note_table(&mut self, table: Table) {
        self.table = (table.columns > 1).then_some(table);
    }

    pub(super) fn finish(mut self) -> Result<Reading, ReadError> {
        if !self.found_a_word {
            return Err(ReadError::NoWords);
        }
        self.weed()?;
        Ok(Reading {
            words: self.words,
            duplicates: self.duplicates,
            skipped: self.skipped.into_values().collect(),
            table: self.table,
            header: self.header,
        })
    }

    fn keep(&mut self, word: Word) -> Result<(), ReadError> {
        self.found_a_word = true;
        if self.options.length.is_none_or(|wanted| wanted == word.length()) {
            self.is_tidy = self.is_tidy && self.words.last() < Some(&word);
            self.words.push(word);
        }
        if self.words.len() >= self.weed_at {
            self.weed()?;
        }
        Ok(())
    }

    fn weed(&mut self) -> Result<(), ReadError> {
        let before = self.words.len();
        if !self.is_tidy {
            // The stable sort merges new words into those that were sorted last time.
            self.words.sort();
            self.words.dedup();
            self.is_tidy = true;
        }
        self.duplicates += before - self.words.len();
        self.weed_at = FIRST_WEEDING.max(2 * self.words.len());
        match self.options.max_words {
            Some(limit) if self.words.len() > limit => Err(ReadError::TooManyWords { limit }),
            _ => Ok(()),
        }
    }
}

/// An entry without the spaces, quotes or emphasis around it.
pub(super) fn unwrap(entry: &str) -> &str {
    let mut entry = lines::trim(entry);
    while let Some(inside) =
        WRAPPERS.iter().find_map(|&(open, close)| entry.strip_prefix(open)?.strip_suffix(close))
    {
        entry = lines::trim(inside);
    }
    entry
}

fn reason(entry: &str, error: WordError) -> SkipReason {
    if entry.contains(is_space) {
        SkipReason::Phrase
    } else if entry.contains(char::is_numeric) {
        SkipReason::Digit
    } else if entry.contains(['-', '‐', '‑', '–']) {
        SkipReason::Hyphen
    } else if entry.contains(['\'', '’', '‘', 'ʼ', '´', '`']) {
        SkipReason::Apostrophe
    } else if error == WordError::TooLong {
        SkipReason::TooLong
    } else {
        SkipReason::Symbol
    }
}

/// At most `limit` characters of `text`, safe to print on one line.
fn excerpt(text: &str, limit: usize) -> String {
    let printable = text.chars().map(|c| match c {
        c if is_space(c) => ' ',
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    });
    match text.chars().nth(limit) {
        Some(_) => printable.take(limit - 1).chain(['…']).collect(),
        None => printable.collect(),
    }
}
