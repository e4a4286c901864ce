//! The database: all of the SQL, written once for SQLite and PostgreSQL.
//!
//! Queries are methods of [`Db`], and changes are methods of [`Tx`]. A change that involves a
//! server locks the server's row first, and then the round's.

mod backup;
mod changes;
mod channels;
mod checkup;
mod connection;
mod copy;
mod drafts;
mod entries;
mod erasure;
mod expiry;
mod export;
mod field;
mod game;
mod gates;
mod ids;
mod jobs;
mod lists;
mod location;
mod members;
mod pool;
mod results;
mod rounds;
mod schema;
mod servers;
mod standings;
mod suggestions;
mod tasks;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use sqlx::AnyPool;
use tokio::sync::Notify;

pub use changes::{Change, Deed, Logged, UNDO_DEPTH};
pub use channels::ChannelRules;
pub use connection::{Db, Tx};
pub use drafts::Draft;
pub use entries::{Entrant, Entry};
pub use expiry::Expiring;
pub use game::Game;
pub use ids::{ChannelId, DraftId, MessageId, PlayerId, RoleId, RoundId, ServerId};
pub use jobs::{Backlog, Fault, Job, Parked, Settled};
pub use lists::{Hash, Recipe, Upload, Version};
use location::Location;
pub use results::Score;
pub use rounds::{Round, RoundKind};
pub use schema::SCHEMA_VERSION;
pub use servers::{DailySettings, Server, Timer};
pub use standings::{Record, Table};
pub use tasks::Task;

/// Why the database could not be used.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error("the database did not answer in time")]
    TimedOut,
    #[error("the connection broke during a commit, which may have happened: {0}")]
    Unconfirmed(std::io::Error),
    #[error("the database holds a value that cannot be read, in `{0}`")]
    Unreadable(&'static str),
    #[error(
        "the database has schema version {found}, and this build knows only up to {known}: upgrade ladderbot"
    )]
    NewerSchema { found: usize, known: usize },
    #[error(
        "a database address is the path of a SQLite file, or starts with sqlite:// or postgres://"
    )]
    BadAddress,
    #[error("another ladderbot is using {0}; several processes need PostgreSQL")]
    InUse(String),
    #[error(
        "the database has schema version {0}, which is not this build's: start the bot on it once"
    )]
    OlderSchema(usize),
    #[error("the database is not empty: it has `{0}`")]
    NotEmpty(String),
    #[error("the copy of `{0}` differs from the original")]
    CopyDiffers(&'static str),
    #[error("the database is damaged: {0}")]
    Damaged(String),
    #[error("that needs a SQLite database")]
    NotSqlite,
    #[error("{path}: {source}")]
    File { path: String, source: std::io::Error },
}

pub type Result<T> = std::result::Result<T, StoreError>;

/// The open database.
#[derive(Clone)]
pub struct Store {
    readers: AnyPool,
    /// Apart from the readers, so that reads never queue behind writes.
    writers: AnyPool,
    postgres: bool,
    scheduled: Arc<Notify>,
}

impl Store {
    /// Opens a database, creating a SQLite file if need be, and brings its schema up to date.
    pub async fn open(url: &str) -> Result<Self> {
        let store = Self::connect(url, true).await?;
        if let Err(error) = store.migrate_to(SCHEMA_VERSION).await {
            store.close().await;
            return Err(error);
        }
        Ok(store)
    }

    /// Opens a database as it is, whatever its schema.
    pub async fn open_existing(url: &str) -> Result<Self> {
        Self::connect(url, false).await
    }

    /// Whether an address names a SQLite file, and so holds no password.
    pub fn is_file(url: &str) -> bool {
        matches!(Location::parse(url), Ok(Location::Sqlite(_)))
    }

    /// Takes the lock that keeps a second bot off a SQLite file. It lasts until the file is dropped.
    pub fn claim_file(url: &str) -> Result<Option<std::fs::File>> {
        Location::parse(url)?.claim()
    }

    /// A connection for queries.
    pub async fn read(&self) -> Result<Db> {
        Ok(Db::reading(self.readers.acquire().await?, self.postgres))
    }

    /// A transaction. On SQLite there is one at a time, so keep slow work out of it.
    pub async fn write(&self) -> Result<Tx> {
        let begin = if self.postgres { "BEGIN" } else { "BEGIN IMMEDIATE" };
        self.begin(&self.writers, begin).await
    }

    /// Whether the database answers.
    pub async fn ping(&self) -> Result<()> {
        self.read().await?.schema_version().await.map(drop)
    }

    /// Waits until this process commits a new job.
    pub async fn job_scheduled(&self) {
        self.scheduled.notified().await;
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }

    async fn begin(&self, pool: &AnyPool, statement: &'static str) -> Result<Tx> {
        let transaction = connection::in_time(pool.begin_with(statement)).await?;
        let scheduled = Arc::clone(&self.scheduled);
        Ok(Tx::new(transaction, self.postgres, scheduled))
    }

    async fn connect(url: &str, create: bool) -> Result<Self> {
        let location = Location::parse(url)?;
        let postgres = matches!(location, Location::Postgres(_));
        let (readers, writers) = pool::open(&location.url(create)?, postgres).await?;
        Ok(Self { readers, writers, postgres, scheduled: Arc::default() })
    }
}
