//! Pools of connections that mend themselves.

use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, AnyPool, Connection, Executor};

use super::Result;
use super::connection::in_time;

/// How long a request waits for a connection or a lock before it is told "not saved".
const PATIENCE: Duration = Duration::from_secs(1);
/// A connection that was in use this lately is taken to work.
const FRESH: Duration = Duration::from_millis(100);

/// Checkpoints are a quarter as frequent as by default, since each holds up the one writer.
const SQLITE_SETTINGS: &str = "PRAGMA busy_timeout = 1000; PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 4000";
const POSTGRES_SETTINGS: &str =
    "SET lock_timeout = '1s'; SET idle_in_transaction_session_timeout = '60s'";

/// The readers' pool and the writers'.
pub async fn open(url: &str, postgres: bool) -> Result<(AnyPool, AnyPool)> {
    sqlx::any::install_default_drivers();
    let (readers, writers, settings) =
        if postgres { (8, 8, POSTGRES_SETTINGS) } else { (4, 1, SQLITE_SETTINGS) };
    // A pool hides why it cannot connect behind its own timeout.
    let mut probe = in_time(AnyConnection::connect(url)).await?;
    in_time(probe.execute(settings)).await?;
    probe.close().await?;

    let mut options = AnyPoolOptions::new()
        .acquire_timeout(PATIENCE)
        .test_before_acquire(false)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(settings).await.map(drop) })
        });
    if postgres {
        options = options
            .before_acquire(|connection, about| {
                Box::pin(async move { Ok(about.idle_for < FRESH || answers(connection).await?) })
            })
            // sqlx pings here too, but with no time limit: a peer that has vanished would keep its
            // place in the pool for ever.
            .after_release(|connection, _| Box::pin(answers(connection)));
    }
    let pool = |size| options.clone().max_connections(size).connect_lazy(url);
    Ok((pool(readers)?, pool(writers)?))
}

/// Fails rather than say no, so that the connection is dropped without a goodbye.
async fn answers(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    let ping = tokio::time::timeout(PATIENCE / 2, connection.ping()).await;
    ping.map_err(std::io::Error::from)?.map(|()| true)
}
