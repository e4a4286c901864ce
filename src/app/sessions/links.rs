//! Links from Discord to the board, each of which works once.

use std::sync::Arc;

use jiff::SignedDuration;

use super::{Kind, SESSION_LIFE, SIGN_IN, Session, SignIn, Token};
use crate::app::gate::Denial;
use crate::app::{App, Caller, Refusal, Result};
use crate::model::RoundId;
use crate::store::Tx;

pub const LINK_LIFE: SignedDuration = SignedDuration::from_mins(15);

impl App {
    /// A link that signs the caller in where they are now, and opens `round`.
    pub async fn issue_link(
        &self,
        caller: &Caller,
        locale: &str,
        round: Option<RoundId>,
    ) -> Result<Token> {
        let locale = Some(locale.to_owned());
        let link = Session { locale, round, ..Session::of(caller, Some(LINK_LIFE)) };
        Ok(self.store.write(async move |tx| tx.add_session(Kind::Link, &link).await).await?)
    }

    /// Trades a link for a session.
    pub async fn sign_in_by_link(
        self: &Arc<Self>,
        token: Token,
    ) -> std::result::Result<SignIn, Denial> {
        let link = self.link(&token).await.map_err(|error| self.deny(SIGN_IN, error))?;
        let store = self.store.clone();
        self.admit(link.identity(), SIGN_IN, move |caller| {
            store.write(async move |tx: &mut Tx| {
                // Of two who open it at once, one deletes it.
                if !tx.delete_session(&token).await? {
                    return Err(Refusal::BadLink.into());
                }
                Session { expires_at: Some(caller.now + SESSION_LIFE), ..link }.begin(tx).await
            })
        })
        .await
    }

    async fn link(&self, token: &Token) -> Result<Session> {
        Ok(self
            .store
            .read()
            .session(Kind::Link, token, self.now())
            .await?
            .ok_or(Refusal::BadLink)?)
    }
}
