//! Rounds of play: challenges, dailies and practice, and the board that they share.

mod board;
pub mod challenge;
pub mod closing;
pub mod daily;
pub mod moves;
mod practice;
pub mod review;
pub mod streaks;
mod submit;
pub mod summary;
mod timer;
pub mod view;

use std::sync::Arc;

use jiff::Timestamp;

use super::draw::Drawn;
use super::lists::Vocabulary;
use super::{App, Refusal, Result, Visit};
use crate::store::{Round, RoundId, RoundKind, Server, Version};
use crate::words::Graph;

/// The words around one round.
#[derive(Clone)]
struct Setting {
    /// The list as it stood when the round began.
    judge: Vocabulary,
    graph: Arc<Graph>,
    /// Says which words may no longer be shown.
    mask: Vocabulary,
}

impl App {
    /// Loads a round that a button names, if the caller may see it.
    async fn round_for(&self, visit: &Visit, id: RoundId) -> Result<Round> {
        let round = self.store.read().await?.round(id).await?;
        let visible = |round: &Round| {
            round.server == visit.server_id()
                && (round.kind != RoundKind::Practice || round.starter == Some(visit.player))
        };
        Ok(round.filter(visible).ok_or(Refusal::RoundGone)?)
    }

    async fn setting(&self, round: &Round, server: Option<&Server>) -> Result<Setting> {
        let judge = self.judge(round, server).await?;
        let graph = self.graph(&judge, round.puzzle.start.length()).await?;
        let mask = self.vocabulary(server).await?.masking(&judge);
        Ok(Setting { judge, graph, mask })
    }
}

/// An open, unranked round with no place or deadline yet.
fn new_round(
    kind: RoundKind,
    server: Option<&Server>,
    drawn: Drawn,
    list: Version,
    now: Timestamp,
) -> Round {
    let id = RoundId::fresh();
    Round {
        id,
        kind,
        server: server.map(|server| server.id),
        channel: None,
        message: None,
        starter: None,
        puzzle: drawn.puzzle,
        answer: drawn.answer,
        list,
        difficulty: drawn.difficulty,
        ranked: false,
        number: None,
        day: server.map(|server| server.calendar.clone()).unwrap_or_default().day(now),
        series: id,
        opened_at: now,
        deadline: None,
        closed_at: None,
        cancelled: false,
        excused: false,
    }
}

/// Refuses a puzzle that was drawn just before a moderator changed the words.
fn still_current(list: &Version, locked: &Server) -> Result<()> {
    if list.recipe == locked.recipe { Ok(()) } else { Err(Refusal::ListChanged.into()) }
}
