//! What schema a database has.

use super::{Db, Result, SCHEMA_VERSION, StoreError};

pub(super) struct ColumnType {
    pub name: String,
    /// Or else a number.
    pub is_text: bool,
}

impl Db {
    /// How many migrations have run: 0 in an empty database, and an error in a newer one.
    pub async fn schema_version(&mut self) -> Result<usize> {
        let listed = if self.is_postgres() {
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
        let sql = if self.is_postgres() {
            "SELECT CAST(tablename AS TEXT) FROM pg_tables
             WHERE schemaname = current_schema() AND tablename <> 'migrations' ORDER BY 1"
        } else {
            "SELECT name FROM sqlite_master
             WHERE type = 'table' AND name <> 'migrations' AND name NOT LIKE 'sqlite%' ORDER BY 1"
        };
        self.column(sql, &[]).await
    }

    pub(super) async fn columns(&mut self, table: &str) -> Result<Vec<ColumnType>> {
        let sql = if self.is_postgres() {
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
