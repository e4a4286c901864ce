//! Lines that head a list and are no part of it.

use super::entry::{DELIMITERS, is_number, is_phrase, is_space, tokens, unwrapped};
use super::names::{
    DETAILS, TITLES, WORDS, have_one_length, is_among, is_word_name, parts, stands_out,
};
use crate::words::Word;

/// Whether a line is a heading wherever it stands: `Animals:`, `Week 3 spelling words`, `Name: ___`.
pub(super) fn is_heading(line: &str) -> bool {
    let is_bracketed = line.starts_with('[') && line.ends_with(']') && !line.contains(',');
    let words = || parts(line).filter(|part| !is_number(part));
    let is_known = |part| is_word_name(part) || is_among(part, DETAILS) || is_among(part, TITLES);
    let is_name = words().all(is_known)
        && words().any(is_word_name)
        && (words().count() == 2 || !have_one_length(words()));
    line.ends_with(':') || line.contains("___") || is_bracketed || is_name
}

/// Whether `line` introduces words that follow it on the same line: `Week 3` or `Words`.
pub(super) fn is_label(line: &str) -> bool {
    let is_many = parts(line).count() > 1 || line.ends_with(['s', 'S']);
    (is_many && parts(line).any(|part| is_among(part, WORDS))) || is_section(line)
}

/// `Week 3` or `Unit 2 animals`.
fn is_numbered(line: &str) -> bool {
    parts(line).any(is_number) && parts(line).any(|part| is_among(part, TITLES))
}

/// Whether a line such as `Week 4` divides a list whose other lines have no numbers.
pub(super) fn is_section(line: &str) -> bool {
    parts(line).count() <= 4 && is_numbered(line) && !line.starts_with(char::is_numeric)
}

/// Whether `line`, which comes before the entries in `body`, is their title.
pub(super) fn is_title(line: &str, body: &[&str]) -> bool {
    let title = unwrapped(line.trim_end_matches([',', ';']));
    let is_word = !title.contains(is_space) && !title.contains(DELIMITERS);
    is_heading(line)
        || if is_word { is_title_word(title, body) } else { is_title_phrase(title, body) }
}

fn is_title_word(word: &str, body: &[&str]) -> bool {
    // "Animals" above nothing but four-letter words.
    let is_odd_length = body.len() >= 3
        && word.chars().count() > body[0].chars().count() + 1
        && have_one_length(body.iter());
    let is_known = is_word_name(word) || is_among(word, "list name title english text");
    // "word" stays where it belongs, in alphabetical order or at the head of a ladder.
    let all: Option<Vec<Word>> = [&word].into_iter().chain(body).map(|w| w.parse().ok()).collect();
    let is_rung = |pair: &[Word]| pair[0].distance(&pair[1]) == Some(1);
    let belongs = all.is_some_and(|all| all.is_sorted() || all.windows(2).all(is_rung));
    (is_among(word, WORDS) && !belongs) || ((is_known || is_odd_length) && stands_out(word, body))
}

fn is_title_phrase(line: &str, body: &[&str]) -> bool {
    let has_number = |text: &&str| tokens(text).any(is_number);
    let words = || parts(line).filter(|part| !is_number(part));
    let is_wordy = words().any(|part| is_word_name(part) || is_among(part, TITLES));
    let is_capital = |word: &str| word.starts_with(char::is_uppercase);
    let alone = body.iter().filter(|entry| !is_phrase(entry)).count();
    match body.first() {
        None => false,
        Some(_) if words().count() < 2 => is_section(line) && !body.iter().any(has_number),
        Some(next) if have_one_length(words().chain(parts(next).take(1))) && !is_numbered(line) => {
            false
        }
        // Above counted words, a title is the line without a number; above bare ones, with one.
        Some(next) if body.len() >= 2 && alone * 4 > body.len() * 3 => {
            let is_set_apart = is_capital(line) && line.contains(char::is_lowercase);
            is_wordy
                || is_set_apart
                || stands_out(line, body)
                || has_number(&line) != has_number(next)
        }
        Some(next) => {
            let is_set_apart = words().all(is_capital) || words().count() < parts(next).count();
            (stands_out(line, body) && (is_wordy || is_set_apart))
                || (is_numbered(line) && words().any(|part| is_among(part, WORDS)))
        }
    }
}
