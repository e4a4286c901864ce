//! The limits of each route, kept in serenity's buckets.
//!
//! Its `Ratelimiter` would do the sending too. That waits without bound, keeps every bucket for
//! ever, and repeats a request after a 429 that nobody else gets to see.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use futures_util::FutureExt;
use reqwest::Response;
use serenity::http::{LightMethod, Ratelimit, RatelimitingBucket, Request, Route};

use super::RestError;

/// The longest that one request waits for its bucket. Longer waits are the caller's to schedule.
const PATIENCE: Duration = Duration::from_secs(2);

type Buckets = HashMap<RatelimitingBucket, Arc<tokio::sync::Mutex<Ratelimit>>>;

#[derive(Default)]
pub struct Limiter(Mutex<Buckets>);

impl Limiter {
    /// Has `send` send the request, once, when its route allows.
    pub async fn pace<'a, Sent: Future<Output = Result<Response, RestError>>>(
        &self,
        request: Request<'a>,
        send: impl FnOnce(Request<'a>) -> Sent,
    ) -> Result<Response, RestError> {
        let name = request.route_ref().ratelimiting_bucket();
        if name.is_none() {
            return send(request).await;
        }
        let bucket = self.buckets().entry(name).or_default().clone();
        {
            let mut limit = bucket.lock().await;
            match time_to_reset(&limit) {
                Some(wait) if limit.remaining() == 0 && wait > PATIENCE => {
                    return Err(RestError::held_back(wait));
                }
                _ => limit.pre_hook(&request, &|_| {}).await,
            }
        }
        let response = send(request).await?;
        // It reads the headers at once. After a 429 it would then report a request, and sleep.
        let any = Request::new(Route::Gateway, LightMethod::Get);
        bucket.lock().await.post_hook(&response, &any, &|_| {}, false).now_or_never();
        Ok(response)
    }

    /// Drops the buckets that are not in use and hold no limit still in force.
    pub fn prune(&self) {
        self.buckets().retain(|_, bucket| {
            Arc::strong_count(bucket) > 1
                || bucket.try_lock().is_ok_and(|limit| time_to_reset(&limit).is_some())
        });
    }

    fn buckets(&self) -> MutexGuard<'_, Buckets> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn time_to_reset(limit: &Ratelimit) -> Option<Duration> {
    limit.reset()?.duration_since(SystemTime::now()).ok()
}

#[cfg(test)]
mod tests {
    use serenity::all::ChannelId;

    use super::*;

    fn route(channel: u64) -> Route<'static> {
        Route::ChannelMessages { channel_id: ChannelId::new(channel) }
    }

    /// Posts, and is told that this many more may follow in so many seconds.
    async fn post(
        limiter: &Limiter,
        channel: u64,
        left: u32,
        seconds: u32,
    ) -> Result<(), RestError> {
        let response = axum::http::Response::builder()
            .header("x-ratelimit-remaining", left)
            .header("x-ratelimit-reset-after", seconds);
        let send = |_| async { Ok(response.body("").unwrap().into()) };
        limiter.pace(Request::new(route(channel), LightMethod::Post), send).await.map(drop)
    }

    #[tokio::test(start_paused = true)]
    async fn a_spent_route_is_waited_for_briefly_or_not_at_all() {
        let (limiter, start) = (Limiter::default(), tokio::time::Instant::now());
        post(&limiter, 1, 0, 3600).await.unwrap();
        let held = post(&limiter, 1, 0, 0).await.unwrap_err();
        assert!(held.pause(Duration::ZERO).unwrap() > PATIENCE);
        post(&limiter, 2, 0, 2).await.unwrap();
        assert!(start.elapsed().is_zero());
        post(&limiter, 2, 4, 2).await.unwrap();
        assert!(!start.elapsed().is_zero());
    }

    #[tokio::test]
    async fn pruning_keeps_only_buckets_in_use_or_in_force() {
        let limiter = Limiter::default();
        for (channel, seconds) in [(1, 0), (2, 0), (3, 3600)] {
            post(&limiter, channel, 4, seconds).await.unwrap();
        }
        let bucket =
            |channel| limiter.buckets().get(&route(channel).ratelimiting_bucket()).cloned();
        let _in_use = bucket(2);
        limiter.prune();
        assert_eq!([1, 2, 3].map(|channel| bucket(channel).is_some()), [false, true, true]);
    }
}
