//! Starting and stopping challenges.

use jiff::{SignedDuration, Timestamp};

use super::closing::close;
use super::summary::Summary;
use super::{new_round, still_current};
use crate::app::draw::Drawn;
use crate::app::{App, Refusal, Result, Visit, Wish, offload};
use crate::game::{MAX_STEPS, Shape};
use crate::store::{ChannelId, PlayerId, Round, RoundId, RoundKind, Server, ServerId, Task};

pub const DEFAULT_SECONDS: u32 = 180;
/// A challenge that starts this soon after the last one adds to its running total.
const BACK_TO_BACK: SignedDuration = SignedDuration::from_mins(5);

/// What a challenge is to be. With `from` or `to` it is unranked.
#[derive(Debug, Clone, Default)]
pub struct Terms {
    pub wish: Wish,
    pub seconds: Option<u32>,
    pub from: Option<String>,
    pub to: Option<String>,
}

/// Where a challenge starts, for how long, and at whose word.
#[derive(Debug, Clone, Copy)]
pub(super) struct Start {
    pub channel: ChannelId,
    pub starter: Option<PlayerId>,
    pub length: SignedDuration,
    pub ranked: bool,
    pub now: Timestamp,
}

impl App {
    pub async fn start_challenge(&self, visit: &Visit, terms: Terms) -> Result<Round> {
        let server = visit.server()?;
        let length = SignedDuration::from_secs(terms.seconds.unwrap_or(DEFAULT_SECONDS).into());
        let start = self.start_here(visit, length).await?;
        let words = self.vocabulary(Some(server)).await?;
        let (from, to) =
            words.ends(terms.from.as_deref(), terms.to.as_deref(), terms.wish.length)?;
        let Some(given) = from.clone().or(to.clone()) else {
            return self.start_drawn(server, &terms.wish.shapes(), start).await;
        };

        let guards = self.read_guards(Some(server.id), Some(visit.player), visit.now).await?;
        // Its results would show the answer to everyone, so the courtesy does not lift.
        if guards.admit(&given, to.as_ref().unwrap_or(&given))? {
            return Err(Refusal::Spoiler(None).into());
        }
        let drawn = if let (Some(from), Some(to)) = (from.clone(), to) {
            let graph = self.graph(&words, from.length()).await?;
            let difficulty = terms.wish.shape().difficulty;
            offload(move || {
                Drawn::between(&graph, from.clone(), to.clone(), difficulty)
                    .ok_or(Refusal::NoLadder(from, to))
            })
            .await??
        } else {
            let shapes = Wish { length: Some(Shape::default().length), ..terms.wish }.shapes();
            let shapes: Vec<_> =
                shapes.into_iter().map(|shape| Shape { length: given.length(), ..shape }).collect();
            let drawn =
                self.draw(&words, &shapes, Some(&given), self.avoid(None, guards).await?).await?;
            if from.is_some() { drawn } else { drawn.reversed() }
        };
        match drawn.puzzle.par {
            0 => Err(Refusal::NothingToSolve.into()),
            par if par > MAX_STEPS => Err(Refusal::ParTooHigh.into()),
            _ => {
                let round = new_round(
                    RoundKind::Challenge,
                    Some(server),
                    drawn,
                    self.pin(&words).await?,
                    visit.now,
                );
                self.open_challenge(server.id, round, Start { ranked: false, ..start }).await
            }
        }
    }

    /// Starts a challenge with the settings of an earlier one, and a new pair.
    pub async fn play_again(&self, visit: &Visit, id: RoundId) -> Result<Round> {
        let earlier = self.round_for(visit, id).await?;
        let deadline = earlier
            .deadline
            .filter(|_| earlier.kind == RoundKind::Challenge)
            .ok_or(Refusal::RoundGone)?;
        let start = self.start_here(visit, deadline.duration_since(earlier.opened_at)).await?;
        self.start_drawn(visit.server()?, &earlier.shape().nearest(), start).await
    }

    pub async fn challenge_status(&self, visit: &Visit) -> Result<Summary> {
        let round = self.store.read().await?.latest_challenge(visit.channel).await?;
        let round = round.filter(|round| round.is_open(visit.now)).ok_or(Refusal::NoChallenge)?;
        self.summarise(round, visit.server()?.clone()).await
    }

    /// Closes and scores the channel's challenge, if it is `only` that one where given.
    pub async fn stop_challenge(
        &self,
        visit: &Visit,
        only: Option<RoundId>,
        is_moderator: bool,
    ) -> Result<Round> {
        let mut tx = self.store.write().await?;
        let mut server = tx.lock_server(visit.server()?.id).await?;
        let round = tx.latest_challenge(visit.channel).await?;
        let round =
            round.filter(|round| round.closed_at.is_none() && only.is_none_or(|id| id == round.id));
        let round = round.ok_or(Refusal::NoChallenge)?;
        let alone = round.starter == Some(visit.player)
            && tx.entrant_count(round.id, visit.player).await? == 0;
        if !(is_moderator || alone) {
            return Err(Refusal::MayNotStop.into());
        }
        close(&mut tx, &mut server, round.clone(), visit.now).await?;
        tx.commit().await?;
        Ok(round)
    }

    /// Checks that the caller may start a challenge in their channel.
    async fn start_here(&self, visit: &Visit, length: SignedDuration) -> Result<Start> {
        let (server, mut db) = (visit.server()?, self.store.read().await?);
        let rules = db.channel_rules(server.id).await?;
        let is_timers = server.timer.is_some_and(|timer| timer.channel == visit.channel);
        if !is_timers && !rules.permit(visit.channel, visit.thread_of) {
            return Err(Refusal::WrongChannel(rules).into());
        }
        if let Some(open) =
            db.latest_challenge(visit.channel).await?.filter(|round| round.is_open(visit.now))
        {
            return Err(Refusal::ChallengeOpen(open.id).into());
        }
        Ok(Start {
            channel: visit.channel,
            starter: Some(visit.player),
            length,
            ranked: true,
            now: visit.now,
        })
    }

    pub(super) async fn start_drawn(
        &self,
        server: &Server,
        shapes: &[Shape],
        start: Start,
    ) -> Result<Round> {
        let words = self.vocabulary(Some(server)).await?;
        let guards = self.read_guards(Some(server.id), None, start.now).await?;
        let drawn =
            self.draw(&words, shapes, None, self.avoid(Some(server.id), guards).await?).await?;
        let round = new_round(
            RoundKind::Challenge,
            Some(server),
            drawn,
            self.pin(&words).await?,
            start.now,
        );
        self.open_challenge(server.id, round, start).await
    }

    async fn open_challenge(&self, server: ServerId, round: Round, start: Start) -> Result<Round> {
        let Start { channel, starter, length, ranked, now } = start;
        let mut round = Round {
            channel: Some(channel),
            starter,
            ranked,
            deadline: Some(now + length),
            ..round
        };
        let mut tx = self.store.write().await?;
        let mut server = tx.lock_server(server).await?;
        still_current(&round.list, &server)?;
        if let Some(last) = tx.latest_challenge(channel).await? {
            if last.is_open(now) {
                return Err(Refusal::ChallengeOpen(last.id).into());
            }
            let ended = last.closed_at.into_iter().chain(last.deadline).min();
            if ended.is_some_and(|ended| now <= ended + BACK_TO_BACK) {
                round.series = last.series;
            }
            // A channel's challenges are ordered by this, so two may not share a moment.
            round.opened_at = now.max(last.opened_at + SignedDuration::from_millis(1));
            round.deadline = Some(round.opened_at + length);
            close(&mut tx, &mut server, last, now).await?;
        }
        tx.save_round(&round).await?;
        tx.post_once(server.id, Task::Post(round.id, channel), now).await?;
        tx.schedule(server.id, Task::Close(round.id), round.opened_at + length).await?;
        tx.commit().await?;
        Ok(round)
    }
}
