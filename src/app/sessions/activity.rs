//! Signing in from inside Discord, where nothing that the page says of itself is believed.

use async_trait::async_trait;
use jiff::SignedDuration;

use super::Session;
use crate::app::{App, Caller, Result};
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
}
