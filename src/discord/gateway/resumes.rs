//! How soon a session may be resumed. serenity would do it at once, and for ever.

use std::time::Duration;

use tokio::time::Instant;

const SHORTEST_PAUSE: Duration = Duration::from_millis(250);
/// Well short of the time after which a session counts as stalled.
const LONGEST_PAUSE: Duration = Duration::from_secs(16);
/// A connection that lasts this long ends the backing off.
const STEADY: Duration = Duration::from_secs(60);
const MOST_FAILURES: u32 = 4;

#[derive(Default)]
pub struct Resumes {
    pause: Duration,
    /// Tries since Discord last took one.
    tries: u32,
    connected_at: Option<Instant>,
}

impl Resumes {
    pub fn connected(&mut self) {
        self.tries = 0;
        self.connected_at = Some(Instant::now());
    }

    /// The pause before the next try, or `None` when it is time for a new session.
    pub fn next_pause(&mut self) -> Option<Duration> {
        if self.connected_at.take().is_some_and(|at| at.elapsed() >= STEADY) {
            self.pause = Duration::ZERO;
        }
        let pause = self.pause;
        self.pause = (pause * 2).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        self.tries += 1;
        (self.tries <= MOST_FAILURES).then_some(pause)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn failures_are_spaced_and_then_given_up() {
        let mut resumes = Resumes::default();
        let pauses = std::iter::from_fn(|| resumes.next_pause()).take(9);
        assert_eq!(pauses.map(|pause| pause.as_millis()).collect::<Vec<_>>(), [0, 250, 500, 1000]);
    }

    #[tokio::test(start_paused = true)]
    async fn only_a_connection_that_lasts_ends_the_backing_off() {
        let mut resumes = Resumes::default();
        let flap = |_| {
            resumes.connected();
            resumes.next_pause().unwrap().as_secs()
        };
        assert_eq!([(); 9].map(flap), [0, 0, 0, 1, 2, 4, 8, 16, 16]);
        resumes.connected();
        tokio::time::advance(STEADY).await;
        assert_eq!(resumes.next_pause(), Some(Duration::ZERO));
    }
}
