//! Rooms' SQL.

use jiff::Timestamp;

use super::{Room, RoomView};
use crate::model::{PlayerId, ServerId};
use crate::store::{Db, Result, Row, Tx};

macro_rules! rooms_where {
    ($filter:literal) => {
        concat!(
            "SELECT rooms.*, (SELECT player_id FROM room_guests WHERE server_id = rooms.server_id
                ORDER BY arrival LIMIT 1) AS host
            FROM rooms WHERE ",
            $filter
        )
    };
}

impl Room {
    fn read(row: &Row) -> Result<Self> {
        let view =
            RoomView { code: row.get("code")?, name: row.get("name")?, host: row.get("host")? };
        Ok(Self { id: row.get("server_id")?, view, used_at: row.get("used_at")? })
    }
}

impl Db {
    pub(in crate::app) async fn room(&mut self, id: ServerId) -> Result<Option<Room>> {
        self.first(rooms_where!("server_id = $1"), &[&id], Room::read).await
    }

    pub(super) async fn room_by_code(
        &mut self,
        code: String,
        used_since: Timestamp,
    ) -> Result<Option<Room>> {
        let sql = rooms_where!("code = $1 AND used_at > $2");
        self.first(sql, &[&code, &used_since], Room::read).await
    }

    /// The latest used first.
    pub(super) async fn rooms_of(
        &mut self,
        player: PlayerId,
        used_since: Timestamp,
    ) -> Result<Vec<Room>> {
        let sql = rooms_where!(
            "server_id IN (SELECT server_id FROM room_guests WHERE player_id = $1) AND used_at > $2
            ORDER BY used_at DESC, code"
        );
        self.all(sql, &[&player, &used_since], Room::read).await
    }

    pub(super) async fn is_in_room(&mut self, id: ServerId, player: PlayerId) -> Result<bool> {
        let sql = "SELECT COUNT(*) FROM room_guests WHERE server_id = $1 AND player_id = $2";
        Ok(self.count(sql, &[&id, &player]).await? > 0)
    }

    pub(super) async fn room_unused_since(&mut self, since: Timestamp) -> Result<Option<ServerId>> {
        let sql = "SELECT server_id FROM rooms WHERE used_at <= $1 LIMIT 1";
        self.first(sql, &[&since], Row::only).await
    }
}

impl Tx {
    /// `false` if the code is taken.
    pub(super) async fn add_room(
        &mut self,
        id: ServerId,
        code: &str,
        name: &str,
        now: Timestamp,
    ) -> Result<bool> {
        let sql = "INSERT INTO rooms (server_id, code, name, used_at) VALUES ($1, $2, $3, $4)
            ON CONFLICT (code) DO NOTHING";
        Ok(self.execute(sql, &[&id, &code.to_owned(), &name.to_owned(), &now]).await? == 1)
    }

    pub(super) async fn add_to_room(&mut self, id: ServerId, player: PlayerId) -> Result<()> {
        let sql = "INSERT INTO room_guests (server_id, player_id, arrival) VALUES ($1, $2,
            (SELECT COALESCE(MAX(arrival), 0) + 1 FROM room_guests WHERE server_id = $1))";
        self.execute(sql, &[&id, &player]).await.map(drop)
    }

    pub(super) async fn remove_from_room(&mut self, id: ServerId, player: PlayerId) -> Result<()> {
        let sql = "DELETE FROM room_guests WHERE server_id = $1 AND player_id = $2";
        self.execute(sql, &[&id, &player]).await.map(drop)
    }

    pub(super) async fn note_room_used(&mut self, id: ServerId, now: Timestamp) -> Result<()> {
        let sql = "UPDATE rooms SET used_at = $2 WHERE server_id = $1";
        self.execute(sql, &[&id, &now]).await.map(drop)
    }
}
