//! Uploaded files that wait for their confirmation.

use jiff::Timestamp;

use crate::model::{DraftId, PlayerId, ServerId};
use crate::store::{Db, Result, Tx};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    pub id: DraftId,
    pub server: ServerId,
    pub player: PlayerId,
    pub name: String,
    pub file: Vec<u8>,
    pub made_at: Timestamp,
}

impl Db {
    pub async fn draft(&mut self, server: ServerId, id: DraftId) -> Result<Option<Draft>> {
        let sql = "SELECT * FROM drafts WHERE id = $1 AND server_id = $2";
        let Some(row) = self.large(sql, &[&id, &server]).await? else { return Ok(None) };
        Ok(Some(Draft {
            id,
            server,
            player: row.get("player_id")?,
            name: row.get("name")?,
            file: row.get("file")?,
            made_at: row.get("made_at")?,
        }))
    }
}

impl Tx {
    /// Replaces the moderator's earlier draft, so that drafts cannot pile up.
    pub async fn save_draft(&mut self, draft: &Draft) -> Result<()> {
        self.execute(
            "DELETE FROM drafts WHERE server_id = $1 AND player_id = $2",
            &[&draft.server, &draft.player],
        )
        .await?;
        self.execute(
            "INSERT INTO drafts (id, server_id, player_id, name, file, made_at) VALUES ($1, $2, $3, $4, $5, $6)",
            &[&draft.id, &draft.server, &draft.player, &draft.name, &draft.file, &draft.made_at],
        )
        .await
        .map(drop)
    }

    /// Gives whether it was still there.
    pub async fn delete_draft(&mut self, server: ServerId, id: DraftId) -> Result<bool> {
        Ok(self
            .execute("DELETE FROM drafts WHERE id = $1 AND server_id = $2", &[&id, &server])
            .await?
            == 1)
    }
}
