//! A fresh database, and ways to get in the bot's way.

use std::path::Path;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Engine {
    Sqlite,
    /// With the address of a database from which others can be made.
    Postgres(String),
}

impl Engine {
    pub fn postgres() -> Option<Self> {
        std::env::var("TEST_POSTGRES_URL").ok().filter(|url| !url.is_empty()).map(Self::Postgres)
    }

    pub fn available() -> Vec<Self> {
        [Self::Sqlite].into_iter().chain(Self::postgres()).collect()
    }
}

pub struct Database {
    pub url: String,
    engine: Engine,
    name: String,
    folder: TempDir,
}

impl Database {
    pub async fn create(engine: Engine) -> Self {
        sqlx::any::install_default_drivers();
        let folder = TempDir::new().unwrap();
        let name = format!("ladderbot_{:x}", rand::random::<u64>());
        let url = match &engine {
            Engine::Sqlite => format!("sqlite://{}", folder.path().join(&name).display()),
            Engine::Postgres(server) => {
                let mut url = reqwest::Url::parse(server).unwrap();
                url.set_path(&name);
                url.into()
            }
        };
        let database = Self { url, engine, name, folder };
        database.administer("CREATE DATABASE {}").await;
        database
    }

    /// An empty folder for the bot to work in.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub async fn count(&self, table: &str) -> i64 {
        let mut connection = AnyConnection::connect(&self.url).await.unwrap();
        let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}")));
        query.fetch_one(&mut connection).await.unwrap()
    }

    /// Keeps every writer out until the connection is closed.
    pub async fn lock(&self) -> AnyConnection {
        let sql = match self.engine {
            Engine::Sqlite => "BEGIN IMMEDIATE",
            Engine::Postgres(_) => {
                "BEGIN; DO $$ DECLARE name text; BEGIN
                     FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' LOOP
                         EXECUTE format('LOCK TABLE %I IN EXCLUSIVE MODE', name);
                     END LOOP;
                 END $$"
            }
        };
        // PostgreSQL may end an attempt to break a deadlock with the bot.
        super::eventually("the lock", async || {
            let mut connection = AnyConnection::connect(&self.url).await.unwrap();
            connection.execute(sql).await.ok().map(|_| connection)
        })
        .await
    }

    /// Cuts PostgreSQL's connections, and refuses new ones.
    pub async fn go_away(&self) {
        self.administer("ALTER DATABASE {} ALLOW_CONNECTIONS false").await;
        self.administer(
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = '{}'",
        )
        .await;
    }

    pub async fn come_back(&self) {
        self.administer("ALTER DATABASE {} ALLOW_CONNECTIONS true").await;
    }

    pub async fn remove(self) {
        self.administer("DROP DATABASE {} WITH (FORCE)").await;
    }

    async fn administer(&self, sql: &str) {
        if let Engine::Postgres(server) = &self.engine {
            let mut connection = AnyConnection::connect(server).await.unwrap();
            connection.execute(AssertSqlSafe(sql.replace("{}", &self.name))).await.unwrap();
            connection.close().await.unwrap();
        }
    }
}
