//! Sends a reply: as the first answer, or in place of a deferral.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    AutocompleteChoice, CreateAutocompleteResponse, CreateInteractionResponse, MessageFlags,
};
use serenity::http::{LightMethod, Request, Route};
use tokio::time::{Instant, sleep};

use super::{DEADLINE, Envelope, Rest, RestError, form};
use crate::chat::{Button, Card, Deferral, MAX_TEXT, Reply, Style};
use crate::discord::message::Message;
use crate::text::{Locale, say};

/// A larger upload could outlast the deadline, so it follows a deferral.
const QUICK_UPLOAD: usize = 256 << 10;
/// The pauses between tries, in milliseconds.
const PAUSES: [u64; 4] = [100, 400, 1000, 3000];
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

// The types of first answer.
const NEW_MESSAGE: u8 = 4;
const DEFERRED_MESSAGE: u8 = 5;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;
const FORM: u8 = 9;
const LAUNCH: u8 = 12;

/// What an answer can do where it is going.
#[derive(Default)]
pub struct Limits {
    /// In bytes; `None` without Attach Files.
    pub largest_file: Option<usize>,
    /// The interaction came from a message, which can be updated.
    pub on_message: bool,
    pub joined: bool,
}

pub struct Responder {
    pub rest: Arc<Rest>,
    pub envelope: Envelope,
    pub limits: Limits,
    pub began: Instant,
}

/// Where a card shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shown {
    ToAll,
    ToCaller,
    InPlace,
}

/// Which of an interaction's routes takes it there.
#[derive(Clone, Copy)]
enum Via {
    FirstAnswer,
    Original,
    FollowUp,
}

impl Responder {
    /// Gives `reply` as the first answer.
    pub async fn answer(&self, reply: Reply) -> Result<(), RestError> {
        if matches!(reply, Reply::Launch(_)) {
            match self.first(&json!({ "type": LAUNCH })).await {
                Err(cause @ RestError::Refused { .. }) if is_alive(&cause) => {
                    tracing::warn!(%cause, "Discord would not launch the Activity");
                }
                outcome => return outcome,
            }
        }
        let (shown, card) = match self.sort(reply) {
            Ok(card) => card,
            Err(other) => return self.first(&other).await,
        };
        if card.file.as_ref().is_some_and(|file| file.bytes.len() > QUICK_UPLOAD) {
            self.hold(shown).await?;
            return self.deliver(Via::Original, shown, card).await;
        }
        self.deliver(Via::FirstAnswer, shown, card).await
    }

    /// Defers, and gives `reply` when it comes. It must be a card, but need not match `deferral`.
    pub async fn defer(
        &self,
        deferral: &Deferral,
        reply: impl Future<Output = Reply>,
    ) -> Result<(), RestError> {
        let held = match deferral {
            Deferral::Public => Shown::ToAll,
            Deferral::Update if self.limits.on_message => Shown::InPlace,
            _ => Shown::ToCaller,
        };
        self.hold(held).await?;
        let Ok((shown, card)) = self.sort(reply.await) else {
            return Err(RestError::Unsent("only a card can follow a deferral".to_owned()));
        };
        let shown =
            if shown == Shown::InPlace && held != Shown::InPlace { Shown::ToCaller } else { shown };
        if shown == held {
            return self.deliver(Via::Original, shown, card).await;
        }
        if held != Shown::InPlace {
            // While the placeholder stands, a follow-up would take its place and its visibility.
            let delete = Request::new(self.route(Via::Original), LightMethod::Delete);
            match self.send(Via::Original, delete).await {
                Err(gone) if gone.code() == Some(RestError::UNKNOWN_MESSAGE) => {}
                outcome => outcome?,
            }
        }
        self.deliver(Via::FollowUp, shown, card).await
    }

    /// A card and where it shows, or else a response that can only be a first answer.
    fn sort(&self, reply: Reply) -> Result<(Shown, Card), Value> {
        Err(match reply {
            Reply::Public(card) => return Ok((Shown::ToAll, card)),
            Reply::Update(card) if self.limits.on_message => return Ok((Shown::InPlace, card)),
            Reply::Private(card) | Reply::Update(card) | Reply::Launch(card) => {
                return Ok((Shown::ToCaller, card));
            }
            Reply::Form(form) => {
                json!({ "type": FORM, "data": form::modal(form, self.limits.joined) })
            }
            Reply::Suggestions(lines) => {
                let choices =
                    lines.into_iter().map(|line| AutocompleteChoice::new(line.label, line.value));
                let choices = CreateAutocompleteResponse::new().set_choices(choices.collect());
                json!(CreateInteractionResponse::Autocomplete(choices))
            }
        })
    }

    async fn hold(&self, shown: Shown) -> Result<(), RestError> {
        let private = json!({ "flags": MessageFlags::EPHEMERAL });
        self.first(&match shown {
            Shown::ToAll => json!({ "type": DEFERRED_MESSAGE }),
            Shown::ToCaller => json!({ "type": DEFERRED_MESSAGE, "data": private }),
            Shown::InPlace => json!({ "type": DEFERRED_UPDATE }),
        })
        .await
    }

    async fn first(&self, body: &impl Serialize) -> Result<(), RestError> {
        let request = Request::new(self.route(Via::FirstAnswer), LightMethod::Post);
        self.send(Via::FirstAnswer, request.body(Some(serde_json::to_vec(body)?))).await
    }

    /// Sends a card: with its file if that can be done, and else as text.
    async fn deliver(&self, via: Via, shown: Shown, mut card: Card) -> Result<(), RestError> {
        let why_not = match (&card.file, self.limits.largest_file) {
            (None, _) => return self.send_links(via, shown, card).await,
            (Some(_), None) => "file-not-allowed",
            (Some(file), Some(largest)) if file.bytes.len() > largest => "file-too-large",
            (Some(_), Some(_)) => match self.send_card(via, shown, &card).await {
                Err(cause) if may_go_without_file(&cause, via) => {
                    tracing::warn!(%cause, "could not attach a file; sending the text alone");
                    "file-not-taken"
                }
                outcome => return outcome,
            },
        };
        // A picture only repeats the text, but an export is the whole point.
        if card.file.take().is_some_and(|file| file.alt.is_none()) {
            let note = say!(Locale::from_tag(&self.envelope.locale), why_not);
            card.text = format!("{note}\n{}", card.text).chars().take(MAX_TEXT).collect();
        }
        self.send_card(via, shown, &card).await
    }

    /// Discord takes only some addresses for a button, and WEB_URL must not cost anyone a board.
    async fn send_links(&self, via: Via, shown: Shown, mut card: Card) -> Result<(), RestError> {
        let refused = match self.send_card(via, shown, &card).await {
            Err(cause) if cause.code() == Some(RestError::BAD_BODY) => cause,
            outcome => return outcome,
        };
        let is_link = |button: &mut Button| button.style == Style::Link;
        let Some(link) = card.rows.iter_mut().find_map(|row| row.extract_if(.., is_link).next())
        else {
            return Err(refused);
        };
        tracing::warn!("Discord would not take WEB_URL for a button; sending the link as text");
        card.text = format!("<{}>\n{}", link.id, card.text).chars().take(MAX_TEXT).collect();
        self.send_card(via, shown, &card).await
    }

    async fn send_card(&self, via: Via, shown: Shown, card: &Card) -> Result<(), RestError> {
        let (message, private) = (Message::new(card), shown == Shown::ToCaller);
        let request = |method| Request::new(self.route(via), method);
        let request = match via {
            Via::FirstAnswer => {
                let kind = if shown == Shown::InPlace { UPDATE } else { NEW_MESSAGE };
                let message = message.private(private);
                let json =
                    format!(r#"{{"type":{kind},"data":{}}}"#, serde_json::to_string(&message)?);
                message.carry(json, request(LightMethod::Post))
            }
            Via::Original => message.onto(request(LightMethod::Patch))?,
            Via::FollowUp => message.private(private).onto(request(LightMethod::Post))?,
        };
        self.send(via, request).await
    }

    /// Rides out brief faults, as far as that cannot show the member anything twice.
    async fn send(&self, via: Via, request: Request<'_>) -> Result<(), RestError> {
        let expiry = matches!(via, Via::FirstAnswer).then(|| self.began + DEADLINE);
        let mut pauses = PAUSES.map(Duration::from_millis).into_iter();
        loop {
            let error = match self.rest.answer(request.clone(), expiry).await {
                Err(error) if error.code() != Some(RestError::ALREADY_ANSWERED) => error,
                _ => return Ok(()),
            };
            let worthwhile = |pause: &Duration| match via {
                Via::FirstAnswer => self.began.elapsed() + *pause < DEADLINE,
                Via::FollowUp if matches!(error, RestError::Unsure(_)) => false,
                Via::Original | Via::FollowUp => *pause < LONGEST_PAUSE,
            };
            match pauses.next().and_then(|pause| error.pause(pause)).filter(worthwhile) {
                Some(pause) => sleep(pause).await,
                None => return Err(error),
            }
        }
    }

    fn route(&self, via: Via) -> Route<'_> {
        let (application_id, token) = (self.envelope.application_id, self.envelope.token.as_str());
        match via {
            Via::FirstAnswer => {
                Route::InteractionResponse { interaction_id: self.envelope.id, token }
            }
            Via::Original => Route::WebhookOriginalInteractionResponse { application_id, token },
            Via::FollowUp => Route::WebhookFollowupMessages { application_id, token },
        }
    }
}

/// Whether the text alone might get through, and cannot show twice.
fn may_go_without_file(cause: &RestError, via: Via) -> bool {
    match cause {
        RestError::Refused { .. } => is_alive(cause),
        RestError::Unsure(_) => !matches!(via, Via::FollowUp),
        RestError::Limited { .. } | RestError::Unsent(_) => false,
    }
}

/// Whether an interaction still takes an answer after this refusal.
fn is_alive(refusal: &RestError) -> bool {
    use RestError as E;
    !matches!(
        refusal.code(),
        Some(E::UNKNOWN_INTERACTION | E::UNKNOWN_WEBHOOK | E::BAD_WEBHOOK_TOKEN)
    )
}
