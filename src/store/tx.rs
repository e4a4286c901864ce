//! Transactions, and the locks that order them.

use std::ops::{Deref, DerefMut};

use super::db::{Link, Params, values};
use super::{Db, Result, postgres};
use crate::model::{Event, Nudge, ServerId};

/// A transaction, which [`Store::write`](super::Store::write) lends.
pub struct Tx {
    db: Db,
    /// Keeps this schema's locks apart from those of others in the same PostgreSQL database.
    namespace: i64,
    pub(super) effects: Effects,
}

/// What others hear of, once it is committed.
#[derive(Default)]
pub(super) struct Effects {
    pub events: Vec<Event>,
    pub nudges: Vec<Nudge>,
    pub has_new_job: bool,
}

impl Tx {
    pub(super) fn new(link: Link, namespace: i64) -> Self {
        Self { db: Db::new(link), namespace, effects: Effects::default() }
    }

    /// Has open pages told, once this is committed.
    pub fn nudge(&mut self, nudge: Nudge) {
        self.effects.nudges.push(nudge);
    }

    /// Gives the number of rows changed.
    pub(crate) async fn execute(&mut self, sql: &'static str, params: Params<'_>) -> Result<u64> {
        Ok(self.run(sql.into(), values(params)).await?.changed)
    }

    /// A `SELECT` that locks its rows until the commit, from its two forms in [`locking`].
    pub(crate) fn for_update(&self, [plain, locking]: [&'static str; 2]) -> &'static str {
        if self.is_postgres() { locking } else { plain }
    }

    /// Keeps [`lock_server`](Self::lock_server) waiting until the commit, but no other move.
    pub async fn share_server(&mut self, id: ServerId) -> Result<()> {
        self.advisory_lock("pg_advisory_xact_lock_shared", id).await
    }

    /// Keeps every other write to a server waiting until the commit.
    pub(super) async fn exclude_others(&mut self, id: ServerId) -> Result<()> {
        self.advisory_lock("pg_advisory_xact_lock", id).await
    }

    /// Unlike row locks these are granted in order, so moves cannot starve a close. SQLite's one
    /// writer holds every lock already.
    async fn advisory_lock(&mut self, function: &str, id: ServerId) -> Result<()> {
        if !self.is_postgres() {
            return Ok(());
        }
        let sql = format!("SELECT {function}({})", id.0 ^ self.namespace);
        postgres::in_time(self.script(&sql)).await?
    }

    /// Has no timeout: a cancelled commit may still have happened.
    pub(super) async fn commit(&mut self) -> Result<()> {
        self.db.failed.clone().map_or(Ok(()), Err)?;
        match &mut self.db.link {
            Link::Sqlite(connection) => Ok(connection.execute_batch("COMMIT")?),
            Link::Postgres(pooled) => pooled.get()?.commit().await,
            Link::Readers(_) => Ok(()),
        }
    }

    /// Takes back whatever is not committed.
    pub(super) async fn roll_back(&mut self) {
        self.db.failed = None;
        match &mut self.db.link {
            Link::Sqlite(connection) if !connection.is_autocommit() => {
                let _ = connection.execute_batch("ROLLBACK");
            }
            Link::Postgres(pooled) => {
                if let Ok(connection) = pooled.get() {
                    connection.roll_back().await;
                }
            }
            Link::Sqlite(_) | Link::Readers(_) => {}
        }
    }
}

/// A `SELECT` without and with `FOR UPDATE`, which SQLite neither has nor needs.
macro_rules! locking {
    ($select:literal) => {
        [$select, concat!($select, " FOR UPDATE")]
    };
}
pub(crate) use locking;

impl Deref for Tx {
    type Target = Db;

    fn deref(&self) -> &Db {
        &self.db
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut Db {
        &mut self.db
    }
}
