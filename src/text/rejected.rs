//! Why words were not taken, and why two have no ladder.

use super::{Locale, Markup, say};
use crate::app::board::{RejectedRung, RejectedWords, RungFlaw};
use crate::app::solver::UnlistedEnd;
use crate::app::solver::solve::NoLadder;
use crate::game::MAX_STEPS;

/// It does not say which rung: a front end may show that instead.
pub fn rejected(why: &RejectedWords, locale: Locale, markup: &dyn Markup) -> String {
    match why {
        RejectedWords::NotAWord { text } => say!(locale, "not-a-word", text = markup.quote(text)),
        RejectedWords::Blocked { .. } => say!(locale, "word-blocked"),
        RejectedWords::LeapFromBlocked { .. } => say!(locale, "flaw-leap-masked"),
        RejectedWords::ShortOfGoal { from, goal, changed } => say!(
            locale,
            "flaw-short",
            from = from.to_string(),
            goal = goal.to_string(),
            changed = *changed
        ),
        RejectedWords::BadRung(rung) => flaw(rung, locale),
        RejectedWords::TooLong => say!(locale, "ladder-too-long", limit = MAX_STEPS),
        RejectedWords::NoWords => say!(locale, "no-words"),
        RejectedWords::NotOnLadder => say!(locale, "not-on-ladder"),
    }
}

pub fn flaw(rung: &RejectedRung, locale: Locale) -> String {
    let (word, length) = (rung.word.to_string(), rung.word.length());
    match &rung.flaw {
        RungFlaw::WrongLength { expected } => {
            say!(locale, "flaw-length", word = word, length = length, expected = *expected)
        }
        RungFlaw::Repeated => say!(locale, "flaw-repeat", word = word),
        RungFlaw::Leap { from, changed } => {
            say!(locale, "flaw-leap", word = word, from = from.to_string(), changed = *changed)
        }
        RungFlaw::NotInList => say!(locale, "flaw-unknown", word = word),
    }
}

pub fn no_ladder(why: &NoLadder, locale: Locale) -> String {
    match why {
        NoLadder::Isolated(word) => say!(locale, "oy-isolated", word = word.to_string()),
        NoLadder::Apart => say!(locale, "oy-apart"),
        NoLadder::NeedsRareWords(steps) => say!(locale, "oy-rare", steps = *steps),
    }
}

pub fn unlisted(UnlistedEnd { word, near }: &UnlistedEnd, locale: Locale) -> String {
    let near: Vec<String> = near.iter().map(ToString::to_string).collect();
    match near.is_empty() {
        true => say!(locale, "stranger", word = word.to_string()),
        false => say!(locale, "stranger-near", word = word.to_string(), near = near.join(", ")),
    }
}
