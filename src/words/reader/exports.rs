//! Lists that programs write, where a word stands at a fixed place among other fields.

use std::collections::HashSet;

use super::collector::Collector;
use super::entry::{
    DELIMITERS, Lines, headword, is_number, is_phrase, split_definition, unbulleted,
};
use super::{ReadError, SAMPLE, names, titles};

/// Reads `text` if it is such a list, and says whether it was.
pub(super) fn read(text: &str, words: &mut Collector) -> Result<bool, ReadError> {
    let sample: Vec<&str> = Lines(text).take(SAMPLE).collect();
    let Some((first, rest)) = sample.split_first() else { return Ok(false) };
    // Labels repeat, as entries do not.
    let labels: HashSet<&str> = rest.iter().map(|line| headword(line)).collect();
    let is_labelled = sample.iter().filter_map(|line| labelled(line)).count()
        >= labels.len().max(2)
        && rest.iter().all(|line| split_definition(line).is_some());
    // A spell-checker's list starts with its length.
    let flagged = sample.iter().filter(|line| has_flags(line)).count();
    let is_flagged = flagged > if is_number(first) { 0 } else { sample.len() / 2 };
    if is_labelled {
        Lines(text).filter_map(labelled).try_for_each(|word| words.add(word))?;
    } else if is_flagged {
        let header = words.drop_header(usize::from(is_number(first)), sample.iter());
        Lines(text).skip(header).try_for_each(|line| words.add(unflagged(line)))?;
    }
    Ok(is_labelled || is_flagged)
}

/// The word of `word=cold,f=120` or `Word: cold`.
fn labelled(line: &str) -> Option<&str> {
    let (label, rest) = split_definition(unbulleted(line))?;
    let is_label = names::is_word_name(label) && !titles::is_label(label);
    rest.split(DELIMITERS).next().filter(|word| is_label && !is_phrase(word))
}

/// `cold/SM` or `cold/12,7`, but not `n/a,cold`.
fn has_flags(line: &str) -> bool {
    line.split_once('/').is_some_and(|(word, flags)| {
        let mut others = flags.split([',', ';']).skip(1);
        word.chars().all(char::is_alphabetic) && others.all(is_number)
    })
}

/// The word of `cold/SM` or `cold po:adjective`.
fn unflagged(line: &str) -> &str {
    let word = line.split(['/', '\t']).next().unwrap_or(line);
    word.split_once(':').and_then(|(head, _)| head.rsplit_once(' ')).map_or(word, |(word, _)| word)
}
