//! Servers and their settings.

use jiff::Timestamp;

use super::{Db, Result, Row, StoreError, Tx};
use crate::game::{Calendar, Shape};
use crate::model::{ChannelId, DailySettings, PlayerId, Server, ServerId, Timer};

impl Server {
    fn read(row: &Row) -> Result<Self> {
        let timer = |channel| -> Result<Timer> {
            Ok(Timer {
                channel,
                minutes: row.get("timer_minutes")?,
                shape: Shape {
                    length: row.get("timer_length")?,
                    difficulty: row.get("timer_difficulty")?,
                },
                seconds: row.get("timer_seconds")?,
                unplayed: row.get("timer_unplayed")?,
            })
        };
        Ok(Self {
            id: row.get("id")?,
            locale: row.get("locale")?,
            language: row.get("language")?,
            calendar: Calendar { zone: row.get("zone")?, turn: row.get("turn_minute")? },
            daily: DailySettings {
                channel: row.get("daily_channel")?,
                role: row.get("daily_role")?,
                length: row.get("daily_length")?,
                difficulty: row.get("daily_difficulty")?,
            },
            timer: row.get::<Option<ChannelId>>("timer_channel")?.map(timer).transpose()?,
            recipe: row.get("recipe")?,
            left_at: row.get("left_at")?,
        })
    }
}

impl Db {
    pub async fn server(&mut self, id: ServerId) -> Result<Option<Server>> {
        self.first("SELECT * FROM servers WHERE id = $1", &[&id], Server::read).await
    }

    /// The stored servers of one shard, each with when the bot left it.
    pub async fn servers_of_shard(
        &mut self,
        shard: u32,
        shards: u32,
    ) -> Result<Vec<(ServerId, Option<Timestamp>)>> {
        let sql = "SELECT id, left_at FROM servers WHERE (id >> 22) % $2 = $1";
        self.all(sql, &[&shard, &shards], |row| Ok((row.get("id")?, row.get("left_at")?))).await
    }
}

impl Tx {
    /// Keeps every other write to a server waiting until the commit.
    pub async fn lock_server(&mut self, id: ServerId) -> Result<Server> {
        self.exclude_others(id).await?;
        self.server_row(id).await
    }

    /// Reads a server, and adds its row if need be.
    pub async fn server_row(&mut self, id: ServerId) -> Result<Server> {
        if let Some(server) = self.server(id).await? {
            return Ok(server);
        }
        self.execute("INSERT INTO servers (id) VALUES ($1) ON CONFLICT DO NOTHING", &[&id]).await?;
        self.server(id).await?.ok_or(StoreError::Unreadable("servers"))
    }

    /// Keeps a member's name, so that leaderboards still have it after they leave.
    pub async fn save_name(
        &mut self,
        server: ServerId,
        player: PlayerId,
        name: &str,
    ) -> Result<()> {
        self.execute(
            "INSERT INTO members (server_id, player_id, name) VALUES ($1, $2, $3)
             ON CONFLICT (server_id, player_id) DO UPDATE SET name = $3 WHERE members.name <> $3",
            &[&server, &player, &name.to_owned()],
        )
        .await
        .map(drop)
    }

    pub async fn save_server(&mut self, server: &Server) -> Result<()> {
        let Server { calendar, daily, timer, .. } = server;
        self.execute(
            "UPDATE servers SET locale = $2, language = $3, zone = $4, turn_minute = $5,
                 daily_channel = $6, daily_role = $7, daily_length = $8, daily_difficulty = $9,
                 timer_channel = $10, timer_minutes = $11, timer_length = $12,
                 timer_difficulty = $13, timer_seconds = $14, timer_unplayed = $15,
                 recipe = $16, left_at = $17
             WHERE id = $1",
            &[
                &server.id,
                &server.locale,
                &server.language,
                &calendar.zone,
                &calendar.turn,
                &daily.channel,
                &daily.role,
                &daily.length,
                &daily.difficulty,
                &timer.map(|timer| timer.channel),
                &timer.map(|timer| timer.minutes),
                &timer.map(|timer| timer.shape.length),
                &timer.map(|timer| timer.shape.difficulty),
                &timer.map(|timer| timer.seconds),
                &timer.map(|timer| timer.unplayed),
                &server.recipe,
                &server.left_at,
            ],
        )
        .await
        .map(drop)
    }
}
