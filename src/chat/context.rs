//! What every handler is given, and how it fails.

use super::renderer::Renderer;
use super::{Chat, Reply, Request};
use crate::app::{self, App, Caller, Moderator, Refusal};
use crate::model::{Permission, PlayerId, Server, WayIn};
use crate::text::Locale;

/// One request, which the gate has let in.
pub struct Context<'a> {
    pub chat: &'a Chat,
    pub app: &'a App,
    pub request: &'a Request,
    pub caller: Caller,
    /// The caller's language, for private replies.
    pub locale: Locale,
}

#[derive(Debug)]
pub enum HandlerError {
    App(app::Error),
    /// Refused before any use case ran, in these words.
    Declined(String),
}

pub type Outcome<T = Reply> = Result<T, HandlerError>;

impl From<app::Error> for HandlerError {
    fn from(error: app::Error) -> Self {
        Self::App(error)
    }
}

impl From<Refusal> for HandlerError {
    fn from(refusal: Refusal) -> Self {
        Self::App(refusal.into())
    }
}

impl<'a> Context<'a> {
    pub fn new(chat: &'a Chat, request: &'a Request, caller: Caller) -> Self {
        Self { chat, app: chat.app(), request, caller, locale: request.sender.locale }
    }

    pub fn moderator(&self) -> Outcome<Moderator<'_>> {
        Ok(self.caller.moderator()?)
    }

    pub fn renderer(&self) -> Renderer<'a> {
        Renderer { app: self.app, server: self.caller.server_id() }
    }

    /// The language of a reply that the channel sees.
    pub fn public_locale(&self) -> Locale {
        let server = self.caller.server.as_ref();
        let chosen = server.and_then(|server| server.language.as_deref()).map(Locale::from_tag);
        chosen
            .or(self.request.place.server_locale)
            .or(server.map(server_locale))
            .unwrap_or(self.locale)
    }

    /// The language of a page, which is public if it has an owner.
    pub fn page_locale(&self, owner: Option<PlayerId>) -> Locale {
        owner.map_or(self.locale, |_| self.public_locale())
    }

    /// Whether the caller plays a server's board from a DM.
    pub fn is_away(&self) -> bool {
        self.caller.server.is_some() && self.request.place.server.is_none()
    }

    pub fn way_in(&self) -> WayIn {
        self.chat.way_in(self.caller.server.as_ref())
    }

    pub fn may_attach(&self) -> bool {
        self.request.place.bot_permissions.contains(Permission::AttachFiles)
    }
}

/// The language of a server's posts.
pub fn server_locale(server: &Server) -> Locale {
    Locale::from_tag(server.language.as_ref().unwrap_or(&server.locale))
}
