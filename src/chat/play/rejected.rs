//! Telling a player why their words were refused.

use crate::app::board::{RejectedRung, RejectedWords, RungFlaw};
use crate::chat::markup::escape;
use crate::chat::{Action, Button, phrases};
use crate::game::{End, MAX_STEPS};
use crate::text::{Locale, say};

pub fn rejected(why: &RejectedWords, end: End, locale: Locale) -> String {
    match why {
        RejectedWords::NotAWord { text } => say!(locale, "not-a-word", text = escape(text)),
        RejectedWords::Blocked { index } => {
            phrases::at_rung(*index, end, say!(locale, "word-blocked"), locale)
        }
        RejectedWords::LeapFromBlocked { index } => {
            phrases::at_rung(*index, end, say!(locale, "flaw-leap-masked"), locale)
        }
        RejectedWords::ShortOfGoal { from, goal, changed } => {
            say!(
                locale,
                "flaw-short",
                from = from.to_string(),
                goal = goal.to_string(),
                changed = *changed
            )
        }
        RejectedWords::BadRung(rung) => phrases::bad_rung(rung, end, locale),
        RejectedWords::TooLong => say!(locale, "ladder-too-long", limit = MAX_STEPS),
        RejectedWords::NoWords => say!(locale, "no-words"),
        RejectedWords::NotOnLadder => say!(locale, "not-on-ladder"),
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
