//! Real, empty databases for tests.

mod relay;
mod rows;

pub use relay::Relay;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

use super::Store;
use crate::model::RoundId;

/// A database that lasts as long as this value.
pub struct TestDatabase {
    pub url: String,
    _folder: Option<TempDir>,
}

impl TestDatabase {
    /// One on SQLite, and one on PostgreSQL when `TEST_POSTGRES_URL` is set.
    pub async fn each() -> Vec<Self> {
        let mut databases = vec![Self::sqlite()];
        if let Ok(url) = std::env::var("TEST_POSTGRES_URL") {
            databases.push(Self::postgres(&url).await);
        }
        databases
    }

    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { url: folder.path().join("test.db").display().to_string(), _folder: Some(folder) }
    }

    /// A schema of its own, which is far quicker to make than a database.
    async fn postgres(url: &str) -> Self {
        sqlx::any::install_default_drivers();
        let schema = format!("test_{}", RoundId::fresh());
        let mut admin = AnyConnection::connect(url).await.unwrap();
        sqlx::query(AssertSqlSafe(format!("CREATE SCHEMA {schema}")))
            .execute(&mut admin)
            .await
            .unwrap();
        let joint = if url.contains('?') { '&' } else { '?' };
        Self { url: format!("{url}{joint}options[search_path]={schema}"), _folder: None }
    }

    pub async fn open(&self) -> Store {
        Store::open(&self.url).await.unwrap()
    }
}
