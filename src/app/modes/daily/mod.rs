//! One puzzle a day for each server, numbered from its first. A finish counts at once, and extends
//! the player's streak.

mod archive;
mod sql;
#[cfg(test)]
mod tests;

pub mod streaks;
pub mod today;

use async_trait::async_trait;
use jiff::{SignedDuration, Timestamp};

use super::{Answers, Likelihood, Played, Rules};
use crate::app::board::{BoardView, Offer};
use crate::app::{App, Caller, Result};
use crate::model::{Daily, Entry, Mode, PlayerId, Round, Server, Task};
use crate::store::{Db, Tx};

/// A round that is known to be a daily.
#[derive(Debug, Clone)]
pub struct DailyRound {
    pub round: Round,
    pub number: u32,
}

#[async_trait]
impl Rules for Daily {
    fn may_join(&self, _: PlayerId) -> bool {
        true
    }

    fn answers(&self) -> Answers {
        Answers::WhenDone
    }

    fn grace(&self) -> SignedDuration {
        SignedDuration::from_mins(10)
    }

    fn has_streak(&self) -> bool {
        true
    }

    fn likelihood(&self, round: &Round, _: &Caller) -> Option<Likelihood> {
        Some(round.closed_at.map_or(Likelihood::EveryonesHere, |_| Likelihood::JustMissed))
    }

    fn onward(&self, entry: &Entry) -> Option<Offer> {
        entry.board.best().map(|_| Offer::Share)
    }

    /// Yesterday's Play button leads to today's.
    async fn instead(&self, app: &App, caller: &Caller) -> Result<Option<BoardView>> {
        app.daily(caller, None).await.map(Some)
    }

    async fn moved(&self, tx: &mut Tx, played: &mut Played) -> Result<()> {
        let Played { round, entry, caller, .. } = &*played;
        if entry.is_done() {
            tx.save_result(round, caller.player, self.score(round, entry)).await?;
        }
        if let Some(server) = round.server.filter(|_| played.is_first_finish()) {
            played.streak = streaks::extend(tx, server, caller.player).await?;
        }
        Ok(())
    }

    fn cancelled(&self, round: Round) -> Round {
        Round { cancelled: true, mode: Mode::Daily(Self { excused: true, ..*self }), ..round }
    }

    async fn record(
        &self,
        tx: &mut Tx,
        round: &Round,
        player: PlayerId,
        entry: &Entry,
    ) -> Result<()> {
        if !entry.is_done() {
            tx.save_result(round, player, None).await?;
        }
        Ok(())
    }

    async fn settle(
        &self,
        tx: &mut Tx,
        server: &mut Server,
        round: &Round,
        after: PlayerId,
        now: Timestamp,
    ) -> Result<Option<PlayerId>> {
        if !self.excused
            && let Some(last) = streaks::settle(tx, server.id, round, after).await?
        {
            return Ok(Some(last));
        }
        // A recap goes in the next daily's post, where people look, and stays put only if none comes.
        let has_next = server.daily.channel.is_some();
        let next = if has_next { tx.daily(server.id, self.number + 1).await? } else { None };
        let own = (!has_next || round.cancelled).then_some(round);
        for post in next.iter().map(|next| &next.round).chain(own) {
            if let Some(channel) = post.channel {
                tx.schedule(server.id, Task::Refresh(post.id, channel), now).await?;
            }
        }
        Ok(None)
    }

    fn names_the_struck(&self) -> bool {
        false
    }

    async fn server_streak(&self, db: &mut Db, round: &Round) -> Result<usize> {
        Ok(db.server_streak(round.server, self.number).await?)
    }

    /// Its post carries the recap of the one before.
    async fn outdates_post(&self, db: &mut Db, round: &Round) -> Result<bool> {
        let Some(server) = round.server else { return Ok(false) };
        Ok(db.settled_before(server, self.number).await?.is_some())
    }
}
