//! Guests' SQL.

use jiff::Timestamp;

use crate::model::PlayerId;
use crate::store::{Db, Result, Row, Tx};

impl Db {
    pub(super) async fn guest_seen_at(&mut self, player: PlayerId) -> Result<Option<Timestamp>> {
        self.first("SELECT seen_at FROM guests WHERE player_id = $1", &[&player], Row::only).await
    }

    pub(super) async fn guest_unseen_since(
        &mut self,
        since: Timestamp,
    ) -> Result<Option<PlayerId>> {
        let sql = "SELECT player_id FROM guests WHERE seen_at <= $1 LIMIT 1";
        self.first(sql, &[&since], Row::only).await
    }
}

impl Tx {
    pub(super) async fn add_guest(&mut self, player: PlayerId, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO guests (player_id, seen_at) VALUES ($1, $2)";
        self.execute(sql, &[&player, &now]).await.map(drop)
    }

    pub(super) async fn note_guest_seen(&mut self, player: PlayerId, now: Timestamp) -> Result<()> {
        let sql = "UPDATE guests SET seen_at = $2 WHERE player_id = $1";
        self.execute(sql, &[&player, &now]).await.map(drop)
    }

    pub(super) async fn rename_guest(&mut self, player: PlayerId, name: String) -> Result<()> {
        for sql in [
            "UPDATE sessions SET name = $2 WHERE player_id = $1",
            "UPDATE members SET name = $2 WHERE player_id = $1",
        ] {
            self.execute(sql, &[&player, &name]).await?;
        }
        Ok(())
    }
}
