use std::collections::BTreeSet;

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

fn words(pattern: &'static str) -> impl Strategy<Value = BTreeSet<Word>> {
    let word = pattern.prop_filter_map("not a word", |text| as_seen(&text).parse::<Word>().ok());
    btree_set(word, 1..12)
}

/// Text made of the pieces that steer the reader.
fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = "word|count|Week|cat|é|É|3|1.|\n|\n|\r| | |,|,|;|\t|\"|'|:| - |#|[|]|{|}|sep=|/|=|<b>|<|\u{A0}";
    vec(select(pieces.split('|').collect::<Vec<_>>()), 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_export_reads_back_unchanged(
        words in words("word|words|mot|palabra|list|total|sep|[w-z]{1,5}|\\p{L}{1,32}"),
    ) {
        let reading = reading(write(words.iter().rev().cloned()));
        prop_assert_eq!(reading.words, Vec::from_iter(words));
        prop_assert_eq!((reading.header, reading.skipped), (None, vec![]));
    }

    #[test]
    fn every_way_of_saving_gives_the_same_list(
        words in words("[bcdfgéñж]{3,9}"),
        (header, row) in select(vec![
            ("", "@"),
            ("", "  @\u{A0}"),
            ("# a comment", "\"@\""),
            ("Week 3 spelling words", "7. @"),
            ("", "@ 1234"),
            ("", "@ - a thing, of sorts"),
            ("word,count", "@,12"),
            ("Rank;Word;Meaning", "1;@;thing"),
            ("", "@\ta thing, of sorts"),
            ("", "\"a thing, of sorts\",\"@\""),
        ]),
        line_end in select(vec!["\n", "\r\n", "\r", "\n\n"]),
        capitals: bool,
        wide: bool,
    ) {
        let spell = |word: &Word| if capitals { word.to_string() } else { word.as_str().into() };
        let rows = words.iter().rev().map(|word| row.replace('@', &spell(word)));
        let text = [header.to_owned()].into_iter().chain(rows).collect::<Vec<_>>().join(line_end);
        let file = match wide {
            true => format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            false => text.into_bytes(),
        };
        prop_assert_eq!(reading(file).words, Vec::from_iter(words));
    }

    #[test]
    fn any_file_gives_a_sound_reading_or_a_refusal(
        file in prop_oneof![awkward_text().prop_map(String::into_bytes), vec(any::<u8>(), 0..99)],
        column in proptest::option::of(0..3_usize),
        header: Option<bool>,
    ) {
        let options = ReadOptions { column, header, ..ReadOptions::default() };
        let short = read(&file, &ReadOptions { length: Some(3), ..options.clone() });
        let expected = read(&file, &options).map(|mut reading| {
            assert!(!reading.words.is_empty() && reading.words.is_sorted_by(|a, b| a < b));
            reading.words.retain(|word| word.length() == 3);
            (reading.words, reading.skipped)
        });
        prop_assert_eq!(short.map(|reading| (reading.words, reading.skipped)), expected);
    }
}
