//! `/setup` and `/wordlist`.

mod audit;
pub mod diagnose;
pub mod lists;
pub mod setup;
pub mod suggestions;
pub mod unreadable;
pub mod upload;
