//! What each mode's cards say that the others' do not.

pub mod challenge;
mod daily;
mod practice;

use async_trait::async_trait;
use jiff::Timestamp;

use super::posts::{Draft, Occasion};
use crate::app::Result;
use crate::app::board::BoardView;
use crate::app::rounds::RoundView;
use crate::model::Mode;
use crate::text::Locale;

#[async_trait]
pub trait ModeCards: Sync {
    /// "Daily #12: COLD → WARM".
    fn title(&self, pair: String, locale: Locale) -> String;

    /// Whether a board counts down to the round's end.
    fn counts_down(&self) -> bool {
        false
    }

    /// What giving up would cost a player who has no finish.
    fn stake(&self, _: &BoardView, _: Locale) -> Option<String> {
        None
    }

    /// What a board says to a player who is done while the round is open.
    fn afterword(&self, _: &BoardView, _: Locale) -> Vec<String> {
        Vec::new()
    }

    /// When there is more to play.
    fn next_round(&self, _: &RoundView, _now: Timestamp, _: Locale) -> Option<String> {
        None
    }

    /// What a shared result calls the round.
    fn number(&self) -> Option<u32> {
        None
    }

    /// What a task of the outbox says about the round.
    async fn post(&self, _: &Occasion<'_>) -> Result<Option<Draft>> {
        Ok(None)
    }
}

pub fn cards(round: &RoundView) -> &dyn ModeCards {
    match &round.mode {
        Mode::Challenge(challenge) => challenge,
        Mode::Daily(daily) => daily,
        Mode::Practice(practice) => practice,
    }
}
