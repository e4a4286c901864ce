//! A database's rows as SQL that both kinds take.

use sqlx::{AssertSqlSafe, Row};

use super::TestDatabase;
use crate::store::erasure::RULES;
use crate::store::{Db, Round, RoundId, ServerId, Store};

impl TestDatabase {
    /// Fills an empty database as a build with an earlier schema would have left it.
    pub async fn load(&self, version: usize, rows: &str) {
        let store = Store::connect(&self.url, true).await.unwrap();
        store.migrate_to(version).await.unwrap();
        // Git may have changed the line ends, and those within lists are hashed.
        store.run(&rows.replace('\r', "")).await;
        store.close().await;
    }
}

impl Store {
    pub async fn run(&self, sql: &str) {
        let mut tx = self.write().await.unwrap();
        let statements = sqlx::raw_sql(AssertSqlSafe(sql.to_owned()));
        statements.execute(tx.connection()).await.unwrap();
        tx.commit().await.unwrap();
    }

    /// An INSERT for each row, in an order that depends only on the rows.
    pub async fn dump(&self) -> String {
        let (mut db, mut dump) = (self.read().await.unwrap(), String::new());
        for table in RULES.iter().rev().map(|rule| rule.table) {
            let columns = db.columns(table).await.unwrap();
            let names: Vec<&str> = columns.iter().map(|column| &*column.name).collect();
            let names = names.join(", ");
            let select = sqlx::query(AssertSqlSafe(format!("SELECT {names} FROM {table}")));
            let mut inserts = Vec::new();
            for row in select.fetch_all(db.connection()).await.unwrap() {
                let values = columns.iter().enumerate().map(|(index, column)| {
                    let value = if column.is_text {
                        let text: Option<String> = row.get(index);
                        text.map(|text| format!("'{}'", text.replace('\'', "''")))
                    } else {
                        row.get::<Option<i64>, _>(index).map(|it| it.to_string())
                    };
                    value.unwrap_or_else(|| "NULL".to_owned())
                });
                let values = values.collect::<Vec<_>>().join(", ");
                inserts.push(format!("INSERT INTO {table} ({names}) VALUES ({values});\n"));
            }
            inserts.sort();
            dump.extend(inserts);
        }
        dump
    }

    /// Multiplies a practice round that a server has, to pass the size of a batch.
    pub async fn add_practice_rounds(&self, server: ServerId, count: usize) {
        let mut tx = self.write().await.unwrap();
        let sql = "SELECT id FROM rounds WHERE server_id = $1 AND kind = 'practice'";
        let id = tx.column(sql, &[&server]).await.unwrap()[0];
        let round = tx.round(id).await.unwrap().unwrap();
        for id in (0..count).map(|_| RoundId::fresh()) {
            let another = Round { id, ..round.clone() };
            tx.save_round(&another).await.unwrap();
        }
        tx.commit().await.unwrap();
    }
}

impl Db {
    pub async fn round_ids(&mut self) -> Vec<RoundId> {
        self.column("SELECT id FROM rounds", &[]).await.unwrap()
    }
}
