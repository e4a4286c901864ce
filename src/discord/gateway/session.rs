//! One gateway session, on a thread of its own.
//!
//! serenity spawns a task for each event, and only a single-threaded runtime runs those in order.
//! The thread also keeps heartbeats and arrival times true while the rest of the bot is busy, and
//! its end takes all of serenity's background tasks with it.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use async_trait::async_trait;
use serenity::all::{
    ActivityData, Context, Event, GatewayIntents, HttpBuilder, OnlineStatus, PresenceData,
    RawEventHandler, Shard, ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger,
    ShardRunner, ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::sync::{Mutex, mpsc};
use tokio::time::{Instant, sleep};
use tokio_util::sync::{CancellationToken, DropGuard};
use tracing::instrument::WithSubscriber;

use super::{Token, close};

/// Joins and leaves. Interactions need no intent.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// A healthy session wakes twice a second. serenity itself would wait for ever on a dead connect.
const STALLED: Duration = Duration::from_secs(30);
const TIME_TO_CLOSE: Duration = Duration::from_millis(1500);

pub enum SessionEvent {
    Event(Box<Event>, Instant),
    Warning(String),
    Ended(String),
}

/// Dropping it closes the session.
pub struct Session {
    events: mpsc::UnboundedReceiver<SessionEvent>,
    _open: DropGuard,
}

impl Session {
    pub fn open(shard: ShardInfo, url: &str, token: &Token, stop: &CancellationToken) -> Self {
        let (report, events) = mpsc::unbounded_channel();
        let close = stop.child_token();
        let shard_thread = Arc::new(ShardThread {
            url: Arc::new(Mutex::new(url.to_owned())),
            report: report.clone(),
        });
        let (token, closing) = (token.clone(), close.clone());
        let thread = std::thread::Builder::new().name(format!("shard-{}", shard.id));
        if let Err(error) = thread.spawn(move || shard_thread.carry(shard, &token, &closing)) {
            let _ = report.send(SessionEvent::Ended(error.to_string()));
        }
        Self { events, _open: close.drop_guard() }
    }

    pub async fn next(&mut self) -> SessionEvent {
        let event = self.events.recv().await;
        event.unwrap_or_else(|| SessionEvent::Ended("its thread failed".to_owned()))
    }
}

/// The thread's end of a session.
struct ShardThread {
    /// Where serenity connects next.
    url: Arc<Mutex<String>>,
    report: mpsc::UnboundedSender<SessionEvent>,
}

impl ShardThread {
    fn carry(self: Arc<Self>, shard: ShardInfo, token: &Token, close: &CancellationToken) {
        let warnings = self.report.clone();
        let listener =
            close::listener(move |text| drop(warnings.send(SessionEvent::Warning(text))));
        let session = async {
            let ending =
                unless_stalled(self.clone().run(shard, token, close).with_subscriber(listener))
                    .await;
            // Lets the tasks of the last events run.
            tokio::task::yield_now().await;
            match ending {
                Some(Ok(())) => "Discord ended it, or the connection was lost".to_owned(),
                Some(Err(error)) => error.to_string(),
                None => "the connection stalled".to_owned(),
            }
        };
        let cause = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
            Ok(runtime) => runtime.block_on(session),
            Err(error) => error.to_string(),
        };
        let _ = self.report.send(SessionEvent::Ended(cause));
    }

    async fn run(
        self: Arc<Self>,
        info: ShardInfo,
        token: &Token,
        close: &CancellationToken,
    ) -> serenity::Result<()> {
        let presence = PresenceData {
            activity: Some(ActivityData::playing("/daily")),
            status: OnlineStatus::Online,
        };
        let connect = Shard::new(self.url.clone(), token.expose(), info, INTENTS, Some(presence));
        let Some(shard) = close.run_until_cancelled(connect).await else {
            return Ok(());
        };
        let mut runner = runner(shard?, self);
        let messenger = ShardMessenger::new(&runner);
        let hang_up = async {
            close.cancelled().await;
            // Code 1000 shows the bot as offline at once.
            messenger.send_to_shard(ShardRunnerMessage::Shutdown(info.id, 1000));
            sleep(TIME_TO_CLOSE).await;
        };
        tokio::select! {
            outcome = runner.run() => outcome,
            () = hang_up => Ok(()),
        }
    }
}

#[async_trait]
impl RawEventHandler for ShardThread {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Ready(event) = &event {
            self.url.lock().await.clone_from(&event.ready.resume_gateway_url);
        }
        let _ = self.report.send(SessionEvent::Event(Box::new(event), Instant::now()));
    }
}

/// A runner needs a manager and an `Http`. These have no token and no address, so they can do
/// nothing, and least of all open a session of their own.
fn runner(shard: Shard, shard_thread: Arc<ShardThread>) -> ShardRunner {
    let info = shard.shard_info();
    let http = Arc::new(HttpBuilder::new("").build());
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: info.id.0,
        shard_init: 0,
        shard_total: info.total,
        ws_url: Arc::default(),
        http: http.clone(),
        intents: INTENTS,
        presence: None,
    });
    // A runner that loses its session would otherwise wait five seconds for this, from itself.
    manager.shutdown_finished(info.id);
    ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: vec![shard_thread],
        manager,
        shard,
        http,
    })
}

/// Runs `work`, giving up if it goes [`STALLED`] without waking.
async fn unless_stalled<T>(work: impl Future<Output = T>) -> Option<T> {
    let (mut work, mut alarm) = (pin!(work), pin!(sleep(STALLED)));
    poll_fn(|context| {
        if alarm.as_mut().poll(context).is_ready() {
            return Poll::Ready(None);
        }
        alarm.as_mut().reset(Instant::now() + STALLED);
        work.as_mut().poll(context).map(Some)
    })
    .await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn only_work_that_stops_waking_is_given_up() {
        let lively = async {
            for _ in 0..10 {
                sleep(STALLED / 2).await;
            }
        };
        assert_eq!(unless_stalled(lively).await, Some(()));
        assert_eq!(unless_stalled(sleep(STALLED * 2)).await, None);
    }
}
