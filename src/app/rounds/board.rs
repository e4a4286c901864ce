//! A player's board: opening it, and saving each move.

use super::closing::score;
use super::moves::{Move, Notice, apply};
use super::view::BoardView;
use super::{streaks, timer};
use crate::app::{App, Refusal, Result, Visit};
use crate::store::{Entry, Round, RoundId, RoundKind, Server, Task, Tx};

impl App {
    /// Opens the board behind a post's Play button. A daily that is past leads to today's.
    pub async fn open_board(&self, visit: &Visit, id: RoundId) -> Result<BoardView> {
        let round = self.round_for(visit, id).await?;
        if round.kind == RoundKind::Daily
            && !round.admits(visit.now)
            && self.store.read().await?.entry(id, visit.player).await?.is_none()
        {
            return self.daily(visit, None).await;
        }
        self.play(visit, round, None, Move::Look).await
    }

    /// Makes a move from a board's button. If `revision` is stale, it only redraws.
    pub async fn press(
        &self,
        visit: &Visit,
        id: RoundId,
        revision: u32,
        step: Move,
    ) -> Result<BoardView> {
        self.play(visit, self.round_for(visit, id).await?, Some(revision), step).await
    }

    pub(super) async fn play(
        &self,
        visit: &Visit,
        round: Round,
        revision: Option<u32>,
        step: Move,
    ) -> Result<BoardView> {
        let setting = self.setting(&round, visit.server.as_ref()).await?;
        let is_practice = round.kind == RoundKind::Practice;
        if is_practice
            && (setting.mask.blocks(&round.puzzle.start) || setting.mask.blocks(&round.puzzle.goal))
        {
            return Err(Refusal::RoundCancelled.into());
        }
        if step == Move::Look {
            let entry = self.store.read().await?.entry(round.id, visit.player).await?;
            if let Some(entry) = entry {
                let view =
                    BoardView::read(&mut self.store.read().await?, visit, round, entry, &setting)
                        .await?;
                return view.with_hints(setting).await;
            }
        }

        let mut tx = self.store.write().await?;
        let server = match round.server {
            Some(id) if !is_practice => Some(tx.lock_server(id).await?),
            _ => None,
        };
        let round = tx.lock_round(round.id).await?.ok_or(Refusal::RoundGone)?;
        let before = tx.entry(round.id, visit.player).await?;
        let welcome =
            if before.is_some() { round.is_open(visit.now) } else { round.admits(visit.now) };
        if !welcome && (before.is_none() || matches!(step, Move::Submit(_))) {
            return Err(if round.cancelled {
                Refusal::RoundCancelled
            } else {
                Refusal::RoundClosed
            }
            .into());
        }
        let mut entry = before.clone().unwrap_or_default();
        let notice = match revision {
            _ if !welcome => matches!(step, Move::Add(_)).then_some(Notice::TooLate),
            Some(revision) if revision != entry.revision => None,
            _ => apply(&mut entry, &round.puzzle, &setting, step)?,
        };
        if before.as_ref() != Some(&entry) {
            entry.revision += 1;
            if entry.board.best() != before.as_ref().and_then(|before| before.board.best()) {
                entry.finished_at = Some(visit.now);
            }
            tx.save_entry(&round, visit.player, &entry).await?;
            if let Some(server) = server {
                record(&mut tx, visit, server, &round, before.as_ref(), &entry).await?;
            }
        }
        // Read before the commit, so that a saved move can never be answered with "not saved".
        let view = BoardView::read(&mut tx, visit, round, entry, &setting).await?;
        tx.commit().await?;
        BoardView { notice, ..view }.with_hints(setting).await
    }
}

/// Saves what a changed entry means for the rest of its server.
async fn record(
    tx: &mut Tx,
    visit: &Visit,
    server: Server,
    round: &Round,
    before: Option<&Entry>,
    entry: &Entry,
) -> Result<()> {
    let first_finish =
        entry.finished_at.is_some() && before.is_none_or(|before| before.finished_at.is_none());
    let id = server.id;
    if before.is_none() {
        tx.save_name(id, visit.player, &visit.name).await?;
        timer::wake_timer(tx, server, visit).await?;
    }
    match (round.kind, round.channel) {
        (RoundKind::Daily, _) if entry.finished_at.is_some() || entry.board.ending().is_some() => {
            tx.save_result(round, visit.player, score(round, entry)).await?;
            if first_finish {
                streaks::extend(tx, id, visit.player).await?;
            }
        }
        (RoundKind::Challenge, Some(channel)) if first_finish => {
            tx.coalesce(id, Task::Refresh(round.id, channel), visit.now).await?;
        }
        _ => {}
    }
    Ok(())
}
