//! Which column of a table holds the words.

use std::collections::HashSet;

use super::cells::{self, Row};
use super::lines::{self, is_space};
use super::{ReadError, heading};

/// What spreadsheets and scripts write where a value is missing.
const PLACEHOLDERS: [&str; 7] = ["n/a", "na", "nan", "null", "none", "inf", "infinity"];

const PARTS_OF_SPEECH: &str = "n v adj adv noun verb adjective adverb pronoun preposition \
    nom verbe adjectif sustantivo verbo adjetivo";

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
        if is_missing || cell.starts_with('#') || !cell.contains(char::is_alphanumeric) {
            Self::Empty
        } else if cell.contains(is_space) && !lines::is_number(cell) {
            Self::Phrase
        } else if cell.contains(char::is_numeric) {
            Self::Number
        } else {
            Self::Word
        }
    }

    pub(super) fn of_column(rows: &[Row], column: usize) -> Self {
        let count = |kind| cells_of(rows, column, kind).count();
        // On a tie the last wins.
        let kinds = [Self::Phrase, Self::Number, Self::Word];
        match kinds.into_iter().max_by_key(|&kind| count(kind)) {
            Some(Self::Word) if is_labels(rows, column) => Self::Label,
            Some(kind) if count(kind) > 0 => kind,
            _ => Self::Empty,
        }
    }
}

fn cells_of<'a>(rows: &[Row<'a>], column: usize, kind: Kind) -> impl Iterator<Item = &'a str> {
    let cells = rows.iter().map(move |row| cells::at(row, column));
    cells.filter(move |cell| Kind::of_cell(cell) == kind)
}

fn is_labels(rows: &[Row], column: usize) -> bool {
    let cells: Vec<&str> = cells_of(rows, column, Kind::Word).collect();
    let distinct: HashSet<&str> = cells.iter().copied().collect();
    let is_grammar = |cell: &&str| heading::is_among(cell.trim_end_matches('.'), PARTS_OF_SPEECH);
    cells.len() > 1 && (distinct.len() * 2 < cells.len() || distinct.iter().all(is_grammar))
}

/// The column of words among `columns`, or `None` if this is no table but several words a line.
pub(super) fn choose(
    names: Option<&Row>,
    rows: &[Row],
    columns: usize,
) -> Result<Option<usize>, ReadError> {
    let kinds: Vec<Kind> = (0..columns).map(|at| Kind::of_column(rows, at)).collect();
    let name = |at| names.map_or("", |names| cells::at(names, at));
    let columns_of = |kind| (0..columns).filter(|&at| kinds[at] == kind).collect::<Vec<_>>();

    let named = (0..columns).filter(|&at| heading::names_the_words(name(at)));
    let mut candidates: Vec<usize> = named.filter(|&at| kinds[at] != Kind::Number).collect();
    if candidates.is_empty() {
        candidates = columns_of(Kind::Word);
        candidates.retain(|&at| !heading::names_a_detail(name(at)));
    }
    let Some((&first, others)) = candidates.split_first() else {
        let has_a_word = |&at: &usize| cells_of(rows, at, Kind::Word).next().is_some();
        return Ok(Some((0..columns).find(has_a_word).unwrap_or(0)));
    };

    // The others are definitions if they hold phrases, or follow one that an unquoted comma cut.
    let has_phrases = |at| cells_of(rows, at, Kind::Phrase).next().is_some();
    let is_definition = |&at: &usize| has_phrases(at) || kinds[first..at].contains(&Kind::Phrase);
    let is_one_line = rows.len() == 1 && names.is_none();
    if others.is_empty()
        || (!is_one_line && !has_phrases(first) && others.iter().all(is_definition))
    {
        return Ok(Some(first));
    }

    let is_full =
        |at| rows.iter().filter(|row| !cells::at(row, at).is_empty()).count() * 2 > rows.len();
    let has_details = (0..columns).any(|at| kinds[at] != Kind::Word && is_full(at));
    // Pairs may be words with their synonyms or translations, unless they are all of one length.
    let are_pairs = columns == 2 && rows.iter().all(|row| row.len() == 2);
    let lengths = || rows.iter().flatten().map(|cell| cell.chars().count());
    let may_be_pairs = are_pairs && lengths().min() != lengths().max();
    if is_one_line || (names.is_none() && !has_details && !may_be_pairs) {
        Ok(None)
    } else {
        Err(ReadError::AmbiguousColumns { columns })
    }
}
