//! What a commit changed.

use serde::{Deserialize, Serialize};

use super::{PlayerId, RoundId, ServerId};

/// A nudge to read a round, or one board of it, again. It holds no word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub server: Option<ServerId>,
    pub round: RoundId,
    /// The holder of the board that changed, or `None` for the round itself.
    pub board: Option<PlayerId>,
    /// Of that board, or of the round.
    pub revision: u32,
}

/// A change outside any round, which open pages should look at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Nudge {
    /// Someone has come to, or gone from, a lobby of this server.
    Lobbies(ServerId),
    /// This player's name, sessions or rooms have changed.
    Player(PlayerId),
}
