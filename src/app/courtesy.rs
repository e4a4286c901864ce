//! Keeps the solver from answering a ranked puzzle while it is open.

use jiff::Timestamp;

use super::{App, Refusal, Result, Visit, promptly};
use crate::game::spoils;
use crate::store::{self, PlayerId, Round, RoundKind, ServerId};
use crate::words::{Puzzle, Word};

/// The open ranked puzzles that bear on one request.
#[derive(Debug, Clone, Default)]
pub(super) struct Guards(Vec<Guard>);

#[derive(Debug, Clone)]
struct Guard {
    puzzle: Puzzle,
    until: Option<Timestamp>,
    /// The player's round is over, so they may have the answer in private.
    lifted: bool,
    /// The player has a board that can still improve.
    playing: bool,
}

impl Guards {
    pub fn spoilt_by(&self, from: &Word, to: &Word) -> bool {
        self.0.iter().any(|guard| spoils(&guard.puzzle, from, to))
    }

    /// Refuses a pair that spoils a puzzle. Gives whether the answer must be private.
    pub fn admit(&self, from: &Word, to: &Word) -> Result<bool> {
        let mut spoilt = self.0.iter().filter(|guard| spoils(&guard.puzzle, from, to));
        match spoilt.clone().find(|guard| !guard.lifted) {
            Some(guard) => Err(Refusal::Spoiler(guard.until).into()),
            None => Ok(spoilt.next().is_some()),
        }
    }

    pub fn is_playing(&self, length: usize) -> bool {
        self.0.iter().any(|guard| guard.playing && guard.puzzle.start.length() == length)
    }
}

impl App {
    /// The guards for a solver's request. While the database is away there are none.
    pub(super) async fn guards(&self, visit: &Visit) -> Guards {
        if visit.offline {
            return Guards::default();
        }
        let guards =
            promptly(self.read_guards(visit.server_id(), Some(visit.player), visit.now)).await;
        guards
            .inspect_err(|error| tracing::warn!(%error, "answering without the courtesy"))
            .unwrap_or_default()
    }

    pub(super) async fn read_guards(
        &self,
        server: Option<ServerId>,
        player: Option<PlayerId>,
        now: Timestamp,
    ) -> store::Result<Guards> {
        let mut db = self.store.read().await?;
        let mut guards = Vec::new();
        for (round, board) in db.guarded_rounds(server, player).await? {
            if !round.is_open(now) {
                continue;
            }
            let over = board.as_ref().map(|board| board.ending().is_some());
            let lifted = over == Some(true) && !answers_wait(&round, server);
            guards.push(Guard {
                until: round.closes_at(),
                puzzle: round.puzzle,
                lifted,
                playing: over == Some(false),
            });
        }
        Ok(Guards(guards))
    }
}

/// In its own server, a challenge's answers open at the deadline for everyone at once.
fn answers_wait(round: &Round, server: Option<ServerId>) -> bool {
    round.kind == RoundKind::Challenge && round.server == server
}
