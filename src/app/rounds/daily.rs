//! The daily ladder: one puzzle a day for each server, numbered from its first.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp, ToSpan};

use super::moves::Move;
use super::view::BoardView;
use super::{new_round, still_current};
use crate::app::{App, Error, Refusal, Result, Visit};
use crate::game::{Difficulty, Shape};
use crate::store::{Round, RoundKind, Server, ServerId, Task, Tx};

/// A daily drawn with less than this left, as after an outage, breaks no streak.
const FAIR_CHANCE: SignedDuration = SignedDuration::from_hours(3);

impl App {
    /// Opens today's board, or replays a past daily as practice.
    pub async fn daily(&self, visit: &Visit, number: Option<u32>) -> Result<BoardView> {
        let server = visit.server()?;
        let today = self.today(server, visit.now, false).await?;
        let Some(number) = number.filter(|&number| Some(number) != today.number) else {
            if today.cancelled {
                return Err(Refusal::DailyCancelled { next: today.deadline }.into());
            }
            return self.play(visit, today, None, Move::Look).await;
        };
        let past = self.store.read().await?.daily(server.id, number).await?;
        let past = past.ok_or(Refusal::FutureDaily { latest: today.number.unwrap_or_default() })?;
        if past.is_open(visit.now) {
            return Err(Refusal::DailyWithheld(past.closes_at()).into());
        }
        self.replay(visit, past).await
    }

    /// Draws the new day's puzzle if it is to be posted, or if a streak depends on it.
    pub async fn turn_day(&self, id: ServerId) -> Result<()> {
        let server = self.server(id).await?;
        let wanted =
            server.daily.channel.is_some() || self.store.read().await?.has_live_streak(id).await?;
        let (latest, now) = (self.store.read().await?.latest_daily(id).await?, self.now());
        let today = match latest.filter(|daily| is_current(daily, now)) {
            Some(today) => today,
            None if wanted && server.left_at.is_none() => match self
                .today(&server, now, false)
                .await
            {
                // The next change of words tries again.
                Err(Error::Refused(refusal)) if matches!(*refusal, Refusal::NoPuzzle { .. }) => {
                    return Ok(());
                }
                drawn => return drawn.map(drop),
            },
            None => return Ok(()),
        };
        let mut tx = self.store.write().await?;
        tx.lock_server(id).await?;
        if let Some(deadline) = tx.round(today.id).await?.and_then(|today| today.deadline) {
            tx.schedule(id, Task::Turn, deadline).await?;
        }
        Ok(tx.commit().await?)
    }

    /// Today's daily, drawn now if there is none. A new one is `excused` if it must break no streak.
    pub(in crate::app) async fn today(
        &self,
        server: &Server,
        now: Timestamp,
        excused: bool,
    ) -> Result<Round> {
        let latest = self.store.read().await?.latest_daily(server.id).await?;
        if let Some(today) = latest.as_ref().filter(|daily| is_current(daily, now)) {
            return Ok(today.clone());
        }
        let words = self.vocabulary(Some(server)).await?;
        let by_weekday = Difficulty::of_weekday(next_day(server, latest.as_ref(), now).weekday());
        let wanted = Shape {
            length: server.daily.length,
            difficulty: server.daily.difficulty.unwrap_or(by_weekday),
        };
        let shape = self.daily_shape(&words, wanted).await?.unwrap_or(wanted);
        // Yesterday's is left out: on a tiny list it could rule out every pair.
        let after_grace =
            latest.as_ref().and_then(Round::closes_at).map_or(now, |end| end.max(now));
        let guards = self.read_guards(Some(server.id), None, after_grace).await?;
        let mut avoid = self.avoid(Some(server.id), guards).await?;
        avoid.add_used(self.store.read().await?.daily_pairs(server.id).await?);
        let drawn = self.draw(&words, &shape.nearest(), None, avoid).await?;
        let list = self.pin(&words).await?;

        let mut tx = self.store.write().await?;
        let server = tx.lock_server(server.id).await?;
        let latest = tx.latest_daily(server.id).await?;
        if let Some(today) = latest.as_ref().filter(|daily| is_current(daily, now)) {
            return Ok(today.clone());
        }
        still_current(&list, &server)?;
        let day = next_day(&server, latest.as_ref(), now);
        let deadline = server.calendar.end(day);
        let round = Round {
            ranked: true,
            number: Some(latest.and_then(|daily| daily.number).unwrap_or(0) + 1),
            day,
            deadline: Some(deadline),
            excused: excused || deadline.duration_since(now) < FAIR_CHANCE,
            ..new_round(RoundKind::Daily, Some(&server), drawn, list, now)
        };
        save_with_jobs(&mut tx, server.id, &round).await?;
        if let Some(channel) = server.daily.channel {
            tx.post_once(server.id, Task::Post(round.id, channel), now).await?;
        }
        tx.commit().await?;
        Ok(round)
    }
}

/// Makes today's daily end when its day does in a new calendar. Gives whether that cut it short,
/// in which case missing it breaks no streak.
pub async fn move_deadline(tx: &mut Tx, server: &Server, now: Timestamp) -> Result<bool> {
    let Some(mut today) = tx.latest_daily(server.id).await?.filter(|daily| is_current(daily, now))
    else {
        return Ok(false);
    };
    let deadline = Some(server.calendar.end(today.day).max(now));
    let cut_short = deadline < today.deadline;
    today.deadline = deadline;
    today.excused |= cut_short;
    save_with_jobs(tx, server.id, &today).await?;
    if let Some(channel) = today.channel {
        tx.coalesce(server.id, Task::Refresh(today.id, channel), now).await?;
    }
    Ok(cut_short)
}

async fn save_with_jobs(tx: &mut Tx, server: ServerId, daily: &Round) -> Result<()> {
    tx.save_round(daily).await?;
    if let (Some(deadline), Some(closes_at)) = (daily.deadline, daily.closes_at()) {
        tx.schedule(server, Task::Turn, deadline).await?;
        tx.schedule(server, Task::Close(daily.id), closes_at).await?;
    }
    Ok(())
}

/// A cancelled daily stays today's, so that a day never has two numbers.
fn is_current(daily: &Round, now: Timestamp) -> bool {
    daily.deadline.is_some_and(|deadline| now < deadline)
}

/// Never a day that has had its daily, even after the calendar has been set back.
fn next_day(server: &Server, latest: Option<&Round>, now: Timestamp) -> Date {
    let today = server.calendar.day(now);
    latest.map_or(today, |daily| today.max(daily.day.saturating_add(1.day())))
}
