//! How many of this process's shards can hear Discord.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

#[derive(Debug, Clone, Default)]
pub struct Readiness(Arc<Counts>);

#[derive(Debug, Default)]
struct Counts {
    wanted: AtomicU32,
    connected: AtomicU32,
}

/// Counts a shard as connected until it is dropped.
pub struct Connected<'a>(&'a Counts);

impl Readiness {
    pub fn connected(&self) -> u32 {
        self.0.connected.load(Ordering::Relaxed)
    }

    pub fn is_ready(&self) -> bool {
        let wanted = self.0.wanted.load(Ordering::Relaxed);
        wanted > 0 && self.connected() == wanted
    }

    pub(super) fn expect(&self, shards: u32) {
        self.0.wanted.store(shards, Ordering::Relaxed);
    }

    pub(super) fn count_one(&self) -> Connected<'_> {
        self.0.connected.fetch_add(1, Ordering::Relaxed);
        Connected(&self.0)
    }
}

impl Drop for Connected<'_> {
    fn drop(&mut self) {
        self.0.connected.fetch_sub(1, Ordering::Relaxed);
    }
}
