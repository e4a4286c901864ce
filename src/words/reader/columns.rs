//! Which column of a table holds the words.

use std::collections::HashSet;

use super::collector::Collector;
use super::entry::{is_number, is_space};
use super::names::{self, PARTS_OF_SPEECH, is_among};
use super::{ReadError, SAMPLE, Table};

/// What spreadsheets and scripts write where a value is missing.
const PLACEHOLDERS: [&str; 7] = ["n/a", "na", "nan", "null", "none", "inf", "infinity"];

pub(super) type Row = Vec<String>;

/// A cell of a row, empty if the row is too short.
pub(super) fn cell(row: &[String], column: usize) -> &str {
    row.get(column).map_or("", String::as_str)
}

/// What a cell holds, or what most cells of a column do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Empty,
    Number,
    /// One of a few values that repeat, such as "noun". Only a column is of this kind.
    Label,
    Word,
    Phrase,
}

impl Kind {
    pub(super) fn of_cell(cell: &str) -> Self {
        let is_missing = PLACEHOLDERS.iter().any(|mark| mark.eq_ignore_ascii_case(cell));
        match cell {
            _ if is_missing || !cell.contains(char::is_alphanumeric) => Self::Empty,
            _ if cell.contains(is_space) && !is_number(cell) => Self::Phrase,
            _ if cell.contains(char::is_numeric) => Self::Number,
            _ => Self::Word,
        }
    }

    pub(super) fn of_column(rows: &[Row], at: usize) -> Self {
        let words = Self::Word.cells(rows, at);
        let is_grammar = |word: &&str| is_among(word.trim_end_matches('.'), PARTS_OF_SPEECH);
        let repeats = HashSet::<&&str>::from_iter(&words).len() * 2 < words.len();
        // On a tie the last wins.
        let kinds = [Self::Phrase, Self::Number, Self::Word].into_iter();
        let counts = kinds.map(|kind| (kind, kind.cells(rows, at).len()));
        match counts.max_by_key(|&(_, count)| count) {
            Some((Self::Word, 2..)) if repeats || words.iter().all(is_grammar) => Self::Label,
            Some((kind, 1..)) => kind,
            _ => Self::Empty,
        }
    }

    fn cells(self, rows: &[Row], at: usize) -> Vec<&str> {
        rows.iter().map(|row| cell(row, at)).filter(|cell| Self::of_cell(cell) == self).collect()
    }
}

/// The column of words below a row of `names`, which may be empty. There is none if this is no
/// table but several words a line.
pub(super) fn choose(
    names: &[String],
    rows: &[Row],
    words: &mut Collector,
) -> Result<Option<usize>, ReadError> {
    let columns = rows.iter().map(Vec::len).fold(names.len().max(1), usize::max);
    let column = match words.options.column {
        Some(column) if column >= columns => return Err(ReadError::NoSuchColumn { columns }),
        None if columns > SAMPLE => None,
        None => guess(names, rows, columns)?,
        chosen => chosen,
    };
    words.reading.table = column.filter(|_| columns > 1).map(|column| Table { column, columns });
    Ok(column)
}

fn guess(names: &[String], rows: &[Row], columns: usize) -> Result<Option<usize>, ReadError> {
    let kinds: Vec<Kind> = (0..columns).map(|at| Kind::of_column(rows, at)).collect();
    let has = |kind: Kind, at| !kind.cells(rows, at).is_empty();
    let is_named = |at| names::names_the_words(cell(names, at)) && kinds[at] != Kind::Number;
    let is_likely = |at| kinds[at] == Kind::Word && !names::names_a_detail(cell(names, at));
    let any_named = (0..columns).any(is_named);
    let mut candidates =
        (0..columns).filter(|&at| if any_named { is_named(at) } else { is_likely(at) });
    let Some(first) = candidates.next() else {
        return Ok((0..columns).find(|&at| has(Kind::Word, at)).or(Some(0)));
    };

    // The others are definitions if they hold phrases, or follow one that an unquoted comma cut.
    let is_one_line = rows.len() == 1 && names.is_empty();
    let is_definition = |at| has(Kind::Phrase, at) || kinds[first..at].contains(&Kind::Phrase);
    if candidates.all(|at| !is_one_line && !has(Kind::Phrase, first) && is_definition(at)) {
        return Ok(Some(first));
    }

    let is_full = |at| rows.iter().filter(|row| !cell(row, at).is_empty()).count() * 2 > rows.len();
    let has_details = (0..columns).any(|at| kinds[at] != Kind::Word && is_full(at));
    // Pairs may be words with their synonyms or translations, unless they are all of one length.
    let may_be_pairs =
        rows.iter().all(|row| row.len() == 2) && !names::have_one_length(rows.iter().flatten());
    match is_one_line || (names.is_empty() && !has_details && !may_be_pairs) {
        true => Ok(None),
        false => Err(ReadError::AmbiguousColumns { columns }),
    }
}
