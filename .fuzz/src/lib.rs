//! The bot's parsers, included by path so that fuzzing builds no database or Discord client.

// Some items are for the rest of the bot.
#![allow(dead_code, unused_imports)]

#[path = "../../src/chat/action.rs"]
pub mod action;
#[path = "../../src/game/mod.rs"]
pub mod game;
#[path = "../../src/words/mod.rs"]
pub mod words;

#[path = "../../src/app/lists/choices.rs"]
pub mod choices;
#[path = "../../src/store/game.rs"]
pub mod leaderboards;

/// Where button ids look for the types above. Ids are read as the numbers that they wrap.
mod store {
    pub type DraftId = i64;
    pub type PlayerId = i64;
    pub type RoundId = i64;

    pub use crate::leaderboards::Game;
}

mod app {
    pub mod lists {
        pub use crate::choices as upload;
    }
}
