//! Members' names and streaks.

use jiff::civil::Date;

use super::field::Row;
use super::{Db, PlayerId, Result, Round, ServerId, Tx};
use crate::game::{Day, Streak};

fn streak(row: &Row) -> Result<Streak> {
    Ok(Streak {
        length: row.get("streak")?,
        best: row.get("best_streak")?,
        freezes: row.get("freezes")?,
    })
}

impl Db {
    pub async fn streak(&mut self, server: ServerId, player: PlayerId) -> Result<Streak> {
        let sql = "SELECT * FROM members WHERE server_id = $1 AND player_id = $2";
        Ok(self.first(sql, &[&server, &player], streak).await?.unwrap_or_default())
    }

    pub async fn has_live_streak(&mut self, server: ServerId) -> Result<bool> {
        Ok(self
            .count("SELECT COUNT(*) FROM members WHERE server_id = $1 AND streak > 0", &[&server])
            .await?
            > 0)
    }

    /// Those with a streak who did not solve a daily, and whether each has solved a later one.
    pub async fn streaks_that_missed(
        &mut self,
        daily: &Round,
    ) -> Result<Vec<(PlayerId, Streak, bool)>> {
        let sql = "SELECT m.*, (SELECT COUNT(*) FROM results
                       WHERE server_id = $1 AND kind = 'daily' AND player_id = m.player_id
                           AND day > $3 AND counts = 1) AS later
                   FROM members m
                   WHERE m.server_id = $1 AND m.streak > 0 AND NOT EXISTS (SELECT 1 FROM results
                       WHERE round_id = $2 AND player_id = m.player_id AND counts = 1)";
        self.all(sql, &[&daily.server, &daily.id, &daily.day], |row| {
            Ok((row.get("player_id")?, streak(row)?, row.get("later")?))
        })
        .await
    }

    /// What became of each of a server's dailies for a player, oldest first. One in its
    /// minutes of grace is already missed, unless they have a board in it.
    pub async fn daily_history(
        &mut self,
        server: ServerId,
        player: PlayerId,
    ) -> Result<Vec<(Date, Day)>> {
        let sql = "SELECT d.day, COALESCE(r.counts, 0) AS solved,
                       CASE WHEN d.closed_at IS NULL AND (
                           EXISTS (SELECT 1 FROM entries WHERE round_id = d.id AND player_id = $2)
                           OR NOT EXISTS (SELECT 1 FROM rounds
                               WHERE server_id = $1 AND kind = 'daily' AND number > d.number)
                       ) THEN 1 ELSE d.excused END AS excused
                   FROM rounds d LEFT JOIN results r ON r.round_id = d.id AND r.player_id = $2
                   WHERE d.server_id = $1 AND d.kind = 'daily' ORDER BY d.number";
        self.all(sql, &[&server, &player], |row| {
            let day = match (row.get("solved")?, row.get("excused")?) {
                (true, _) => Day::Solved,
                (false, true) => Day::Excused,
                (false, false) => Day::Missed,
            };
            Ok((row.get("day")?, day))
        })
        .await
    }

    /// How many dailies in a row, up to this one, somebody in the server solved.
    pub async fn server_streak(&mut self, daily: &Round) -> Result<usize> {
        let sql = "SELECT COUNT(*) FROM rounds d
                   WHERE server_id = $1 AND kind = 'daily' AND number <= $2
                       AND EXISTS (SELECT 1 FROM results WHERE round_id = d.id AND counts = 1)
                       AND number > COALESCE((SELECT number FROM rounds gap
                           WHERE server_id = $1 AND kind = 'daily' AND number <= $2 AND excused = 0
                               AND NOT EXISTS (SELECT 1 FROM results WHERE round_id = gap.id AND counts = 1)
                           ORDER BY number DESC LIMIT 1), 0)";
        self.count(sql, &[&daily.server, &daily.number]).await
    }
}

impl Tx {
    /// Keeps a member's name, so that leaderboards still have it after they leave.
    pub async fn save_name(
        &mut self,
        server: ServerId,
        player: PlayerId,
        name: &str,
    ) -> Result<()> {
        self.execute(
            "INSERT INTO members (server_id, player_id, name) VALUES ($1, $2, $3)
             ON CONFLICT (server_id, player_id) DO UPDATE SET name = $3 WHERE members.name <> $3",
            &[&server, &player, &name.to_owned()],
        )
        .await
        .map(drop)
    }

    pub async fn save_streak(
        &mut self,
        server: ServerId,
        player: PlayerId,
        streak: Streak,
    ) -> Result<()> {
        self.execute(
            "UPDATE members SET streak = $3, best_streak = $4, freezes = $5 WHERE server_id = $1 AND player_id = $2",
            &[&server, &player, &streak.length, &streak.best, &streak.freezes],
        )
        .await
        .map(drop)
    }
}
