//! Untimed, unranked rounds for one player.

use super::moves::Move;
use super::view::BoardView;
use super::{new_round, still_current};
use crate::app::draw::Drawn;
use crate::app::lists::Vocabulary;
use crate::app::{App, Refusal, Result, Visit, Wish, offload};
use crate::store::{Entry, Round, RoundKind};

impl App {
    /// Draws a puzzle. Asked for nothing in particular, it reopens one that is under way instead.
    pub async fn practice(&self, visit: &Visit, wish: Wish) -> Result<BoardView> {
        let words = self.vocabulary(visit.server.as_ref()).await?;
        if wish == Wish::default()
            && let Some(round) = self.practice_under_way(visit, &words).await?
        {
            return self.play(visit, round, None, Move::Look).await;
        }
        let guards = self.read_guards(visit.server_id(), Some(visit.player), visit.now).await?;
        let drawn = self
            .draw(&words, &wish.shapes(), None, self.avoid(visit.server_id(), guards).await?)
            .await?;
        self.open_practice(visit, &words, drawn, None).await
    }

    /// Plays a past daily again, with today's words.
    pub(super) async fn replay(&self, visit: &Visit, daily: Round) -> Result<BoardView> {
        let current = self.vocabulary(visit.server.as_ref()).await?;
        let under_way = self.practice_under_way(visit, &current).await?;
        if let Some(round) = under_way.filter(|round| round.number == daily.number) {
            return self.play(visit, round, None, Move::Look).await;
        }
        let Round { puzzle, difficulty, number, .. } = daily;
        if current.blocks(&puzzle.start) || current.blocks(&puzzle.goal) {
            return Err(Refusal::ReplayImpossible.into());
        }
        let graph = self.graph(&current, puzzle.start.length()).await?;
        let drawn =
            offload(move || Drawn::between(&graph, puzzle.start, puzzle.goal, difficulty)).await?;
        self.open_practice(visit, &current, drawn.ok_or(Refusal::ReplayImpossible)?, number).await
    }

    /// The player's latest practice round here, if they have begun it and can go on.
    async fn practice_under_way(&self, visit: &Visit, words: &Vocabulary) -> Result<Option<Round>> {
        let mut db = self.store.read().await?;
        let latest = db.latest_practice(visit.player).await?;
        let Some(round) = latest.filter(|round| round.server == visit.server_id()) else {
            return Ok(None);
        };
        let board = db.entry(round.id, visit.player).await?.unwrap_or_default().board;
        let cancelled = words.blocks(&round.puzzle.start) || words.blocks(&round.puzzle.goal);
        Ok((board.is_climbing(&round.puzzle) && !board.rungs().is_empty() && !cancelled)
            .then_some(round))
    }

    async fn open_practice(
        &self,
        visit: &Visit,
        words: &Vocabulary,
        drawn: Drawn,
        number: Option<u32>,
    ) -> Result<BoardView> {
        let round = new_round(
            RoundKind::Practice,
            visit.server.as_ref(),
            drawn,
            self.pin(words).await?,
            visit.now,
        );
        let round = Round { starter: Some(visit.player), number, ..round };
        let mut tx = self.store.write().await?;
        if let Some(server) = round.server {
            still_current(&round.list, &tx.lock_server(server).await?)?;
        }
        tx.save_round(&round).await?;
        tx.save_entry(&round, visit.player, &Entry::default()).await?;
        tx.commit().await?;
        self.play(visit, round, None, Move::Look).await
    }
}
