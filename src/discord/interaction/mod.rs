//! Answers interactions, and owns their three-second deadline.

mod arrivals;
mod form;
mod responder;
mod translate;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use serde::Deserialize;
use serenity::all::{ApplicationId, Interaction, InteractionId};
use tokio::time::{Instant, timeout_at};
use tokio_util::task::TaskTracker;

use self::arrivals::Arrivals;
use self::responder::{Limits, Responder};
use super::{Registrar, Rest, RestError};
use crate::chat::{Card, Chat, Deferral, Reply, Request};
use crate::text::{Locale, say};

/// Discord forgets an interaction that has no first answer by this age.
const DEADLINE: Duration = Duration::from_secs(3);
/// Work still running at this age is deferred. Quicker work is answered in one request, not two.
const DEFER_AT: Duration = Duration::from_millis(1500);
/// The last age at which an answer can be trusted to arrive. No work starts after it.
const LAST_CALL: Duration = Duration::from_millis(2200);

pub struct Interactions {
    chat: Arc<Chat>,
    rest: Arc<Rest>,
    registrar: Registrar,
    arrivals: Mutex<Arrivals>,
    in_flight: TaskTracker,
}

/// What every interaction has, however little else of it can be read.
#[derive(Deserialize)]
struct Envelope {
    id: InteractionId,
    application_id: ApplicationId,
    token: String,
    #[serde(default)]
    locale: String,
}

impl Interactions {
    pub fn new(chat: Arc<Chat>, rest: Arc<Rest>, registrar: Registrar) -> Self {
        Self { chat, rest, registrar, arrivals: Mutex::default(), in_flight: TaskTracker::new() }
    }

    pub fn accept(self: &Arc<Self>, interaction: Interaction, arrived: Instant) {
        self.remove_if_stray(&interaction);
        let Some((request, envelope, limits)) = translate::read(interaction) else {
            return;
        };
        if let Some(responder) = self.responder(envelope, limits, arrived) {
            let this = self.clone();
            self.in_flight.spawn(async move { report(this.answer(request, responder).await) });
        }
    }

    /// Answers an interaction that serenity could not read.
    pub fn apologise(&self, unread: serde_json::Value, arrived: Instant) {
        const AUTOCOMPLETE: u8 = 4;
        let typing = unread["type"] == AUTOCOMPLETE;
        let Ok(envelope) = Envelope::deserialize(unread) else {
            return;
        };
        let text = say!(Locale::from_tag(&envelope.locale), "unreadable-interaction");
        let reply = if typing {
            Reply::Suggestions(Vec::new())
        } else {
            Reply::Private(Card { text, ..Card::default() })
        };
        if let Some(responder) = self.responder(envelope, Limits::default(), arrived) {
            self.in_flight.spawn(async move { report(responder.answer(reply).await) });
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
        if age > LAST_CALL || self.rest.is_swamped() {
            tracing::debug!(?age, "shed an interaction");
            self.chat.app().metrics().fault("shed");
            return responder.answer(Chat::busy(&request)).await;
        }
        let deferral = self.chat.deferral(&request);
        // A task of its own, so that no commit is cancelled and no work holds up the deferral.
        let (chat, asked) = (self.chat.clone(), request.clone());
        let mut work = self.in_flight.spawn(async move { chat.answer(asked).await });
        let or_busy = |outcome: Result<Reply, _>| outcome.unwrap_or_else(|_| Chat::busy(&request));

        let patience = if matches!(deferral, Deferral::Instead(_)) { LAST_CALL } else { DEFER_AT };
        match (timeout_at(responder.began + patience, &mut work).await, deferral) {
            (Ok(outcome), _) => responder.answer(or_busy(outcome)).await,
            (Err(_), Deferral::Instead(reply)) => responder.answer(reply).await,
            (Err(_), deferral) => {
                let card = async {
                    match or_busy(work.await) {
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
    fn remove_if_stray(&self, interaction: &Interaction) {
        if let Interaction::Command(command) = interaction
            && let Some(server) = command.data.guild_id
            && self.registrar.is_stray(server)
        {
            let registrar = self.registrar.clone();
            tokio::spawn(async move {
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
