//! The rules of the game. No files, clocks or threads.

mod check;
mod plain;

pub use check::{BadRung, Flaw, check};
pub use plain::{NO_LADDER, plain_form};
