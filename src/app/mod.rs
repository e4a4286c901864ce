//! Use cases: a request in, a typed outcome out.

mod clock;
mod courtesy;
mod definitions;
mod draw;
mod error;
pub mod lists;
pub mod lookup;
mod membership;
mod privacy;
pub mod rounds;
pub mod setup;
pub mod solve;
pub mod standings;
mod tidy;

use std::sync::Arc;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use jiff::Timestamp;
use quick_cache::sync::Cache;
use rand::SeedableRng;
use rand::rngs::StdRng;

pub use clock::{Clock, ManualClock, SystemClock};
pub use definitions::Definition;
pub use draw::Wish;
pub use error::{Error, Refusal, Result};
use lists::Library;
use tidy::Tidying;

use crate::store::{self, ChannelId, PlayerId, Server, ServerId, Store, StoreError};

/// How many servers' settings are remembered for when the database is away.
const REMEMBERED_SERVERS: usize = 20_000;

/// The game, for every front end. No round lives in it: each use case reloads what it needs.
pub struct App {
    store: Store,
    clock: Arc<dyn Clock>,
    rng: Mutex<StdRng>,
    library: Library,
    last_known: Cache<ServerId, Arc<Server>>,
    tidying: Mutex<Tidying>,
}

/// Who asks, where and when.
#[derive(Debug, Clone)]
pub struct Visit {
    pub player: PlayerId,
    pub name: String,
    pub server: Option<Server>,
    pub channel: ChannelId,
    pub thread_of: Option<ChannelId>,
    pub now: Timestamp,
    /// The database did not answer, so `server` is as it was last seen.
    pub offline: bool,
}

impl Visit {
    pub fn server(&self) -> Result<&Server> {
        Ok(self.server.as_ref().ok_or(Refusal::ServerOnly)?)
    }

    pub fn server_id(&self) -> Option<ServerId> {
        self.server.as_ref().map(|server| server.id)
    }
}

impl App {
    /// A seed makes the draws repeatable.
    pub fn new(store: Store, clock: Arc<dyn Clock>, seed: Option<u64>) -> Self {
        Self {
            store,
            clock,
            rng: Mutex::new(StdRng::seed_from_u64(seed.unwrap_or_else(rand::random))),
            library: Library::new(),
            last_known: Cache::new(REMEMBERED_SERVERS),
            tidying: Mutex::default(),
        }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// A server's settings as they are now.
    pub async fn server(&self, id: ServerId) -> store::Result<Server> {
        let server = self.store.read().await?.server(id).await?.unwrap_or_else(|| Server::new(id));
        self.remember(&server);
        Ok(server)
    }

    /// A server's settings, or with `true`, the last seen while the database is away.
    pub async fn server_or_last_known(&self, id: ServerId) -> Result<(Server, bool)> {
        match promptly(self.server(id)).await {
            Ok(server) => Ok((server, false)),
            Err(error) => Ok((Server::clone(&*self.last_known.get(&id).ok_or(error)?), true)),
        }
    }

    fn remember(&self, server: &Server) {
        self.last_known.insert(server.id, Arc::new(server.clone()));
    }

    /// A generator for one draw, which may then go to another thread.
    fn rng(&self) -> StdRng {
        StdRng::from_rng(&mut *self.rng.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// Gives up on a read that the answer can do without.
async fn promptly<T>(read: impl Future<Output = store::Result<T>>) -> store::Result<T> {
    tokio::time::timeout(Duration::from_millis(1200), read)
        .await
        .unwrap_or(Err(StoreError::TimedOut))
}

/// Runs CPU work off the async threads.
pub async fn offload<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Error::fault)
}
