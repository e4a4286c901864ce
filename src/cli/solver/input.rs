//! Words as they arrive in arguments, files and pipes.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::words::{Folding, MAX_LETTERS, Word};

/// The most that is held in memory of any input: a word list, a ladder or one line.
pub const MAX_MIB: usize = 64;
pub const MAX_BYTES: usize = MAX_MIB << 20;

pub fn parse_word(text: &str, folding: Folding) -> Result<Word, String> {
    Word::parse(text.trim(), folding).map_err(|cause| {
        let mut shown: String = text.chars().take(MAX_LETTERS).collect();
        if shown.len() < text.len() {
            shown.push('…');
        }
        format!("{shown:?} is not a word: {cause}")
    })
}

/// What stands between a line's spaces, commas and arrows, up to a `#` comment.
pub fn entries(line: &str) -> impl Iterator<Item = &str> {
    let content = line.split('#').next().unwrap_or_default();
    let separates = |c: char| c.is_whitespace() || ",;\"→>\u{feff}".contains(c);
    let entries = content.split("->").flat_map(move |part| part.split(separates));
    entries.filter(|entry| !entry.is_empty())
}

/// Lines as they come, in UTF-8, UTF-16 or Windows-1252, with any line ending.
pub struct Lines {
    name: String,
    reader: BufReader<Box<dyn Read>>,
    after_return: bool,
    /// The number of the last line read, from 1.
    pub number: usize,
}

impl Lines {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self, String> {
        if path == Path::new("-") {
            return Ok(Self::stdin());
        }
        let name = path.display().to_string();
        match File::open(path) {
            Ok(file) => Ok(Self::new(name, file)),
            Err(cause) => Err(format!("cannot read {name}: {cause}")),
        }
    }

    pub fn stdin() -> Self {
        Self::new("standard input".into(), io::stdin())
    }

    fn new(name: String, source: impl Read + 'static) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let decoded = decoder.utf8_passthru(true).strip_bom(true).build(source);
        Self { name, reader: BufReader::new(Box::new(decoded)), after_return: false, number: 0 }
    }

    /// Whether the next line can be had without waiting for whoever writes it.
    pub fn is_ready(&self) -> bool {
        self.reader.buffer().iter().skip(1).any(is_line_end)
    }

    pub fn read(&mut self) -> Result<Option<String>, String> {
        let bytes = self.read_bytes();
        let bytes = bytes.map_err(|cause| format!("cannot read {}: {cause}", self.name))?;
        self.number += 1;
        Ok(bytes.map(|bytes| {
            String::from_utf8(bytes).unwrap_or_else(|not_utf8| {
                let legacy = encoding_rs::WINDOWS_1252;
                legacy.decode(not_utf8.as_bytes()).0.into_owned()
            })
        }))
    }

    fn read_bytes(&mut self) -> io::Result<Option<Vec<u8>>> {
        if std::mem::take(&mut self.after_return) && self.reader.fill_buf()?.starts_with(b"\n") {
            self.reader.consume(1);
        }
        let mut line = Vec::new();
        while line.len() <= MAX_BYTES {
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            let end = buffer.iter().position(is_line_end);
            line.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
            self.after_return = end.is_some_and(|end| buffer[end] == b'\r');
            let used = end.map_or(buffer.len(), |end| end + 1);
            self.reader.consume(used);
            if end.is_some() {
                return Ok(Some(line));
            }
        }
        let cause = format!("line {} is longer than {MAX_MIB} MiB", self.number + 1);
        Err(io::Error::other(cause))
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
