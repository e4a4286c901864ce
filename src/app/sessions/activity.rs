//! Signing in from inside Discord, where nothing that the page says of itself is believed.

use std::sync::Arc;

use async_trait::async_trait;
use jiff::SignedDuration;

use super::{SESSION_LIFE, SIGN_IN, Session, SignIn};
use crate::app::gate::Denial;
use crate::app::{App, Caller, Refusal, Result};
use crate::model::{ChannelId, PlayerId, RoundId, ServerId};

/// Long enough to read Discord's prompt for consent.
const CLICK_LIFE: SignedDuration = SignedDuration::from_mins(5);

/// Discord, as the one who knows who has opened an Activity.
#[async_trait]
pub trait ActivityHost: Send + Sync {
    /// The application's id, which the page gives to the SDK.
    fn client_id(&self) -> String;

    /// Trades the SDK's `code` for its player, who must be in the Activity's `instance`.
    async fn vouch(&self, code: &str, instance: &str) -> std::result::Result<Vouched, Unvouched>;
}

/// It has no `Debug`, since it holds a token.
pub struct Vouched {
    pub player: PlayerId,
    pub name: String,
    pub locale: Option<String>,
    pub server: Option<ServerId>,
    pub channel: Option<ChannelId>,
    /// For the SDK's `authenticate`. It is never stored.
    pub access_token: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Unvouched {
    /// The code is bad, or its player is not in that instance.
    Refused,
    /// Discord could not be asked, for this reason.
    Unavailable(String),
}

impl App {
    /// Remembers the round that the caller's Activity is about to open on.
    pub async fn note_click(&self, caller: &Caller, round: Option<RoundId>) -> Result<()> {
        let click = Session { round, ..Session::of(caller, Some(CLICK_LIFE)) };
        Ok(self.store.write(async move |tx| tx.save_click(&click).await).await?)
    }

    /// Gives the session, and the player's token for the SDK.
    pub async fn sign_in_from_activity(
        self: &Arc<Self>,
        host: &dyn ActivityHost,
        code: &str,
        instance: &str,
    ) -> std::result::Result<(SignIn, String), Denial> {
        let vouched = self.vouched(host, code, instance).await;
        let (session, access_token) = vouched.map_err(|error| self.deny(SIGN_IN, error))?;
        let (store, identity) = (self.store.clone(), session.identity());
        let begin = move |_| store.write(async move |tx| session.begin(tx).await);
        Ok((self.admit(identity, SIGN_IN, begin).await?, access_token))
    }

    async fn vouched(
        &self,
        host: &dyn ActivityHost,
        code: &str,
        instance: &str,
    ) -> Result<(Session, String)> {
        let Vouched { player, name, locale, server, channel, access_token } =
            host.vouch(code, instance).await.map_err(|unvouched| match unvouched {
                Unvouched::Refused => Refusal::BadActivity,
                Unvouched::Unavailable(cause) => {
                    tracing::warn!(cause, "Discord could not vouch for a player");
                    Refusal::Busy
                }
            })?;
        let (mut db, now) = (self.store.read(), self.now());
        // An Activity also opens in servers that have not added the bot.
        let server = match server {
            Some(id) => db.server(id).await?.filter(|server| server.left_at.is_none()),
            None => None,
        };
        let session = Session {
            player,
            name,
            locale,
            server: server.map(|server| server.id),
            channel,
            thread_of: None,
            round: None,
            expires_at: Some(now + SESSION_LIFE),
        };
        Ok((db.with_click(session, now).await?, access_token))
    }
}
