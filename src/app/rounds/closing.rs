//! Closing a round, and scoring it.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::streaks;
use crate::app::{App, Result};
use crate::game::bonus;
use crate::store::{Entrant, Entry, Round, RoundId, RoundKind, Score, Server, ServerId, Task, Tx};

impl App {
    /// Closes a round if its time is up.
    pub async fn close_due(&self, server: ServerId, id: RoundId) -> Result<()> {
        let mut tx = self.store.write().await?;
        let mut server = tx.lock_server(server).await?;
        let now = self.now();
        if let Some(round) = tx.lock_round(id).await?.filter(|round| !round.is_open(now)) {
            close(&mut tx, &mut server, round, now).await?;
        }
        Ok(tx.commit().await?)
    }
}

/// Ends a round early. What was earned in it is kept, and missing it breaks no streak.
pub async fn cancel(tx: &mut Tx, server: &mut Server, id: RoundId, now: Timestamp) -> Result<()> {
    match tx.lock_round(id).await? {
        Some(round) => {
            close(tx, server, Round { cancelled: true, excused: true, ..round }, now).await
        }
        None => Ok(()),
    }
}

/// Closes a locked round, unless it is closed already.
pub(super) async fn close(
    tx: &mut Tx,
    server: &mut Server,
    mut round: Round,
    now: Timestamp,
) -> Result<()> {
    if round.closed_at.is_some() {
        return Ok(());
    }
    round.closed_at = Some(now);
    tx.save_round(&round).await?;
    tx.retire_entries(round.id).await?;
    let entrants = tx.entrants(&round).await?;
    for entrant in entrants.iter().filter(|entrant| entrant.entry.finished_at.is_none()) {
        tx.save_result(&round, entrant.player, None).await?;
    }
    if round.kind == RoundKind::Challenge {
        count_unplayed(tx, server, &round, entrants.is_empty()).await?;
        score_challenge(tx, server.id, &round, &ranking(entrants)).await?;
    } else if !round.excused {
        streaks::settle(tx, server.id, &round).await?;
    }

    // A recap goes in the next daily's post, where people look, and stays put only if none comes.
    if let (Some(number), Some(_)) = (round.number, server.daily.channel) {
        if let Some(Round { id, channel: Some(channel), .. }) =
            tx.daily(server.id, number + 1).await?
        {
            tx.schedule(server.id, Task::Refresh(id, channel), now).await?;
        }
        if !round.cancelled {
            return Ok(());
        }
    }
    let Some(channel) = round.channel else {
        return Ok(());
    };
    tx.schedule(server.id, Task::Refresh(round.id, channel), now).await?;
    let never_seen = round.cancelled && round.message.is_none();
    if round.kind == RoundKind::Challenge && !never_seen {
        tx.post_once(server.id, Task::Results(round.id, channel), now).await?;
    }
    Ok(())
}

/// The finishers, by points and then by time.
pub(super) fn ranking(mut entrants: Vec<Entrant>) -> Vec<Entrant> {
    entrants.retain(|entrant| entrant.entry.board.best().is_some());
    entrants.sort_by_key(|Entrant { entry, .. }| {
        (Reverse(entry.board.best().map(|best| best.points)), entry.finished_at)
    });
    entrants
}

/// An entry's best finish, before any bonus.
pub(super) fn score(round: &Round, entry: &Entry) -> Option<Score> {
    let best = entry.board.best()?;
    let raced = entry.finished_at.filter(|_| round.kind == RoundKind::Challenge);
    Some(Score {
        points: best.points,
        over_par: best.rungs.len().saturating_sub(round.puzzle.par),
        millis: raced.map(|at| (at.as_millisecond() - round.opened_at.as_millisecond()).max(0)),
        won: false,
    })
}

async fn score_challenge(
    tx: &mut Tx,
    server: ServerId,
    round: &Round,
    ranking: &[Entrant],
) -> Result<()> {
    for (place, finisher) in ranking.iter().enumerate() {
        let bonus = bonus(place, ranking.len());
        let score = score(round, &finisher.entry).map(|score| Score {
            points: score.points + bonus,
            won: place == 0 && bonus > 0,
            ..score
        });
        tx.save_result(round, finisher.player, score).await?;
        tx.recount(server, finisher.player, round.day).await?;
    }
    Ok(())
}

/// Counts the timer's challenges that nobody entered, towards its pause.
async fn count_unplayed(
    tx: &mut Tx,
    server: &mut Server,
    round: &Round,
    unplayed: bool,
) -> Result<()> {
    let timer = server
        .timer
        .as_mut()
        .filter(|timer| round.starter.is_none() && round.channel == Some(timer.channel));
    if let Some(timer) = timer.filter(|_| unplayed) {
        timer.unplayed += 1;
        tx.save_server(server).await?;
    }
    Ok(())
}
