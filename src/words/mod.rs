//! Words, lists, graphs and the searches on them. No files, clocks or threads.

mod language;
mod letters;
pub mod reader;
mod word;

pub use language::Language;
pub use letters::Folding;
pub use word::{MAX_LETTERS, Word, WordError};
