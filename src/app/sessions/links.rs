//! Links from Discord to the board, each of which works once.

use jiff::SignedDuration;

use super::{Kind, Session, Token};
use crate::app::{App, Caller, Result};
use crate::model::RoundId;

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
}
