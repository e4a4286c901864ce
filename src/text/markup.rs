//! The parts of a message that each front end writes in its own way.

use jiff::Timestamp;

use super::{Locale, say};

/// The most characters of a user's text that a message repeats.
pub const MAX_QUOTED: usize = 32;

pub trait Markup {
    /// A user's text, made safe to repeat.
    fn quote(&self, text: &str) -> String;

    /// "in 3 minutes".
    fn moment(&self, moment: Timestamp, locale: Locale) -> String;
}

/// For a front end that shows text as it is.
pub struct Plain {
    pub now: Timestamp,
}

impl Markup for Plain {
    fn quote(&self, text: &str) -> String {
        shorten(text.trim(), MAX_QUOTED)
    }

    fn moment(&self, moment: Timestamp, locale: Locale) -> String {
        match (moment.duration_since(self.now).as_secs() + 59) / 60 {
            minutes @ ..90 => say!(locale, "in-minutes", minutes = minutes.max(1)),
            minutes => say!(locale, "in-hours", hours = (minutes + 30) / 60),
        }
    }
}

/// At most `limit` characters, the last an ellipsis if any were cut.
pub fn shorten(text: &str, limit: usize) -> String {
    if text.chars().count() <= limit {
        return text.to_owned();
    }
    text.chars().take(limit.saturating_sub(1)).chain(['…']).collect()
}
