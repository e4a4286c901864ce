//! JSON: an array of words, of rows or of records, or an object around one.
//!
//! Values stay raw until they are needed, since a parsed tree can be fifty times its file's size.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::cells::Row;
use super::collector::Collector;
use super::{ReadError, ReadOptions, SAMPLE, Table, columns, lines};

/// A record's fields, in alphabetical order.
type Object<'a> = BTreeMap<String, &'a RawValue>;

/// Whether `text` is meant as JSON, which `[Animals]` and `['cat', 'dog']` are not.
pub(super) fn is_json(text: &str) -> bool {
    let text = lines::trim(text);
    match text.strip_prefix('[').map(lines::trim) {
        Some(inside) => {
            inside.starts_with(['"', '[', '{']) || inside.contains("\",") || !inside.contains(']')
        }
        None => text.starts_with('{'),
    }
}

pub(super) fn read(
    text: &str,
    options: &ReadOptions,
    words: &mut Collector,
) -> Result<(), ReadError> {
    let mut text = lines::trim(lines::trim(text).trim_end_matches('`'));
    if text.starts_with('{') {
        let object: Object = parse(text)?;
        let arrays = object.values().map(|value| value.get());
        match arrays.filter(|value| value.starts_with('[')).collect::<Vec<_>>()[..] {
            [] => return object.keys().try_for_each(|word| words.add(word)),
            [array] => text = array,
            _ => return Err(ReadError::BadJson),
        }
    }
    let mut items: Vec<&RawValue> = parse(text)?;
    if options.header == Some(true) && !items.is_empty() {
        words.note_header(&[items.remove(0).get()]);
    }
    let Some(first) = items.first() else {
        return Ok(());
    };
    let names: Option<Vec<String>> =
        parse::<Object>(first.get()).ok().map(|record| record.into_keys().take(SAMPLE).collect());
    let row = |item| cells(item, names.as_deref().unwrap_or_default());
    let sample: Vec<Vec<String>> =
        items.iter().take(SAMPLE).map(|item| row(item)).collect::<Result<_, _>>()?;
    let columns = sample.iter().map(Vec::len).max().unwrap_or(1);
    let column = match options.column {
        Some(column) if column >= columns => return Err(ReadError::NoSuchColumn { columns }),
        Some(column) => Some(column),
        None if columns > SAMPLE => None,
        None => {
            let rows: Vec<Row> = sample.iter().map(|row| borrowed(row)).collect();
            columns::choose(names.as_deref().map(borrowed).as_ref(), &rows, columns)?
        }
    };
    let Some(column) = column else {
        return items
            .into_iter()
            .try_for_each(|item| row(item)?.iter().try_for_each(|cell| words.add(cell)));
    };
    words.note_table(Table { column, columns });
    // Only the one field of each record is looked up, however many the first had.
    let name = names.as_ref().and_then(|names| names.get(column..=column));
    for item in items {
        let row = cells(item, name.unwrap_or_default())?;
        let at = if item.get().starts_with('{') { 0 } else { column };
        words.add(row.get(at).map_or("", String::as_str))?;
    }
    Ok(())
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ReadError> {
    serde_json::from_str(text).map_err(|_| ReadError::BadJson)
}

fn borrowed(cells: &[String]) -> Row<'_> {
    cells.iter().map(String::as_str).collect()
}

/// An item as a row: a record's fields called `names`, an array's values, or the item alone.
fn cells(item: &RawValue, names: &[String]) -> Result<Vec<String>, ReadError> {
    match item.get().bytes().next() {
        Some(b'{') if names.is_empty() => Err(ReadError::BadJson),
        Some(b'{') => {
            let record: Object = parse(item.get())?;
            let field = |name| record.get(name).map_or(Ok(String::new()), |value| cell(value));
            names.iter().map(field).collect()
        }
        Some(b'[') => parse::<Vec<&RawValue>>(item.get())?.into_iter().map(cell).collect(),
        _ => Ok(vec![cell(item)?]),
    }
}

/// The text of a string or a number. `true` and `null` are no words.
fn cell(value: &RawValue) -> Result<String, ReadError> {
    match value.get().bytes().next() {
        Some(b'"') => parse(value.get()),
        Some(b'-' | b'0'..=b'9') => Ok(value.get().to_owned()),
        _ => Ok(String::new()),
    }
}
