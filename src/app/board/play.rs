//! A move: one read, the move worked out in memory, and one write that holds only if the board is
//! still as it was read.

use super::moves::{Move, Notice, apply};
use super::sql::Seat;
use super::view::{BoardView, Position};
use crate::app::modes::{self, Played};
use crate::app::rounds::RoundWords;
use crate::app::{App, Caller, Refusal, Result};
use crate::game::Streak;
use crate::model::{Boards, Entry, Round, RoundId};
use crate::store::{Db, Tx};

/// How often a move starts again because another changed its board first.
const ATTEMPTS: usize = 8;

impl App {
    /// Opens the board behind a post's Play button, or what its mode gives a latecomer instead.
    pub async fn open_board(&self, caller: &Caller, id: RoundId) -> Result<BoardView> {
        let seat = self.seat(caller, id).await?;
        if seat.entry.is_none()
            && !seat.round.admits(caller.now)
            && let Some(other) = seat.round.rules().instead(self, caller).await?
        {
            return Ok(other);
        }
        self.play(caller, seat, None, Move::Look).await
    }

    /// Makes a move on a board as it was at `revision`. If that is stale, it only redraws, so a
    /// move that is sent twice counts once.
    pub async fn press(
        &self,
        caller: &Caller,
        id: RoundId,
        revision: u32,
        step: Move,
    ) -> Result<BoardView> {
        self.play(caller, self.seat(caller, id).await?, Some(revision), step).await
    }

    pub(in crate::app) async fn look(&self, caller: &Caller, id: RoundId) -> Result<BoardView> {
        self.play(caller, self.seat(caller, id).await?, None, Move::Look).await
    }

    /// The board of a round that has not been saved yet.
    pub(in crate::app) async fn empty_board(
        &self,
        caller: &Caller,
        round: &Round,
    ) -> Result<BoardView> {
        let words = self.round_words(round, caller.server.as_ref()).await?;
        let position = self.work_out(round, &words, Entry::default(), Move::Look).await?;
        Ok(BoardView::of(round, &position, &words, Streak::default(), false, caller.now))
    }

    /// Loads a round that the caller names, if they may play it.
    pub(in crate::app) async fn seat(&self, caller: &Caller, id: RoundId) -> Result<Seat> {
        let is_theirs = |Seat { round, .. }: &Seat| {
            round.server == caller.server_id() && round.rules().may_join(caller.player)
        };
        let seat = self.store.read().seat(id, caller.player).await?;
        let seat = seat.filter(is_theirs).ok_or(Refusal::RoundGone)?;
        if seat.round.is_counting_down(caller.now) {
            return Err(Refusal::NotStarted.into());
        }
        Ok(seat)
    }

    pub(super) async fn play(
        &self,
        caller: &Caller,
        mut seat: Seat,
        revision: Option<u32>,
        step: Move,
    ) -> Result<BoardView> {
        let (id, words) =
            (seat.round.id, self.round_words(&seat.round, caller.server.as_ref()).await?);
        // Blocking an end cancels the shared rounds at once, and the others here.
        if !seat.round.mode.kind().is_shared() && words.current.blocks_an_end(&seat.round.puzzle) {
            return Err(Refusal::RoundCancelled.into());
        }
        for _ in 0..ATTEMPTS {
            if let Some(view) = self.attempt(caller, seat, &words, revision, step.clone()).await? {
                return Ok(view);
            }
            seat = self.seat(caller, id).await?;
        }
        Err(Refusal::Busy.into())
    }

    /// `None` if the board changed, or the round closed, after `seat` was read.
    async fn attempt(
        &self,
        caller: &Caller,
        Seat { round, entry: before, streak }: Seat,
        words: &RoundWords,
        revision: Option<u32>,
        step: Move,
    ) -> Result<Option<BoardView>> {
        let now = caller.now;
        let welcome = if before.is_some() { round.is_open(now) } else { round.admits(now) };
        if !welcome && (before.is_none() || matches!(step, Move::Submit(_))) {
            let why = if round.cancelled { Refusal::RoundCancelled } else { Refusal::RoundClosed };
            return Err(why.into());
        }
        let entry = before.clone().unwrap_or_default();
        let too_late = (!welcome && matches!(step, Move::Add { .. })).then_some(Notice::TooLate);
        let acts = welcome && revision.is_none_or(|revision| revision == entry.revision);
        let step = if acts { step } else { Move::Look };
        let mut position = self.work_out(&round, words, entry, step).await?;
        position.notice = position.notice.or(too_late);

        if before.as_ref() == Some(&position.entry) {
            let may_end = may_end(&mut self.store.read(), &round, caller, &position.entry).await?;
            return Ok(Some(BoardView::of(&round, &position, words, streak, may_end, now)));
        }
        position.entry.revision += 1;
        if position.entry.board.best() != before.as_ref().and_then(|before| before.board.best()) {
            position.entry.finished_at = Some(now);
        }
        let played =
            Played { caller: caller.clone(), round, before, entry: position.entry.clone(), streak };
        // Nothing after the commit can fail, so a saved move is never answered with "not saved".
        let saved = self.store.write(async move |tx| save(tx, played).await).await?;
        Ok(saved.map(|(played, may_end)| {
            BoardView::of(&played.round, &position, words, played.streak, may_end, now)
        }))
    }

    /// Applies a move and finds the hints from where it leaves the player, outside any transaction.
    async fn work_out(
        &self,
        round: &Round,
        words: &RoundWords,
        mut entry: Entry,
        step: Move,
    ) -> Result<Position> {
        let (puzzle, around) = (round.puzzle.clone(), words.clone());
        self.search(&words.graph, move |graph| {
            let notice = apply(&mut entry, &puzzle, &around, step)?;
            let hints = entry.board.hints(&puzzle, graph, |word| around.hides(word));
            Ok(Position { entry, notice, hints })
        })
        .await?
    }
}

/// Gives the move as it was saved, and whether its player may now end the round.
async fn save(tx: &mut Tx, mut played: Played) -> Result<Option<(Played, bool)>> {
    let Played { caller, round, before, entry, .. } = &played;
    let server = round.server.filter(|_| round.mode.kind().is_shared());
    if let Some(server) = server {
        tx.share_server(server).await?;
    }
    let over = before.as_ref().map(|before| before.revision);
    if !tx.save_entry(round, round.board_holder(caller.player), entry, over).await? {
        return Ok(None);
    }
    let is_new = match round.boards {
        Boards::OneEach => before.is_none(),
        Boards::OneForAll => tx.add_participant(round, caller.player, caller.now).await?,
    };
    if let Some(server) = server.filter(|_| is_new) {
        tx.save_name(server, caller.player, &caller.name).await?;
        modes::joined(tx, caller).await?;
    }
    round.clone().rules().moved(tx, &mut played).await?;
    let may_end = may_end(tx, &played.round, &played.caller, &played.entry).await?;
    Ok(Some((played, may_end)))
}

async fn may_end(db: &mut Db, round: &Round, caller: &Caller, entry: &Entry) -> Result<bool> {
    let could = round.is_open(caller.now) && entry.is_done();
    Ok(could && round.rules().may_end(db, round, caller.player).await?)
}
