//! How much runs at once. Each kind of request has a budget of its own, so that waiting writes
//! starve no read, and it is turned away before it has cost anything.

use std::time::Duration;

use crate::app::fair_queue::{FairQueue, Limits, Turn};
use crate::model::ServerId;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Budget {
    /// A move on a board that is under way.
    Move,
    /// Opening a board, or any other small change.
    Start,
    Read,
    /// Suggestions while a word is typed, which are throttled apart and soon useless.
    Typing,
    /// Work on a whole list or file.
    Heavy,
}

pub struct Admission {
    writes: FairQueue,
    reads: FairQueue,
    heavy: FairQueue,
}

impl Admission {
    pub fn new() -> Self {
        Self {
            writes: FairQueue::new(Limits { at_once: 256, at_once_a_server: 96, waiting: 8192 }),
            reads: FairQueue::new(Limits { at_once: 128, at_once_a_server: 16, waiting: 4096 }),
            // Each may hold a file and its list, so these bound the memory of imports.
            heavy: FairQueue::new(Limits { at_once: 3, at_once_a_server: 1, waiting: 64 }),
        }
    }

    pub async fn turn(&self, server: Option<ServerId>, budget: Budget) -> Option<Turn> {
        // Moves put up with a longer line than starts, so under load the games under way go on.
        let (queue, patience) = match budget {
            Budget::Move => (&self.writes, 4000),
            Budget::Start => (&self.writes, 2500),
            Budget::Read => (&self.reads, 500),
            Budget::Typing => (&self.reads, 100),
            Budget::Heavy => (&self.heavy, 30_000),
        };
        queue.turn(server, Duration::from_millis(patience)).await
    }
}
