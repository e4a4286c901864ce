//! Moves SQLite's log into its database on a thread of its own. The writer would otherwise do all
//! of that at once, with every move waiting.

use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread::JoinHandle;
use std::time::Duration;

use rusqlite::Connection;

/// Pages that change again within this time are moved once.
const PAUSE: Duration = Duration::from_millis(200);
/// The read first, since a connection that was opened on a new database has not seen its log yet.
const CHECKPOINT: &str = "PRAGMA user_version; PRAGMA wal_checkpoint(PASSIVE)";

/// Dropping it ends the thread, and waits for that.
pub struct Checkpoints {
    wake: Option<SyncSender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Checkpoints {
    pub fn start(connection: Connection) -> std::io::Result<Self> {
        let (wake, woken) = sync_channel(1);
        let thread =
            std::thread::Builder::new().name("checkpoints".to_owned()).spawn(move || {
                while woken.recv().is_ok() {
                    std::thread::park_timeout(PAUSE);
                    if let Err(error) = connection.execute_batch(CHECKPOINT) {
                        tracing::debug!(%error, "leaving the checkpoint to the writer");
                    }
                }
            })?;
        Ok(Self { wake: Some(wake), thread: Some(thread) })
    }

    pub fn note_commit(&self) {
        if let Some(wake) = &self.wake {
            let _ = wake.try_send(());
        }
    }
}

impl Drop for Checkpoints {
    fn drop(&mut self) {
        self.wake = None;
        if let Some(thread) = self.thread.take() {
            thread.thread().unpark();
            let _ = thread.join();
        }
    }
}
