//! A ladder that grows from both ends.
//!
//! The halves are joined as soon as they touch, so while a player climbs, no word of one is next
//! to a word of the other.

use std::iter::once;

use serde::{Deserialize, Serialize};

use super::{Board, MAX_STEPS, Misstep, check};
use crate::words::{Graph, Puzzle, Word};

/// An end of a puzzle, and the half of a ladder that grows from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum End {
    /// The first word.
    Start,
    /// The last word.
    Goal,
}

/// A word played from the goal.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct GoalRung {
    word: Word,
    /// How many of the start's rungs are older, which gives Undo its order.
    after: usize,
}

impl End {
    pub(super) const BOTH: [Self; 2] = [Self::Start, Self::Goal];

    pub(super) fn other(self) -> Self {
        match self {
            Self::Start => Self::Goal,
            Self::Goal => Self::Start,
        }
    }

    pub(super) fn of(self, puzzle: &Puzzle) -> &Word {
        match self {
            Self::Start => &puzzle.start,
            Self::Goal => &puzzle.goal,
        }
    }
}

impl Board {
    /// The words played from the goal, nearest the goal first. Once the halves have met there are
    /// none: the whole ladder is in [`rungs`](Self::rungs).
    pub fn goal_rungs(&self) -> impl ExactSizeIterator<Item = &Word> {
        self.goal_rungs.iter().map(|rung| &rung.word)
    }

    /// How many rungs the present attempt has, in both halves.
    pub fn steps(&self) -> usize {
        self.rungs.len() + self.goal_rungs.len()
    }

    /// Drops the rungs beyond a word of the ladder, in its half. The word may be an end.
    /// `false` if the ladder lacks the word, or the attempt is over.
    pub fn back_to(&mut self, puzzle: &Puzzle, word: &Word) -> bool {
        let place = self.place_of(puzzle, word).filter(|_| self.is_climbing(puzzle));
        place.map(|(end, kept)| self.cut(end, kept)).is_some()
    }

    /// An end and its rungs, outwards.
    pub(crate) fn half(&self, puzzle: &Puzzle, end: End) -> Vec<Word> {
        let first = once(end.of(puzzle));
        match end {
            End::Start => first.chain(&self.rungs).cloned().collect(),
            End::Goal => first.chain(self.goal_rungs()).cloned().collect(),
        }
    }

    /// The word that a half has reached.
    pub(super) fn tip<'a>(&'a self, puzzle: &'a Puzzle, end: End) -> &'a Word {
        match end {
            End::Start => self.current(puzzle),
            End::Goal => self.goal_rungs.last().map_or(&puzzle.goal, |rung| &rung.word),
        }
    }

    pub(super) fn height(&self, end: End) -> usize {
        match end {
            End::Start => self.rungs.len(),
            End::Goal => self.goal_rungs.len(),
        }
    }

    /// The half that holds a word, and how far the word is from that end.
    pub(super) fn place_of(&self, puzzle: &Puzzle, word: &Word) -> Option<(End, usize)> {
        let place = |end| Some((end, self.half(puzzle, end).iter().position(|it| it == word)?));
        End::BOTH.into_iter().find_map(place)
    }

    /// The half that holds the latest rung.
    pub(super) fn latest(&self) -> End {
        match self.goal_rungs.last() {
            Some(rung) if rung.after >= self.rungs.len() => End::Goal,
            _ => End::Start,
        }
    }

    /// Drops the latest rung, and says which half held it.
    pub(super) fn pop(&mut self) -> End {
        let end = self.latest();
        self.cut(end, self.height(end).saturating_sub(1));
        end
    }

    /// Keeps only the first rungs of a half.
    pub(super) fn cut(&mut self, end: End, kept: usize) {
        match end {
            End::Start => self.rungs.truncate(kept),
            End::Goal => self.goal_rungs.truncate(kept),
        }
        for rung in &mut self.goal_rungs {
            rung.after = rung.after.min(self.rungs.len());
        }
    }

    /// Adds words to a half, up to the first bad one. If any is next to a word of the other half,
    /// the halves are joined where that makes the shortest ladder.
    pub(super) fn extend(
        &mut self,
        puzzle: &Puzzle,
        graph: &Graph,
        end: End,
        typed: &[Word],
    ) -> Result<(), Misstep> {
        let (mut own, other) = (self.half(puzzle, end), self.half(puzzle, end.other()));
        let last = typed.iter().position(|word| word.distance(&other[0]) == Some(1));
        let taken = last.map_or(typed, |last| &typed[..=last]);
        let first_new = own.len();
        own.extend(taken.iter().chain([&other[0]]).cloned());
        let bad = check(graph, &own)
            .into_iter()
            .find(|it| (first_new..own.len() - 1).contains(&it.index));
        let good = &taken[..bad.as_ref().map_or(taken.len(), |rung| rung.index - first_new)];

        let meetings = (1..).zip(good).filter_map(|(new, word)| Some((new, touch(word, &other)?)));
        let meeting = meetings.min_by_key(|(new, kept)| new + kept);
        let (new, kept) = meeting.unwrap_or((taken.len(), other.len() - 1));
        if self.height(end) + new + kept > MAX_STEPS {
            return Err(Misstep::TooLong);
        }
        if meeting.is_some() {
            self.push(end, &good[..new]);
            self.cut(end.other(), kept);
            self.rungs.extend(self.goal_rungs.drain(..).rev().map(|rung| rung.word));
            self.score(puzzle);
            return Ok(());
        }
        self.push(end, good);
        bad.map_or(Ok(()), |rung| {
            Err(Misstep::Bad { rung, rest: typed[good.len() + 1..].to_vec() })
        })
    }

    fn push(&mut self, end: End, words: &[Word]) {
        let (words, after) = (words.iter().cloned(), self.rungs.len());
        match end {
            End::Start => self.rungs.extend(words),
            End::Goal => self.goal_rungs.extend(words.map(|word| GoalRung { word, after })),
        }
    }
}

/// The first place in a half that is one letter from a word.
pub(super) fn touch(word: &Word, half: &[Word]) -> Option<usize> {
    half.iter().position(|other| word.distance(other) == Some(1))
}
