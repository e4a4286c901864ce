//! What a board shows.

use jiff::Timestamp;

use super::Setting;
use super::moves::Notice;
use crate::app::lists::Vocabulary;
use crate::app::{Result, Visit, offload};
use crate::game::{Hints, Streak};
use crate::store::{Db, Entry, Round, RoundKind};

/// All that a board is drawn from.
#[derive(Clone)]
pub struct BoardView {
    pub round: Round,
    pub entry: Entry,
    pub now: Timestamp,
    /// Whether the round still takes moves.
    pub open: bool,
    pub notice: Option<Notice>,
    pub hints: Hints,
    /// In a daily.
    pub streak: Streak,
    /// The player started this challenge and has finished it alone.
    pub may_end: bool,
    pub mask: Vocabulary,
}

impl BoardView {
    /// Whether the player may see the answer.
    pub fn is_over(&self) -> bool {
        !self.open
            || (self.entry.board.ending().is_some() && self.round.kind != RoundKind::Challenge)
    }

    pub(super) async fn read(
        db: &mut Db,
        visit: &Visit,
        round: Round,
        entry: Entry,
        setting: &Setting,
    ) -> Result<Self> {
        let open = round.is_open(visit.now);
        let streak = match (round.kind, round.server) {
            (RoundKind::Daily, Some(server)) => db.streak(server, visit.player).await?,
            _ => Streak::default(),
        };
        let done = entry.finished_at.is_some() || entry.board.ending().is_some();
        let is_starter = round.kind == RoundKind::Challenge && round.starter == Some(visit.player);
        let may_end =
            open && done && is_starter && db.entrant_count(round.id, visit.player).await? == 0;
        Ok(Self {
            round,
            entry,
            now: visit.now,
            open,
            notice: None,
            hints: Hints::default(),
            streak,
            may_end,
            mask: setting.mask.clone(),
        })
    }

    pub(super) async fn with_hints(mut self, setting: Setting) -> Result<Self> {
        if !self.open || !self.entry.board.is_climbing(&self.round.puzzle) {
            return Ok(self);
        }
        offload(move || {
            self.hints = self
                .entry
                .board
                .hints(&self.round.puzzle, &setting.graph, |word| setting.mask.blocks(word));
            self
        })
        .await
    }
}
