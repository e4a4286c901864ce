//! What typed words mean on a board that grows from both ends.

use super::{Board, End, Misstep};
use crate::words::{Graph, Puzzle, Word};

/// Words that [`Board::build`] did not take.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{misstep}")]
#[non_exhaustive]
pub struct Rejection {
    /// The end that they were tried at. A bad rung's index counts from it.
    pub end: End,
    /// What was wrong.
    pub misstep: Misstep,
}

impl Board {
    /// Adds words at one end, up to the first bad one, or until the halves meet.
    ///
    /// Without an `end`, they go where they fit, the start first, in whichever order they were
    /// typed. If they begin with a word of the ladder, they lead on from that word, and the rungs
    /// beyond it are dropped. Words that would drop rungs change nothing unless all are good.
    ///
    /// ```
    /// use ladderbot::game::Board;
    /// use ladderbot::words::{Language, Puzzle};
    ///
    /// let puzzle = Puzzle { start: "cold".parse()?, goal: "warm".parse()?, par: 3 };
    /// let (graph, mut board) = (Language::English.graph(4), Board::default());
    /// board.build(&puzzle, &graph, &["ward".parse()?, "card".parse()?], None)?;
    /// assert_eq!(board.goal_rungs().len(), 2);
    /// board.build(&puzzle, &graph, &["cord".parse()?], None)?;
    /// assert_eq!(board.best().map(|finish| finish.points), Some(100));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn build(
        &mut self,
        puzzle: &Puzzle,
        graph: &Graph,
        typed: &[Word],
        end: Option<End>,
    ) -> Result<(), Rejection> {
        if !self.is_climbing(puzzle) {
            return Err(Rejection { end: end.unwrap_or(End::Start), misstep: Misstep::Closed });
        }
        if let Some(end) = end {
            return self.follow(puzzle, graph, self.at_tip(end, typed));
        }
        if let Some(reading) = self.read(puzzle, typed) {
            return self.follow(puzzle, graph, reading);
        }
        let backwards: Vec<Word> = typed.iter().rev().cloned().collect();
        if let Some(reading) = self.read(puzzle, &backwards) {
            // A ladder whose first word has a slip also ends at the goal, and was meant forwards.
            let (mut trial, end) = (self.clone(), reading.end);
            let outcome = trial.follow(puzzle, graph, reading);
            if end == End::Start || outcome.is_ok() {
                *self = trial;
                return outcome;
            }
        }
        self.follow(puzzle, graph, self.at_tip(self.likeliest(puzzle, typed), typed))
    }

    /// Where words belong, if the first is on the ladder or leads on from a half.
    fn read<'a>(&self, puzzle: &Puzzle, typed: &'a [Word]) -> Option<Reading<'a>> {
        let first = typed.first()?;
        let Some((end, at)) = self.place_of(puzzle, first) else {
            let fits = |end: &End| first.distance(self.tip(puzzle, *end)) == Some(1);
            return End::BOTH.into_iter().find(fits).map(|end| self.at_tip(end, typed));
        };
        let half = self.half(puzzle, end);
        let retyped = half[at..].iter().zip(typed).take_while(|(old, new)| old == new).count();
        let (kept, new) = (at + retyped - 1, &typed[retyped..]);
        (kept < self.height(end) || !new.is_empty()).then_some(Reading { end, kept, new })
    }

    /// The end to judge words at when they fit neither: the nearer, if the goal's is in use.
    fn likeliest(&self, puzzle: &Puzzle, typed: &[Word]) -> End {
        let gap = |end| typed.first().and_then(|word| word.distance(self.tip(puzzle, end)));
        let latest = self.latest();
        let is_nearer = self.height(End::Goal) > 0 && gap(latest.other()) < gap(latest);
        if is_nearer { latest.other() } else { latest }
    }

    fn at_tip<'a>(&self, end: End, new: &'a [Word]) -> Reading<'a> {
        Reading { end, kept: self.height(end), new }
    }

    fn follow(
        &mut self,
        puzzle: &Puzzle,
        graph: &Graph,
        Reading { end, kept, new }: Reading<'_>,
    ) -> Result<(), Rejection> {
        let before = (kept < self.height(end)).then(|| self.clone());
        self.cut(end, kept);
        self.extend(puzzle, graph, end, new).map_err(|misstep| {
            if let Some(before) = before {
                *self = before;
            }
            Rejection { end, misstep }
        })
    }
}

/// New words, to follow the first `kept` rungs of a half.
#[derive(Clone, Copy)]
struct Reading<'a> {
    end: End,
    kept: usize,
    new: &'a [Word],
}

#[cfg(test)]
mod tests;
