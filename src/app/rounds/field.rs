//! Everyone in a round, in order of merit.

use std::cmp::Reverse;
use std::sync::Arc;

use jiff::Timestamp;

use crate::app::{App, Refusal, Result};
use crate::model::{Entrant, Round, RoundId, Score};

/// It holds their words, so only views of it leave `app`.
pub(in crate::app) struct Field {
    pub round: Round,
    /// Rises with every change to the round or to a board of it.
    pub revision: u64,
    /// By points, and then by time.
    pub finishers: Vec<(Score, Entrant)>,
    pub others: Vec<Entrant>,
}

impl Field {
    pub fn new(round: Round, round_revision: u32, entrants: Vec<Entrant>) -> Self {
        let (mut finishers, mut others) = (Vec::new(), Vec::new());
        let mut revision = u64::from(round_revision);
        for entrant in entrants {
            revision += u64::from(entrant.entry.revision);
            match round.rules().score(&round, &entrant.entry) {
                _ if entrant.voided && !round.rules().names_the_struck() => {}
                Some(score) => finishers.push((score, entrant)),
                None => others.push(entrant),
            }
        }
        finishers.sort_by_key(|(score, entrant)| {
            let finished_at = entrant.entry.finished_at.map(Timestamp::as_millisecond);
            (Reverse(score.points), score.millis.or(finished_at))
        });
        Self { round, revision, finishers, others }
    }

    pub fn entered(&self) -> usize {
        self.finishers.len() + self.others.len()
    }
}

impl App {
    pub(in crate::app) async fn field(&self, id: RoundId) -> Result<Arc<Field>> {
        let read = async {
            let mut db = self.store.read();
            let (round, revision) = db.revised_round(id).await?.ok_or(Refusal::RoundGone)?;
            let entrants = db.entrants(&round).await?;
            Ok(Field::new(round, revision, entrants))
        };
        self.fields.get(id, read).await
    }
}
