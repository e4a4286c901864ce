//! Practice's cards.

use super::ModeCards;
use crate::model::Practice;
use crate::text::{Locale, say};

impl ModeCards for Practice {
    fn title(&self, pair: String, locale: Locale) -> String {
        match self.replay {
            Some(number) => say!(locale, "title-replay", number = number, pair = pair),
            None => say!(locale, "title-practice", pair = pair),
        }
    }
}
