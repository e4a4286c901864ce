//! `ladderbot copy-db`.

use super::{Outcome, tell};
use crate::cli::environment::Environment;
use crate::store::{Store, StoreError};

#[derive(clap::Args)]
pub struct CopyDb {
    /// The database to read: a SQLite file, or postgres://…
    from_url: String,
    /// The empty database to fill
    to_url: String,
}

impl CopyDb {
    pub async fn run(self) -> Outcome {
        // For PGPASSWORD, which keeps a password off the command line.
        Environment::load()?;
        let source = open_source(&self.from_url)
            .await
            .map_err(|error| format!("could not read FROM_URL: {error}"))?;
        let in_use = matches!(Store::claim_file(&self.from_url), Err(StoreError::InUse(_)));
        let copied = async {
            let _claim = Store::claim_file(&self.to_url)?;
            source.copy_to(&self.to_url).await
        };
        let copied = copied.await;
        source.close().await;
        let tables = copied.map_err(|error| format!("nothing was copied to TO_URL: {error}"))?;

        for (table, rows) in &tables {
            tell(format_args!("{rows:>10}  {table}"));
        }
        let total: u64 = tables.iter().map(|(_, rows)| rows).sum();
        tell(format_args!("Copied and verified {total} rows."));
        if in_use {
            tell(
                "A bot is running on FROM_URL, and its latest games are not in the copy. To move \
                 it, stop it first and copy again into an empty database.",
            );
        }
        Ok(())
    }
}

async fn open_source(url: &str) -> Result<Store, StoreError> {
    let source = Store::open_existing(url).await?;
    let checked = async { source.read().require_current_schema().await };
    if let Err(error) = checked.await {
        source.close().await;
        return Err(error);
    }
    Ok(source)
}
