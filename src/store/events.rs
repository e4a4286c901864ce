//! Tells listeners what was committed: in this process at once, and in others through PostgreSQL.
//!
//! Nothing is sent from inside a transaction, where a NOTIFY would make commits take turns.

use std::convert::Infallible;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};
use tokio::sync::{Notify, broadcast};
use tokio_util::task::AbortOnDropHandle;

use super::db::values;
use super::field::{Field, Json};
use super::tx::Effects;
use super::{PATIENCE, Result, postgres};
use crate::model::{Event, Nudge};

/// How far a listener may fall behind before it misses events.
const BACKLOG: usize = 4096;
/// Events for other processes gather for this long, and go together.
const GATHER: Duration = Duration::from_millis(20);
/// A notification holds 8,000 bytes.
const PER_NOTIFICATION: usize = 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heard {
    Event(Event),
    /// Events may have been lost.
    Gap,
}

/// What one process tells the others.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
enum Told {
    Event(Event),
    Nudge(Nudge),
}

#[derive(Clone)]
struct Listeners {
    heard: broadcast::Sender<Heard>,
    nudges: broadcast::Sender<Nudge>,
}

impl Listeners {
    fn tell(&self, told: Told) {
        match told {
            Told::Event(event) => drop(self.heard.send(Heard::Event(event))),
            Told::Nudge(nudge) => drop(self.nudges.send(nudge)),
        }
    }
}

pub struct Bus {
    listeners: Listeners,
    pub scheduled: Notify,
    relay: Option<Relay>,
}

struct Relay {
    options: PgConnectOptions,
    channel: String,
    /// Tells this process's own notifications from the others'.
    origin: u32,
    unsent: Mutex<Vec<Told>>,
    has_unsent: Notify,
    listening: OnceLock<AbortOnDropHandle<()>>,
}

impl Bus {
    pub fn new(postgres: Option<(&PgConnectOptions, i64)>) -> Arc<Self> {
        let relay = postgres.map(|(options, namespace)| Relay {
            options: options.clone(),
            channel: format!("ladderbot_{namespace:x}"),
            origin: rand::random(),
            unsent: Mutex::default(),
            has_unsent: Notify::new(),
            listening: OnceLock::new(),
        });
        let listeners = Listeners {
            heard: broadcast::channel(BACKLOG).0,
            nudges: broadcast::channel(BACKLOG).0,
        };
        Arc::new(Self { listeners, scheduled: Notify::new(), relay })
    }

    pub fn publish(&self, effects: Effects) {
        if effects.has_new_job {
            self.scheduled.notify_one();
        }
        let nudges = effects.nudges.into_iter().map(Told::Nudge);
        let told: Vec<Told> = effects.events.into_iter().map(Told::Event).chain(nudges).collect();
        told.iter().for_each(|&told| self.listeners.tell(told));
        if let Some(relay) = self.relay.as_ref().filter(|_| !told.is_empty()) {
            relay.unsent.lock().unwrap_or_else(PoisonError::into_inner).extend(told);
            relay.has_unsent.notify_one();
        }
    }

    /// The first listener costs a connection to PostgreSQL, and a process with none pays nothing.
    pub fn subscribe(&self) -> broadcast::Receiver<Heard> {
        let receiver = self.listeners.heard.subscribe();
        if let Some(relay) = &self.relay {
            relay.listening.get_or_init(|| {
                let Relay { options, channel, origin, .. } = relay;
                let listen =
                    relay_in(options.clone(), channel.clone(), *origin, self.listeners.clone());
                AbortOnDropHandle::new(tokio::spawn(listen))
            });
        }
        receiver
    }

    /// Those of other processes come only once something has subscribed.
    pub fn nudges(&self) -> broadcast::Receiver<Nudge> {
        self.listeners.nudges.subscribe()
    }

    pub async fn relay_out(&self, pool: &postgres::Pool) -> Infallible {
        let Some(relay) = &self.relay else { return std::future::pending().await };
        loop {
            relay.has_unsent.notified().await;
            tokio::time::sleep(GATHER).await;
            let events =
                std::mem::take(&mut *relay.unsent.lock().unwrap_or_else(PoisonError::into_inner));
            if let Err(error) = relay.notify(pool, &events).await {
                tracing::warn!(%error, "other processes will have to catch up by themselves");
            }
        }
    }
}

impl Relay {
    async fn notify(&self, pool: &postgres::Pool, events: &[Told]) -> Result<()> {
        let mut connection = pool.get().await?;
        for some in events.chunks(PER_NOTIFICATION) {
            let payload = Json((self.origin, some.to_vec())).store();
            let sql = "SELECT CAST(pg_notify($1, $2) AS TEXT)";
            connection.get()?.run(sql.into(), values(&[&self.channel, &payload])).await?;
        }
        Ok(())
    }
}

async fn relay_in(options: PgConnectOptions, channel: String, origin: u32, listeners: Listeners) {
    let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(options);
    loop {
        let listen = async {
            let mut listener = PgListener::connect_with(&pool).await?;
            listener.eager_reconnect(false);
            listener.listen(&channel).await?;
            let _ = listeners.heard.send(Heard::Gap);
            while let Some(notification) = listener.try_recv().await? {
                let read: Option<(u32, Vec<Told>)> =
                    serde_json::from_str(notification.payload()).ok();
                let others = read.filter(|(sender, _)| *sender != origin);
                for told in others.into_iter().flat_map(|(_, told)| told) {
                    listeners.tell(told);
                }
            }
            Ok::<(), sqlx::Error>(())
        };
        if let Err(error) = listen.await {
            tracing::warn!(%error, "cannot hear of other processes' moves");
        }
        tokio::time::sleep(PATIENCE).await;
    }
}
