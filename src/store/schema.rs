//! Migrations. They only go forward, and one that has been released is never edited.

use super::{Db, Result, Store, StoreError};

const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];

impl Store {
    pub(super) async fn migrate(&self) -> Result<()> {
        // Looked at first, so that a newer database is left exactly as it is.
        let current = self.read().await?.schema_version().await? == MIGRATIONS.len();
        if !self.postgres {
            self.read()
                .await?
                .script("PRAGMA journal_mode = WAL")
                .await?;
        }
        if current {
            return Ok(());
        }
        let mut tx = self.write().await?;
        if self.postgres {
            // Processes that start together take turns.
            tx.script("SET LOCAL lock_timeout = 0; DO $$ BEGIN PERFORM pg_advisory_xact_lock(7524); END $$").await?;
        }
        tx.script("CREATE TABLE IF NOT EXISTS migrations (version BIGINT NOT NULL PRIMARY KEY)")
            .await?;
        let applied = tx.schema_version().await?;
        for (index, migration) in MIGRATIONS.iter().enumerate().skip(applied) {
            tx.script(migration).await?;
            tx.execute(
                "INSERT INTO migrations (version) VALUES ($1)",
                &[&(index + 1)],
            )
            .await?;
        }
        tx.commit().await
    }
}

impl Db {
    /// How many migrations have run: 0 in an empty database, and an error in a newer one.
    pub(super) async fn schema_version(&mut self) -> Result<usize> {
        let listed = if self.postgres {
            "SELECT COUNT(*) FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'migrations'"
        } else {
            "SELECT COUNT(*) FROM sqlite_master WHERE name = 'migrations'"
        };
        if self.count(listed, &[]).await? == 0 {
            return Ok(0);
        }
        match self
            .count("SELECT COALESCE(MAX(version), 0) FROM migrations", &[])
            .await?
        {
            found if found > MIGRATIONS.len() => Err(StoreError::NewerSchema {
                found,
                known: MIGRATIONS.len(),
            }),
            found => Ok(found),
        }
    }
}
