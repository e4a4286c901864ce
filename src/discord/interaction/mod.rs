//! Answers interactions, and owns their three-second deadline.

mod arrivals;
mod form;
mod from_serenity;
mod payload;
mod responder;
mod translate;

use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{ApplicationId, GuildId, InteractionId, InteractionType};
use tokio::runtime::Handle;
use tokio::time::{Instant, timeout_at};
use tokio_util::task::TaskTracker;

pub use self::arrivals::Arrivals;
pub use self::payload::Interaction;
use self::responder::{Limits, Responder};
use self::translate::Unread;
use super::{Registrar, Rest, RestError};
use crate::chat::{Card, Chat, Deferral, Reply, Request};
use crate::text::{Locale, say};

/// Discord forgets an interaction that has no first answer by this age.
const DEADLINE: Duration = Duration::from_secs(3);
/// Work still running at this age is deferred. Quicker work is answered in one request, not two.
const DEFER_AT: Duration = Duration::from_millis(1500);
/// The last age at which an answer can be trusted to arrive. No work starts after it.
const LAST_CALL: Duration = Duration::from_millis(2200);

/// Past this many in hand, the machine is too far behind even to apologise: each apology would
/// cost an answer to someone who can still be served.
const MOST_IN_HAND: usize = 4096;

pub struct Interactions {
    chat: Arc<Chat>,
    rest: Arc<Rest>,
    registrar: Registrar,
    arrivals: Mutex<Arrivals>,
    in_flight: TaskTracker,
    /// Interactions arrive on their shard's thread, and are answered here.
    runtime: Handle,
}

/// What every interaction has, however little else of it can be read.
#[derive(Deserialize)]
struct Envelope {
    id: InteractionId,
    #[serde(rename = "type")]
    kind: InteractionType,
    application_id: ApplicationId,
    token: String,
    #[serde(default)]
    locale: String,
}

impl Interactions {
    pub fn new(chat: Arc<Chat>, rest: Arc<Rest>, registrar: Registrar) -> Self {
        Self {
            chat,
            rest,
            registrar,
            arrivals: Mutex::default(),
            in_flight: TaskTracker::new(),
            runtime: Handle::current(),
        }
    }

    pub fn accept(self: &Arc<Self>, interaction: Interaction, arrived: Instant) {
        if self.in_flight.len() >= MOST_IN_HAND {
            return self.chat.app().metrics().fault("shed");
        }
        if let Some(server) = interaction.data.guild_id {
            self.remove_if_stray(server);
        }
        let (envelope, read) = translate::read(interaction);
        let (request, limits) = match read {
            Ok(read) => read,
            Err(unread) => {
                tracing::warn!("could not read an interaction: {unread}");
                let lost_text = matches!(unread, Unread::FormText);
                let id = if lost_text { "unreadable-form" } else { "unreadable-interaction" };
                let text = say!(Locale::from_tag(&envelope.locale), id);
                return self.turn_away(envelope, text, arrived);
            }
        };
        if let Some(responder) = self.responder(envelope, limits, arrived) {
            let this = self.clone();
            let answer = async move { report(this.answer(request, responder).await) };
            self.in_flight.spawn_on(answer, &self.runtime);
        }
    }

    /// Answers an interaction that is not of the shape that the bot knows.
    pub fn apologise(&self, unread: &serde_json::Value, arrived: Instant) {
        if let Ok(envelope) = Envelope::deserialize(unread) {
            let text = say!(Locale::from_tag(&envelope.locale), "unreadable-interaction");
            self.turn_away(envelope, text, arrived);
        }
    }

    fn turn_away(&self, envelope: Envelope, text: String, arrived: Instant) {
        let reply = match envelope.kind {
            InteractionType::Autocomplete => Reply::Suggestions(Vec::new()),
            _ => Reply::Private(Card { text, ..Card::default() }),
        };
        if let Some(responder) = self.responder(envelope, Limits::default(), arrived) {
            let answer = async move { report(responder.answer(reply).await) };
            self.in_flight.spawn_on(answer, &self.runtime);
        }
    }

    /// Waits for the answers in flight.
    pub async fn finish(&self) {
        self.in_flight.close();
        self.in_flight.wait().await;
    }

    /// `None` for an interaction that was delivered before.
    fn responder(&self, envelope: Envelope, limits: Limits, arrived: Instant) -> Option<Responder> {
        let mut arrivals = self.arrivals.lock().unwrap_or_else(PoisonError::into_inner);
        let began = arrivals.admit(envelope.id.get(), arrived)?;
        Some(Responder { rest: self.rest.clone(), envelope, limits, began })
    }

    async fn answer(&self, request: Request, responder: Responder) -> Result<(), RestError> {
        let age = responder.began.elapsed();
        if age > LAST_CALL {
            tracing::debug!(?age, "shed an interaction");
            self.chat.app().metrics().fault("shed");
            return responder.answer(Chat::busy(&request)).await;
        }
        let deferral = self.chat.deferral(&request);
        let request = Arc::new(request);
        let mut work = pin!(self.chat.answer(request.clone()));
        let patience = if matches!(deferral, Deferral::Instead(_)) { LAST_CALL } else { DEFER_AT };
        match (timeout_at(responder.began + patience, &mut work).await, deferral) {
            (Ok(reply), _) | (Err(_), Deferral::Instead(reply)) => responder.answer(reply).await,
            (Err(_), deferral) => {
                let card = async {
                    match work.await {
                        // These can only be first answers.
                        Reply::Form(_) | Reply::Suggestions(_) => Chat::busy(&request),
                        card => card,
                    }
                };
                responder.defer(&deferral, card).await
            }
        }
    }

    /// A command registered in a server that is not the configured one shows there twice.
    fn remove_if_stray(&self, server: GuildId) {
        if self.registrar.is_stray(server) {
            let registrar = self.registrar.clone();
            self.runtime.spawn(async move {
                if let Err(error) = registrar.empty(Some(server)).await {
                    tracing::warn!(%server, "{error}");
                }
            });
        }
    }
}

fn report(outcome: Result<(), RestError>) {
    if let Err(cause) = outcome {
        tracing::warn!(%cause, "could not answer an interaction");
    }
}
