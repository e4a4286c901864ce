//! The data files in `wordlists/`, read as plain text.

use std::collections::{BTreeMap, BTreeSet};

type Words = BTreeSet<&'static str>;

struct Files {
    code: &'static str,
    longest: usize,
    own_letters: &'static str,
    accepted: &'static str,
    common: &'static str,
    blocked: &'static str,
}

macro_rules! files {
    ($code:literal, $longest:literal, $own_letters:literal) => {
        Files {
            code: $code,
            longest: $longest,
            own_letters: $own_letters,
            accepted: include_str!(concat!("../../wordlists/", $code, "/accepted.txt")),
            common: include_str!(concat!("../../wordlists/", $code, "/common.txt")),
            blocked: include_str!(concat!("../../wordlists/", $code, "/blocked.txt")),
        }
    };
}

static EN: Files = files!("en", 15, "");
static ES: Files = files!("es", 8, "ñ");
static FR: Files = files!("fr", 8, "");
static LANGUAGES: [&Files; 3] = [&EN, &ES, &FR];
static DEFINITIONS: &str = include_str!("../../wordlists/en/definitions.tsv");

/// How the lists treat a word.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Standing {
    Common,
    Rare,
    Blocked,
    Absent,
}

fn words(file: &'static str) -> Words {
    file.lines().collect()
}

fn assert_standings(files: &Files, expected: &[(Standing, &str)]) {
    let [accepted, common, blocked] = [files.accepted, files.common, files.blocked].map(words);
    for &(standing, examples) in expected {
        for word in examples.split_whitespace() {
            let found = match word {
                _ if !accepted.contains(word) => Standing::Absent,
                _ if blocked.contains(word) => Standing::Blocked,
                _ if common.contains(word) => Standing::Common,
                _ => Standing::Rare,
            };
            assert_eq!(found, standing, "{}: {word}", files.code);
        }
    }
}

fn assert_sorted<'a>(lines: impl Iterator<Item = &'a str>) {
    let lines: Vec<_> = lines.collect();
    let unsorted = lines.windows(2).find(|pair| pair[0] >= pair[1]);
    assert_eq!(unsorted, None, "out of order or repeated");
}

fn definition_lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    DEFINITIONS
        .split_terminator('\n')
        .map(|line| line.split_once('\t').expect("a word, a tab and its entry"))
}

#[test]
fn lists_hold_one_folded_word_a_line_in_byte_order() {
    for files in LANGUAGES {
        let is_letter = |c: char| c.is_ascii_lowercase() || files.own_letters.contains(c);
        for file in [files.accepted, files.common, files.blocked] {
            assert!(file.ends_with('\n'), "{}: no final newline", files.code);
            assert_sorted(file.lines());
            // Not `lines`, which would hide a carriage return.
            let malformed = file.split_terminator('\n').find(|word| {
                !word.chars().all(is_letter) || !(2..=files.longest).contains(&word.chars().count())
            });
            assert_eq!(malformed, None, "{}", files.code);
        }
    }
}

#[test]
fn common_words_are_accepted_and_not_blocked() {
    for files in LANGUAGES {
        let [accepted, common, blocked] = [files.accepted, files.common, files.blocked].map(words);
        assert_eq!(common.difference(&accepted).next(), None, "{}", files.code);
        assert_eq!(common.intersection(&blocked).next(), None, "{}", files.code);
    }
}

#[test]
fn english_words_stand_where_players_expect() {
    assert_standings(
        &EN,
        &[
            (Standing::Common, "cold warm cafe color colour mice"),
            (Standing::Common, "app bot emoji intro selfie tech wifi"),
            (Standing::Common, "assess grape hell knob pawn spices"),
            (Standing::Rare, "bani flied hided mien qat"),
            (Standing::Rare, "corpse idiot sex"),
            (Standing::Blocked, "fuck fucked shits sluttier wog wogs"),
            (Standing::Absent, "aws csc dkl london xiv"),
        ],
    );
}

#[test]
fn french_words_stand_where_players_expect() {
    assert_standings(
        &FR,
        &[
            (Standing::Common, "coeur ete fous garcon mettre vrai"),
            (Standing::Rare, "aimat chantai sexe"),
            (Standing::Blocked, "emmerde enculee merde merdes putain"),
            (Standing::Absent, "dpi km lyon"),
        ],
    );
}

#[test]
fn spanish_words_stand_where_players_expect() {
    assert_standings(
        &ES,
        &[
            (Standing::Common, "año arbol cana caña cono leche playa"),
            (Standing::Rare, "fuelle pedro sexo"),
            (Standing::Blocked, "cabrones coño jodido mierda putas"),
            (Standing::Absent, "avda km madrid"),
        ],
    );
}

#[test]
fn definitions_are_sorted_and_only_of_playable_words() {
    assert_sorted(definition_lines().map(|(word, _)| word));
    let (accepted, blocked) = (words(EN.accepted), words(EN.blocked));
    let unplayable =
        definition_lines().find(|(word, _)| !accepted.contains(word) || blocked.contains(word));
    assert_eq!(unplayable, None);
}

#[test]
fn every_common_word_is_defined() {
    let defined: Words = definition_lines().map(|(word, _)| word).collect();
    assert_eq!(words(EN.common).difference(&defined).next(), None);
}

#[test]
fn an_inflection_leads_straight_to_a_gloss() {
    let entries: BTreeMap<_, _> = definition_lines().collect();
    for (word, entry) in &entries {
        if let Some(lemma) = entry.strip_prefix('=') {
            let glossed = entries.get(lemma).is_some_and(|it| !it.starts_with('='));
            assert!(glossed, "{word} leads to {lemma}, which has no gloss");
        }
    }
}

#[test]
fn glosses_are_short_plain_and_free_of_blocked_words() {
    let blocked = words(EN.blocked);
    for (word, gloss) in definition_lines() {
        assert!((2..=110).contains(&gloss.chars().count()), "{word}");
        assert!(!gloss.contains(char::is_control), "{word}");
        let gloss = gloss.to_lowercase();
        let mut parts = gloss.split(|c: char| !c.is_alphabetic());
        assert_eq!(parts.find(|part| blocked.contains(part)), None, "{word}");
    }
}

#[test]
fn words_get_the_sense_that_players_mean() {
    let entries: BTreeMap<_, _> = definition_lines().collect();
    for (word, expected) in [
        ("are", "=be"),
        ("does", "=do"),
        ("doves", "=dove"),
        ("has", "=have"),
        ("mice", "=mouse"),
        ("was", "=be"),
        ("chess", "board game"),
        ("cracker", "wafer"),
        ("fairy", "magical"),
        ("taco", "tortilla"),
        ("tool", "implement"),
    ] {
        let entry = entries[word];
        assert!(entry.contains(expected), "{word}: {entry}");
    }
}
