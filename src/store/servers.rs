//! Servers and their settings.

use jiff::{SignedDuration, Timestamp};

use super::connection::locking;
use super::field::Row;
use super::{ChannelId, Db, Hash, Result, RoleId, ServerId, StoreError, Tx};
use crate::game::{Calendar, Difficulty, Shape};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Server {
    pub id: ServerId,
    /// Discord's language tag for it.
    pub locale: String,
    /// The language that a moderator chose instead.
    pub language: Option<String>,
    pub calendar: Calendar,
    pub daily: DailySettings,
    pub timer: Option<Timer>,
    /// `None` until a moderator changes the words.
    pub recipe: Option<Hash>,
    /// When the bot was found to have been removed.
    pub left_at: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DailySettings {
    pub channel: Option<ChannelId>,
    pub role: Option<RoleId>,
    pub length: usize,
    /// `None` follows the day of the week.
    pub difficulty: Option<Difficulty>,
}

/// Challenges that start by themselves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Timer {
    pub channel: ChannelId,
    pub minutes: u32,
    pub shape: Shape,
    pub seconds: u32,
    /// How many in a row nobody entered.
    pub unplayed: u32,
}

impl Timer {
    pub fn is_paused(&self) -> bool {
        self.unplayed >= 3
    }

    pub fn next_after(&self, now: Timestamp) -> Timestamp {
        now + SignedDuration::from_mins(self.minutes.into())
    }
}

impl Server {
    /// A server that nobody has set up.
    pub fn new(id: ServerId) -> Self {
        Self {
            id,
            locale: "en".to_owned(),
            language: None,
            calendar: Calendar::default(),
            daily: DailySettings {
                channel: None,
                role: None,
                length: Shape::default().length,
                difficulty: None,
            },
            timer: None,
            recipe: None,
            left_at: None,
        }
    }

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
    /// Locks a server's row until the commit, creating it if need be.
    pub async fn lock_server(&mut self, id: ServerId) -> Result<Server> {
        let sql = locking!(self, "SELECT * FROM servers WHERE id = $1");
        if let Some(server) = self.first(sql, &[&id], Server::read).await? {
            return Ok(server);
        }
        self.execute("INSERT INTO servers (id) VALUES ($1) ON CONFLICT DO NOTHING", &[&id]).await?;
        self.first(sql, &[&id], Server::read).await?.ok_or(StoreError::Unreadable("servers"))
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
