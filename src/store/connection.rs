//! Connections and transactions, and the few ways to run SQL on them.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyArguments;
use sqlx::pool::PoolConnection;
use sqlx::query::Query;
use sqlx::{Any, AnyConnection, Executor, Transaction};
use tokio::sync::Notify;

use super::field::{Column, Param, Row};
use super::{Result, StoreError};

/// A database that has not answered a statement by now is taken to be away.
const STATEMENT_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) type Params<'a> = &'a [&'a (dyn Param + Sync)];

/// A connection that can read.
pub struct Db {
    link: Link,
    pub(super) postgres: bool,
}

enum Link {
    Read(PoolConnection<Any>),
    Write(Transaction<'static, Any>),
}

impl Db {
    pub(super) fn reading(connection: PoolConnection<Any>, postgres: bool) -> Self {
        Self { link: Link::Read(connection), postgres }
    }

    pub(super) async fn all<T>(
        &mut self,
        sql: &'static str,
        params: Params<'_>,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let rows = in_time(bind(sql, params).fetch_all(self.connection())).await?;
        rows.into_iter().map(|row| read(&Row(row))).collect()
    }

    pub(super) async fn first<T>(
        &mut self,
        sql: &'static str,
        params: Params<'_>,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.all(sql, params, read).await?.into_iter().next())
    }

    /// The first column of every row.
    pub(super) async fn column<T: Column>(
        &mut self,
        sql: &'static str,
        params: Params<'_>,
    ) -> Result<Vec<T>> {
        self.all(sql, params, Row::only).await
    }

    pub(super) async fn count(&mut self, sql: &'static str, params: Params<'_>) -> Result<usize> {
        Ok(self.first(sql, params, Row::only).await?.unwrap_or(0))
    }

    /// Runs statements that take no parameters, for as long as they need.
    pub(super) async fn script(&mut self, sql: &'static str) -> Result<()> {
        self.connection().execute(sql).await?;
        Ok(())
    }

    pub(super) fn connection(&mut self) -> &mut AnyConnection {
        match &mut self.link {
            Link::Read(connection) => connection,
            Link::Write(transaction) => transaction,
        }
    }
}

/// A transaction. Dropping it without [`commit`](Self::commit) changes nothing.
pub struct Tx {
    db: Db,
    scheduled: Arc<Notify>,
    pub(super) has_new_job: bool,
}

impl Tx {
    pub(super) fn new(
        transaction: Transaction<'static, Any>,
        postgres: bool,
        scheduled: Arc<Notify>,
    ) -> Self {
        Self { db: Db { link: Link::Write(transaction), postgres }, scheduled, has_new_job: false }
    }

    /// Has no timeout: a cancelled commit may still have happened.
    pub async fn commit(self) -> Result<()> {
        if let Link::Write(transaction) = self.db.link {
            transaction.commit().await.map_err(|error| match error {
                sqlx::Error::Io(cause) => StoreError::Unconfirmed(cause),
                refusal => refusal.into(),
            })?;
        }
        if self.has_new_job {
            self.scheduled.notify_one();
        }
        Ok(())
    }

    /// Gives the number of rows changed.
    pub(super) async fn execute(&mut self, sql: &'static str, params: Params<'_>) -> Result<u64> {
        Ok(in_time(bind(sql, params).execute(self.connection())).await?.rows_affected())
    }
}

/// A `SELECT` that locks its rows until the commit. SQLite's one writer holds every lock already.
macro_rules! locking {
    ($tx:expr, $select:literal) => {
        if $tx.postgres { concat!($select, " FOR UPDATE") } else { $select }
    };
}
pub(super) use locking;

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

fn bind(sql: &'static str, params: Params<'_>) -> Query<'static, Any, AnyArguments> {
    params.iter().fold(sqlx::query(sql), |query, param| param.bind(query))
}

pub(super) async fn in_time<T>(work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
    Ok(tokio::time::timeout(STATEMENT_TIMEOUT, work).await.map_err(|_| StoreError::TimedOut)??)
}
