//! Slows a caller who floods the game.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use governor::middleware::NoOpMiddleware;
use governor::state::keyed::HashMapStateStore;
use governor::{Quota, RateLimiter};
use jiff::Timestamp;

use crate::app::Clock;
use crate::model::PlayerId;

/// Three requests a second can go on for ever, and forty may come at once.
const QUOTA: Quota =
    Quota::per_second(NonZeroU32::new(3).unwrap()).allow_burst(NonZeroU32::new(40).unwrap());
/// Callers who owe nothing are forgotten after this many requests.
const SWEEP: u32 = 8192;

/// Typing has an account of its own, so that it never costs a move.
type Account = (PlayerId, bool);

pub struct Throttle {
    limiter: RateLimiter<Account, HashMapStateStore<Account>, Elapsed, NoOpMiddleware<Duration>>,
    requests: AtomicU32,
}

impl Throttle {
    pub fn new(clock: Arc<dyn Clock>) -> Self {
        let elapsed = Elapsed { last: Mutex::new((clock.now(), Duration::ZERO)), clock };
        Self {
            limiter: RateLimiter::hashmap_with_clock(QUOTA, elapsed),
            requests: AtomicU32::new(1),
        }
    }

    pub fn admit(&self, player: PlayerId, typing: bool) -> bool {
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(SWEEP) {
            self.limiter.retain_recent();
        }
        self.limiter.check_key(&(player, typing)).is_ok()
    }
}

/// How far the game's clock has moved forward. Setting it back must not leave everyone in debt.
struct Elapsed {
    clock: Arc<dyn Clock>,
    last: Mutex<(Timestamp, Duration)>,
}

impl governor::clock::Clock for Elapsed {
    type Instant = Duration;

    fn now(&self) -> Duration {
        let mut last = self.last.lock().unwrap_or_else(PoisonError::into_inner);
        let now = self.clock.now();
        *last = (now, last.1 + Duration::try_from(now.duration_since(last.0)).unwrap_or_default());
        last.1
    }
}

#[cfg(test)]
mod tests {
    use jiff::SignedDuration;

    use super::*;
    use crate::app::ManualClock;

    #[test]
    fn a_flood_is_slowed_while_fast_play_beside_it_is_not() {
        let clock = Arc::new(ManualClock::new(Timestamp::UNIX_EPOCH));
        let (throttle, mut admitted) = (Throttle::new(clock.clone()), 0);
        for millis in 0..=60_000 {
            admitted += usize::from(throttle.admit(PlayerId(1), false));
            assert!(millis % 333 != 0 || throttle.admit(PlayerId(2), false));
            clock.advance(SignedDuration::from_millis(1));
        }
        assert_eq!(admitted, 40 + 180);
        assert!(throttle.admit(PlayerId(1), true));

        // Neither what was refused nor a clock set back is held against the member.
        clock.advance(SignedDuration::from_hours(-1));
        assert!(throttle.admit(PlayerId(2), false));
        clock.advance(SignedDuration::from_secs(1));
        assert!(throttle.admit(PlayerId(1), false));
    }
}
