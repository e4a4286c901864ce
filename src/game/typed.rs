//! Ladders as people type them.

use unicode_normalization::char::is_combining_mark;

use crate::words::{Folding, Word};

/// A piece of typed text that cannot be a word.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a word")]
pub struct NotAWord(pub String);

/// Splits text into words. Punctuation, arrows, quotes and bare numbers only separate them.
///
/// ```
/// use ladderbot::game::typed_words;
/// use ladderbot::words::Folding;
///
/// let words: Vec<_> = typed_words("1. \"Cold\" -> cord,CARD", Folding::Keep)
///     .map(|word| word.unwrap().to_string())
///     .collect();
/// assert_eq!(words, ["COLD", "CORD", "CARD"]);
/// ```
pub fn typed_words(text: &str, folding: Folding) -> impl Iterator<Item = Result<Word, NotAWord>> {
    // The selector that makes an arrow an emoji counts as a combining mark.
    let in_word = |c: char| c.is_alphanumeric() || (is_combining_mark(c) && c != '\u{fe0f}');
    text.split(move |c| !in_word(c))
        .filter(|piece| piece.chars().any(char::is_alphabetic))
        .map(move |piece| Word::parse(piece, folding).map_err(|_| NotAWord(piece.to_owned())))
}

/// How well typed words fit between two ends, forwards or backwards: for each end, 2 if it is
/// there and 1 if a neighbour is.
pub(crate) fn fit(start: &Word, goal: &Word, words: &[Word]) -> [usize; 2] {
    let closeness = |typed: Option<&Word>, end: &Word| {
        typed
            .and_then(|word| word.distance(end))
            .map_or(0, |letters| 2usize.saturating_sub(letters))
    };
    [closeness(words.first(), start), closeness(words.last(), goal)]
}

/// Turns the words round if they were typed from the goal.
pub(crate) fn oriented(start: &Word, goal: &Word, words: &[Word]) -> Vec<Word> {
    let total = |from, to| fit(from, to, words).iter().sum::<usize>();
    let mut words = words.to_vec();
    if total(goal, start) > total(start, goal) {
        words.reverse();
    }
    words
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::testing::{word, words};

    fn read(text: &str) -> Result<Vec<Word>, NotAWord> {
        typed_words(text, Folding::Accents).collect()
    }

    #[test]
    fn separators_never_matter() {
        for text in [
            "cold cord",
            "COLD→CORD",
            "cold ➡️cord",
            "“cold”,\r\n'cord'.",
            "||cold|| => `cord`\n0",
            "co\u{302}ld;cord",
        ] {
            assert_eq!(read(text), Ok(words("cold cord")), "{text}");
        }
    }

    #[test]
    fn a_digit_inside_a_word_is_named() {
        assert_eq!(read("cold c0rd"), Err(NotAWord("c0rd".into())));
    }

    #[test]
    fn a_backwards_ladder_is_turned_round_with_or_without_its_ends() {
        let turn = |text| oriented(&word("cold"), &word("warm"), &words(text));
        assert_eq!(turn("ward card cord"), words("cord card ward"));
        assert_eq!(turn("warm ward card cord"), words("cord card ward warm"));
        assert_eq!(turn("cord card"), words("cord card"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn what_was_read_reads_the_same_again(text in "\\PC{0,60}") {
            let first: Vec<Word> = typed_words(&text, Folding::Accents).flatten().collect();
            let again: Vec<_> = first.iter().map(Word::as_str).collect();
            prop_assert_eq!(read(&again.join(" → ")), Ok(first));
        }
    }
}
