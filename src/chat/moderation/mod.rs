//! `/setup` and `/wordlist`.

mod deeds;
pub mod diagnose;
pub mod lists;
pub mod setup;
pub mod suggestions;
pub mod unreadable;
pub mod upload;
