//! A round as its public posts show it.

use jiff::Timestamp;

use super::closing::{cancel, ranking, score};
use crate::app::lists::Vocabulary;
use crate::app::{App, Result};
use crate::game::{bonus, with_ends};
use crate::store::{
    ChannelId, Db, MessageId, Round, RoundId, RoundKind, Score, Server, ServerId, Table, Task, Tx,
};
use crate::words::Word;

/// How many leaders a running total names.
const SERIES_LEADERS: usize = 5;

#[derive(Clone)]
pub struct Summary {
    pub round: Round,
    pub server: Server,
    pub finished: usize,
    /// Only once the round has closed, since it shows rungs.
    pub outcome: Option<Outcome>,
    pub mask: Vocabulary,
}

#[derive(Debug, Clone)]
pub struct Outcome {
    pub entered: usize,
    /// Best first.
    pub finishers: Vec<Finisher>,
    /// After two or more challenges back to back: how many, and who leads.
    pub series: Option<(usize, Table)>,
    /// Of a daily.
    pub server_streak: usize,
}

#[derive(Debug, Clone)]
pub struct Finisher {
    pub name: String,
    /// Ends included.
    pub ladder: Vec<Word>,
    pub score: Score,
    pub bonus: u32,
    pub counts: bool,
}

impl App {
    /// `None` if the round has been erased.
    pub async fn summary(&self, server: ServerId, id: RoundId) -> Result<Option<Summary>> {
        let Some(round) = self.store.read().await?.round(id).await? else {
            return Ok(None);
        };
        self.summarise(round, self.server(server).await?).await.map(Some)
    }

    /// The daily before this one, once it has closed.
    pub async fn previous_daily(&self, daily: &Summary) -> Result<Option<Summary>> {
        let previous = closed_before(&mut self.store.read().await?, &daily.round).await?;
        let Some(round) = previous else {
            return Ok(None);
        };
        self.summarise(round, daily.server.clone()).await.map(Some)
    }

    pub(super) async fn summarise(&self, round: Round, server: Server) -> Result<Summary> {
        let judge = self.judge(&round, Some(&server)).await?;
        let mask = self.vocabulary(Some(&server)).await?.masking(&judge);
        let mut db = self.store.read().await?;
        let finished = db.finisher_count(round.id).await?;
        if round.closed_at.is_none() {
            return Ok(Summary { round, server, finished, outcome: None, mask });
        }

        let is_race = round.kind == RoundKind::Challenge;
        let mut entrants = db.entrants(&round).await?;
        entrants.retain(|entrant| is_race || !entrant.voided);
        let entered = entrants.len();
        let finishers = ranking(entrants).into_iter().enumerate().filter_map(|(place, entrant)| {
            Some(Finisher {
                ladder: with_ends(&round.puzzle, &entrant.entry.board.best()?.rungs),
                score: score(&round, &entrant.entry)?,
                bonus: if is_race { bonus(place, finished) } else { 0 },
                counts: entrant.counts,
                name: entrant.name,
            })
        });
        let mut outcome =
            Outcome { entered, finishers: finishers.collect(), series: None, server_streak: 0 };
        if !is_race {
            outcome.server_streak = db.server_streak(&round).await?;
        } else if round.series != round.id {
            outcome.series = Some(db.series(&round, SERIES_LEADERS).await?);
        }
        Ok(Summary { round, server, finished, outcome: Some(outcome), mask })
    }
}

async fn closed_before(db: &mut Db, daily: &Round) -> Result<Option<Round>> {
    let (Some(server), Some(number @ 2..)) = (daily.server, daily.number) else {
        return Ok(None);
    };
    Ok(db.daily(server, number - 1).await?.filter(|round| round.closed_at.is_some()))
}

/// Notes where a round's post is, and has it catch up on what happened while it was on its way.
pub async fn note_posted(
    tx: &mut Tx,
    server: ServerId,
    id: RoundId,
    place: (ChannelId, MessageId),
    now: Timestamp,
) -> Result<()> {
    tx.lock_server(server).await?;
    let Some(round) = tx.lock_round(id).await? else {
        return Ok(());
    };
    let (channel, message) = place;
    let outdated = round.closed_at.is_some()
        || closed_before(tx, &round).await?.is_some()
        || (round.kind == RoundKind::Challenge && tx.finisher_count(id).await? > 0);
    tx.save_round(&Round { channel: Some(channel), message: Some(message), ..round }).await?;
    if outdated {
        tx.coalesce(server, Task::Refresh(id, channel), now).await?;
    }
    Ok(())
}

/// A round's post will never arrive. A challenge then ends, so that it does not block its channel.
pub async fn note_undelivered(
    tx: &mut Tx,
    server: ServerId,
    id: RoundId,
    now: Timestamp,
) -> Result<()> {
    let mut server = tx.lock_server(server).await?;
    if tx.round(id).await?.is_some_and(|round| round.kind == RoundKind::Challenge) {
        cancel(tx, &mut server, id, now).await?;
    }
    Ok(())
}
