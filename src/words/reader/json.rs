//! JSON: an array of words, of rows or of records, or an object around one.
//!
//! Values stay raw until they are needed, since a parsed tree can be fifty times its file's size.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::collector::Collector;
use super::columns::{self, Row, cell};
use super::entry::trim;
use super::{ReadError, SAMPLE};

/// A record's fields, in alphabetical order.
type Object<'a> = BTreeMap<String, &'a RawValue>;

/// Whether `text` is meant as JSON, which `[Animals]` and `['cat', 'dog']` are not.
pub(super) fn is_json(text: &str) -> bool {
    trim(text).strip_prefix('[').map(trim).map_or(trim(text).starts_with('{'), |inside| {
        inside.starts_with(['"', '[', '{']) || inside.contains("\",") || !inside.contains(']')
    })
}

pub(super) fn read(text: &str, words: &mut Collector) -> Result<(), ReadError> {
    let mut text = trim(trim(text).trim_end_matches('`'));
    if text.starts_with('{') {
        let object: Object = parse(text)?;
        let arrays = object.values().map(|value| value.get());
        match arrays.filter(|value| value.starts_with('[')).collect::<Vec<_>>()[..] {
            [] => return object.keys().try_for_each(|word| words.add(word)),
            [array] => text = array,
            _ => return Err(ReadError::BadJson),
        }
    }
    let items: Vec<&RawValue> = parse(text)?;
    let items = &items[words.drop_header(0, items.iter().map(|item| item.get()))..];
    let record = items.first().and_then(|first| parse::<Object>(first.get()).ok());
    let names: Row = record.into_iter().flat_map(Object::into_keys).take(SAMPLE).collect();
    let sample = items.iter().take(SAMPLE).map(|item| row(item, &names));
    let column = columns::choose(&names, &sample.collect::<Result<Vec<_>, _>>()?, words)?;
    items.iter().try_for_each(|item| match column {
        // Only the one field of each record is looked up, however many the first had.
        Some(at) if item.get().starts_with('{') => {
            words.add(cell(&row(item, names.get(at..=at).unwrap_or_default())?, 0))
        }
        Some(at) => words.add(cell(&row(item, &[])?, at)),
        None => row(item, &names)?.iter().try_for_each(|cell| words.add(cell)),
    })
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ReadError> {
    serde_json::from_str(text).map_err(|_| ReadError::BadJson)
}

/// A record's fields called `names`, an array's values, or the item alone.
fn row(item: &RawValue, names: &[String]) -> Result<Row, ReadError> {
    // `true` and `null` are no words.
    let text = |value: &RawValue| match value.get().bytes().next() {
        Some(b'"') => parse(value.get()),
        Some(b'-' | b'0'..=b'9') => Ok(value.get().to_owned()),
        _ => Ok(String::new()),
    };
    match item.get().bytes().next() {
        Some(b'{') if names.is_empty() => Err(ReadError::BadJson),
        Some(b'{') => {
            let record: Object = parse(item.get())?;
            names.iter().map(|name| text(record.get(name).unwrap_or(&RawValue::NULL))).collect()
        }
        Some(b'[') => parse::<Vec<&RawValue>>(item.get())?.into_iter().map(text).collect(),
        _ => Ok(vec![text(item)?]),
    }
}
