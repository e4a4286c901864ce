//! The log of what moderators did.

use super::{Db, Json, Result, Row, Tx};
use crate::model::{AuditAction, Change, Logged, ServerId};

/// How many changes of the word list can be undone.
pub const UNDO_DEPTH: usize = 20;

macro_rules! latest_changes {
    ($filter:literal) => {
        concat!(
            "SELECT c.*, author.name AS author, target.name AS target FROM changes c
             LEFT JOIN members author ON author.server_id = $1 AND author.player_id = c.player_id
             LEFT JOIN members target ON target.server_id = $1 AND target.player_id = c.target_id
             WHERE c.server_id = $1", $filter, " ORDER BY number DESC LIMIT $2"
        )
    };
}

impl Logged {
    fn read(row: &Row) -> Result<Self> {
        Ok(Self {
            number: row.get("number")?,
            by: row.get("author")?,
            at: row.get("made_at")?,
            action: row.json("action")?,
            target: row.get("target")?,
            undone: row.get("undone")?,
            recipe_before: row.get("recipe_before")?,
        })
    }
}

impl Db {
    /// Newest first.
    pub async fn changes(&mut self, server: ServerId, limit: usize) -> Result<Vec<Logged>> {
        self.all(latest_changes!(""), &[&server, &limit], Logged::read).await
    }

    /// The change that an undo would take back.
    pub async fn next_undo(&mut self, server: ServerId) -> Result<Option<Logged>> {
        let latest = self
            .all(latest_changes!(" AND undoable = 1"), &[&server, &UNDO_DEPTH], Logged::read)
            .await?;
        Ok(latest.into_iter().find(|change| !change.undone))
    }
}

impl Tx {
    /// Logs a change, and drops those that neither the history nor an undo can reach any more.
    pub async fn log(&mut self, server: ServerId, change: Change) -> Result<()> {
        let undoable =
            !matches!(change.action, AuditAction::Undo { .. } | AuditAction::Void { .. });
        self.execute(
            "INSERT INTO changes (server_id, number, player_id, made_at, action, target_id,
                 undoable, undone, recipe_before)
             VALUES ($1, (SELECT COALESCE(MAX(number), 0) + 1 FROM changes WHERE server_id = $1),
                 $2, $3, $4, $5, $6, 0, $7)",
            &[
                &server,
                &change.by,
                &change.at,
                &Json(change.action),
                &change.target,
                &undoable,
                &change.recipe_before,
            ],
        )
        .await?;
        let sql = "DELETE FROM changes WHERE server_id = $1 AND undoable = $2 AND number NOT IN (
                       SELECT number FROM changes WHERE server_id = $1 AND undoable = $2
                       ORDER BY number DESC LIMIT $3)";
        self.execute(sql, &[&server, &undoable, &UNDO_DEPTH]).await.map(drop)
    }

    pub async fn mark_undone(&mut self, server: ServerId, number: i64) -> Result<()> {
        self.execute(
            "UPDATE changes SET undone = 1 WHERE server_id = $1 AND number = $2",
            &[&server, &number],
        )
        .await
        .map(drop)
    }
}
