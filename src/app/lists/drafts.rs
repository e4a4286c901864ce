//! Uploaded files that wait for their confirmation. A file is written and deleted a part at a
//! time, so that it never holds the writer for long.

use jiff::Timestamp;

use crate::app::{App, Result};
use crate::model::{DraftId, PlayerId, ServerId};
use crate::store::{self, Db, Tx};

const PART_BYTES: usize = 256 << 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Draft {
    pub id: DraftId,
    pub server: ServerId,
    pub player: PlayerId,
    pub name: String,
    pub file: Vec<u8>,
    pub made_at: Timestamp,
}

impl App {
    /// Replaces the moderator's earlier draft, so that drafts cannot pile up. The row that makes
    /// it a draft is written last, with the first part.
    pub(super) async fn store_draft(&self, mut draft: Draft) -> Result<()> {
        let Draft { id, server, player, made_at, .. } = draft;
        let rest = draft.file.split_off(PART_BYTES.min(draft.file.len()));
        for (number, part) in rest.chunks(PART_BYTES).map(<[u8]>::to_vec).enumerate() {
            let sql = "INSERT INTO draft_parts (draft, number, server_id, player_id, made_at, file)
                VALUES ($1, $2, $3, $4, $5, $6)";
            let save = async move |tx: &mut Tx| {
                tx.execute(sql, &[&id, &number, &server, &player, &made_at, &part]).await
            };
            self.store.write(save).await?;
        }
        for replaced in self.store.write(async move |tx| tx.save_draft(&draft).await).await? {
            self.delete_parts(replaced).await;
        }
        Ok(())
    }

    /// Deletes the rest of a draft that is gone. What this fails to delete expires in time.
    pub(super) async fn delete_parts(&self, id: DraftId) {
        let sql = "DELETE FROM draft_parts WHERE draft = $1
            AND number = (SELECT MIN(number) FROM draft_parts WHERE draft = $1)";
        while let Ok(1) = self.store.write(async move |tx| tx.execute(sql, &[&id]).await).await {}
    }
}

impl Db {
    pub(super) async fn draft(
        &mut self,
        server: ServerId,
        id: DraftId,
    ) -> store::Result<Option<Draft>> {
        let mut rest = Vec::new();
        for number in 0_usize.. {
            let sql =
                "SELECT file FROM draft_parts WHERE draft = $1 AND number = $2 AND server_id = $3";
            match self.large(sql, &[&id, &number, &server]).await? {
                Some(part) => rest.extend(part.only::<Vec<u8>>()?),
                None => break,
            }
        }
        // Read last and deleted first, so that if it is still there, so was every part.
        let sql = "SELECT * FROM drafts WHERE id = $1 AND server_id = $2";
        let Some(row) = self.large(sql, &[&id, &server]).await? else { return Ok(None) };
        let mut file: Vec<u8> = row.get("file")?;
        file.append(&mut rest);
        let (player, name, made_at) =
            (row.get("player_id")?, row.get("name")?, row.get("made_at")?);
        Ok(Some(Draft { id, server, player, name, file, made_at }))
    }
}

impl Tx {
    /// Gives the drafts that it replaces.
    async fn save_draft(&mut self, draft: &Draft) -> store::Result<Vec<DraftId>> {
        let sql = "DELETE FROM drafts WHERE server_id = $1 AND player_id = $2 RETURNING id";
        let replaced = self.column(sql, &[&draft.server, &draft.player]).await?;
        self.execute(
            "INSERT INTO drafts (id, server_id, player_id, name, file, made_at) VALUES ($1, $2, $3, $4, $5, $6)",
            &[&draft.id, &draft.server, &draft.player, &draft.name, &draft.file, &draft.made_at],
        )
        .await?;
        Ok(replaced)
    }

    /// Gives whether it was still there.
    pub(super) async fn delete_draft(
        &mut self,
        server: ServerId,
        id: DraftId,
    ) -> store::Result<bool> {
        let sql = "DELETE FROM drafts WHERE id = $1 AND server_id = $2";
        Ok(self.execute(sql, &[&id, &server]).await? == 1)
    }
}
