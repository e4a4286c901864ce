//! Splits what follows a command into values, each with or without its option's name.

use std::ops::Range;

const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('«', '»')];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Token<'a> {
    /// The `from` of `from:cold`.
    pub name: Option<&'a str>,
    /// Without its quotes.
    pub value: &'a str,
    /// Where the value stands in the line, with its quotes.
    pub span: Range<usize>,
}

pub fn split(line: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        let (name, text) = strip_name(rest);
        let (value, tail) = quoted(text)
            .unwrap_or_else(|| text.split_at(text.find(char::is_whitespace).unwrap_or(text.len())));
        let span = line.len() - text.len()..line.len() - tail.len();
        tokens.push(Token { name, value, span });
        rest = tail.trim_start();
    }
    tokens
}

/// Takes `name:` off the front. `9:00` and `C:\words.txt` have no name.
pub fn strip_name(text: &str) -> (Option<&str>, &str) {
    match text.split_once(':') {
        Some((name, value)) if name.len() > 1 && name.bytes().all(|b| b.is_ascii_alphabetic()) => {
            (Some(name), value.trim_start())
        }
        _ => (None, text),
    }
}

/// All of `text`, without the quotes if they wrap all of it.
pub fn unquote(text: &str) -> &str {
    match quoted(text.trim()) {
        Some((inner, "")) => inner,
        _ => text.trim(),
    }
}

fn quoted(text: &str) -> Option<(&str, &str)> {
    let inner = |(open, close)| text.strip_prefix(open)?.split_once(close);
    QUOTES.into_iter().find_map(inner)
}

/// The first word, and the rest.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}
