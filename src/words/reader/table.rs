//! Tables: finding their delimiter, and reading one column.

use super::cells::{self, Cells, DELIMITERS, Row};
use super::collector::{Collector, unwrap};
use super::columns::{self, Kind};
use super::{ReadError, ReadOptions, SAMPLE, Table, heading, lines, table_head};

/// A table whose column of words is known.
pub(super) struct Layout<'a> {
    text: &'a str,
    delimiter: &'static [char],
    table: Table,
    /// The titles and column names.
    head: Vec<Row<'a>>,
    /// The first entries of the column.
    sample: Vec<&'a str>,
}

/// The layout of `text`, if it is a table.
pub(super) fn detect<'a>(
    text: &'a str,
    declared: Option<&'static [char]>,
    options: &ReadOptions,
) -> Result<Option<Layout<'a>>, ReadError> {
    let Some(delimiter) = declared.or_else(|| guess_delimiter(text)) else {
        return Ok(None);
    };
    let rows: Vec<Row> = cells::rows(text, delimiter).take(SAMPLE).collect();
    if rows.iter().all(|row| row.len() == 1) {
        return Ok(None);
    }
    let (titles, has_names) = table_head::find(&rows);
    let found = titles + usize::from(has_names);
    let dropped = match options.header {
        Some(false) => 0,
        Some(true) => found.max(1).min(rows.len()),
        None => found,
    };
    let (head, body) = rows.split_at(found.max(dropped));
    let names = head.get(titles);
    let columns = rows[titles..].iter().map(Vec::len).max().unwrap_or(1);
    let column = match options.column {
        Some(column) if column >= columns => return Err(ReadError::NoSuchColumn { columns }),
        Some(column) => Some(column),
        None => columns::choose(names, body, columns)?,
    };
    Ok(column.map(|column| Layout {
        text,
        delimiter,
        table: Table { column, columns },
        head: head[..dropped].to_vec(),
        sample: body.iter().map(|row| cells::at(row, column)).collect(),
    }))
}

impl Layout<'_> {
    pub(super) fn read(&self, words: &mut Collector) -> Result<(), ReadError> {
        let joined = |row: &Row| cells::filled(row).collect::<Vec<_>>().join(", ");
        words.note_header(&self.head.iter().map(joined).collect::<Vec<_>>());
        words.note_table(self.table);
        let mut rows = cells::rows(self.text, self.delimiter).skip(self.head.len()).peekable();
        while let Some(row) = rows.next() {
            let entry = cells::at(&row, self.table.column);
            // Tables that were pasted together repeat their header.
            let is_header = row.len() > 1 && self.head.last() == Some(&row);
            let is_total = rows.peek().is_none() && self.is_total(entry);
            if !is_header && !is_total {
                words.add(lines::after_bullet(entry).unwrap_or(entry))?;
            }
        }
        Ok(())
    }

    fn is_total(&self, entry: &str) -> bool {
        let above = self.sample.strip_suffix(&[entry]).unwrap_or(&self.sample);
        heading::is_among(entry, "total totals") && heading::stands_out(entry, above)
    }
}

fn each_delimiter() -> impl DoubleEndedIterator<Item = &'static [char]> {
    DELIMITERS.chunks(1)
}

/// The text after Excel's `sep=;` line, if there is one, and the delimiter that it declares.
pub(super) fn split_sep_line(text: &str) -> (&str, Option<&'static [char]>) {
    let (line, rest) = lines::split_first(text);
    match line.trim_start_matches('"').strip_prefix("sep=") {
        Some(declared) => {
            (rest, each_delimiter().find(|delimiter| declared.starts_with(*delimiter)))
        }
        None => (text, None),
    }
}

/// The delimiter that sets a word apart on most lines, and best of all at their start.
fn guess_delimiter(text: &str) -> Option<&'static [char]> {
    let sample: Vec<&str> = lines::contents(text)
        .map(|(line, _)| line)
        .filter(|line| line.contains(char::is_alphanumeric))
        .take(SAMPLE)
        .collect();
    let is_word = |cell: &str| {
        let cell = unwrap(lines::after_bullet(cell).unwrap_or(cell));
        Kind::of_cell(cell) == Kind::Word && !cell.contains(DELIMITERS)
    };
    let score = |delimiter| {
        let (mut parted, mut leading) = (0, 0);
        for line in &sample {
            let row: Row =
                Cells::new(line, delimiter).take(SAMPLE).filter(|cell| !cell.is_empty()).collect();
            // The commas of "cat - small, furry" part no columns.
            if row.len() > 1
                && lines::split_definition(row[0]).is_none_or(|_| lines::is_number(row[0]))
            {
                parted += usize::from(row.iter().any(|cell| is_word(cell)));
                leading += usize::from(is_word(row[0]));
            }
        }
        (parted, leading)
    };
    let scored = each_delimiter().rev().map(|delimiter| (score(delimiter), delimiter));
    let ((parted, _), delimiter) = scored.max_by_key(|&(score, _)| score)?;
    (parted > 0 && parted * 2 >= sample.len()).then_some(delimiter)
}
