//! Telling a player why their words were refused.

use crate::app::board::{RejectedRung, RejectedWords, RungFlaw};
use crate::chat::markup::Markdown;
use crate::chat::{Action, Button, phrases};
use crate::game::End;
use crate::text::{self, Locale, say};

pub fn rejected(why: &RejectedWords, end: End, locale: Locale) -> String {
    let reason = text::rejected(why, locale, &Markdown);
    match why {
        RejectedWords::Blocked { index }
        | RejectedWords::LeapFromBlocked { index }
        | RejectedWords::BadRung(RejectedRung { index, .. }) => {
            phrases::at_rung(*index, end, reason, locale)
        }
        _ => reason,
    }
}

/// Offers to suggest a word that was refused only because the list lacks it.
pub fn suggest_button(why: &RejectedWords, locale: Locale) -> Option<Button> {
    let RejectedWords::BadRung(RejectedRung { word, flaw: RungFlaw::NotInList, .. }) = why else {
        return None;
    };
    let label = say!(locale, "button-suggest", word = word.to_string());
    Some(Button::new(Action::Suggest(word.word()?.clone()), label))
}
