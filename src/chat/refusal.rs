//! The words for each refusal: specific, and saying what to do.

use super::action::Action;
use super::markup::{escape, list, relative};
use super::moderation::unreadable;
use super::play::rejected::{rejected, suggest_button};
use super::{Button, Card, Request, phrases};
use crate::app::Refusal;
use crate::app::lists::{MAX_EDGES, MAX_EDITS, MAX_LISTS, MAX_SUGGESTIONS, MAX_WORDS};
use crate::app::settings::MIN_TIMER_MINUTES;
use crate::game::{End, MAX_STEPS, ZoneError};
use crate::store::UNDO_DEPTH;
use crate::text::{Locale, say};
use crate::words::{MAX_LETTERS, WordError};

pub fn card(refusal: Refusal, request: &Request) -> Card {
    let locale = request.sender.locale;
    let practice = || Button::new(Action::Practice(None), say!(locale, "button-practice"));
    let buttons = match &refusal {
        Refusal::ChallengeOpen(round) => {
            vec![Button::new(Action::Play(*round), say!(locale, "button-play")).primary()]
        }
        Refusal::BadLadder { why, .. } => suggest_button(why, locale)
            .filter(|_| request.place.server.is_some())
            .into_iter()
            .collect(),
        Refusal::DailyCancelled { .. } | Refusal::NothingToSubmitTo => vec![practice()],
        Refusal::Unreadable { error, draft, choices } => {
            unreadable::buttons(*error, *draft, *choices, locale)
        }
        _ => Vec::new(),
    };
    Card::new([text(refusal, locale)]).row(buttons)
}

fn text(refusal: Refusal, locale: Locale) -> String {
    let when = |moment: Option<_>| moment.map(relative).unwrap_or_default();
    match refusal {
        Refusal::SlowDown => say!(locale, "slow-down"),
        Refusal::Busy => say!(locale, "busy"),
        Refusal::ModeratorsOnly => say!(locale, "moderators-only"),
        Refusal::ServerOnly => say!(locale, "server-only"),

        Refusal::NotAWord { why: WordError::Empty, .. } => say!(locale, "word-empty"),
        Refusal::NotAWord { why: WordError::TooLong, .. } => {
            say!(locale, "word-too-long", limit = MAX_LETTERS)
        }
        Refusal::NotAWord { text, .. } => say!(locale, "not-a-word", text = escape(&text)),
        Refusal::BlockedWord => say!(locale, "word-blocked"),
        Refusal::SameWord => say!(locale, "same-word"),
        Refusal::DifferentLengths(a, b) => {
            say!(
                locale,
                "different-lengths",
                a = a.to_string(),
                first = a.length(),
                b = b.to_string(),
                second = b.length()
            )
        }
        Refusal::OtherLength(word, length) => {
            say!(locale, "other-length", word = word.to_string(), length = length)
        }
        Refusal::NoPair { from: Some(word), .. } => {
            say!(locale, "no-pair-from", word = word.to_string())
        }
        Refusal::NoPair { length, .. } => say!(locale, "no-pair", length = length),
        Refusal::TooFewWords => say!(locale, "too-few-words"),
        Refusal::Spoiler(None) => say!(locale, "spoiler"),
        Refusal::Spoiler(until) => say!(locale, "spoiler-until", when = when(until)),

        Refusal::NoPuzzle { playable } if playable.is_empty() => say!(locale, "no-puzzle-at-all"),
        Refusal::NoPuzzle { playable } => {
            [vec![say!(locale, "no-puzzle")], phrases::shapes(&playable, locale)]
                .concat()
                .join("\n")
        }
        Refusal::NoLadder(from, to) => {
            say!(locale, "no-ladder", from = from.to_string(), to = to.to_string())
        }
        Refusal::NothingToSolve => say!(locale, "nothing-to-solve"),
        Refusal::ParTooHigh => say!(locale, "par-too-high", limit = MAX_STEPS),
        Refusal::ChallengeOpen(_) => say!(locale, "challenge-open"),
        Refusal::NoChallenge => say!(locale, "no-challenge"),
        Refusal::MayNotStop => say!(locale, "may-not-stop"),
        Refusal::WrongChannel(rules) => {
            say!(locale, "wrong-channel", rule = phrases::channel_rules(&rules, locale))
        }
        Refusal::FutureDaily { latest } => say!(locale, "future-daily", latest = latest),
        Refusal::DailyWithheld(until) => say!(locale, "daily-withheld", when = when(until)),
        Refusal::DailyCancelled { next } => say!(locale, "daily-cancelled", when = when(next)),
        Refusal::ReplayImpossible => say!(locale, "replay-impossible"),

        Refusal::RoundGone => say!(locale, "round-gone"),
        Refusal::RoundClosed => say!(locale, "round-closed"),
        Refusal::RoundCancelled => say!(locale, "round-cancelled"),
        Refusal::ScoreLocked => say!(locale, "score-locked"),
        Refusal::NothingToSubmitTo => say!(locale, "nothing-to-submit-to"),
        Refusal::BadLadder { ends: [start, goal], why } => {
            format!("### {start} → {goal}\n{}", rejected(&why, End::Start, locale))
        }
        Refusal::NoReviewYet => say!(locale, "no-review-yet"),
        Refusal::NothingToShare => say!(locale, "nothing-to-share"),

        Refusal::BadTime(text) => say!(locale, "bad-time", text = escape(&text)),
        Refusal::BadZone(text, ZoneError::Ambiguous(zones)) => {
            let zones = list(zones.iter().map(|zone| format!("`{zone}`")));
            say!(locale, "ambiguous-zone", text = escape(&text), zones = zones)
        }
        Refusal::BadZone(text, ZoneError::Unknown) => {
            say!(locale, "bad-zone", text = escape(&text))
        }
        Refusal::TimerTooFast => say!(locale, "timer-too-fast", limit = MIN_TIMER_MINUTES),

        Refusal::ListChanged => say!(locale, "list-changed"),
        Refusal::NoSuchList(name) => say!(locale, "no-such-list", name = escape(&name)),
        Refusal::BuiltInList => say!(locale, "built-in-list"),
        Refusal::ReservedName => say!(locale, "reserved-name"),
        Refusal::TooManyLists => say!(locale, "too-many-lists", limit = MAX_LISTS),
        Refusal::TooManyEdits => say!(locale, "too-many-edits", limit = MAX_EDITS),
        Refusal::TooManyWords => say!(locale, "too-many-words", limit = MAX_WORDS),
        Refusal::TooManyEdges => say!(locale, "too-many-edges", limit = MAX_EDGES),
        Refusal::NothingToUndo => say!(locale, "nothing-to-undo", limit = UNDO_DEPTH),
        Refusal::Unreadable { error, choices, .. } => unreadable::text(error, choices, locale),
        Refusal::DraftGone => say!(locale, "draft-gone"),
        Refusal::Unplayable => say!(locale, "unplayable"),
        Refusal::TooManySuggestions => {
            say!(locale, "too-many-suggestions", limit = MAX_SUGGESTIONS)
        }
    }
}
