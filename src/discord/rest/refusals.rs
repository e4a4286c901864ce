//! Keeps this address from being banned: Discord does that after 10,000 responses of 401, 403 or
//! 429 in ten minutes.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::{Response, StatusCode};
use tokio::time::Instant;

use super::RestError;

const WINDOW: Duration = Duration::from_secs(600);
/// At this many, what can wait does.
const STOP_CALLS_AT: usize = 5_000;
/// At this many answers stop too, since a ban would silence them for longer.
const STOP_ANSWERS_AT: usize = 9_000;
/// For a global limit that names no delay.
const USUAL_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Default)]
pub struct Refusals(Mutex<Record>);

#[derive(Default)]
struct Record {
    /// Oldest first.
    times: VecDeque<Instant>,
    /// The end of a global rate limit, which does not cover answers.
    paused_until: Option<Instant>,
}

impl Refusals {
    /// How many there were in the last ten minutes.
    pub fn count(&self) -> usize {
        self.record().times.len()
    }

    pub(super) fn admit_call(&self) -> Result<(), RestError> {
        let record = self.record();
        not_before(record.fewer_than(STOP_CALLS_AT).max(record.paused_until))
    }

    pub(super) fn admit_answer(&self) -> Result<(), RestError> {
        not_before(self.record().fewer_than(STOP_ANSWERS_AT))
    }

    /// Passes a successful response through, and learns from any other.
    pub(super) async fn check(&self, response: Response) -> Result<Response, RestError> {
        if is_counted(&response) {
            let mut record = self.record();
            record.times.push_back(Instant::now());
            if record.times.len() == STOP_CALLS_AT {
                tracing::warn!("Discord is refusing so many requests that posts are held back");
            }
        }
        let outcome = RestError::check(response).await;
        if let Err(RestError::Limited { wait, global: true }) = outcome {
            let until = Instant::now() + wait.unwrap_or(USUAL_PAUSE).min(LONGEST_PAUSE);
            let mut record = self.record();
            record.paused_until = record.paused_until.max(Some(until));
        }
        outcome
    }

    fn record(&self) -> MutexGuard<'_, Record> {
        let mut record = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        while record.times.pop_front_if(|time| time.elapsed() >= WINDOW).is_some() {}
        record
    }
}

impl Record {
    /// When there will be fewer than `limit` again, unless there are now.
    fn fewer_than(&self, limit: usize) -> Option<Instant> {
        Some(*self.times.get(self.times.len().checked_sub(limit)?)? + WINDOW)
    }
}

fn not_before(time: Option<Instant>) -> Result<(), RestError> {
    let wait = time.map(|time| time.saturating_duration_since(Instant::now()));
    wait.filter(|wait| !wait.is_zero()).map_or(Ok(()), |wait| Err(RestError::held_back(wait)))
}

/// A limit that the bot shares with others, such as a channel's, is not held against it.
fn is_counted(response: &Response) -> bool {
    match response.status() {
        StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => true,
        StatusCode::TOO_MANY_REQUESTS => {
            response.headers().get("x-ratelimit-scope").is_none_or(|scope| scope != "shared")
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    async fn hear(refusals: &Refusals, status: u16, header: (&str, &str), body: &'static str) {
        let response = axum::http::Response::builder().status(status).header(header.0, header.1);
        let _ = refusals.check(response.body(body).unwrap().into()).await;
    }

    fn wait(admission: Result<(), RestError>) -> Option<u64> {
        Some(admission.err()?.pause(Duration::ZERO)?.as_secs())
    }

    #[tokio::test(start_paused = true)]
    async fn calls_stop_first_and_answers_short_of_the_ban_until_old_refusals_lapse() {
        let refusals = Refusals::default();
        let waits = || (wait(refusals.admit_call()), wait(refusals.admit_answer()));
        let refuse = async |times| {
            for status in [401, 403, 429].into_iter().cycle().take(times) {
                hear(&refusals, status, ("x-ratelimit-scope", "user"), "{}").await;
            }
        };
        refuse(4_999).await;
        for status in [200, 400, 404, 429, 503] {
            hear(&refusals, status, ("x-ratelimit-scope", "shared"), "{}").await;
        }
        assert_eq!(waits(), (None, None));
        advance(Duration::from_secs(100)).await;
        refuse(1).await;
        assert_eq!(waits(), (Some(500), None));
        refuse(4_000).await;
        assert_eq!(waits(), (Some(500), Some(500)));
        advance(Duration::from_secs(500)).await;
        assert_eq!((waits(), refusals.count()), ((None, None), 4_001));
    }

    #[tokio::test(start_paused = true)]
    async fn a_global_limit_holds_every_call_and_no_answer() {
        for (header, body, held) in [
            (("x-ratelimit-global", "true"), r#"{"retry_after": 7}"#, Some(7)),
            (("retry-after", "7"), r#"{"global": true}"#, Some(7)),
            (("retry-after", "3600"), "error code: 1015", Some(3600)),
            (("retry-after", "1e18"), r#"{"global": true}"#, Some(86_400)),
            (("retry-after", "7"), r#"{"global": false}"#, None),
        ] {
            let refusals = Refusals::default();
            hear(&refusals, 429, header, body).await;
            assert_eq!((wait(refusals.admit_call()), wait(refusals.admit_answer())), (held, None));
        }
    }
}
