//! Leaderboards, players' records, and striking a cheat's results.

use std::ops::Range;

use jiff::civil::Date;

use super::rounds::streaks;
use super::{App, Result, Visit};
use crate::game::{Day, Period, Streak};
use crate::store::{Change, Deed, Game, PlayerId, Record, Table};

/// How many dailies a record looks back over: five weeks.
const CALENDAR_DAYS: usize = 35;

#[derive(Debug, Clone)]
pub struct Stats {
    pub record: Record,
    pub streak: Streak,
    /// The latest dailies, oldest first, and whether each spent a freeze.
    pub days: Vec<(Date, Day, bool)>,
}

impl App {
    /// Some lines of a leaderboard, counted from 0, and the caller's own.
    pub async fn leaderboard(
        &self,
        visit: &Visit,
        game: Game,
        period: Period,
        lines: Range<usize>,
    ) -> Result<Table> {
        let server = visit.server()?;
        let mut db = self.store.read().await?;
        let mut today = server.calendar.day(visit.now);
        // Setting the calendar back leaves today's daily with a later date.
        if game == Game::Daily
            && let Some(daily) = db.latest_daily(server.id).await?
        {
            today = today.max(daily.day);
        }
        let since = period.first_day(today);
        Ok(db.standings(server.id, game, since, lines, visit.player).await?)
    }

    pub async fn stats(&self, visit: &Visit, player: PlayerId) -> Result<Stats> {
        let server = visit.server()?.id;
        let mut db = self.store.read().await?;
        let mut streak = Streak::default();
        let mut days = Vec::new();
        for (date, day) in db.daily_history(server, player).await? {
            days.push((date, day, day == Day::Missed && streak.freezes > 0));
            streak = streak.after(day);
        }
        days.drain(..days.len().saturating_sub(CALENDAR_DAYS));
        Ok(Stats { record: db.record(server, player).await?, streak, days })
    }

    /// Strikes or restores a player's results, and gives how many.
    pub async fn void(
        &self,
        visit: &Visit,
        player: PlayerId,
        period: Period,
        restored: bool,
    ) -> Result<u64> {
        let mut tx = self.store.write().await?;
        let server = tx.lock_server(visit.server()?.id).await?;
        let since = period.first_day(server.calendar.day(visit.now));
        let count = tx.set_voided(server.id, player, since, !restored).await?;
        if count == 0 {
            return Ok(0);
        }
        streaks::replay(&mut tx, server.id, player).await?;
        let deed = Deed::Void { period, restored, count };
        tx.save_name(server.id, visit.player, &visit.name).await?;
        tx.log(
            server.id,
            Change {
                by: visit.player,
                at: visit.now,
                deed,
                target: Some(player),
                recipe_before: None,
            },
        )
        .await?;
        tx.commit().await?;
        tracing::info!(server = %server.id, by = %visit.player, %player, count, restored, "results voided");
        Ok(count)
    }
}
