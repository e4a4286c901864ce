//! SQLite: statements run on the thread that asks, unless they turn out to be slow.

use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::types::ValueRef;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use tokio::sync::Semaphore;

use super::row::{Output, Row, Value};
use super::{PATIENCE, Result, StoreError};

/// The writer's own checkpoint is seldom, and finds little left to move. It lets the log start over.
const SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
    PRAGMA foreign_keys = ON; PRAGMA wal_autocheckpoint = 4000; PRAGMA temp_store = MEMORY";
const KEPT_STATEMENTS: usize = 128;
/// The longest that a query may hold an async thread.
const QUICK: Duration = Duration::from_millis(2);
/// How many of SQLite's instructions run between looks at the clock.
const STEPS: i32 = 2000;
const SLOW_READS_AT_ONCE: usize = 4;

pub fn connect(path: &Path, create: bool) -> Result<Connection> {
    let mut flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    flags.set(OpenFlags::SQLITE_OPEN_CREATE, create);
    let connection =
        Connection::open_with_flags(path, flags).map_err(|error| unopened(path, error))?;
    connection.busy_timeout(PATIENCE)?;
    connection.execute_batch(SETTINGS)?;
    // Or a statement with a LIMIT or a partial index is planned again for each new value.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.set_prepared_statement_cache_capacity(KEPT_STATEMENTS);
    Ok(connection)
}

/// SQLite does not say why it cannot open a file, which is mostly that another user owns it.
fn unopened(path: &Path, error: rusqlite::Error) -> StoreError {
    match std::fs::File::open(path) {
        Err(source) if source.kind() == ErrorKind::PermissionDenied => {
            StoreError::file(path, source)
        }
        _ => error.into(),
    }
}

pub fn run(connection: &Connection, sql: &str, params: &[Value]) -> Result<Output> {
    let mut statement = connection.prepare_cached(sql)?;
    for index in 1..=statement.parameter_count() {
        // To SQLite `$2` is a name, numbered by where it first stands.
        let number = statement.parameter_name(index).and_then(|name| name[1..].parse().ok());
        match params.get(number.unwrap_or(index).wrapping_sub(1)) {
            Some(Value::Number(number)) => statement.raw_bind_parameter(index, number)?,
            Some(Value::Text(text)) => statement.raw_bind_parameter(index, text)?,
            None => return Err(rusqlite::Error::InvalidParameterCount(params.len(), index).into()),
        }
    }
    let (mut found, mut names, mut rows) = (statement.raw_query(), None, Vec::new());
    while let Some(row) = found.next()? {
        let names: &Arc<[Box<str>]> =
            names.get_or_insert_with(|| row.as_ref().column_names().map(Box::from).collect());
        let values = (0..names.len()).map(|index| value(row.get_ref(index)?));
        rows.push(Row { names: names.clone(), values: values.collect::<Result<_>>()? });
    }
    Ok(Output { rows, changed: connection.changes() })
}

fn value(stored: ValueRef<'_>) -> Result<Value> {
    match stored {
        ValueRef::Null => Ok(Value::Number(None)),
        ValueRef::Integer(number) => Ok(Value::Number(Some(number))),
        other => match other.as_str() {
            Ok(text) => Ok(Value::Text(Some(text.to_owned()))),
            Err(_) => Err(StoreError::Unreadable("a column that is neither a number nor text")),
        },
    }
}

/// Connections for queries. With a write-ahead log they never wait for the writer.
pub struct Readers {
    path: PathBuf,
    /// `None` once closed.
    idle: Mutex<Option<Vec<Connection>>>,
    slow: Semaphore,
}

impl Readers {
    pub fn new(path: PathBuf) -> Self {
        Self { path, idle: Mutex::new(Some(Vec::new())), slow: Semaphore::new(SLOW_READS_AT_ONCE) }
    }

    /// Nearly every query is an indexed look-up, far cheaper than a hop to another thread. One
    /// that is not is interrupted, and starts again where it holds nobody up.
    pub async fn query(
        self: &Arc<Self>,
        sql: Cow<'static, str>,
        params: Vec<Value>,
    ) -> Result<Output> {
        match self.run_within(Some(QUICK), &sql, &params) {
            Err(StoreError::Sqlite(error)) if would_wait(&error) => {}
            outcome => return outcome,
        }
        self.query_slowly(sql, params).await
    }

    pub async fn query_slowly(
        self: &Arc<Self>,
        sql: Cow<'static, str>,
        params: Vec<Value>,
    ) -> Result<Output> {
        let _turn = self.slow.acquire().await;
        let readers = Arc::clone(self);
        let query = tokio::task::spawn_blocking(move || readers.run_within(None, &sql, &params));
        query.await.unwrap_or(Err(StoreError::Closed))
    }

    pub fn close(&self) {
        self.idle().take();
    }

    fn run_within(&self, limit: Option<Duration>, sql: &str, params: &[Value]) -> Result<Output> {
        let idle = self.idle().as_mut().ok_or(StoreError::Closed)?.pop();
        let mut connection = idle.map_or_else(|| connect(&self.path, false), Ok)?;
        let deadline = limit.map(|limit| Instant::now() + limit);
        connection.progress_handler(STEPS, deadline.map(|end| move || Instant::now() > end))?;
        connection.busy_timeout(if limit.is_some() { Duration::ZERO } else { PATIENCE })?;
        let output = run(&connection, sql, params);
        if let Some(idle) = self.idle().as_mut() {
            idle.push(connection);
        }
        output
    }

    fn idle(&self) -> std::sync::MutexGuard<'_, Option<Vec<Connection>>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn would_wait(error: &rusqlite::Error) -> bool {
    use ErrorCode::{DatabaseBusy, OperationInterrupted};
    matches!(error.sqlite_error_code(), Some(DatabaseBusy | OperationInterrupted))
}
