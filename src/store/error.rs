//! Why the database could not be used.

use std::sync::Arc;

pub type Result<T> = std::result::Result<T, StoreError>;

/// It can be cloned, since one failed commit fails every write in its batch.
#[derive(Debug, Clone, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Sqlite(Arc<rusqlite::Error>),
    #[error(transparent)]
    Postgres(Arc<sqlx::Error>),
    #[error("the database did not answer in time")]
    TimedOut,
    #[error("the database has been closed")]
    Closed,
    #[error("a write panicked, and was taken back")]
    Panicked,
    #[error("the connection broke during a commit, which may have happened: {0}")]
    Unconfirmed(String),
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
    #[error(
        "PostgreSQL's TLS certificate is X.509 version 1, which ladderbot cannot read. Issue it \
         again with a subjectAltName, which makes it version 3"
    )]
    OldCertificate,
    #[error("{}. Without TLS: {}", Self::OldCertificate, .0)]
    NorWithoutTls(Box<StoreError>),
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
    File { path: String, source: Arc<std::io::Error> },
    #[error("could not start the database's thread: {0}")]
    Thread(Arc<std::io::Error>),
}

impl StoreError {
    pub(super) fn file(path: &std::path::Path, source: std::io::Error) -> Self {
        Self::File { path: path.display().to_string(), source: source.into() }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error.into())
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self::Postgres(error.into())
    }
}
