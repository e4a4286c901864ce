//! Questions about words and ladders that give no ladder away: `/word`, `/check` and autocomplete.

use super::lists::Vocabulary;
use super::{App, Definition, Refusal, Result, Visit, offload};
use crate::game::{BadRung, Shape, check, typed_words};
use crate::words::{Graph, Puzzle, Word};

const NEAR_SPELLINGS: usize = 3;

/// An end that is not in the list, with near spellings that are.
pub type Stranger = (Word, Vec<Word>);

#[derive(Debug, Clone)]
pub struct WordFacts {
    pub word: Word,
    pub playable: bool,
    pub common: bool,
    pub definition: Option<Definition>,
    /// Common ones first. `None` while the player has a ranked board of this length.
    pub neighbours: Option<Vec<Word>>,
}

#[derive(Clone)]
pub struct Verdict {
    pub ladder: Vec<Word>,
    pub bad: Vec<BadRung>,
    /// Of a good ladder's ends.
    pub par: Option<usize>,
    pub strangers: Vec<Stranger>,
    pub words: Vocabulary,
}

impl App {
    pub async fn word(&self, visit: &Visit, text: &str) -> Result<WordFacts> {
        let words = self.vocabulary(visit.server.as_ref()).await?;
        let word = words.unblocked(text)?;
        let graph = self.graph(&words, word.length()).await?;
        let playing = self.guards(visit).await.is_playing(word.length());
        offload(move || {
            let mut neighbours = graph.neighbours(&word);
            neighbours.sort_by_key(|neighbour| !graph.is_common(neighbour));
            WordFacts {
                playable: graph.contains(&word),
                common: graph.is_common(&word),
                definition: words.define(&word),
                neighbours: (!playing).then_some(neighbours),
                word,
            }
        })
        .await
    }

    pub async fn check(&self, visit: &Visit, text: &str) -> Result<Verdict> {
        let words = self.vocabulary(visit.server.as_ref()).await?;
        let ladder: Vec<Word> = typed_words(text, words.folding())
            .map(|word| word.or_else(|piece| words.word(&piece.0)))
            .collect::<Result<_>>()?;
        let [first, .., last] = ladder.as_slice() else {
            return Err(Refusal::TooFewWords.into());
        };
        if words.blocks(first) || words.blocks(last) {
            return Err(Refusal::BlockedWord.into());
        }
        let (first, last) = (first.clone(), last.clone());
        let graph = self.graph(&words, first.length()).await?;
        offload(move || {
            let bad = check(&graph, &ladder);
            let par = bad
                .is_empty()
                .then(|| graph.quick_ladder(&first, &last))
                .flatten()
                .map(|best| best.steps());
            let strangers = strangers(&graph, [&first, &last]);
            Verdict { ladder, bad, par, strangers, words }
        })
        .await
    }

    pub async fn strangers(&self, visit: &Visit, puzzle: Puzzle) -> Result<Vec<Stranger>> {
        let words = self.vocabulary(visit.server.as_ref()).await?;
        let graph = self.graph(&words, puzzle.start.length()).await?;
        offload(move || strangers(&graph, [&puzzle.start, &puzzle.goal])).await
    }

    /// Playable words that begin with `typed`, as long as the `other` end if that is known.
    pub async fn completions(
        &self,
        visit: &Visit,
        typed: &str,
        other: Option<&str>,
        limit: usize,
    ) -> Result<Vec<Word>> {
        let words = self.vocabulary(visit.server.as_ref()).await?;
        let prefix = match words.word(typed) {
            Ok(prefix) => Some(prefix),
            Err(_) if typed.trim().is_empty() => None,
            Err(_) => return Ok(Vec::new()),
        };
        let shortest = prefix.as_ref().map_or(Shape::default().length, Word::length);
        let lengths = match other.and_then(|other| words.word(other).ok()) {
            Some(other) => other.length()..=other.length(),
            None => shortest..=(shortest + 1).max(5),
        };
        let (mut found, prefix) = (Vec::new(), prefix.as_ref().map_or("", Word::as_str));
        for length in lengths {
            let graph = self.graph(&words, length).await?;
            let ranked = |word: Word| (word.as_str() != prefix, !graph.is_common(&word), word);
            found.extend(graph.completions(prefix, limit).into_iter().map(ranked));
        }
        found.sort();
        Ok(found.into_iter().take(limit).map(|(.., word)| word).collect())
    }
}

pub(super) fn strangers(graph: &Graph, ends: [&Word; 2]) -> Vec<Stranger> {
    let is_stranger = |end: &&Word| end.length() == graph.length() && !graph.contains(end);
    let with_near = |end: &Word| (end.clone(), graph.near_spellings(end, NEAR_SPELLINGS));
    ends.into_iter().filter(is_stranger).map(with_near).collect()
}
