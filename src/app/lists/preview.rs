//! What an upload would do, worked out before anything changes.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Vocabulary;
use super::overview::count_by_length;
use super::upload::{Choices, Mode};
use crate::app::draw::Avoid;
use crate::app::{App, Moderator, Result};
use crate::game::{Difficulty, Shape};
use crate::model::{AuditAction, DraftId};
use crate::words::reader::Reading;
use crate::words::{Assumed, Puzzle, Word};

const SAMPLES: usize = 3;
/// Each word of a theme costs a search, so those of a larger one are not examined.
const MAX_EXAMINED: usize = 1000;

#[derive(Clone)]
pub struct Preview {
    pub draft: DraftId,
    pub name: String,
    pub choices: Choices,
    pub reading: Arc<Reading>,
    /// How the file was decoded, if it is not Unicode.
    pub assumed: Option<Assumed>,
    pub by_length: BTreeMap<usize, usize>,
    /// Whether an earlier upload has this name.
    pub overwrites: bool,
    /// How many words it adds, if it extends the list.
    pub new: Option<usize>,
    /// Whether it makes enough puzzles, or adds a word, and so can be put in use.
    pub playable: bool,
    /// How many of its words are blocked, and would stay so.
    pub blocked: usize,
    /// A theme's words that no puzzle could have.
    pub idle: Vec<Word>,
    pub samples: Vec<Puzzle>,
    /// The words as they would be.
    pub words: Vocabulary,
}

impl App {
    pub async fn preview(
        &self,
        moderator: Moderator<'_>,
        id: DraftId,
        choices: Choices,
    ) -> Result<Preview> {
        let before = self.vocabulary(Some(moderator.server)).await?;
        let (plan, name, reading, assumed) =
            self.plan_upload(moderator, id, choices, before.clone()).await?;
        let words = self.foresee(moderator.server.id, &plan).await?;
        let new =
            if let AuditAction::Extend { count, .. } = plan.action { Some(count) } else { None };
        let playable = new != Some(0) && self.makes_puzzles(&words, choices.mode).await?;
        let samples = if playable { self.samples(&words).await } else { Vec::new() };
        let idle = if playable && choices.mode == Mode::Theme && reading.words.len() <= MAX_EXAMINED
        {
            self.idle(&words, &reading.words).await?
        } else {
            Vec::new()
        };
        self.heavy(words.server, move || Preview {
            draft: id,
            overwrites: choices.mode != Mode::Block && before.recipe.uploads.contains_key(&name),
            name,
            choices,
            by_length: count_by_length(reading.words.iter().map(Word::length)),
            blocked: match choices.mode {
                Mode::Block => 0,
                _ => {
                    let blocked = words.blocked();
                    reading.words.iter().filter(|word| blocked.contains(word)).count()
                }
            },
            reading,
            assumed,
            new,
            playable,
            idle,
            samples,
            words,
        })
        .await
    }

    async fn samples(&self, words: &Vocabulary) -> Vec<Puzzle> {
        let mut samples: Vec<Puzzle> = Vec::new();
        while samples.len() < SAMPLES {
            let mut avoid = Avoid::default();
            let pairs = samples.iter().map(|puzzle| [puzzle.start.clone(), puzzle.goal.clone()]);
            avoid.add_recent(pairs.collect());
            match self.draw(words, &Shape::default().nearest(), None, avoid).await {
                Ok(drawn) if !samples.contains(&drawn.puzzle) => samples.push(drawn.puzzle),
                _ => break,
            }
        }
        samples
    }

    async fn idle(&self, words: &Vocabulary, theme: &[Word]) -> Result<Vec<Word>> {
        let mut idle = theme.to_vec();
        idle.retain(|word| !words.blocks(word));
        for length in Shape::LENGTHS {
            let graph = self.graph(words, length).await?;
            let has_puzzle = move |word: &Word| {
                let pars = *Difficulty::Easy.par().start()..=*Difficulty::Hard.par().end();
                word.length() == length
                    && graph.count_fair(pars, Some(std::slice::from_ref(word)), 1) > 0
            };
            idle = self
                .heavy(words.server, move || {
                    idle.into_iter().filter(|word| !has_puzzle(word)).collect()
                })
                .await?;
        }
        Ok(idle)
    }
}
