//! Players' boards.

use jiff::Timestamp;

use super::field::{Json, Row};
use super::{Db, PlayerId, Result, Round, RoundId, Tx};
use crate::game::Board;

/// One player's board in one round.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Entry {
    pub board: Board,
    /// Rises with each change, so that a stale button can be told from a fresh one.
    pub revision: u32,
    /// What the board last refused, for the form to reopen with.
    pub refused: Option<String>,
    /// When the best finish was made.
    pub finished_at: Option<Timestamp>,
}

/// An entry, with its player and what became of its result.
#[derive(Debug, Clone)]
pub struct Entrant {
    pub player: PlayerId,
    pub name: String,
    pub entry: Entry,
    pub counts: bool,
    pub voided: bool,
}

impl Entry {
    fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            board: row.json("board")?,
            revision: row.get("revision")?,
            refused: row.get("refused")?,
            finished_at: row.get("finished_at")?,
        })
    }
}

impl Db {
    pub async fn entry(&mut self, round: RoundId, player: PlayerId) -> Result<Option<Entry>> {
        self.first(
            "SELECT * FROM entries WHERE round_id = $1 AND player_id = $2",
            &[&round, &player],
            Entry::read,
        )
        .await
    }

    /// Everyone who opened a board in a round.
    pub async fn entrants(&mut self, round: &Round) -> Result<Vec<Entrant>> {
        let sql = "SELECT e.*, COALESCE(m.name, '?') AS name,
                       COALESCE(r.counts, 0) AS counts, COALESCE(r.voided, 0) AS voided
                   FROM entries e
                   LEFT JOIN members m ON m.server_id = $2 AND m.player_id = e.player_id
                   LEFT JOIN results r ON r.round_id = e.round_id AND r.player_id = e.player_id
                   WHERE e.round_id = $1 ORDER BY e.player_id";
        self.all(sql, &[&round.id, &round.server], |row| {
            Ok(Entrant {
                player: row.get("player_id")?,
                name: row.get("name")?,
                entry: Entry::read(row)?,
                counts: row.get("counts")?,
                voided: row.get("voided")?,
            })
        })
        .await
    }

    pub async fn entrant_count(&mut self, round: RoundId, except: PlayerId) -> Result<usize> {
        self.count(
            "SELECT COUNT(*) FROM entries WHERE round_id = $1 AND player_id <> $2",
            &[&round, &except],
        )
        .await
    }

    pub async fn finisher_count(&mut self, round: RoundId) -> Result<usize> {
        self.count("SELECT COUNT(finished_at) FROM entries WHERE round_id = $1", &[&round]).await
    }
}

impl Tx {
    pub async fn save_entry(
        &mut self,
        round: &Round,
        player: PlayerId,
        entry: &Entry,
    ) -> Result<()> {
        self.execute(
            "INSERT INTO entries (round_id, player_id, board, revision, refused, finished_at, live)
             VALUES ($1, $2, $3, $4, $5, $6, $7)
             ON CONFLICT (round_id, player_id)
             DO UPDATE SET board = $3, revision = $4, refused = $5, finished_at = $6",
            &[
                &round.id,
                &player,
                &Json(entry.board.clone()),
                &entry.revision,
                &entry.refused,
                &entry.finished_at,
                &round.ranked,
            ],
        )
        .await
        .map(drop)
    }

    /// Marks the boards of a round that has closed.
    pub async fn retire_entries(&mut self, round: RoundId) -> Result<()> {
        self.execute("UPDATE entries SET live = 0, refused = NULL WHERE round_id = $1", &[&round])
            .await
            .map(drop)
    }
}
