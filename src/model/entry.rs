//! Boards, and what they come to.

use jiff::Timestamp;

use super::PlayerId;
use crate::game::Board;

/// One player's board in one round.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Entry {
    pub board: Board,
    /// Rises with each change, so that a stale button can be told from a fresh one.
    pub revision: u32,
    /// What the board last refused, for the form to reopen with.
    pub refused: Option<String>,
    /// When the best finish was made.
    pub finished_at: Option<Timestamp>,
}

/// An entry, with its player and what became of its result.
#[derive(Debug, Clone)]
pub struct Entrant {
    pub player: PlayerId,
    pub name: String,
    pub entry: Entry,
    pub counts: bool,
    pub voided: bool,
}

/// What a finish came to, before any bonus.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Score {
    pub points: u32,
    pub over_par: usize,
    /// From the start of a race.
    pub millis: Option<i64>,
}

impl Entry {
    /// Whether the player has finished at least once, or has stopped trying.
    pub fn is_done(&self) -> bool {
        self.finished_at.is_some() || self.board.ending().is_some()
    }
}
