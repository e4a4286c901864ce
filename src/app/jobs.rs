//! The work that falls due.

use super::{App, Result};
use crate::model::{ServerId, Task};

impl App {
    /// Does a task, and is safe to run twice. Those of the outbox are a front end's to send.
    pub async fn work(&self, server: ServerId, task: Task) -> Result<()> {
        match task {
            Task::Close(round) => self.close_due(server, round).await,
            Task::StartDay => self.start_day(server).await,
            Task::Timer => self.run_timer(server).await,
            Task::Prune => self.prune_lists(server).await,
            Task::Post(..) | Task::Refresh(..) | Task::Results(..) | Task::Greet(_) => Ok(()),
        }
    }
}
