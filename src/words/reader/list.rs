//! Text that is not a table: one word a line or several, perhaps numbered, counted or defined.

use super::cells::{Cells, DELIMITERS};
use super::collector::{Collector, unwrap};
use super::lines::{self, is_number, tokens};
use super::{ReadError, ReadOptions, SAMPLE, SkipReason, heading};

/// A list starts after at most this many lines of title.
const MAX_TITLES: usize = 3;

/// Words that open a definition.
const DEFINITION_OPENERS: &str = "a an the to not of un une le la les el una";

pub(super) fn read(
    text: &str,
    options: &ReadOptions,
    words: &mut Collector,
) -> Result<(), ReadError> {
    if options.column.is_some_and(|column| column > 0) {
        return Err(ReadError::NoSuchColumn { columns: 1 });
    }
    let sample: Vec<(&str, &str)> = lines::contents(text)
        .filter(|(line, _)| line.contains(char::is_alphanumeric))
        .take(SAMPLE)
        .collect();
    let titles = match options.header {
        Some(false) => 0,
        Some(true) => count_titles(&sample).max(1).min(sample.len()),
        None => count_titles(&sample),
    };
    let (titles, body) = sample.split_at(titles);
    words.note_header(&titles.iter().map(|(line, _)| line).collect::<Vec<_>>());
    let body: Vec<&str> = body.iter().map(|&(line, _)| line).collect();
    let style = Style::of(titles.last().map(|&(line, _)| line), &body);

    let mut rest = titles.last().map_or(text, |&(_, rest)| rest);
    loop {
        rest = read_clean_lines(rest, words)?;
        if rest.is_empty() {
            return Ok(());
        }
        let line;
        (line, rest) = lines::split_first(rest);
        style.read_line(lines::content(line), words)?;
    }
}

/// The fast path: reads lines of nothing but ASCII letters, and returns the text after them.
fn read_clean_lines<'a>(text: &'a str, words: &mut Collector) -> Result<&'a str, ReadError> {
    let mut start = 0;
    for (end, byte) in text.bytes().enumerate() {
        if byte.is_ascii_alphabetic() {
            continue;
        }
        if byte != b'\n' && byte != b'\r' {
            break;
        }
        if start < end {
            words.add_ascii(&text[start..end])?;
        }
        start = end + 1;
    }
    Ok(&text[start..])
}

/// How many of the first lines, each given with the text after it, are titles.
fn count_titles(sample: &[(&str, &str)]) -> usize {
    let entries: Vec<&str> = sample.iter().map(|(line, _)| entry(line)).collect();
    let is_title = |&at: &usize| {
        let (line, rest) = sample[at];
        let body = &entries[at + 1..];
        let is_underlined =
            |(next, _): (&str, &str)| next.len() >= 3 && next.chars().all(|c| "-=_|: ".contains(c));
        // "Title: Animals" is a title, but not above "cat: a pet".
        let definition = lines::split_definition(line);
        let with_colons = sample.iter().filter(|(line, _)| line.contains(':')).count();
        let is_odd_one = line.contains(':')
            && with_colons * 2 < sample.len()
            && definition.is_some_and(|(_, rest)| !opens_definition(rest))
            && heading::stands_out(entries[at], body);
        lines::after_bullet(line).is_none()
            && (heading::is_heading(line)
                || is_odd_one
                || lines::contents(rest).next().is_some_and(is_underlined)
                || (definition.is_none() && heading::is_title(line, body)))
    };
    (0..sample.len().min(MAX_TITLES)).take_while(is_title).count()
}

/// A line without its bullet and its definition.
fn entry(line: &str) -> &str {
    let line = lines::after_bullet(line).unwrap_or(line);
    lines::split_definition(line).map_or(line, |(head, _)| head)
}

/// Whether `text` begins like `a small animal`.
fn opens_definition(text: &str) -> bool {
    let mut tokens = tokens(text);
    tokens.next().is_some_and(|first| heading::is_among(first, DEFINITION_OPENERS))
        && tokens.next().is_some()
}

/// What most lines of a list look like, which tells how to read the doubtful ones.
struct Style {
    one_a_line: bool,
    /// Headed like a spreadsheet's only column, so that each line is a cell.
    is_column: bool,
    counted: bool,
    defined: bool,
}

impl Style {
    fn of(header: Option<&str>, sample: &[&str]) -> Self {
        let mostly = |test: &dyn Fn(&str) -> bool| {
            sample.iter().filter(|line| test(entry(line))).count() * 2 > sample.len()
        };
        Self {
            one_a_line: mostly(&lines::has_one_word),
            is_column: header
                .is_some_and(|name| lines::has_one_word(name) && heading::names_the_words(name)),
            counted: mostly(&|line| tokens(line).any(is_number)),
            defined: sample.len() > 1
                && mostly(&|line| {
                    line.split_once(lines::is_space).is_some_and(|(_, rest)| opens_definition(rest))
                }),
        }
    }

    fn read_line(&self, line: &str, words: &mut Collector) -> Result<(), ReadError> {
        if !line.contains(char::is_alphanumeric) {
            return Ok(());
        }
        if !line.contains(|c: char| c.is_ascii_punctuation() || c == '—' || lines::is_space(c)) {
            return words.add(lines::after_bullet(line).unwrap_or(line));
        }
        let bulleted = lines::after_bullet(line).filter(|item| !item.is_empty());
        let item = bulleted.unwrap_or(line);
        if bulleted.is_none()
            && (heading::is_heading(line) || (!self.counted && heading::is_section(line)))
        {
            words.skip(SkipReason::Phrase, line);
            return Ok(());
        }
        match lines::split_definition(item) {
            Some((label, rest)) if heading::is_label(label) && !opens_definition(rest) => {
                read_cells(rest, false, words)
            }
            Some((head, _)) if !head.is_empty() => read_cells(head, true, words),
            _ => match item.split_once(lines::is_space) {
                Some((word, definition)) if self.defined => {
                    // Nothing marks this as a definition, so the guess is reported.
                    words.skip(SkipReason::Phrase, lines::trim(definition));
                    words.add(word)
                }
                _ => {
                    let is_cell = self.is_column || item.ends_with(DELIMITERS);
                    let is_one_entry =
                        self.one_a_line && (is_cell || bulleted.is_some() || self.counted);
                    read_cells(item, is_one_entry, words)
                }
            },
        }
    }
}

/// Reads the words of a line. Spaces part words too, unless the line has delimiters or is quoted.
fn read_cells(line: &str, is_one_entry: bool, words: &mut Collector) -> Result<(), ReadError> {
    let line = line.trim_start_matches('[').trim_end_matches(']');
    let cells = Cells::new(line, &DELIMITERS).filter(|cell| !cell.is_empty());
    let named = |text| tokens(text).filter(|t| t.contains(char::is_alphanumeric));
    let is_delimited = cells.clone().nth(1).is_some();
    let is_quoted = unwrap(line) != line && line.matches('"').count() <= 2;
    let keeps_phrases = is_one_entry || is_delimited || is_quoted;

    // In "cat 1234" the number is a count, and in "cat 42 dog" an entry.
    let entries = cells.clone().flat_map(named).filter(|t| !is_number(t)).take(2).count();
    for cell in cells {
        if keeps_phrases && named(cell).filter(|t| !is_number(t)).nth(1).is_some() {
            words.skip(SkipReason::Phrase, cell);
            continue;
        }
        for token in named(cell) {
            let is_count = is_number(token) && (entries == 1 || token.ends_with(['.', ')']));
            if !is_count {
                // A run of words may end like a sentence, but a lone "etc." is no word.
                words.add(if entries > 1 { token.trim_end_matches('.') } else { token })?;
            }
        }
    }
    Ok(())
}
