//! Snapshots of a SQLite database.

use std::io::ErrorKind;
use std::path::Path;

use super::{Result, Store, StoreError};

impl Store {
    /// Writes one moment of the database to a new file, without keeping a running bot waiting.
    /// The file gets its name only when it is whole, checked and on the disk.
    pub async fn back_up(&self, file: &Path) -> Result<()> {
        let about = |source| StoreError::file(file, source);
        if self.is_postgres() {
            return Err(StoreError::NotSqlite);
        }
        if file.symlink_metadata().is_ok() {
            return Err(about(ErrorKind::AlreadyExists.into()));
        }
        let file = std::path::absolute(file).map_err(about)?;
        let folder = file.parent().unwrap_or(&file);
        let partial = tempfile::Builder::new()
            .suffix(".partial")
            .tempfile_in(folder)
            .map_err(|error| about(error.kind().into()))?;
        let path = partial.path().to_string_lossy().into_owned();
        self.apart().await?.execute("VACUUM INTO $1", &[&path]).await?;

        let copy = Self::open_existing(&path).await?;
        let checked = copy.check_integrity().await;
        copy.close().await;
        checked?;
        partial.as_file().sync_all().map_err(about)?;
        partial.persist_noclobber(&file).map_err(|failure| about(failure.error))?;
        Ok(())
    }
}
