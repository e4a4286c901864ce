//! `ladderbot backup`.

use std::io::ErrorKind;
use std::path::PathBuf;

use super::{Outcome, tell};
use crate::cli::environment::Environment;
use crate::store::{Store, StoreError};

#[derive(clap::Args)]
pub struct Backup {
    /// The file to write, which must not exist yet
    file: PathBuf,
}

impl Backup {
    pub async fn run(self) -> Outcome {
        // Not repeated, since an address may hold a password.
        if !Store::is_file(&self.file.to_string_lossy()) {
            return Err("FILE is the file to write; the database is the one in DATABASE_URL".into());
        }
        let store = Store::open_existing(Environment::load()?.database_url())
            .await
            .map_err(|error| format!("could not open the database (DATABASE_URL): {error}"))?;
        let outcome = store.back_up(&self.file).await;
        store.close().await;
        outcome.map_err(|error| match error {
            StoreError::NotSqlite => "DATABASE_URL is PostgreSQL: back it up with pg_dump, or \
                into a SQLite file with `ladderbot copy-db`"
                .to_owned(),
            StoreError::File { path, source } if source.kind() == ErrorKind::AlreadyExists => {
                format!("{path} exists already, and a backup never overwrites: give a new name")
            }
            error => format!("no backup was made: {error}"),
        })?;
        tell(format_args!("Backed up to {}.", self.file.display()));
        Ok(())
    }
}
