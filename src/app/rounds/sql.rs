//! The SQL that rounds of every mode share.

use crate::game::Board;
use crate::model::{Entrant, Entry, PlayerId, Round, RoundId, ServerId};
use crate::store::{Db, Json, Result};
use crate::words::Word;

/// How many entrants are read before other requests get the thread.
const PAGE: usize = 250;

impl Db {
    pub(super) async fn revised_round(&mut self, id: RoundId) -> Result<Option<(Round, u32)>> {
        let sql = "SELECT * FROM rounds WHERE id = $1";
        self.first(sql, &[&id], |row| Ok((Round::read(row)?, row.get("round_revision")?))).await
    }

    /// Everyone who opened a board in a round.
    pub async fn entrants(&mut self, round: &Round) -> Result<Vec<Entrant>> {
        let sql = "SELECT e.*, COALESCE(m.name, '?') AS name,
                COALESCE(r.counts, 0) AS counts, COALESCE(r.voided, 0) AS voided
            FROM entries e
            LEFT JOIN members m ON m.server_id = $2 AND m.player_id = e.player_id
            LEFT JOIN results r ON r.round_id = e.round_id AND r.player_id = e.player_id
            WHERE e.round_id = $1 AND e.player_id > $3 ORDER BY e.player_id LIMIT $4";
        let mut entrants: Vec<Entrant> = Vec::new();
        loop {
            let after = entrants.last().map_or(PlayerId(i64::MIN), |entrant| entrant.player);
            let page = self
                .all(sql, &[&round.id, &round.server, &after, &PAGE], |row| {
                    Ok(Entrant {
                        player: row.get("player_id")?,
                        name: row.get("name")?,
                        entry: Entry::read(row)?,
                        counts: row.get("counts")?,
                        voided: row.get("voided")?,
                    })
                })
                .await?;
            let is_last = page.len() < PAGE;
            entrants.extend(page);
            if is_last {
                return Ok(entrants);
            }
            tokio::task::yield_now().await;
        }
    }

    /// The open ranked rounds of a server, and those anywhere in which a player has a board.
    /// Each comes with that board, and may come twice.
    pub(in crate::app) async fn guarded_rounds(
        &mut self,
        server: Option<ServerId>,
        player: Option<PlayerId>,
    ) -> Result<Vec<(Round, Option<Board>)>> {
        let sql = "SELECT rounds.*, entries.board FROM rounds
            LEFT JOIN entries ON entries.round_id = rounds.id AND entries.player_id = $2
            WHERE server_id = $1 AND closed_at IS NULL AND shared = 1 AND ranked = 1
            UNION ALL
            SELECT rounds.*, entries.board FROM entries JOIN rounds ON rounds.id = entries.round_id
            WHERE entries.player_id = $2 AND entries.live = 1 AND ranked = 1
                AND ($1 IS NULL OR server_id <> $1)";
        self.all(sql, &[&server, &player], |row| {
            let board: Option<Json<Board>> = row.get("board")?;
            Ok((Round::read(row)?, board.map(|Json(board)| board)))
        })
        .await
    }

    /// The ends of a server's latest rounds.
    pub(in crate::app) async fn recent_pairs(
        &mut self,
        server: ServerId,
        limit: usize,
    ) -> Result<Vec<[Word; 2]>> {
        let sql = "SELECT start_word, goal_word FROM rounds WHERE server_id = $1
            ORDER BY opened_at DESC LIMIT $2";
        self.all(sql, &[&server, &limit], |row| Ok([row.get("start_word")?, row.get("goal_word")?]))
            .await
    }
}
