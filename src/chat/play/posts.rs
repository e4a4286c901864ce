//! What the outbox says. Each post is rendered from its round at the moment it is sent.

use super::results;
use crate::app::Result;
use crate::app::rounds::summary::Summary;
use crate::chat::action::Action;
use crate::chat::markup::relative;
use crate::chat::{Button, Card, Chat, Locale, phrases, say};
use crate::store::{MessageId, RoundKind, ServerId, Task};

/// A card for a channel.
#[derive(Debug, Clone)]
pub struct Post {
    pub card: Card,
    /// The id of a button by which it can be found again.
    pub marker: String,
    /// The round's post, once there is one.
    pub message: Option<MessageId>,
    /// It is too late to be worth posting.
    pub stale: bool,
}

impl Chat {
    /// Renders a task of the outbox. `None` if there is nothing to say any more.
    pub async fn post(&self, server: ServerId, task: Task) -> Result<Option<Post>> {
        let Some(round) = task.round() else {
            let locale = Locale::of_server(&self.app.server(server).await?);
            let card = Card::new([say!(locale, "greeting")]).row([todays(locale)]);
            return Ok(Some(Post {
                card,
                marker: Action::Daily.to_string(),
                message: None,
                stale: false,
            }));
        };
        let summary = self.app.summary(server, round).await?;
        let Some(summary) = summary.filter(|summary| summary.server.left_at.is_none()) else {
            return Ok(None);
        };
        let (round, locale) = (&summary.round, Locale::of_server(&summary.server));
        let (card, marker) = match (task, round.kind, &summary.outcome) {
            (Task::Results(..), _, Some(outcome)) => {
                (results::challenge(self, &summary, outcome, locale).await, Action::Again(round.id))
            }
            (_, RoundKind::Daily, Some(outcome)) => {
                let above = Card::default().row([todays(locale)]);
                (
                    results::recap(self, above, &summary, outcome, locale).await,
                    Action::Play(round.id),
                )
            }
            (_, RoundKind::Daily, None) => {
                let mut card = daily(&summary, matches!(task, Task::Post(..)), locale);
                if let Some(previous) = self.app.previous_daily(&summary).await?
                    && let Some(outcome) = &previous.outcome
                {
                    card = results::recap(self, card, &previous, outcome, locale).await;
                }
                (card, Action::Play(round.id))
            }
            _ => (challenge(&summary, locale), Action::Play(round.id)),
        };
        let moved =
            round.kind == RoundKind::Daily && summary.server.daily.channel != task.channel();
        let stale = matches!(task, Task::Post(..)) && (moved || !round.admits(self.app.now()));
        let message = round.message.filter(|_| round.channel == task.channel());
        Ok(Some(Post { card, marker: marker.to_string(), message, stale }))
    }
}

pub fn challenge(summary: &Summary, locale: Locale) -> Card {
    let Summary { round, finished, mask, .. } = summary;
    let open = round.closed_at.is_none();
    let clock = match round.deadline {
        Some(deadline) if open => say!(locale, "ends", when = relative(deadline)),
        _ if round.cancelled => say!(locale, "cancelled"),
        _ => say!(locale, "closed"),
    };
    let lines = [
        format!("### {}", phrases::title(round, mask, locale)),
        format!("{} · {clock}", phrases::par(&round.puzzle, locale)),
        say!(locale, "finished-count", count = *finished),
    ];
    let unranked = (!round.ranked).then(|| format!("-# {}", say!(locale, "unranked")));
    let play =
        Button::new(Action::Play(round.id), say!(locale, "button-play")).primary().enabled(open);
    Card::new(lines.into_iter().chain(unranked)).row([play])
}

fn daily(summary: &Summary, pings: bool, locale: Locale) -> Card {
    let Summary { round, server, mask, .. } = summary;
    let ends = round
        .deadline
        .map(|deadline| format!(" · {}", say!(locale, "ends", when = relative(deadline))));
    let lines = [
        format!("### {}", phrases::title(round, mask, locale)),
        phrases::par(&round.puzzle, locale) + &ends.unwrap_or_default(),
        say!(locale, "daily-invite"),
    ];
    let role = server.daily.role.filter(|role| role.0 != server.id.0);
    let card = Card::new(lines.into_iter().chain(role.map(|role| format!("<@&{role}>"))));
    Card { ping: role.filter(|_| pings), ..card }.row([Button::new(
        Action::Play(round.id),
        say!(locale, "button-play"),
    )
    .primary()])
}

fn todays(locale: Locale) -> Button {
    Button::new(Action::Daily, say!(locale, "button-daily")).primary()
}
