//! What every handler is given, and how it fails.

use super::{Chat, Locale, Permission, Reply, Request};
use crate::app::{self, App, Refusal, Visit};
use crate::store::{PlayerId, Server};

/// One request, with its server's settings loaded.
pub struct Context<'a> {
    pub chat: &'a Chat,
    pub app: &'a App,
    pub request: &'a Request,
    pub visit: Visit,
    /// The caller's language, for private replies.
    pub locale: Locale,
}

#[derive(Debug)]
pub enum Failure {
    App(app::Error),
    /// Refused before any use case ran, in these words.
    Declined(String),
}

pub type Outcome<T = Reply> = Result<T, Failure>;

impl From<app::Error> for Failure {
    fn from(error: app::Error) -> Self {
        Self::App(error)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::App(refusal.into())
    }
}

impl<'a> Context<'a> {
    pub async fn load(chat: &'a Chat, request: &'a Request) -> Outcome<Self> {
        let (app, Request { caller, place, .. }) = (chat.app(), request);
        let now = app.now();
        let (server, offline) = match place.server {
            Some(id) => app
                .server_or_last_known(id)
                .await
                .map(|(server, offline)| (Some(server), offline))?,
            None => (None, false),
        };
        let visit = Visit {
            player: caller.id,
            name: caller.name.clone(),
            server,
            channel: place.channel,
            thread_of: place.thread_of,
            now,
            offline,
        };
        Ok(Self { chat, app, request, visit, locale: caller.locale })
    }

    /// The language of a reply that the channel sees.
    pub fn public_locale(&self) -> Locale {
        let server = self.visit.server.as_ref();
        let chosen = server.and_then(|server| server.language.as_deref()).map(Locale::from_tag);
        chosen
            .or(self.request.place.server_locale)
            .or(server.map(Locale::of_server))
            .unwrap_or(self.locale)
    }

    /// The language of a page, which is public if it has an owner.
    pub fn page_locale(&self, owner: Option<PlayerId>) -> Locale {
        owner.map_or(self.locale, |_| self.public_locale())
    }

    pub fn may_attach(&self) -> bool {
        self.request.place.bot_permissions.has(Permission::AttachFiles)
    }
}

impl Locale {
    /// The language of a server's posts.
    pub(super) fn of_server(server: &Server) -> Self {
        Self::from_tag(server.language.as_ref().unwrap_or(&server.locale))
    }
}
