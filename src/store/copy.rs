//! Copies one database into another, of either kind.

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row as _};

use super::erasure::RULES;
use super::schema::ColumnType;
use super::{Db, Result, SCHEMA_VERSION, Store, StoreError, Tx};

/// One statement inserts this many rows, or fewer if they hold this many bytes.
const BATCH_ROWS: usize = 250;
const BATCH_BYTES: usize = 4 << 20;

impl Store {
    /// Copies a snapshot of this database, which must have the current schema, into an empty one,
    /// and gives each table's count of rows. The copy is read back and compared before it is
    /// committed, so it is whole or not there.
    pub async fn copy_to(&self, url: &str) -> Result<Vec<(&'static str, u64)>> {
        let mut source = self.snapshot().await?;
        let target = Self::connect(url, true).await?;
        let copied = target.fill(&mut source).await;
        target.close().await;
        copied
    }

    async fn fill(&self, source: &mut Db) -> Result<Vec<(&'static str, u64)>> {
        self.read().await?.require_empty().await?;
        self.migrate_to(SCHEMA_VERSION).await?;
        let mut tx = self.write().await?;
        let mut copied = Vec::new();
        for rule in RULES.iter().rev() {
            let table = Table { name: rule.table, columns: tx.columns(rule.table).await? };
            let read = table.copy(source, &mut tx).await?;
            if table.digest(&mut tx).await? != read {
                return Err(StoreError::CopyDiffers(table.name));
            }
            copied.push((table.name, read.rows));
        }
        if self.postgres {
            // Without statistics the first queries would be planned for empty tables.
            for (table, _) in &copied {
                let analyze = sqlx::query(AssertSqlSafe(format!("ANALYZE {table}")));
                analyze.execute(tx.connection()).await?;
            }
        }
        tx.commit().await?;
        Ok(copied)
    }

    /// A transaction that sees one moment, and keeps no writer waiting.
    async fn snapshot(&self) -> Result<Tx> {
        if !self.postgres {
            return self.begin(&self.readers, "BEGIN").await;
        }
        let begin = "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY";
        let mut tx = self.begin(&self.readers, begin).await?;
        tx.script("SET LOCAL idle_in_transaction_session_timeout = 0").await?;
        Ok(tx)
    }
}

impl Db {
    /// Empty means no tables, or only ours and no rows in them.
    async fn require_empty(&mut self) -> Result<()> {
        self.schema_version().await?;
        for table in self.tables().await? {
            if RULES.iter().any(|rule| rule.table == table) {
                let any = sqlx::query(AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1")));
                if any.fetch_optional(self.connection()).await?.is_none() {
                    continue;
                }
            }
            return Err(StoreError::NotEmpty(table));
        }
        Ok(())
    }
}

struct Table {
    name: &'static str,
    columns: Vec<ColumnType>,
}

enum Cell {
    Number(Option<i64>),
    Text(Option<String>),
}

/// Stands for a set of rows, whatever their order.
#[derive(Default, PartialEq, Eq)]
struct Digest {
    rows: u64,
    sum: u128,
}

impl Digest {
    /// Gives the row's size.
    fn add(&mut self, row: &[Cell]) -> usize {
        let mut bytes = Vec::with_capacity(256);
        for cell in row {
            match cell {
                Cell::Number(None) | Cell::Text(None) => bytes.push(0),
                Cell::Number(Some(number)) => {
                    bytes.push(1);
                    bytes.extend(number.to_le_bytes());
                }
                Cell::Text(Some(text)) => {
                    bytes.push(2);
                    bytes.extend(text.len().to_le_bytes());
                    bytes.extend(text.as_bytes());
                }
            }
        }
        let mut hash = [0; 16];
        hash.copy_from_slice(&blake3::hash(&bytes).as_bytes()[..16]);
        self.sum = self.sum.wrapping_add(u128::from_le_bytes(hash));
        self.rows += 1;
        bytes.len()
    }
}

impl Table {
    async fn copy(&self, source: &mut Db, target: &mut Tx) -> Result<Digest> {
        let mut rows = sqlx::query(self.select()).fetch(source.connection());
        let (mut digest, mut batch, mut bytes) = (Digest::default(), Vec::new(), 0);
        while let Some(row) = rows.try_next().await? {
            let cells = self.cells(&row)?;
            bytes += digest.add(&cells);
            batch.push(cells);
            if batch.len() == BATCH_ROWS || bytes > BATCH_BYTES {
                self.insert(target, std::mem::take(&mut batch)).await?;
                bytes = 0;
            }
        }
        if !batch.is_empty() {
            self.insert(target, batch).await?;
        }
        Ok(digest)
    }

    async fn digest(&self, db: &mut Db) -> Result<Digest> {
        let mut rows = sqlx::query(self.select()).fetch(db.connection());
        let mut digest = Digest::default();
        while let Some(row) = rows.try_next().await? {
            digest.add(&self.cells(&row)?);
        }
        Ok(digest)
    }

    async fn insert(&self, tx: &mut Tx, rows: Vec<Vec<Cell>>) -> Result<()> {
        // SQLite looks a numbered parameter up in a list, which is slow for thousands of them.
        let places: Vec<String> = (1..=rows.len() * self.columns.len())
            .map(|place| match tx.postgres {
                true => format!("${place}"),
                false => "?".to_owned(),
            })
            .collect();
        let tuples: Vec<String> =
            (places.chunks(self.columns.len())).map(|tuple| tuple.join(",")).collect();
        let (name, columns, tuples) = (self.name, self.column_names(), tuples.join("),("));
        let sql = format!("INSERT INTO {name} ({columns}) VALUES ({tuples})");
        let mut query = sqlx::query(AssertSqlSafe(sql));
        for cell in rows.into_iter().flatten() {
            query = match cell {
                Cell::Number(number) => query.bind(number),
                Cell::Text(text) => query.bind(text),
            };
        }
        query.execute(tx.connection()).await?;
        Ok(())
    }

    fn cells(&self, row: &AnyRow) -> sqlx::Result<Vec<Cell>> {
        let cell = |(index, column): (usize, &ColumnType)| match column.is_text {
            true => row.try_get(index).map(Cell::Text),
            false => row.try_get(index).map(Cell::Number),
        };
        self.columns.iter().enumerate().map(cell).collect()
    }

    fn select(&self) -> AssertSqlSafe<String> {
        AssertSqlSafe(format!("SELECT {} FROM {}", self.column_names(), self.name))
    }

    fn column_names(&self) -> String {
        let names: Vec<&str> = self.columns.iter().map(|column| &*column.name).collect();
        names.join(", ")
    }
}
