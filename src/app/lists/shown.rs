//! Words on their way to a player.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::words::Word;

/// A word, or no more of a blocked one than its length.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Shown {
    Word(Word),
    Masked(usize),
}

impl Shown {
    pub fn word(&self) -> Option<&Word> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    pub fn length(&self) -> usize {
        match self {
            Self::Word(word) => word.length(),
            Self::Masked(length) => *length,
        }
    }
}

/// In capitals, or a bullet for each letter.
impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(word) => word.fmt(f),
            Self::Masked(length) => f.write_str(&"•".repeat(*length)),
        }
    }
}

impl Serialize for Shown {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
