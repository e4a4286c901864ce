//! What the outbox says. Each post is rendered from its round at the moment it is sent.

use super::renderer::Renderer;
use super::{Action, Button, Card, Chat, context, modes};
use crate::app::rounds::summary::Summary;
use crate::app::{App, Result};
use crate::model::{MessageId, Server, ServerId, Task};
use crate::text::{Locale, say};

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

/// What a mode is given to write a post from.
pub struct Occasion<'a> {
    pub app: &'a App,
    pub server: &'a Server,
    pub summary: &'a Summary,
    pub task: Task,
    pub locale: Locale,
}

/// What a mode makes of it.
pub struct Draft {
    pub card: Card,
    pub marker: Action,
    /// Such posts now go to another channel.
    pub moved: bool,
}

impl Occasion<'_> {
    pub fn renderer(&self) -> Renderer<'_> {
        Renderer { app: self.app, server: Some(self.server.id) }
    }
}

impl Chat {
    /// Renders a task of the outbox. `None` if there is nothing to say any more.
    pub async fn post(&self, server: ServerId, task: Task) -> Result<Option<Post>> {
        let server = &self.app.server(server).await?;
        let locale = context::server_locale(server);
        let mut post = self.render(server, task, locale).await?;
        if let Some(post) = &mut post {
            self.offer_chat(&mut post.card, Some(server), locale);
        }
        Ok(post)
    }

    async fn render(&self, server: &Server, task: Task, locale: Locale) -> Result<Option<Post>> {
        let app = self.app();
        let Some(round) = task.round() else {
            let card = Card::new([say!(locale, "greeting")]).row([todays_button(locale)]);
            let marker = Action::Daily.to_string();
            return Ok(Some(Post { card, marker, message: None, stale: false }));
        };
        let Some(summary) = &app.summary(server, round).await?.filter(|_| server.left_at.is_none())
        else {
            return Ok(None);
        };
        let round = &summary.round;
        let draft =
            modes::cards(round).post(&Occasion { app, server, summary, task, locale }).await?;
        let admits = round.is_open() && round.deadline.is_none_or(|end| app.now() < end);
        let posted = summary.post.filter(|(channel, _)| Some(*channel) == task.channel());
        Ok(draft.map(|Draft { card, marker, moved }| Post {
            card,
            marker: marker.to_string(),
            message: posted.map(|(_, message)| message),
            stale: matches!(task, Task::Post(..)) && (moved || !admits),
        }))
    }
}

pub fn todays_button(locale: Locale) -> Button {
    Button::new(Action::Daily, say!(locale, "button-daily")).primary()
}
