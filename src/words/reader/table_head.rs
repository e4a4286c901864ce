//! The titles and column names above a table's data.

use super::cells::{self, Row};
use super::columns::Kind;
use super::{heading, lines};

/// The column names come within this many rows.
const MAX_HEAD: usize = 10;

const LANGUAGES: &str =
    "english french spanish german anglais francais espagnol ingles frances espanol";

/// How many rows of titles there are, and whether column names follow them.
pub(super) fn find(rows: &[Row]) -> (usize, bool) {
    let width = |row: &Row| cells::filled(row).count();
    let top = &rows[..rows.len().min(MAX_HEAD)];
    if let Some(at) = top.iter().position(|row| has_known_names(row))
        && top[..at].iter().all(|row| width(row) < width(&top[at]) || is_caption(row))
    {
        return (at, true);
    }
    let entries: Vec<&str> = rows
        .iter()
        .filter(|row| width(row) > 1)
        .filter_map(|row| cells::filled(row).next())
        .collect();
    let is_title = |row: &&Row| {
        width(row) == 1
            && cells::filled(row).all(|cell| {
                Kind::of_cell(cell) == Kind::Phrase || heading::is_title(cell, &entries)
            })
    };
    let titles = top.iter().take_while(is_title).count();
    let names = rows[titles..].split_first();
    (titles, names.is_some_and(|(row, body)| differs_from_body(row, body)))
}

/// A row such as `Exported:,2024-05-01`.
fn is_caption(row: &Row) -> bool {
    cells::filled(row).next().is_some_and(|first| first.ends_with(':'))
}

/// Whether a row names both the words and something beside them.
fn has_known_names(row: &[&str]) -> bool {
    let names = || cells::filled(row);
    let known =
        names().filter(|name| heading::names_the_words(name) || heading::names_a_detail(name));
    names().any(heading::names_the_words)
        && names().any(heading::names_a_detail)
        && known.count() * 2 >= names().count()
        && !names().any(lines::is_number)
}

/// Whether `row` is so unlike the rows below it that it must name their columns.
fn differs_from_body(row: &Row, body: &[Row]) -> bool {
    let names = || row.iter().enumerate().filter(|(_, name)| Kind::of_cell(name) != Kind::Empty);
    if body.is_empty() || names().any(|(_, name)| lines::is_number(name)) {
        return false;
    }
    let kind = |at| Kind::of_column(body, at);
    let is_short = |name: &str| lines::tokens(name).nth(2).is_none();
    let stands_out = |(at, name): (usize, &&str)| {
        let column: Vec<&str> = body.iter().map(|row| cells::at(row, at)).collect();
        heading::stands_out(name, &column)
    };
    let is_all_words = names().all(|(at, _)| matches!(kind(at), Kind::Word | Kind::Empty));
    let over_numbers = |(at, name): (usize, &&str)| {
        !is_all_words && kind(at) == Kind::Number && !name.contains(char::is_numeric)
    };
    let over_details = |(at, name): (usize, &&str)| {
        heading::names_a_detail(name) && (kind(at) != Kind::Word || row.len() == 2)
    };
    let is_language = |name| heading::is_among(name, LANGUAGES);
    // Among several words a line, "word" is as good a word as any.
    let lengths = || names().map(|(_, name)| name.len());
    let is_row_of_words = is_all_words && lengths().min() == lengths().max();
    let names_words = names().any(|(_, name)| heading::names_the_words(name))
        && names().all(|(_, name)| is_short(name))
        && !(is_all_words && row.len() > 2 && body.iter().any(|below| below.len() != row.len()));
    names().any(over_numbers)
        || (names().count() > 1 && names().all(|name| is_short(name.1) && stands_out(name)))
        || names().all(|(_, name)| is_language(name))
        || (!is_row_of_words && (names_words || names().any(over_details)))
}
