//! Following rounds as they change, in this process or any other.

#[cfg(test)]
mod tests;

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use tokio::sync::broadcast::Receiver;
use tokio::time::{Instant, timeout_at};

use super::App;
use crate::model::{Event, PlayerId, RoundId};
use crate::store::{Heard, Store};

/// A process that dies between a commit and its notification leaves no sign of the gap.
const RECHECK: Duration = Duration::from_secs(15);
const RETRY: Duration = Duration::from_secs(1);

/// Hears of every commit. For the rounds that it follows it misses nothing: after falling behind,
/// or losing the database, it compares revisions and gives one event for each thing that changed.
pub struct Listener {
    store: Store,
    heard: Receiver<Heard>,
    revisions: HashMap<RoundId, HashMap<Option<PlayerId>, u32>>,
    /// Rounds to compare, and what comparing has found.
    unchecked: Vec<RoundId>,
    found: VecDeque<Event>,
    next_check: Instant,
}

impl App {
    pub fn listen(&self) -> Listener {
        Listener {
            store: self.store.clone(),
            heard: self.store.subscribe(),
            revisions: HashMap::new(),
            unchecked: Vec::new(),
            found: VecDeque::new(),
            next_check: Instant::now() + RECHECK,
        }
    }
}

impl Listener {
    /// The next events will include the round and each of its boards as they stand.
    pub fn follow(&mut self, round: RoundId) {
        self.revisions.entry(round).or_insert_with(|| {
            self.unchecked.push(round);
            HashMap::new()
        });
    }

    pub fn unfollow(&mut self, round: RoundId) {
        self.revisions.remove(&round);
    }

    /// It may be cancelled, and loses nothing.
    pub async fn next(&mut self) -> Event {
        loop {
            let event = match (self.found.pop_front(), self.unchecked.last()) {
                (Some(event), _) => Some(event),
                (None, Some(&round)) => self.check(round).await,
                (None, None) => self.hear().await,
            };
            if let Some(event) = event.filter(|event| self.is_news(event)) {
                return event;
            }
        }
    }

    async fn check(&mut self, round: RoundId) -> Option<Event> {
        match self.store.read().revisions(round).await {
            Ok(revisions) => {
                self.unchecked.pop();
                self.found.extend(revisions);
            }
            Err(error) => {
                tracing::warn!(%error, "cannot catch up on a round");
                tokio::time::sleep(RETRY).await;
            }
        }
        self.found.pop_front()
    }

    async fn hear(&mut self) -> Option<Event> {
        if Instant::now() < self.next_check
            && let Ok(Ok(Heard::Event(event))) =
                timeout_at(self.next_check, self.heard.recv()).await
        {
            return Some(event);
        }
        self.unchecked = self.revisions.keys().copied().collect();
        self.next_check = Instant::now() + RECHECK;
        None
    }

    fn is_news(&mut self, event: &Event) -> bool {
        let Some(known) = self.revisions.get_mut(&event.round) else {
            return true;
        };
        let is_newer = known.get(&event.board).is_none_or(|&revision| revision < event.revision);
        if is_newer {
            known.insert(event.board, event.revision);
        }
        is_newer
    }
}
