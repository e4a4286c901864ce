//! Work for the processor, kept off the async threads and shared fairly between servers.

use std::time::Duration;

use super::fair_queue::{FairQueue, Limits};
use super::lists::{Effort, SharedGraph};
use super::{App, Error, Refusal, Result};
use crate::model::ServerId;
use crate::words::Graph;

const PATIENCE: Duration = Duration::from_secs(10);

/// More places than cores, so that a short job need not wait for the long ones to end.
pub(super) fn queue() -> FairQueue {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    FairQueue::new(Limits { at_once: cores + 2, at_once_a_server: 1, waiting: 4096 })
}

impl App {
    /// Runs an import, a graph's build, a draw or a picture in its server's turn.
    pub async fn heavy<T: Send + 'static>(
        &self,
        server: Option<ServerId>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let turn = self.heavy.turn(server, PATIENCE).await.ok_or(Refusal::Busy)?;
        offload(move || (work(), turn).0).await
    }

    /// The same for work that an answer can do without, which waits only so long for its turn.
    pub async fn heavy_unless_late<T: Send + 'static>(
        &self,
        server: Option<ServerId>,
        patience: Duration,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let turn =
            tokio::time::timeout(patience, self.heavy.turn(server, patience)).await.ok()??;
        offload(move || (work(), turn).0).await.ok()
    }

    /// Runs a few searches of a graph, on whichever thread their cost calls for.
    pub(super) async fn search<T: Send + 'static>(
        &self,
        graph: &SharedGraph,
        search: impl FnOnce(&Graph) -> T + Send + 'static,
    ) -> Result<T> {
        let owned = graph.clone();
        match graph.effort() {
            Effort::Slight => Ok(search(graph)),
            Effort::Moderate => offload(move || search(&owned)).await,
            Effort::Heavy => self.heavy(graph.server(), move || search(&owned)).await,
        }
    }
}

/// Runs work whose cost no server can raise.
pub(super) async fn offload<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Error::fault)
}
