//! Results: what each entry came to, and whether it counts.

use jiff::civil::Date;

use super::{PlayerId, Result, Round, ServerId, Tx};

/// How many of a player's challenges count in one day.
const BEST_OF_DAY: usize = 5;

/// What a finish came to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Score {
    /// With any bonus.
    pub points: u32,
    pub over_par: usize,
    /// From the start of a challenge.
    pub millis: Option<i64>,
    pub won: bool,
}

impl Tx {
    /// Records a player's result: `None` if they did not finish. A struck result stays struck.
    pub async fn save_result(
        &mut self,
        round: &Round,
        player: PlayerId,
        score: Option<Score>,
    ) -> Result<()> {
        self.execute(
            "INSERT INTO results (round_id, player_id, server_id, kind, day, ranked,
                 points, over_par, millis, won, counts, voided)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, 0)
             ON CONFLICT (round_id, player_id) DO UPDATE SET points = $7, over_par = $8",
            &[
                &round.id,
                &player,
                &round.server,
                &round.kind,
                &round.day,
                &round.ranked,
                &score.map_or(0, |score| score.points),
                &score.map(|score| score.over_par),
                &score.and_then(|score| score.millis),
                &score.is_some_and(|score| score.won),
                &(round.ranked && score.is_some()),
            ],
        )
        .await
        .map(drop)
    }

    /// Settles which of a player's challenges count, on each day from `since`.
    pub async fn recount(&mut self, server: ServerId, player: PlayerId, since: Date) -> Result<()> {
        self.execute(
            "UPDATE results SET counts = 1 - counts WHERE player_id = $2 AND round_id IN (
                 SELECT round_id FROM (
                     SELECT round_id, counts, ROW_NUMBER() OVER (
                         PARTITION BY day ORDER BY points DESC, (SELECT opened_at FROM rounds WHERE id = round_id)
                     ) AS place
                     FROM results
                     WHERE server_id = $1 AND kind = 'challenge' AND player_id = $2 AND day >= $3
                         AND ranked = 1 AND voided = 0 AND over_par IS NOT NULL
                 ) placed WHERE (place <= $4) <> (counts = 1))",
            &[&server, &player, &since, &BEST_OF_DAY],
        )
        .await
        .map(drop)
    }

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
                   WHERE server_id = $1 AND kind IN ('challenge', 'daily') AND player_id = $2
                       AND day >= $3 AND ranked = 1 AND voided <> $4";
        let changed = self.execute(sql, &[&server, &player, &since, &voided]).await?;
        self.recount(server, player, since).await?;
        Ok(changed)
    }
}
