//! Leaderboards and players' records, summed from results when asked for.

use jiff::civil::Date;

use super::field::Row;
use super::{Db, Game, PlayerId, Result, Round, RoundKind, ServerId};

/// A row of a leaderboard.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Standing {
    /// Equal scores share one.
    pub rank: usize,
    pub player: PlayerId,
    pub name: String,
    pub score: usize,
}

/// Some rows of a leaderboard.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Table {
    pub rows: Vec<Standing>,
    /// How many players the whole board has.
    pub players: usize,
}

/// A player's ranked play in one server.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Record {
    pub played: usize,
    /// Finishes at par, one over, two over, three over, and more.
    pub spread: [usize; 5],
    pub wins: usize,
    pub best_millis: Option<i64>,
}

impl Record {
    pub fn solved(&self) -> usize {
        self.spread.iter().sum()
    }
}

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
        game: Game,
        since: Date,
        lines: std::ops::Range<usize>,
        caller: PlayerId,
    ) -> Result<Table> {
        let kind = match game {
            Game::Daily => RoundKind::Daily,
            Game::Challenges => RoundKind::Challenge,
            Game::Streaks => {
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

    /// How many challenges a series has up to this one, and its leaders by then.
    pub async fn series(&mut self, round: &Round, leaders: usize) -> Result<(usize, Table)> {
        let sql = "SELECT COUNT(*) FROM rounds WHERE series_id = $1 AND kind = 'challenge' AND opened_at <= $2";
        let length = self.count(sql, &[&round.series, &round.opened_at]).await?;
        let sql = ranked!(
            "SELECT player_id, CAST(SUM(points) AS BIGINT) AS score
             FROM rounds CROSS JOIN results
             WHERE series_id = $5 AND rounds.kind = 'challenge' AND opened_at <= $6
                 AND round_id = rounds.id AND points > 0 AND voided = 0
             GROUP BY player_id"
        );
        let rows = self
            .all(
                sql,
                &[
                    &round.server,
                    &0_usize,
                    &leaders,
                    &None::<PlayerId>,
                    &round.series,
                    &round.opened_at,
                ],
                standing,
            )
            .await?;
        Ok((length, table(rows)))
    }

    pub async fn record(&mut self, server: ServerId, player: PlayerId) -> Result<Record> {
        let sql = "SELECT over_par, COUNT(*) AS played, CAST(SUM(won) AS BIGINT) AS wins, MIN(millis) AS millis
                   FROM results
                   WHERE server_id = $1 AND kind IN ('challenge', 'daily') AND player_id = $2
                       AND ranked = 1 AND voided = 0
                   GROUP BY over_par";
        let groups: Vec<(Option<usize>, usize, usize, Option<i64>)> = self
            .all(sql, &[&server, &player], |row| {
                Ok((row.get("over_par")?, row.get("played")?, row.get("wins")?, row.get("millis")?))
            })
            .await?;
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
