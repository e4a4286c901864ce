//! Commands, buttons and the cards that answer them, for any front end that speaks in messages.
//!
//! A front end hands each interaction to [`Chat::answer`], which parses it, takes it through the
//! gate to its use case, and renders the view as a card.

mod action;
mod autocomplete;
mod card;
pub mod catalog;
mod context;
mod help;
mod leaderboard;
mod markup;
#[cfg(test)]
mod message_tests;
mod moderation;
mod modes;
mod options;
mod phrases;
mod platform;
mod play;
mod posts;
mod privacy;
mod refusal;
mod renderer;
mod request;
mod route;
mod solver;
mod stats;

use std::sync::Arc;

pub use action::Action;
pub use card::{Button, Card, Deferral, File, Form, MAX_TEXT, Reply, Style, Suggestion};
use context::{Context, HandlerError};
pub use platform::{CALL_TIMEOUT, DownloadError, Platform, PostLookup, Undelivered};
pub use posts::Post;
pub use request::{Attachment, Input, Place, Request, Sender, Value};
use route::Route;

use crate::app::gate::{Denial, FaultKind};
use crate::app::{App, Refusal};
use crate::text::say;

pub struct Chat {
    app: Arc<App>,
    platform: Arc<dyn Platform>,
}

impl Chat {
    pub fn new(app: Arc<App>, platform: Arc<dyn Platform>) -> Self {
        Self { app, platform }
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn platform(&self) -> &dyn Platform {
        &*self.platform
    }

    /// How to hold a request open if its answer is slow.
    pub fn deferral(&self, request: &Request) -> Deferral {
        Route::of(request).deferral(request)
    }

    /// The reply to a request that was turned away with nothing done.
    pub fn busy(request: &Request) -> Reply {
        apology(request, refusal::card(Refusal::Busy, request))
    }

    /// Answers a request. Dropping the future does not stop the work.
    pub async fn answer(self: &Arc<Self>, request: impl Into<Arc<Request>>) -> Reply {
        let request: Arc<Request> = request.into();
        let route = Route::of(&request);
        let (identity, intent) = (route.identity(&request), route.intent());
        let (chat, asked) = (Arc::clone(self), Arc::clone(&request));
        let work = move |caller| async move {
            match Route::of(&asked).follow(&Context::new(&chat, &asked, caller)).await {
                Ok(reply) => Ok(reply),
                Err(HandlerError::Declined(text)) => Ok(apology(&asked, Card::new([text]))),
                Err(HandlerError::App(error)) => Err(error),
            }
        };
        let card = match self.app.admit(identity, intent, work).await {
            Ok(reply) => return reply,
            Err(Denial::Refused(refusal)) => refusal::card(*refusal, &request),
            Err(Denial::Fault { kind, reference }) => {
                let message = match kind {
                    FaultKind::MaybeSaved => "maybe-saved",
                    FaultKind::NotSaved => "not-saved",
                    FaultKind::Internal => "fault",
                };
                Card::new([say!(request.sender.locale, message, reference = reference)])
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
