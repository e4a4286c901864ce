//! Telling a player why their words were refused.

use crate::app::rounds::moves::Stumble;
use crate::chat::action::Action;
use crate::chat::markup::escape;
use crate::chat::{Button, Locale, phrases, say};
use crate::game::{BadRung, Flaw, MAX_STEPS};

pub fn stumble(why: &Stumble, locale: Locale) -> String {
    match why {
        Stumble::NotAWord(text) => say!(locale, "not-a-word", text = escape(text)),
        Stumble::Blocked(index) => {
            say!(locale, "bad-rung", index = *index, why = say!(locale, "word-blocked"))
        }
        Stumble::Leap(index) => {
            say!(locale, "bad-rung", index = *index, why = say!(locale, "flaw-leap-masked"))
        }
        Stumble::Bad {
            rung: BadRung { word, flaw: Flaw::Leap { from, changed }, .. },
            is_goal: true,
        } => {
            say!(
                locale,
                "flaw-short",
                from = from.to_string(),
                goal = word.to_string(),
                changed = *changed
            )
        }
        Stumble::Bad { rung, .. } => phrases::bad_rung(rung, ToString::to_string, locale),
        Stumble::TooLong => say!(locale, "ladder-too-long", limit = MAX_STEPS),
        Stumble::NoWords => say!(locale, "no-words"),
    }
}

/// Offers to suggest a word that was refused only because the list lacks it.
pub fn suggest_button(why: &Stumble, locale: Locale) -> Option<Button> {
    let Stumble::Bad { rung: BadRung { word, flaw: Flaw::NotInList, .. }, .. } = why else {
        return None;
    };
    Some(Button::new(
        Action::Suggest(word.clone()),
        say!(locale, "button-suggest", word = word.to_string()),
    ))
}
