//! Files that a player names, and files that cards carry.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::chat::{Attachment, File};

/// The file at a path, which may start with `~` or be escaped as a shell would.
pub fn attach(typed: &str) -> io::Result<Attachment> {
    let open = |typed: &str| {
        let path = match (typed.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => PathBuf::from(typed),
        };
        let metadata = fs::metadata(&path)?;
        // Opening a pipe would wait for ever.
        if !metadata.is_file() {
            return Err(io::Error::from(ErrorKind::IsADirectory));
        }
        fs::File::open(&path)?;
        let name = path.file_name().unwrap_or_default();
        Ok(Attachment {
            name: name.to_string_lossy().into_owned(),
            size: metadata.len(),
            location: path.to_string_lossy().into_owned(),
        })
    };
    open(typed).or_else(|_| open(&rustyline::completion::unescape(typed, Some('\\'))))
}

/// Saves exports in the working folder, and pictures in a temporary one.
#[derive(Default)]
pub struct Saver {
    pictures: Option<PathBuf>,
}

impl Saver {
    pub fn save(&mut self, file: &File) -> io::Result<PathBuf> {
        if file.alt.is_none() {
            return write_new(Path::new("."), file);
        }
        let folder = match self.pictures.take() {
            Some(folder) if folder.is_dir() => folder,
            _ => tempfile::TempDir::with_prefix("ladderbot-")?.keep(),
        };
        write_new(self.pictures.insert(folder), file)
    }
}

/// Writes `name.txt`, or else `name-2.txt` and so on, never over another file.
fn write_new(folder: &Path, file: &File) -> io::Result<PathBuf> {
    let name = Path::new(&file.name);
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let extension = name.extension().unwrap_or_default().to_string_lossy();
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut copy = 1;
    loop {
        match fs::File::create_new(&path) {
            Ok(mut out) => return out.write_all(&file.bytes).map(|()| path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => copy += 1,
            Err(error) => return Err(error),
        }
        path = folder.join(format!("{stem}-{copy}.{extension}"));
    }
}
