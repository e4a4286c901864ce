//! serenity's rate limiter, kept from waiting without bound and from growing for ever.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use reqwest::{Client, Response};
use serenity::http::{Ratelimiter, Request};
use tokio::sync::mpsc;

use super::{RestError, Token};

/// The longest that one request waits in the limiter. Longer waits are the caller's to schedule.
const PATIENCE: Duration = Duration::from_secs(2);

tokio::task_local! {
    /// Hears of each wait that the limiter is about to make for this task's request.
    static WAITS: mpsc::UnboundedSender<Duration>;
}

pub struct Limiter(Ratelimiter);

impl Limiter {
    pub fn new(client: Client, token: &Token) -> Self {
        let mut limiter = Ratelimiter::new(client, token.expose());
        limiter.set_ratelimit_callback(Box::new(|limit| {
            let _ = WAITS.try_with(|waits| waits.send(limit.timeout));
        }));
        Self(limiter)
    }

    /// Gives up while the limiter waits, when it is certain that nothing has been taken.
    pub async fn perform(&self, request: Request<'_>) -> Result<Response, RestError> {
        let (announce, mut waits) = mpsc::unbounded_channel();
        let too_long = async {
            let mut total = Duration::ZERO;
            loop {
                let wait = waits.recv().await?;
                total += wait;
                if total > PATIENCE {
                    return Some(wait);
                }
            }
        };
        tokio::select! {
            biased;
            Some(wait) = too_long => Err(RestError::Limited(Some(wait))),
            response = WAITS.scope(announce, self.0.perform(request)) => Ok(response?),
        }
    }

    /// Drops the buckets that are not in use and hold no limit still in force.
    pub async fn prune(&self) {
        let now = SystemTime::now();
        self.0.routes().write().await.retain(|_, bucket| {
            let in_force = |reset: Option<SystemTime>| reset.is_some_and(|reset| reset > now);
            Arc::strong_count(bucket) > 1
                || bucket.try_lock().is_ok_and(|limit| in_force(limit.reset()))
        });
    }
}

#[cfg(test)]
mod tests {
    use serenity::all::ChannelId;
    use serenity::http::{LightMethod, Route};

    use super::*;

    #[tokio::test]
    async fn pruning_keeps_only_buckets_in_use_or_in_force() {
        let limiter = Limiter::new(Client::new(), &Token::new("token").unwrap());
        let [idle, in_use, in_force] =
            [1, 2, 3].map(|id| Route::ChannelMessages { channel_id: ChannelId::new(id) });
        let routes = limiter.0.routes();
        let bucket = async |route: Route<'_>| {
            routes.write().await.entry(route.ratelimiting_bucket()).or_default().clone()
        };
        bucket(idle).await;
        let _held = bucket(in_use).await;
        let response = axum::http::Response::builder()
            .header("x-ratelimit-reset-after", "3600")
            .body("")
            .unwrap();
        let request = Request::new(in_force, LightMethod::Post);
        bucket(in_force)
            .await
            .lock()
            .await
            .post_hook(&response.into(), &request, &|_| {}, false)
            .await
            .unwrap();

        limiter.prune().await;

        let routes = routes.read().await;
        let kept =
            [idle, in_use, in_force].map(|route| routes.contains_key(&route.ratelimiting_bucket()));
        assert_eq!(kept, [false, true, true]);
    }
}
