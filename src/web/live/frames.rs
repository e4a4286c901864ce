//! What is said over a socket.

use axum::extract::ws::Utf8Bytes;
use serde::{Deserialize, Serialize};

use crate::app::lobby::Lobby;
use crate::app::race::RaceView;
use crate::app::sessions::Token;
use crate::model::RoundId;
use crate::web::routes::Timed;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromPage {
    Watch { token: Token, room: Option<String>, round: Option<RoundId> },
    Ping,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToPage<'a> {
    Lobby { lobby: Timed<&'a Lobby> },
    Race { race: Timed<&'a RaceView> },
    Board { round: RoundId, revision: u32 },
    Pong { now: i64 },
}

impl ToPage<'_> {
    /// Its clones share their bytes.
    pub fn frame(&self) -> Utf8Bytes {
        // Only maps with keys that are not strings can fail, and no view has one.
        serde_json::to_string(self).unwrap_or_default().into()
    }
}

/// Why the server ends a socket. Each is its close code.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goodbye {
    Stopping = 1001,
    /// A frame that is too large, unreadable or one too many.
    Misbehaved = 1008,
    TryAgain = 1013,
    SignedOut = 4401,
    NotTheirs = 4404,
    /// The page has been silent, or has not taken its frames.
    Idle = 4408,
    TooMany = 4429,
}
