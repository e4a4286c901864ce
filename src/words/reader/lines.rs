//! Lines, and the parts of them that are not content: comments, bullets and definitions.

/// What stands between a word and its definition.
const DEFINITION_MARKS: [&str; 7] = [":", " - ", " -- ", " –", "—", "=", " ("];

pub(super) fn is_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// White space, and the invisible characters that editors and exports leave around words.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\0' | '\x1A' | '\u{200B}' | '\u{FEFF}')
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// The parts of `text` between spaces.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_space).filter(|token| !token.is_empty())
}

/// The first line, and the text after it.
pub(super) fn split_first(text: &str) -> (&str, &str) {
    text.split_once(is_break).unwrap_or((text, ""))
}

/// Skips blank lines, comments and code fences.
pub(super) fn from_first_content(mut text: &str) -> &str {
    while !text.is_empty() {
        let (line, rest) = split_first(text);
        if !content(line).is_empty() {
            break;
        }
        text = rest;
    }
    text
}

/// A line without its comment and outer spaces.
pub(super) fn content(line: &str) -> &str {
    let line = trim(line);
    if ["#", "//", "```"].iter().any(|mark| line.starts_with(mark)) {
        return "";
    }
    without_comment(line)
}

pub(super) fn without_comment(text: &str) -> &str {
    let mut marks = text.match_indices('#').map(|(at, _)| &text[..at]);
    trim(marks.find(|before| before.ends_with(is_space)).unwrap_or(text))
}

/// Each line that has content, with the text after it.
pub(super) fn contents(mut text: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (line, rest) = split_first(from_first_content(text));
        text = rest;
        (!line.is_empty()).then(|| (content(line), rest))
    })
}

/// The line after its bullet or its number, such as `-`, `3.` or `(3)`.
pub(super) fn after_bullet(line: &str) -> Option<&str> {
    let number = line.strip_prefix('(').unwrap_or(line);
    let after_digits = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() < number.len() {
        after_digits
            .strip_prefix(['.', ')', ':'])
            .or_else(|| after_digits.strip_prefix(" - "))
            .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    } else {
        let dashed = line.strip_prefix(['-', '*', '+', '–', '>']);
        dashed
            .filter(|rest| rest.starts_with(is_space))
            .or_else(|| line.strip_prefix(['•', '◦', '▪', '●', '☐']))
    };
    rest.map(trim)
}

/// Splits `cat - a pet`, `cat: a pet` or `cat (noun)` into the word and the rest.
pub(super) fn split_definition(line: &str) -> Option<(&str, &str)> {
    let starts = line.match_indices([':', '=', '—', ' ']);
    starts.map(|(at, _)| line.split_at(at)).find_map(|(head, rest)| {
        let tail = DEFINITION_MARKS.iter().find_map(|mark| rest.strip_prefix(mark))?;
        Some((trim(head), trim(tail)))
    })
}

/// Whether a line has at most one word, whatever numbers it has.
pub(super) fn has_one_word(line: &str) -> bool {
    tokens(line).filter(|token| !is_number(token)).nth(1).is_none()
}

/// A number, however it is written: `12`, `1,234.5`, `3)`, `45%` or `1e3`.
pub(super) fn is_number(text: &str) -> bool {
    text.contains(char::is_numeric)
        && (!text.contains(char::is_alphabetic) || text.parse::<f64>().is_ok())
}
