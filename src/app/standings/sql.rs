//! Leaderboards and players' records, summed from results when asked for.

use jiff::civil::Date;
use strum::IntoEnumIterator;

use super::{LeaderboardKind, Record, Standing, Table};
use crate::model::{ModeKind, PlayerId, SeriesPlace, ServerId};
use crate::store::{Db, Result, Row, Tx};

/// Ranks `scores`, keeping the rows after `$2` up to `$3`, and player `$4`'s.
macro_rules! ranked {
    ($scores:literal) => {
        concat!(
            "SELECT ranked.*, COALESCE(members.name, '?') AS name FROM (
                 SELECT player_id, score, COUNT(*) OVER () AS players,
                     RANK() OVER (ORDER BY score DESC) AS place,
                     ROW_NUMBER() OVER (ORDER BY score DESC, player_id) AS line
                 FROM (", $scores, ") scores
             ) ranked
             LEFT JOIN members ON members.server_id = $1 AND members.player_id = ranked.player_id
             WHERE (line > $2 AND line <= $3) OR ranked.player_id = $4
             ORDER BY line"
        )
    };
}

fn standing(row: &Row) -> Result<(Standing, usize)> {
    let standing = Standing {
        rank: row.get("place")?,
        player: row.get("player_id")?,
        name: row.get("name")?,
        score: row.get("score")?,
    };
    Ok((standing, row.get("players")?))
}

fn table(rows: Vec<(Standing, usize)>) -> Table {
    let players = rows.first().map_or(0, |(_, players)| *players);
    Table { rows: rows.into_iter().map(|(standing, _)| standing).collect(), players }
}

impl Db {
    /// Some lines of a leaderboard, counted from 0, with the caller's wherever it is.
    pub async fn standings(
        &mut self,
        server: ServerId,
        game: LeaderboardKind,
        since: Date,
        lines: std::ops::Range<usize>,
        caller: PlayerId,
    ) -> Result<Table> {
        let kind = match game {
            LeaderboardKind::Daily => ModeKind::Daily,
            LeaderboardKind::Challenges => ModeKind::Challenge,
            LeaderboardKind::Streaks => {
                let sql = ranked!(
                    "SELECT player_id, streak AS score FROM members WHERE server_id = $1 AND streak > 0"
                );
                return self
                    .all(sql, &[&server, &lines.start, &lines.end, &caller], standing)
                    .await
                    .map(table);
            }
        };
        let sql = ranked!(
            "SELECT player_id, CAST(SUM(points) AS BIGINT) AS score FROM results
             WHERE server_id = $1 AND kind = $5 AND day >= $6 AND counts = 1 GROUP BY player_id"
        );
        self.all(sql, &[&server, &lines.start, &lines.end, &caller, &kind, &since], standing)
            .await
            .map(table)
    }

    /// The leaders of a series, as far as one of its rounds.
    pub async fn series_leaders(
        &mut self,
        server: ServerId,
        until: SeriesPlace,
        leaders: usize,
    ) -> Result<Table> {
        let sql = ranked!(
            "SELECT player_id, CAST(SUM(points) AS BIGINT) AS score
            FROM rounds CROSS JOIN results
            WHERE series_id = $5 AND series_number IS NOT NULL AND series_number <= $6
                AND round_id = rounds.id AND points > 0 AND voided = 0
            GROUP BY player_id"
        );
        let nobody = None::<PlayerId>;
        self.all(sql, &[&server, &0_usize, &leaders, &nobody, &until.id, &until.number], standing)
            .await
            .map(table)
    }

    pub async fn record(&mut self, server: ServerId, player: PlayerId) -> Result<Record> {
        let sql = "SELECT over_par, COUNT(*) AS played, CAST(SUM(won) AS BIGINT) AS wins, MIN(millis) AS millis
                   FROM results
                   WHERE server_id = $1 AND kind = $3 AND player_id = $2
                       AND ranked = 1 AND voided = 0
                   GROUP BY over_par";
        let read = |row: &Row| {
            Ok((row.get("over_par")?, row.get("played")?, row.get("wins")?, row.get("millis")?))
        };
        let mut groups: Vec<(Option<usize>, usize, usize, Option<i64>)> = Vec::new();
        for kind in scored_modes() {
            groups.extend(self.all(sql, &[&server, &player, &kind], read).await?);
        }
        let mut record = Record::default();
        for (over_par, played, wins, millis) in groups {
            record.played += played;
            record.wins += wins;
            record.best_millis = record.best_millis.into_iter().chain(millis).min();
            if let Some(over_par) = over_par {
                record.spread[over_par.min(record.spread.len() - 1)] += played;
            }
        }
        Ok(record)
    }
}

impl Tx {
    /// Strikes or restores a player's ranked results from a day on, and gives how many changed.
    pub async fn set_voided(
        &mut self,
        server: ServerId,
        player: PlayerId,
        since: Date,
        voided: bool,
    ) -> Result<u64> {
        let sql = "UPDATE results
                   SET voided = $4, counts = CASE WHEN over_par IS NULL THEN 0 ELSE 1 - $4 END
                   WHERE server_id = $1 AND kind = $5 AND player_id = $2
                       AND day >= $3 AND ranked = 1 AND voided <> $4";
        let mut changed = 0;
        for kind in scored_modes() {
            changed += self.execute(sql, &[&server, &player, &since, &voided, &kind]).await?;
        }
        Ok(changed)
    }
}

/// The index on results is by mode, so a player's are asked for a mode at a time.
fn scored_modes() -> impl Iterator<Item = ModeKind> {
    ModeKind::iter().filter(|kind| kind.is_shared())
}
