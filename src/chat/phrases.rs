//! Wording that many cards share.

use num_bigint::BigUint;

use super::catalog::choice_label;
use super::markup::{channel, ladder_line, list};
use super::{Locale, Permission, say};
use crate::app::Definition;
use crate::app::lists::Vocabulary;
use crate::app::lookup::Stranger;
use crate::game::{BadRung, Flaw, Shape};
use crate::store::{ChannelRules, Round, RoundKind};
use crate::words::{Puzzle, Word};

/// The most channels that one sentence names.
const MAX_CHANNELS: usize = 15;

/// `COLD → WARM`.
pub fn pair(puzzle: &Puzzle, mask: &Vocabulary) -> String {
    format!("{} → {}", mask.show(&puzzle.start), mask.show(&puzzle.goal))
}

pub fn par(puzzle: &Puzzle, locale: Locale) -> String {
    say!(locale, "par", par = puzzle.par)
}

pub fn shown(words: &[Word], mask: &Vocabulary) -> Vec<String> {
    words.iter().map(|word| mask.show(word)).collect()
}

pub fn ladder(words: &[Word], mask: &Vocabulary, room: usize) -> String {
    ladder_line(&shown(words, mask), room)
}

/// "Daily #12: COLD → WARM".
pub fn title(round: &Round, mask: &Vocabulary, locale: Locale) -> String {
    let pair = pair(&round.puzzle, mask);
    match (round.kind, round.number) {
        (RoundKind::Challenge, _) => say!(locale, "title-challenge", pair = pair),
        (RoundKind::Daily, number) => {
            say!(locale, "title-daily", number = number.unwrap_or_default(), pair = pair)
        }
        (RoundKind::Practice, Some(number)) => {
            say!(locale, "title-replay", number = number, pair = pair)
        }
        (RoundKind::Practice, None) => say!(locale, "title-practice", pair = pair),
    }
}

pub fn shape(shape: Shape, locale: Locale) -> String {
    say!(
        locale,
        "shape",
        length = shape.length,
        difficulty = choice_label(shape.difficulty.into(), locale).to_lowercase()
    )
}

/// "4 letters: easy, medium", a line for each length.
pub fn shapes(shapes: &[Shape], locale: Locale) -> Vec<String> {
    let line = |same: &[Shape]| {
        let difficulties = list(
            same.iter().map(|shape| choice_label(shape.difficulty.into(), locale).to_lowercase()),
        );
        format!(
            "- {}",
            say!(locale, "shapes-of-length", length = same[0].length, difficulties = difficulties)
        )
    };
    shapes.chunk_by(|a, b| a.length == b.length).map(line).collect()
}

/// How many shortest ladders there are, exactly, however many that is.
pub fn ways(count: &BigUint, locale: Locale) -> String {
    say!(
        locale,
        "ways",
        count = u32::try_from(count).unwrap_or(u32::MAX - 1),
        digits = locale.grouped(&count.to_string())
    )
}

/// What is wrong with one rung. `show` writes each word.
pub fn bad_rung(rung: &BadRung, show: impl Fn(&Word) -> String, locale: Locale) -> String {
    let word = show(&rung.word);
    let why = match &rung.flaw {
        Flaw::WrongLength { expected } => say!(
            locale,
            "flaw-length",
            word = word,
            length = rung.word.length(),
            expected = *expected
        ),
        Flaw::Repeated => say!(locale, "flaw-repeat", word = word),
        Flaw::Leap { from, changed } => {
            say!(locale, "flaw-leap", word = word, from = show(from), changed = *changed)
        }
        Flaw::NotInList => say!(locale, "flaw-unknown", word = word),
    };
    say!(locale, "bad-rung", index = rung.index, why = why)
}

/// Notes on ends that are not in the list.
pub fn strangers(ends: &[Stranger], locale: Locale) -> Vec<String> {
    let note = |(word, near): &Stranger| match near.as_slice() {
        [] => say!(locale, "stranger", word = word.to_string()),
        near => say!(locale, "stranger-near", word = word.to_string(), near = list(near)),
    };
    ends.iter().map(|end| format!("-# {}", note(end))).collect()
}

pub fn definition(definition: &Definition, locale: Locale) -> String {
    say!(
        locale,
        "definition",
        word = definition.word.to_string(),
        gloss = gloss(definition, locale)
    )
}

/// A definition without the word that it defines.
pub fn gloss(definition: &Definition, locale: Locale) -> String {
    let gloss = definition.gloss.replace(['*', '_', '`'], "");
    match definition.lemma {
        Some(lemma) => say!(locale, "gloss-of-form", lemma = lemma, gloss = gloss),
        None => gloss,
    }
}

pub fn permissions(permissions: &[Permission], in_thread: bool, locale: Locale) -> String {
    list(permissions.iter().map(|&permission| match permission {
        Permission::SendMessages if in_thread => say!(locale, "send-messages-in-threads"),
        _ => say!(locale, &format!("permission-{}", <&str>::from(permission))),
    }))
}

pub fn channel_rules(rules: &ChannelRules, locale: Locale) -> String {
    let names = |ids: &[_]| {
        list(
            ids.iter()
                .take(MAX_CHANNELS)
                .copied()
                .map(channel)
                .chain((ids.len() > MAX_CHANNELS).then(|| "…".to_owned())),
        )
    };
    match (rules.allowed.as_slice(), rules.denied.as_slice()) {
        ([], []) => say!(locale, "channels-all"),
        ([], denied) => say!(locale, "channels-except", channels = names(denied)),
        (allowed, _) => say!(locale, "channels-only", channels = names(allowed)),
    }
}
