//! Cells and rows of delimited text.
//!
//! A CSV parser would let one stray quotation mark swallow the rest of a list, and would not see
//! the quotes in `cat, "a pet, often"`. Here quotes count only if they enclose a whole cell.

use super::lines::{self, is_break, is_space};

/// What may stand between cells, the least ambiguous first.
pub(super) const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// Cells of a row past this many are not looked at.
const MAX_COLUMNS: usize = 1024;

/// Splits off the first cell, unquoted and trimmed. The rest begins with what ended the cell.
fn split_cell<'a>(text: &'a str, delimiters: &[char]) -> (&'a str, &'a str) {
    let ends = |c: char| is_break(c) || delimiters.contains(&c);
    let padding = |c: char| is_space(c) && !ends(c);
    if let Some((cell, rest)) = split_quoted(text.trim_start_matches(padding)) {
        let rest = rest.trim_start_matches(padding);
        if rest.is_empty() || rest.starts_with(ends) {
            return (lines::trim(cell), rest);
        }
    }
    let (cell, rest) = text.split_at(text.find(ends).unwrap_or(text.len()));
    (lines::trim(cell), rest)
}

/// Splits at the closing quote, passing over doubled ones.
fn split_quoted(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('"')?;
    let mut end = 0;
    loop {
        end += inside[end..].find('"')?;
        if !inside[end + 1..].starts_with('"') {
            return Some((&inside[..end], &inside[end + 1..]));
        }
        end += 2;
    }
}

/// The cells of the first row of some text.
#[derive(Clone)]
pub(super) struct Cells<'a> {
    rest: &'a str,
    delimiters: &'a [char],
    ended: bool,
}

impl<'a> Cells<'a> {
    pub(super) fn new(text: &'a str, delimiters: &'a [char]) -> Self {
        Self { rest: text, delimiters, ended: false }
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        if self.ended {
            return None;
        }
        let (cell, rest) = split_cell(self.rest, self.delimiters);
        let mut rest = rest.chars();
        self.ended = rest.next().is_none_or(is_break);
        self.rest = rest.as_str();
        Some(cell)
    }
}

/// One row's cells, up to the last that is filled.
pub(super) type Row<'a> = Vec<&'a str>;

/// The rows that have a letter or a digit, without comments.
pub(super) fn rows<'a>(mut text: &'a str, delimiter: &'a [char]) -> impl Iterator<Item = Row<'a>> {
    let rows = std::iter::from_fn(move || {
        let start = Some(lines::from_first_content(text)).filter(|start| !start.is_empty())?;
        let mut cells = Cells::new(start, delimiter);
        let kept = cells.by_ref().take(MAX_COLUMNS);
        let mut row: Row = kept.map(lines::without_comment).collect();
        cells.by_ref().for_each(drop);
        text = cells.rest;
        row.truncate(row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        Some(row)
    });
    rows.filter(|row| row.iter().any(|cell| cell.contains(char::is_alphanumeric)))
}

/// The cells of a row that are not empty.
pub(super) fn filled<'a>(row: &[&'a str]) -> impl Iterator<Item = &'a str> + Clone {
    row.iter().copied().filter(|cell| !cell.is_empty())
}

/// A cell of a row, empty if the row is too short.
pub(super) fn at<'a>(row: &[&'a str], column: usize) -> &'a str {
    row.get(column).copied().unwrap_or_default()
}
