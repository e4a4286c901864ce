//! What titles and column names look like, in English, French and Spanish.

use super::cells::DELIMITERS;
use super::collector::unwrap;
use super::lines::{self, is_number};
use crate::words::{Folding, Word};

/// Names for the words themselves.
const WORD_NAMES: &str = "word words wordlist headword headwords lemma vocab vocabulary \
    mot mots vocabulaire palabra palabras vocabulario wort";

/// Names that mean the words at the top of a column, but are ordinary words elsewhere.
const COLUMN_NAMES: &str = "term terms entry entries spelling spellings token terme termino";

/// Names for what stands beside the words.
const DETAIL_NAMES: &str = "count counts frequency freq rank score points length letters id index \
    number definition definitions meaning meanings description gloss clue hint example sentence \
    translation synonym synonyms note notes comment category type pos speech level difficulty \
    frequence nombre longueur sens traduction exemple categorie \
    frecuencia definicion significado traduccion ejemplo categoria";

/// Other words that titles are made of.
const TITLE_WORDS: &str = "list lists week unit lesson grade year class chapter test title my our \
    this the of for to liste semaine lecon dictee de des du la lista semana leccion";

/// Other words that column names are made of.
const QUALIFIERS: &str = "of de part short english";

/// A title has at most this many words.
const LONGEST: usize = 16;

/// Whether `token`, whatever its case and accents, is one of the space-separated `names`.
pub(super) fn is_among(token: &str, names: &str) -> bool {
    Word::parse(token, Folding::Accents).is_ok_and(|word| {
        // The search is much faster than the split, and rules out nearly every word.
        names.contains(word.as_str()) && names.split(' ').any(|name| name == word.as_str())
    })
}

fn parts(text: &str) -> impl Iterator<Item = &str> + Clone {
    let parts = text.split(|c: char| lines::is_space(c) || c.is_ascii_punctuation());
    parts.filter(|part| !part.is_empty()).take(LONGEST + 1)
}

fn is_word_name(part: &str) -> bool {
    is_among(part, WORD_NAMES) || is_among(part, COLUMN_NAMES)
}

/// `Word` or `Spelling word`, but not `Word count` or `a word for it`.
pub(super) fn names_the_words(cell: &str) -> bool {
    parts(cell).count() <= 2 && parts(cell).any(is_word_name) && !names_a_detail(cell)
}

/// `Count` or `Part of speech`, but not `type of pet`.
pub(super) fn names_a_detail(cell: &str) -> bool {
    let is_detail = |part: &str| is_among(part, DETAIL_NAMES);
    parts(cell).any(is_detail)
        && parts(cell)
            .all(|part| is_detail(part) || is_word_name(part) || is_among(part, QUALIFIERS))
}

/// Whether a line is a heading wherever it stands: `Animals:`, `Week 3 spelling words`, `Name: ___`.
pub(super) fn is_heading(line: &str) -> bool {
    let bracketed = line.starts_with('[') && line.ends_with(']');
    if line.ends_with(':') || line.contains("___") || (bracketed && !line.contains(',')) {
        return true;
    }
    let words = parts(line).filter(|part| !is_number(part));
    let is_known = |part: &str| {
        is_word_name(part) || is_among(part, DETAIL_NAMES) || is_among(part, TITLE_WORDS)
    };
    // Words of one length are a row of a list, whatever they say: "list test unit word".
    let lengths = words.clone().map(str::len);
    let is_row = words.clone().count() > 2 && lengths.clone().min() == lengths.max();
    words.clone().count() > 1
        && words.clone().all(is_known)
        && words.clone().any(is_word_name)
        && !is_row
}

/// Whether `line` introduces words that follow it on the same line: `Week 3` or `Words`.
pub(super) fn is_label(line: &str) -> bool {
    let names_words = parts(line).any(|part| is_among(part, WORD_NAMES));
    match parts(line).count() {
        1 => names_words && line.ends_with(['s', 'S']),
        _ => names_words || (is_numbered(line) && !line.starts_with(char::is_numeric)),
    }
}

/// `Week 3` or `Unit 2 animals`.
fn is_numbered(line: &str) -> bool {
    parts(line).any(is_number) && parts(line).any(|part| is_among(part, TITLE_WORDS))
}

/// Whether a line such as `Week 4` divides a list whose other lines have no numbers.
pub(super) fn is_section(line: &str) -> bool {
    parts(line).count() <= 4 && is_numbered(line) && !line.starts_with(char::is_numeric)
}

/// Whether `text` is written with capitals that none of `body` has.
pub(super) fn stands_out(text: &str, body: &[&str]) -> bool {
    let mixed = |text: &str| text.contains(char::is_uppercase) && text.contains(char::is_lowercase);
    let differs = |has: &dyn Fn(&str) -> bool| has(text) && !body.iter().any(|entry| has(entry));
    !body.is_empty() && (differs(&mixed) || differs(&|text| text.contains(char::is_uppercase)))
}

/// Whether `line`, which comes before the entries in `body`, is their title.
pub(super) fn is_title(line: &str, body: &[&str]) -> bool {
    if is_heading(line) {
        return true;
    }
    let line = unwrap(line.trim_end_matches([',', ';']));
    if line.contains(lines::is_space) || line.contains(DELIMITERS) {
        is_title_phrase(line, body)
    } else {
        is_title_word(line, body)
    }
}

fn is_title_word(word: &str, body: &[&str]) -> bool {
    let length = |text: &str| text.chars().count();
    // "Animals" above nothing but four-letter words.
    let is_odd_length = body.len() >= 3
        && length(word) > length(body[0]) + 1
        && body.iter().all(|entry| length(entry) == length(body[0]));
    let is_known = is_word_name(word) || is_among(word, "list name title english text");
    (is_among(word, WORD_NAMES) && !leads(word, body))
        || ((is_known || is_odd_length) && stands_out(word, body))
}

fn is_title_phrase(line: &str, body: &[&str]) -> bool {
    let has_number = |text: &&str| lines::tokens(text).any(is_number);
    let words = || parts(line).filter(|part| !is_number(part));
    let Some(next) = body.first() else {
        return false;
    };
    if words().count() < 2 {
        return is_section(line) && !body.iter().any(has_number);
    }
    let lengths = || words().chain(parts(next).take(1)).map(|word| word.chars().count());
    if lengths().min() == lengths().max() && !is_numbered(line) {
        return false;
    }
    let is_wordy = words().any(|part| is_word_name(part) || is_among(part, TITLE_WORDS));
    let is_capital = |word: &str| word.starts_with(char::is_uppercase);
    let alone = body.iter().filter(|entry| lines::has_one_word(entry)).count();
    if body.len() >= 2 && alone * 4 > body.len() * 3 {
        // Above counted words, a title is the line without a number; above bare ones, with one.
        is_wordy
            || stands_out(line, body)
            || (is_capital(line) && line.contains(char::is_lowercase))
            || has_number(&line) != has_number(next)
    } else {
        let is_set_apart =
            is_wordy || words().all(is_capital) || words().count() < parts(next).count();
        (stands_out(line, body) && is_set_apart)
            || (is_numbered(line) && words().any(|part| is_among(part, WORD_NAMES)))
    }
}

/// Whether `first` belongs at the head of `body`, in alphabetical order or as a ladder.
fn leads(first: &str, body: &[&str]) -> bool {
    let entries = std::iter::once(&first).chain(body);
    let words: Option<Vec<Word>> = entries.map(|entry| entry.parse().ok()).collect();
    words.is_some_and(|words| {
        let is_rung = |pair: &[Word]| pair[0].distance(&pair[1]) == Some(1);
        words.is_sorted() || words.windows(2).all(is_rung)
    })
}
