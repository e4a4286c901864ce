//! Ends the two ways in which serenity's runner gets stuck.
//!
//! It waits for ever on a dead connect. And after a close that it does not act on, it reads the
//! ended stream in a loop that never yields, until it has to write something.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::task::Poll;
use std::time::Duration;

use serenity::all::ShardMessenger;
use tokio::time::{Instant, sleep};
use tokio_tungstenite::tungstenite::Message as Frame;
use tracing::dispatcher::{Dispatch, with_default};

/// A healthy session wakes twice a second.
const STALLED: Duration = Duration::from_secs(30);
/// A healthy one yields far sooner, and if it is only slow, a ping does it no harm.
pub const SPINNING: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Watchdog {
    /// When the runner last woke, unless it has yielded since.
    awake_since: Mutex<Option<Instant>>,
    messenger: OnceLock<ShardMessenger>,
}

impl Watchdog {
    /// Runs `work`, giving up if it goes [`STALLED`] without waking.
    pub async fn unless_stalled<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let (mut work, mut alarm) = (pin!(work), pin!(sleep(STALLED)));
        let note = |at| *self.awake_since.lock().unwrap_or_else(PoisonError::into_inner) = at;
        poll_fn(|context| {
            if alarm.as_mut().poll(context).is_ready() {
                return Poll::Ready(None);
            }
            let now = Instant::now();
            alarm.as_mut().reset(now + STALLED);
            note(Some(now));
            let outcome = work.as_mut().poll(context);
            note(None);
            outcome.map(Some)
        })
        .await
    }

    pub fn attach(&self, messenger: ShardMessenger) {
        let _ = self.messenger.set(messenger);
    }

    /// To be asked from another thread.
    pub fn is_spinning(&self) -> bool {
        let since = *self.awake_since.lock().unwrap_or_else(PoisonError::into_inner);
        since.is_some_and(|since| since.elapsed() > SPINNING)
    }

    /// On a closed connection this write fails, and the runner returns.
    pub fn ping(&self) {
        if let Some(messenger) = self.messenger.get() {
            // Without the warning that the runner has returned already.
            with_default(&Dispatch::none(), || {
                messenger.websocket_message(Frame::Ping(Vec::new()))
            });
        }
    }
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
        let watchdog = Watchdog::default();
        assert_eq!(watchdog.unless_stalled(lively).await, Some(()));
        assert_eq!(watchdog.unless_stalled(sleep(STALLED * 2)).await, None);
        assert!(!watchdog.is_spinning());
    }
}
