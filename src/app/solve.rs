//! The solver, for `/ladder`.

use std::sync::Arc;

use super::courtesy::Guards;
use super::lists::Vocabulary;
use super::lookup::{Stranger, strangers};
use super::{App, Refusal, Result, Visit, offload};
use crate::words::{Graph, Ladder, Ladders, Word};

const DEFAULT_LENGTH: usize = 5;

/// What a member asked the solver. An end that is left out is drawn.
#[derive(Debug, Clone, Default)]
pub struct Question {
    pub from: Option<String>,
    pub to: Option<String>,
    pub length: Option<usize>,
    pub common: bool,
    pub all: bool,
}

#[derive(Debug, Clone)]
pub struct Solution {
    pub from: Word,
    pub to: Word,
    pub answer: std::result::Result<Answer, NoLadder>,
    pub strangers: Vec<Stranger>,
    /// It answers a puzzle that others are still playing.
    pub secret: bool,
}

#[derive(Debug, Clone)]
pub struct Answer {
    pub ladder: Ladder,
    /// Its uncommon rungs.
    pub rare: Vec<Word>,
    /// The steps with common words alone, where there are rare rungs and such a ladder exists.
    pub everyday_steps: Option<usize>,
    pub all: Option<Ladders>,
}

/// Why two words have no ladder.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NoLadder {
    /// This end has no neighbour.
    Isolated(Word),
    Apart,
    /// There is one of this many steps, but only with rare words.
    NeedsRareWords(usize),
}

impl App {
    pub async fn solve(&self, visit: &Visit, question: Question) -> Result<Solution> {
        let words = self.vocabulary(visit.server.as_ref()).await?;
        let (from, to) =
            words.ends(question.from.as_deref(), question.to.as_deref(), question.length)?;
        let given = from.as_ref().or(to.as_ref());
        let length = given.map(Word::length).or(question.length).unwrap_or(DEFAULT_LENGTH);
        let (graph, common) = (self.graph(&words, length).await?, question.common);
        let search = |from, to| {
            let graph = Arc::clone(&graph);
            offload(move || solution(&graph, from, to, &question))
        };
        let (solution, guards) = match (from, to) {
            // The courtesy seldom declines, so the search does not wait for it.
            (Some(from), Some(to)) => tokio::join!(search(from, to), self.guards(visit)),
            (from, to) => {
                let (guards, is_goal) = (self.guards(visit).await, to.is_some());
                let (one, other) =
                    self.draw_pair(guards.clone(), &graph, from.or(to), common).await?;
                let (from, to) = if is_goal { (other, one) } else { (one, other) };
                (search(from, to).await, guards)
            }
        };
        let solution = solution?;
        Ok(Solution { secret: guards.admit(&solution.from, &solution.to)?, ..solution })
    }

    /// Draws a pair, or a partner for `from`, that spoils no more than `from` does by itself.
    async fn draw_pair(
        &self,
        guards: Guards,
        graph: &Arc<Graph>,
        from: Option<Word>,
        common: bool,
    ) -> Result<(Word, Word)> {
        let secret = from.as_ref().map_or(Ok(false), |from| guards.admit(from, from))?;
        let (graph, mut rng) = (Arc::clone(graph), self.rng());
        offload(move || {
            let accept = |a: &Word, b: &Word| guards.admit(a, b).is_ok_and(|must| must == secret);
            let pair = graph.draw_pair(&mut rng, from.as_ref(), common, accept);
            Ok(pair.ok_or(Refusal::NoPair { from, length: graph.length() })?)
        })
        .await?
    }
}

fn solution(graph: &Graph, from: Word, to: Word, question: &Question) -> Solution {
    let strangers = strangers(graph, [&from, &to]);
    Solution { answer: answer(graph, &from, &to, question), from, to, strangers, secret: false }
}

fn answer(
    graph: &Graph,
    from: &Word,
    to: &Word,
    question: &Question,
) -> std::result::Result<Answer, NoLadder> {
    let Some(shortest) = graph.ladder(from, to) else {
        let isolated = [from, to].into_iter().find(|end| graph.neighbours(end).is_empty());
        return Err(isolated.map_or(NoLadder::Apart, |end| NoLadder::Isolated(end.clone())));
    };
    if question.common {
        let ladder =
            graph.common_ladder(from, to).ok_or(NoLadder::NeedsRareWords(shortest.steps()))?;
        let all = question.all.then(|| graph.all_common_ladders(from, to)).flatten();
        return Ok(Answer { ladder, rare: Vec::new(), everyday_steps: None, all });
    }
    let rare: Vec<Word> =
        shortest.between().iter().filter(|word| !graph.is_common(word)).cloned().collect();
    let everyday = (!rare.is_empty()).then(|| graph.common_ladder(from, to)).flatten();
    let all = question.all.then(|| graph.all_ladders(from, to)).flatten();
    Ok(Answer {
        ladder: shortest,
        rare,
        everyday_steps: everyday.map(|ladder| ladder.steps()),
        all,
    })
}

impl Vocabulary {
    /// Reads the ends that a member chose.
    pub(super) fn ends(
        &self,
        from: Option<&str>,
        to: Option<&str>,
        length: Option<usize>,
    ) -> Result<(Option<Word>, Option<Word>)> {
        let read = |text: Option<&str>| text.map(|text| self.unblocked(text)).transpose();
        match (read(from)?, read(to)?) {
            (Some(from), Some(to)) if from == to => Err(Refusal::SameWord.into()),
            (Some(from), Some(to)) if from.length() != to.length() => {
                Err(Refusal::DifferentLengths(from, to).into())
            }
            (from, to) => match from.as_ref().or(to.as_ref()).zip(length) {
                Some((word, length)) if word.length() != length => {
                    Err(Refusal::OtherLength(word.clone(), length).into())
                }
                _ => Ok((from, to)),
            },
        }
    }
}
