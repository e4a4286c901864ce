//! The reads that a move needs.

use jiff::Timestamp;

use crate::game::Streak;
use crate::model::{Entry, PlayerId, Round, RoundId, ServerId};
use crate::store::{Db, Result};

/// A round, with one player's place in it.
pub(in crate::app) struct Seat {
    pub round: Round,
    /// The board that they play on, once it has been opened.
    pub entry: Option<Entry>,
    pub streak: Streak,
}

impl Db {
    pub(super) async fn seat(&mut self, round: RoundId, player: PlayerId) -> Result<Option<Seat>> {
        let sql = "SELECT rounds.*, e.board, e.revision, e.refused, e.finished_at,
                COALESCE(streak, 0) AS streak, COALESCE(best_streak, 0) AS best_streak,
                COALESCE(freezes, 0) AS freezes
            FROM rounds
            LEFT JOIN entries e ON e.round_id = $1
                AND e.player_id = CASE WHEN one_board = 1 THEN $3 ELSE $2 END
            LEFT JOIN members m ON m.server_id = rounds.server_id AND m.player_id = $2
            WHERE id = $1";
        self.first(sql, &[&round, &player, &PlayerId::EVERYONE], |row| {
            let revision: Option<u32> = row.get("revision")?;
            let entry = revision.map(|_| Entry::read(row)).transpose()?;
            Ok(Seat { round: Round::read(row)?, entry, streak: row.streak()? })
        })
        .await
    }

    /// A server's shared rounds that are open or closed after `since`, and a player's latest own.
    pub(super) async fn rounds_in_reach(
        &mut self,
        server: Option<ServerId>,
        player: PlayerId,
        since: Timestamp,
    ) -> Result<Vec<Round>> {
        let sql = "SELECT * FROM rounds WHERE server_id = $1 AND shared = 1 AND closed_at IS NULL
            UNION ALL SELECT * FROM rounds WHERE server_id = $1 AND shared = 1 AND closed_at > $3
            UNION ALL SELECT * FROM (SELECT * FROM rounds WHERE starter_id = $2 AND shared = 0
                ORDER BY opened_at DESC LIMIT 1) own";
        self.all(sql, &[&server, &player, &since], Round::read).await
    }
}
