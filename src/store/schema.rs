//! Migrations. They only go forward, and one that has been released is never edited.

use super::{Db, Result, Store, StoreError};

const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];

/// The version that this build reads and writes.
pub const SCHEMA_VERSION: usize = MIGRATIONS.len();

pub(super) struct ColumnType {
    pub name: String,
    /// Or else a number.
    pub is_text: bool,
}

impl Store {
    pub(super) async fn migrate_to(&self, version: usize) -> Result<()> {
        // Looked at first, so that a newer database is left exactly as it is.
        let current = self.read().await?.schema_version().await? == version;
        if !self.postgres {
            self.read().await?.script("PRAGMA journal_mode = WAL").await?;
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
        for (index, migration) in MIGRATIONS[..version].iter().enumerate().skip(applied) {
            tx.script(migration).await?;
            tx.execute("INSERT INTO migrations (version) VALUES ($1)", &[&(index + 1)]).await?;
        }
        tx.commit().await
    }
}

impl Db {
    /// How many migrations have run: 0 in an empty database, and an error in a newer one.
    pub async fn schema_version(&mut self) -> Result<usize> {
        let listed = if self.postgres {
            "SELECT COUNT(*) FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'migrations'"
        } else {
            "SELECT COUNT(*) FROM sqlite_master WHERE name = 'migrations'"
        };
        if self.count(listed, &[]).await? == 0 {
            return Ok(0);
        }
        match self.count("SELECT COALESCE(MAX(version), 0) FROM migrations", &[]).await? {
            found if found > SCHEMA_VERSION => {
                Err(StoreError::NewerSchema { found, known: SCHEMA_VERSION })
            }
            found => Ok(found),
        }
    }

    pub async fn require_current_schema(&mut self) -> Result<()> {
        match self.schema_version().await? {
            SCHEMA_VERSION => Ok(()),
            found => Err(StoreError::OlderSchema(found)),
        }
    }

    /// Every table but the list of migrations.
    pub(super) async fn tables(&mut self) -> Result<Vec<String>> {
        let sql = if self.postgres {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables
             WHERE schemaname = current_schema() AND tablename <> 'migrations' ORDER BY 1"
        } else {
            "SELECT name FROM sqlite_master
             WHERE type = 'table' AND name <> 'migrations' AND name NOT LIKE 'sqlite%' ORDER BY 1"
        };
        self.column(sql, &[]).await
    }

    pub(super) async fn columns(&mut self, table: &str) -> Result<Vec<ColumnType>> {
        let sql = if self.postgres {
            "SELECT CAST(attname AS TEXT) AS name, format_type(atttypid, NULL) AS type FROM pg_attribute
             WHERE attrelid = to_regclass($1) AND attnum > 0 AND NOT attisdropped ORDER BY attnum"
        } else {
            "SELECT name, type FROM pragma_table_info($1) ORDER BY cid"
        };
        self.all(sql, &[&table.to_owned()], |row| {
            Ok(ColumnType {
                name: row.get("name")?,
                is_text: row.get::<String>("type")?.eq_ignore_ascii_case("text"),
            })
        })
        .await
    }
}
