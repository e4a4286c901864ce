//! Whose token it is.

use serde::Deserialize;
use serenity::all::{ApplicationId, Permissions, User, UserId};
use serenity::http::{LightMethod, Request, Route};

use super::{Error, Rest};

/// What the invite link asks for. Cards have no embeds, so Embed Links is not needed.
const WANTED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY);

#[derive(Debug, Clone)]
pub struct Identity {
    /// The bot's user name.
    pub name: String,
    /// The application has an Interactions Endpoint URL, so none of them reach the gateway.
    pub diverted: bool,
    pub(super) application: ApplicationId,
    pub(super) user: UserId,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    interactions_endpoint_url: Option<String>,
}

impl Identity {
    pub(super) async fn fetch(rest: &Rest) -> Result<Self, Error> {
        let get = |route| Request::new(route, LightMethod::Get);
        let user: User = rest.call_with_retry("check the token", get(Route::UserMe)).await?;
        let application: Application = rest
            .call_with_retry("look up the application", get(Route::Oauth2ApplicationCurrent))
            .await?;
        Ok(Self {
            name: user.name,
            diverted: application.interactions_endpoint_url.is_some_and(|url| !url.is_empty()),
            application: application.id,
            user: user.id,
        })
    }

    /// The link that adds the bot to a server, with the permissions it needs.
    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.application,
            WANTED.bits()
        )
    }
}
