//! Word ladders: turn COLD into WARM one letter at a time, through real words.

pub mod game;
pub mod words;

mod app;
mod chat;
mod cli;
mod discord;
mod scheduler;
mod store;
mod terminal;

#[doc(hidden)]
pub mod harness;

#[doc(hidden)]
pub use cli::main;
