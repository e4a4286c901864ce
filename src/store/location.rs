//! Where a database is.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use super::{Result, StoreError};

/// It has no `Debug`, since a PostgreSQL address may hold a password.
pub(super) enum Location {
    Sqlite(PathBuf),
    Postgres(String),
}

impl Location {
    pub fn parse(url: &str) -> Result<Self> {
        if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            return Ok(Self::Postgres(url.to_owned()));
        }
        let path = match url.strip_prefix("sqlite://").or_else(|| url.strip_prefix("sqlite:")) {
            Some(rest) => rest.split_once('?').map_or(rest, |(path, _options)| path),
            None => url,
        };
        // A mistyped PostgreSQL address would make a file, and errors would show its password.
        let has_login = path
            .split_once('@')
            .and_then(|(login, _)| login.split_once(':'))
            .is_some_and(|(user, rest)| !(user.len() == 1 && rest.starts_with(['/', '\\'])));
        if has_login || path.contains("password=") {
            return Err(StoreError::BadAddress);
        }
        // Readers and the writer would each get a memory database of their own.
        if path.is_empty() || path == ":memory:" || path.contains("://") {
            return Err(StoreError::BadAddress);
        }
        Ok(Self::Sqlite(path.into()))
    }

    /// Locks a file beside the database: closing a handle on the database itself would drop
    /// SQLite's own locks.
    pub fn claim(&self) -> Result<Option<File>> {
        let Self::Sqlite(path) = self else {
            return Ok(None);
        };
        let mut lock = path.canonicalize().unwrap_or_else(|_| path.clone()).into_os_string();
        lock.push(".lock");
        match File::create(lock)
            .map_err(TryLockError::Error)
            .and_then(|file| file.try_lock().map(|()| file))
        {
            Ok(file) => Ok(Some(file)),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse(path.display().to_string())),
            Err(TryLockError::Error(source)) => Err(StoreError::file(path, source)),
        }
    }
}
