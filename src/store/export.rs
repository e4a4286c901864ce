//! All that is stored about one player, as JSON.

use jiff::Timestamp;
use jiff::civil::Date;
use serde_json::{Map, Value};
use sqlx::{Column as _, Row as _};

use super::erasure::RULES;
use super::field::{Column, Json, Row};
use super::{Db, PlayerId, Result, StoreError};

impl Db {
    /// The player's rows, under the names of their tables.
    pub async fn export_player(&mut self, player: PlayerId) -> Result<Map<String, Value>> {
        let mut tables = Map::new();
        for rule in RULES {
            if let Some(personal) = &rule.player {
                let rows = self.all(personal.export, &[&player], object).await?;
                tables.insert(rule.table.to_owned(), rows.into());
            }
        }
        Ok(tables)
    }
}

fn object(Row(row): &Row) -> Result<Value> {
    let fields = row.columns().iter().map(|column| {
        let (name, index) = (column.name(), column.ordinal());
        let value = match name {
            "board" | "action" => Column::read(row, index).map(|Json(value)| value),
            "day" => text::<Date>(Column::read(row, index)),
            "ranked" | "won" | "counts" | "voided" | "undone" => {
                bool::read(row, index).map(Value::from)
            }
            _ if name.ends_with("_at") => text::<Timestamp>(Column::read(row, index)),
            // Many readers of JSON would round a 64-bit number.
            _ if name.ends_with("_id") => text::<i64>(Column::read(row, index)),
            _ => (i64::read(row, index).map(Value::from))
                .or_else(|| text::<String>(Column::read(row, index))),
        };
        let value = value.ok_or(StoreError::Unreadable("a player's data"))?;
        Ok((name.to_owned(), value))
    });
    fields.collect::<Result<_>>().map(Value::Object)
}

fn text<T: ToString>(read: Option<Option<T>>) -> Option<Value> {
    read.map(|value| value.map(|value| value.to_string()).into())
}
