//! The ways of playing. Each has a folder with its rules, its use cases, its SQL and its tests.
//! Everything else asks it, through [`Rules`].

pub mod challenge;
pub mod daily;
mod practice;

use async_trait::async_trait;
use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use strum::IntoEnumIterator;

use super::board::{BoardView, Offer};
use super::{App, Caller, Result};
use crate::game::Streak;
use crate::model::{Entry, Mode, ModeKind, PlayerId, Round, Score, Server, ServerId};
use crate::store::{Db, Tx};

/// What a mode decides. A method with a default is one that a mode may have no use for.
#[async_trait]
pub(super) trait Rules: Sync {
    /// Whether a member of the round's server may have a board in it.
    fn may_join(&self, player: PlayerId) -> bool;

    fn answers(&self) -> Answers;

    /// How long open boards outlive the deadline.
    fn grace(&self) -> SignedDuration {
        SignedDuration::ZERO
    }

    /// Whether a finish extends the player's streak.
    fn has_streak(&self) -> bool {
        false
    }

    /// How likely it is that a ladder handed in by `caller` is meant for this round, if at all.
    fn likelihood(&self, round: &Round, caller: &Caller) -> Option<Likelihood>;

    /// What to offer a player who is done.
    fn onward(&self, entry: &Entry) -> Option<Offer>;

    /// The board to give in its place to someone who comes too late to begin.
    async fn instead(&self, _: &App, _: &Caller) -> Result<Option<BoardView>> {
        Ok(None)
    }

    /// Whether a player who is done may end the round for everyone.
    async fn may_end(&self, _: &mut Db, _: &Round, _: PlayerId) -> Result<bool> {
        Ok(false)
    }

    /// Whether a round that has time left has nobody to wait for.
    async fn is_played_out(&self, _: &mut Db, _: &Round, _: Timestamp) -> Result<bool> {
        Ok(false)
    }

    /// Saves what a changed board means beyond itself. The server is shared, not locked.
    async fn moved(&self, tx: &mut Tx, played: &mut Played) -> Result<()>;

    /// An entry's best finish, before any bonus.
    fn score(&self, round: &Round, entry: &Entry) -> Option<Score> {
        untimed_score(round, entry)
    }

    /// The extra points for a place, counted from 0.
    fn bonus(&self, _place: usize, _finishers: usize) -> u32 {
        0
    }

    /// The round as it is once it has been called off.
    fn cancelled(&self, round: Round) -> Round {
        Round { cancelled: true, ..round }
    }

    /// Records what one board came to, when its round closes.
    async fn record(
        &self,
        tx: &mut Tx,
        round: &Round,
        holder: PlayerId,
        entry: &Entry,
    ) -> Result<()>;

    /// Does what a close means once every board is recorded, and has it announced. Long work
    /// stops early and gives the last player dealt with, to be called again `after` them.
    async fn settle(
        &self,
        tx: &mut Tx,
        server: &mut Server,
        round: &Round,
        after: PlayerId,
        now: Timestamp,
    ) -> Result<Option<PlayerId>>;

    /// Whether its results name a player whose result has been struck.
    fn names_the_struck(&self) -> bool {
        true
    }

    /// How many such rounds in a row somebody in the server solved.
    async fn server_streak(&self, _: &mut Db, _: &Round) -> Result<usize> {
        Ok(0)
    }

    /// Whether a post that has just arrived already needs an edit.
    async fn outdates_post(&self, _: &mut Db, _: &Round) -> Result<bool> {
        Ok(false)
    }

    /// Whether a round whose post can never arrive is called off.
    fn needs_its_post(&self) -> bool {
        false
    }
}

/// When a player may see the answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Answers {
    /// Once their own score is final.
    WhenDone,
    /// When the round closes, for everyone at once.
    AtClose,
}

/// The likeliest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likelihood {
    InThisChannel,
    EveryonesHere,
    InAnotherChannel,
    JustMissed,
    Private,
}

/// A move that is being saved.
pub(super) struct Played {
    pub caller: Caller,
    pub round: Round,
    pub before: Option<Entry>,
    pub entry: Entry,
    pub streak: Streak,
}

impl Played {
    fn is_first_finish(&self) -> bool {
        let finished = |entry: &Entry| entry.finished_at.is_some();
        finished(&self.entry) && !self.before.as_ref().is_some_and(finished)
    }
}

impl Round {
    pub(super) fn rules(&self) -> &dyn Rules {
        match &self.mode {
            Mode::Challenge(challenge) => challenge,
            Mode::Daily(daily) => daily,
            Mode::Practice(practice) => practice,
        }
    }

    /// The last moment for a move on a board that is already open.
    pub fn closes_at(&self) -> Option<Timestamp> {
        self.deadline.map(|deadline| deadline + self.rules().grace())
    }

    /// Whether open boards take moves.
    pub fn is_open(&self, now: Timestamp) -> bool {
        self.closed_at.is_none() && self.closes_at().is_none_or(|end| now < end)
    }

    /// Whether its puzzle is still a secret. Processes' clocks may differ by a little.
    pub fn is_counting_down(&self, now: Timestamp) -> bool {
        let is_ahead = now + SignedDuration::from_millis(50) < self.opened_at;
        is_ahead && self.mode.kind().is_urgent() && self.closed_at.is_none()
    }

    /// Whether a new player may begin.
    pub fn admits(&self, now: Timestamp) -> bool {
        self.closed_at.is_none() && self.deadline.is_none_or(|end| now < end)
    }

    /// Whether the holder of this entry may see the answer.
    pub(super) fn shows_answer(&self, entry: &Entry, now: Timestamp) -> bool {
        let is_final = entry.board.ending().is_some();
        !self.is_open(now) || is_final && self.rules().answers() == Answers::WhenDone
    }
}

fn untimed_score(round: &Round, entry: &Entry) -> Option<Score> {
    let best = entry.board.best()?;
    let over_par = best.rungs.len().saturating_sub(round.puzzle.par);
    Some(Score { points: best.points, over_par, millis: None })
}

/// After a player has joined any shared round.
pub(super) async fn joined(tx: &mut Tx, caller: &Caller) -> Result<()> {
    challenge::timer::wake(tx, caller).await
}

/// After a player's results from a day on have been struck or restored.
pub(super) async fn results_changed(
    tx: &mut Tx,
    server: ServerId,
    player: PlayerId,
    since: Date,
) -> Result<()> {
    for kind in ModeKind::iter() {
        match kind {
            ModeKind::Challenge => tx.recount(server, player, since).await?,
            ModeKind::Daily => drop(daily::streaks::replay(tx, server, player).await?),
            ModeKind::Practice => {}
        }
    }
    Ok(())
}
