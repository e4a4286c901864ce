//! A compact set of words: sorted lines of text, one text a word length.

use std::cmp::Ordering;

use super::{MAX_LETTERS, Word, letters};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct WordSet {
    /// Index 0 holds the one-letter words. Every line ends in a newline.
    shelves: [String; MAX_LETTERS],
    count: usize,
}

impl WordSet {
    /// Collects canonical spellings. Sorted input, the usual kind, is only copied.
    pub fn new(spellings: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut set = Self::default();
        let mut last_line = [0; MAX_LETTERS];
        let mut unsorted = [false; MAX_LETTERS];
        for spelling in spellings {
            let spelling = spelling.as_ref();
            let index = letters::count(spelling).wrapping_sub(1);
            let Some(shelf) = set.shelves.get_mut(index) else {
                continue;
            };
            let previous = &shelf.as_bytes()[last_line[index]..shelf.len().saturating_sub(1)];
            unsorted[index] |= previous >= spelling.as_bytes();
            last_line[index] = shelf.len();
            shelf.push_str(spelling);
            shelf.push('\n');
            set.count += 1;
        }
        for (shelf, unsorted) in set.shelves.iter_mut().zip(unsorted) {
            if unsorted {
                let mut lines: Vec<&str> = shelf.split_inclusive('\n').collect();
                set.count -= lines.len();
                lines.sort();
                lines.dedup();
                set.count += lines.len();
                *shelf = lines.concat();
            }
            shelf.shrink_to_fit();
        }
        set
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn heap_bytes(&self) -> usize {
        self.shelves.iter().map(String::capacity).sum()
    }

    /// A binary search over bytes, which widens each probe to its line.
    pub fn contains(&self, word: &Word) -> bool {
        let is_newline = |byte: &u8| *byte == b'\n';
        let mut text = self.shelf(word.length()).as_bytes();
        while !text.is_empty() {
            let (left, right) = text.split_at(text.len() / 2);
            let start = left.iter().rposition(is_newline).map_or(0, |at| at + 1);
            let end = left.len() + right.iter().take_while(|byte| !is_newline(byte)).count();
            match text[start..end].cmp(word.as_str().as_bytes()) {
                Ordering::Equal => return true,
                Ordering::Greater => text = &text[..start],
                Ordering::Less => text = &text[end + 1..],
            }
        }
        false
    }

    /// The words of one length, in alphabetical order.
    pub fn of_length(&self, length: usize) -> impl Iterator<Item = &str> {
        let mut rest = self.shelf(length);
        std::iter::from_fn(move || {
            // A line has at least a byte a letter, so this is usually its end already.
            let tail = rest.as_bytes().get(length..)?;
            let end = length + tail.iter().position(|&byte| byte == b'\n')?;
            let line = &rest[..end];
            rest = &rest[end + 1..];
            Some(line)
        })
    }

    /// Every word, the shortest first.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        (1..=MAX_LETTERS).flat_map(|length| self.of_length(length))
    }

    /// Every word, in alphabetical order.
    pub fn sorted(&self) -> impl Iterator<Item = Word> {
        let mut spellings: Vec<&str> = self.spellings().collect();
        spellings.sort();
        spellings.into_iter().map(Word::from_canonical)
    }

    /// This set and some more words.
    pub fn union(&self, words: impl IntoIterator<Item = Word>) -> Self {
        let words = self.spellings().map(Word::from_canonical).chain(words);
        Self::new(words.map(Word::into_spelling))
    }

    /// Appends every word as a line, the shortest first.
    pub fn write_to(&self, text: &mut String) {
        text.extend(self.shelves.iter().map(String::as_str));
    }

    fn shelf(&self, length: usize) -> &str {
        self.shelves.get(length.wrapping_sub(1)).map_or("", String::as_str)
    }
}
