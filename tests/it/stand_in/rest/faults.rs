//! Faults that a test can script.

use std::time::{Duration, Instant};

use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::{Call, Route, World, error, reply};

#[derive(Debug, Clone, Copy)]
pub enum Fault {
    /// Refuses with this status and this code of Discord's.
    Error(u16, u32),
    /// A 429, with or without a delay. Coming back before the delay is over is a breach.
    RateLimit(Option<Duration>),
    /// A 429 on all routes but those of interactions. Using any of them meanwhile is a breach.
    GlobalLimit(Duration),
    /// A 502 whose body is not JSON.
    BadGateway,
    /// Does nothing, and never answers.
    Hang,
    /// Does the work, then never answers.
    TakeAndHang,
    /// Does the work, then answers 502.
    TakeAndFail,
    /// Does the work this much later.
    Delay(Duration),
}

pub struct Scripted {
    pub route: Route,
    /// The one channel where it strikes, if not everywhere.
    pub channel: Option<u64>,
    pub fault: Fault,
    pub times: usize,
}

impl World {
    pub(super) fn take_fault(&mut self, call: &Call) -> Option<Fault> {
        let mut scripted =
            self.faults.iter_mut().filter(|next| next.route == call.route && next.times > 0);
        let next =
            scripted.find(|next| next.channel.is_none_or(|id| call.ids.first() == Some(&id)))?;
        next.times -= 1;
        Some(next.fault)
    }
}

impl Fault {
    /// The response, or `None` to leave the request hanging.
    pub(super) fn strike(self, world: &mut World, call: &Call) -> Option<Response> {
        let bad_gateway =
            || (axum::http::StatusCode::BAD_GATEWAY, "<html>Bad gateway</html>").into_response();
        match self {
            Self::Error(status, code) => Some(error(status, code)),
            Self::RateLimit(None) => {
                Some(reply(429, &json!({ "message": "You are being rate limited." })))
            }
            Self::RateLimit(Some(delay)) => {
                world.limited.insert(call.path.clone(), Instant::now() + delay);
                let seconds = delay.as_secs_f64();
                let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": false });
                Some(
                    ([(RETRY_AFTER, seconds.ceil().to_string())], reply(429, &body))
                        .into_response(),
                )
            }
            Self::GlobalLimit(delay) => {
                // Requests that are on their way cannot know.
                let now = Instant::now();
                world.paused = Some(now + Duration::from_millis(500)..now + delay);
                let seconds = delay.as_secs_f64();
                let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": true });
                let headers = [
                    ("retry-after", seconds.ceil().to_string()),
                    ("x-ratelimit-global", "true".to_owned()),
                    ("x-ratelimit-scope", "global".to_owned()),
                ];
                Some((headers, reply(429, &body)).into_response())
            }
            Self::BadGateway => Some(bad_gateway()),
            Self::Hang => None,
            Self::TakeAndHang | Self::TakeAndFail => {
                world.respond(call);
                if let Some(asked) = call.ids.last().and_then(|id| world.interactions.get_mut(id)) {
                    asked.spoiled = true;
                }
                matches!(self, Self::TakeAndFail).then(bad_gateway)
            }
            Self::Delay(_) => Some(world.respond(call)),
        }
    }
}
