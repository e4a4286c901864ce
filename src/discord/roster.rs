//! Records which servers the bot is in, in the order that the gateway tells it.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::ShardInfo;
use tokio::sync::mpsc;

use crate::app::{self, App};
use crate::model::{ChannelId, ServerId};

const LONGEST_PAUSE: Duration = Duration::from_secs(30);

#[derive(Debug)]
pub enum Change {
    /// A new session lists its shard's servers, those in an outage too.
    RollCall(ShardInfo, Vec<ServerId>),
    /// The bot joined a server, or only sees it again.
    Present {
        server: ServerId,
        locale: String,
        system_channel: Option<ChannelId>,
    },
    Left(ServerId),
}

/// Queues changes without waiting for the database.
pub struct Roster(mpsc::UnboundedSender<Change>);

/// Writes them down.
pub struct Roll {
    app: Arc<App>,
    changes: mpsc::UnboundedReceiver<Change>,
}

impl Roster {
    pub fn new(app: Arc<App>) -> (Self, Roll) {
        let (queue, changes) = mpsc::unbounded_channel();
        (Self(queue), Roll { app, changes })
    }

    pub fn note(&self, change: Change) {
        let _ = self.0.send(change);
    }
}

impl Roll {
    /// Runs until dropped. What is still queued then is made good by the next start's roll call.
    pub async fn keep(mut self) -> Infallible {
        while let Some(change) = self.changes.recv().await {
            let mut pause = Duration::from_millis(500);
            while let Err(error) = self.record(&change).await {
                tracing::warn!(%error, ?pause, "could not record which servers the bot is in");
                tokio::time::sleep(pause).await;
                pause = LONGEST_PAUSE.min(pause * 2);
            }
        }
        std::future::pending().await
    }

    async fn record(&self, change: &Change) -> Result<(), app::Error> {
        match change {
            Change::RollCall(shard, present) => {
                self.app.roll_call(shard.id.0, shard.total, present).await
            }
            Change::Present { server, locale, system_channel } => {
                self.app.joined(*server, locale, *system_channel).await
            }
            Change::Left(server) => self.app.left(*server).await,
        }
    }
}
