//! Commands, buttons and the cards that answer them, for any front end.
//!
//! A front end hands each interaction to [`Chat::answer`], which throttles it, parses and
//! authorises it, runs its use case and renders a card.

mod action;
mod autocomplete;
mod card;
pub mod catalog;
mod context;
mod help;
mod leaderboard;
mod locale;
mod markup;
mod metrics;
mod moderation;
mod options;
mod phrases;
pub mod pictures;
mod platform;
mod play;
mod privacy;
mod refusal;
mod request;
mod route;
mod solver;
mod stats;
mod studio;
mod throttle;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use futures_util::FutureExt;
use tokio::sync::Semaphore;

pub use card::{Button, Card, Deferral, File, Form, MAX_TEXT, Reply, Style, Suggestion};
use context::Failure;
pub use locale::Locale;
pub(crate) use locale::say;
pub use metrics::Metrics;
pub use platform::{
    CALL_TIMEOUT, DownloadError, Permission, Permissions, Platform, Sighting, Undelivered,
};
pub use play::posts::Post;
pub use request::{Attachment, Caller, Input, Place, Request, Value};
use route::Route;
use studio::Studio;
use throttle::Throttle;

use crate::app::{App, Error};
use crate::store::StoreError;

/// Past this many requests at once, a new one would only slow the rest, so it is turned away.
const MAX_IN_FLIGHT: usize = 256;

pub struct Chat {
    app: Arc<App>,
    platform: Arc<dyn Platform>,
    throttle: Option<Throttle>,
    in_flight: Semaphore,
    studio: Studio,
    metrics: Metrics,
}

impl Chat {
    /// With `throttle`, a member who floods the bot is slowed.
    pub fn new(app: Arc<App>, platform: Arc<dyn Platform>, throttle: bool) -> Self {
        Self {
            app,
            platform,
            throttle: throttle.then(Throttle::new),
            in_flight: Semaphore::new(MAX_IN_FLIGHT),
            studio: Studio::new(),
            metrics: Metrics::new(),
        }
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn platform(&self) -> &dyn Platform {
        &*self.platform
    }

    pub fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    /// How to hold a request open if its answer is slow.
    pub fn deferral(&self, request: &Request) -> Deferral {
        Route::of(request).deferral(request)
    }

    /// The reply to a request that was turned away with nothing done.
    pub fn busy(request: &Request) -> Reply {
        apology(request, Card::new([say!(request.caller.locale, "busy")]))
    }

    /// Answers a request. It may commit, so never cancel it: defer instead.
    pub async fn answer(&self, request: Request) -> Reply {
        let (started, locale) = (Instant::now(), request.caller.locale);
        if self.throttle.as_ref().is_some_and(|throttle| !throttle.admit(&request, self.app.now()))
        {
            return apology(&request, Card::new([say!(locale, "slow-down")]));
        }
        let Ok(_slot) = self.in_flight.try_acquire() else {
            self.metrics.fault("shed");
            return Self::busy(&request);
        };
        let route = Route::of(&request);
        let label = route.label();
        let outcome = AssertUnwindSafe(route.follow(self, &request)).catch_unwind().await;
        self.metrics.answered(label, started.elapsed());
        let card = match outcome.unwrap_or_else(|_| Err(Error::fault("a handler panicked").into()))
        {
            Ok(reply) => return reply,
            Err(Failure::Declined(text)) => Card::new([text]),
            Err(Failure::App(Error::Refused(refusal))) => refusal::card(*refusal, &request),
            Err(Failure::App(error)) => {
                let reference = format!("{:06X}", rand::random_range(0..1 << 24));
                tracing::error!(reference, request = label, %error, "a request failed");
                let (kind, message) = match error {
                    Error::Store(StoreError::Unconfirmed(_)) => ("database", "maybe-saved"),
                    Error::Store(_) => ("database", "not-saved"),
                    _ => ("internal", "fault"),
                };
                self.metrics.fault(kind);
                Card::new([say!(locale, message, reference = reference)])
            }
        };
        apology(&request, card)
    }
}

/// Autocomplete can show no message, so there it is an empty list.
fn apology(request: &Request, card: Card) -> Reply {
    match request.input {
        Input::Autocomplete { .. } => Reply::Suggestions(Vec::new()),
        _ => Reply::Private(card),
    }
}
