//! Variables, from the process's environment and from `.env`.

use std::collections::HashMap;
use std::io::{self, Write};

use crate::words::{Encoding, decode};

const FILE: &str = ".env";
const DEFAULT_DATABASE: &str = "ladderbot.db";
/// Some programs that load `.env` leave its quotes in, and some editors curl them.
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// None of these quotes the file, which holds the token.
#[derive(Debug, thiserror::Error)]
pub enum EnvironmentError {
    #[error("could not read {FILE}: {0}")]
    Unreadable(#[from] io::Error),
    #[error(
        "line {0} of {FILE} is not NAME=value. Put 'single quotes' around a value that holds \
         spaces, quotes, $ or \\"
    )]
    BadLine(usize),
}

/// An empty value counts as unset, and of two values for one name the later stands.
#[derive(Default)]
pub struct Environment(HashMap<String, String>);

impl Environment {
    /// Reads `.env` in the working folder, if there is one. The process's own variables win.
    pub fn load() -> Result<Self, EnvironmentError> {
        let (text, assumed) = match std::fs::read(FILE) {
            // A folder of this name is usually someone's Python environment.
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::IsADirectory
                ) =>
            {
                (String::new(), None)
            }
            bytes => plain_text(&bytes?),
        };
        let from_file = parse(&text)?;
        if let Some(warning) = assumed.and_then(|encoding| doubt(encoding, &from_file)) {
            // The log is configured by this file, so there is none yet.
            let _ = writeln!(io::stderr(), "warning: {warning}");
        }
        let from_process = std::env::vars_os().filter_map(|(name, value)| {
            Some((name.into_string().ok()?, value.into_string().ok()?))
        });
        let environment = from_file.into_iter().chain(from_process).collect();
        // Libraries read variables such as PGPASSWORD and HTTPS_PROXY for themselves.
        let _ = dotenvy::from_read(text.as_bytes());
        Ok(environment)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn database_url(&self) -> &str {
        self.get("DATABASE_URL").unwrap_or(DEFAULT_DATABASE)
    }
}

impl FromIterator<(String, String)> for Environment {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(variables: I) -> Self {
        let tidied = variables.into_iter().map(|(name, value)| (name, tidy(&value).to_owned()));
        Self(tidied.filter(|(_, value)| !value.is_empty()).collect())
    }
}

fn tidy(value: &str) -> &str {
    let value = value.trim();
    let unquoted =
        QUOTES.iter().find_map(|&(open, close)| value.strip_prefix(open)?.strip_suffix(close));
    unquoted.map_or(value, str::trim)
}

/// A file's text without what editors and PowerShell leave in it, and its encoding if that is a guess.
fn plain_text(bytes: &[u8]) -> (String, Option<Encoding>) {
    let (text, assumed) = decode(bytes, None);
    let text = text.replace(['\0', '\u{1a}', '\u{200b}', '\u{feff}'], "");
    (
        text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " "),
        assumed.map(|assumed| assumed.encoding),
    )
}

/// Names the variables that a wrong guess at the encoding would spoil, but not their values.
fn doubt(assumed: Encoding, variables: &[(String, String)]) -> Option<String> {
    let accented = variables.iter().filter(|(_, value)| !value.is_ascii());
    let names = accented.map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    (!names.is_empty()).then(|| {
        format!(
            "{FILE} was read as {assumed}; to be sure of the accents in {names}, save it as UTF-8"
        )
    })
}

fn parse(text: &str) -> Result<Vec<(String, String)>, EnvironmentError> {
    let variables: Result<_, _> = dotenvy::from_read_iter(text.as_bytes()).collect();
    variables.map_err(|_| {
        // dotenvy's error has no line number, so find the longest start of the file that is sound.
        let ends: Vec<_> = text.match_indices('\n').map(|(end, _)| end).collect();
        let sound = |&end: &usize| {
            dotenvy::from_read_iter(&text.as_bytes()[..end]).all(|line| line.is_ok())
        };
        EnvironmentError::BadLine(ends.iter().rposition(sound).map_or(1, |last| last + 2))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Result<Environment, EnvironmentError> {
        Ok(parse(&plain_text(bytes).0)?.into_iter().collect())
    }

    #[test]
    fn files_as_people_save_them_read_alike() {
        let clean = "# Café\nA=one\nB=deux-é\n";
        let utf16 =
            |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let marked = format!("\u{feff}{clean}");
        let mut files: Vec<Vec<u8>> = vec![
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(clean, u16::to_le_bytes),
            encoding_rs::WINDOWS_1252.encode(clean).0.into(),
        ];
        files.extend(
            [
                &marked,
                &clean.replace('\n', "\r\n"),
                &clean.replace('\n', "\r"),
                "  A = one  \n\nexport B=deux-é # why",
                "A=\"one\"\nB=' deux-é '",
                "A=“one”\nB\u{a0}=\u{a0}deux-é\u{200b}",
                "A=\nB=deux-é\nA=one\nB=",
            ]
            .map(Vec::from),
        );
        for file in files {
            let environment = read(&file).unwrap();
            assert_eq!(
                [environment.get("A"), environment.get("B")],
                [Some("one"), Some("deux-é")],
                "{file:?}"
            );
        }
    }

    #[test]
    fn a_guessed_encoding_is_named_only_when_a_value_depends_on_it() {
        let warning = |file: &[u8]| {
            let (text, assumed) = plain_text(file);
            doubt(assumed?, &parse(&text).unwrap())
        };
        let doubted = warning(b"A=one\nB=secr\xe8te\n").unwrap();
        assert!(doubted.contains("windows-1252") && doubted.contains("in B,"), "{doubted}");
        assert!(!doubted.contains("secr"), "{doubted}");
        assert_eq!(warning(b"# Caf\xe9\nA=one\n"), None);
        assert_eq!(warning("B=secrète\n".as_bytes()), None);
    }

    #[test]
    fn an_empty_value_is_unset() {
        assert_eq!(read(b"DATABASE_URL=\"\"").unwrap().database_url(), DEFAULT_DATABASE);
    }

    #[test]
    fn a_bad_line_is_named_but_not_shown() {
        for (file, line) in
            [("secret", 1), ("A=1\n\nB=a secret\nC=1\n", 3), ("A='1\n2'\nB=\"secret\nC=1\n", 3)]
        {
            let message = read(file.as_bytes()).err().unwrap().to_string();
            assert!(
                message.starts_with(&format!("line {line} ")) && !message.contains("secret"),
                "{message}"
            );
        }
    }
}
