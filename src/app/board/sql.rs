//! The reads that a move needs.

use jiff::Timestamp;

use crate::game::{Board, Streak};
use crate::model::{Boards, Entry, PlayerId, Round, RoundId, ServerId};
use crate::store::{Db, Result};

/// A round, with one player's place in it.
pub(in crate::app) struct Seat {
    pub round: Round,
    /// The board that they play on, once it has been opened.
    pub entry: Option<Entry>,
    pub streak: Streak,
}

impl Seat {
    pub(super) fn has_own_board(&self) -> bool {
        self.entry.is_some() && self.round.boards == Boards::OneEach
    }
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

    /// A player's boards in the shared rounds that are open, in their latest own, and in `also`,
    /// wherever the bot still is.
    pub(super) async fn open_boards(
        &mut self,
        player: PlayerId,
        also: Option<RoundId>,
    ) -> Result<Vec<(Round, Board)>> {
        let sql = "SELECT rounds.*, board FROM (
                SELECT round_id AS chosen FROM entries WHERE player_id = $1 AND live = 1
                UNION SELECT id FROM rounds WHERE id = $2
                UNION SELECT * FROM (SELECT id FROM rounds WHERE starter_id = $1 AND shared = 0
                    ORDER BY opened_at DESC LIMIT 1) own) few
            JOIN rounds ON rounds.id = chosen
            JOIN entries ON round_id = chosen AND player_id = $1
            LEFT JOIN servers ON servers.id = rounds.server_id
            WHERE left_at IS NULL";
        self.all(sql, &[&player, &also], |row| Ok((Round::read(row)?, row.json("board")?))).await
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
