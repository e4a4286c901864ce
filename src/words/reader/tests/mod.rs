mod files;
mod lists;
mod properties;
mod tables;

use super::*;

fn reading(file: impl AsRef<[u8]>) -> Reading {
    let file = file.as_ref();
    read(file, &ReadOptions::default())
        .unwrap_or_else(|error| panic!("{:?}: {error}", String::from_utf8_lossy(file)))
}

fn refusal(file: impl AsRef<[u8]>) -> ReadError {
    read(file.as_ref(), &ReadOptions::default()).unwrap_err()
}

fn spelled(reading: &Reading) -> String {
    let words: Vec<&str> = reading.words.iter().map(Word::as_str).collect();
    words.join(" ")
}

/// Checks that each file gives `expected`, and lists all those that do not.
#[track_caller]
fn assert_all_give(expected: &str, files: &[&str]) {
    let wrong: Vec<String> = files
        .iter()
        .map(|file| (file, read(file.as_bytes(), &ReadOptions::default()).map(|r| spelled(&r))))
        .filter(|(_, words)| words.as_deref() != Ok(expected))
        .map(|(file, words)| format!("{file:?} gave {words:?}"))
        .collect();
    assert!(wrong.is_empty(), "expected {expected:?}:\n{}", wrong.join("\n"));
}

fn skips(reading: &Reading) -> Vec<(SkipReason, usize)> {
    reading.skipped.iter().map(|skipped| (skipped.reason, skipped.count)).collect()
}
