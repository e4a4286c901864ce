//! Tells whether an interaction is new, and how old it already is.

use std::collections::BTreeSet;
use std::time::Duration;

use tokio::time::Instant;

/// How long ids are kept, in milliseconds. An older repeat is shed for its age.
const MEMORY: u64 = 60_000;
/// The share of passing time by which the two clocks are allowed to drift apart.
const DRIFT: f64 = 0.05;

/// An id tells when Discord made it, but by Discord's clock, and ours may be wrong. So ages are
/// measured against the quickest recent arrival instead.
#[derive(Default)]
pub struct Arrivals {
    seen: BTreeSet<u64>,
    /// When the quickest was made, in Discord's milliseconds, and when it arrived.
    quickest: Option<(u64, Instant)>,
}

impl Arrivals {
    /// When the interaction began, by our clock, or `None` if it has come before.
    pub fn admit(&mut self, id: u64, arrived: Instant) -> Option<Instant> {
        if !self.seen.insert(id) {
            return None;
        }
        let made = id >> 22;
        while self.seen.first().is_some_and(|oldest| (oldest >> 22) + MEMORY < made) {
            self.seen.pop_first();
        }

        let delay = self.quickest.map_or(0.0, |(quickest_made, quickest_arrived)| {
            let here = arrived.duration_since(quickest_arrived).as_secs_f64();
            let there = (made as f64 - quickest_made as f64) / 1000.0;
            here * (1.0 - DRIFT) - there
        });
        if delay <= 0.0 {
            self.quickest = Some((made, arrived));
            return Some(arrived);
        }
        Some(arrived.checked_sub(Duration::from_secs_f64(delay)).unwrap_or(arrived))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOON: u64 = 378_000_000_000;

    /// The age, in milliseconds, of an interaction made and received at these times.
    fn age(arrivals: &mut Arrivals, start: Instant, made: u64, received: u64) -> Option<u128> {
        let arrived = start + Duration::from_millis(received);
        Some((arrived - arrivals.admit((NOON + made) << 22, arrived)?).as_millis())
    }

    #[test]
    fn a_repeat_is_refused_or_too_old() {
        let (mut arrivals, start) = (Arrivals::default(), Instant::now());
        assert_eq!(age(&mut arrivals, start, 0, 0), Some(0));
        assert_eq!(age(&mut arrivals, start, 0, 10), None);
        assert_eq!(age(&mut arrivals, start, 100_000, 100_000), Some(0));
        assert_eq!(arrivals.seen.len(), 1);
        assert_eq!(age(&mut arrivals, start, 0, 100_000), Some(100_000));
    }

    #[test]
    fn a_backlog_shows_as_age() {
        let (mut arrivals, start) = (Arrivals::default(), Instant::now());
        age(&mut arrivals, start, 0, 0);
        assert!((2700..=3000).contains(&age(&mut arrivals, start, 1000, 4000).unwrap()));
        assert_eq!(age(&mut arrivals, start, 5000, 5000), Some(0));
    }

    #[test]
    fn a_fast_clock_does_not() {
        let (mut arrivals, start) = (Arrivals::default(), Instant::now());
        for minute in 0..1000 {
            assert_eq!(age(&mut arrivals, start, minute * 60_000, minute * 60_600), Some(0));
        }
    }
}
