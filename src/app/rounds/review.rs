//! Looking back at a round that is over for a player.

use num_bigint::BigUint;

use crate::app::lists::Vocabulary;
use crate::app::{App, Definition, Refusal, Result, Visit, offload};
use crate::game::{Finish, Slip, Streak, slips, with_ends};
use crate::store::{Round, RoundId, RoundKind};
use crate::words::Word;

/// The most slips that a review points out.
const SLIPS: usize = 3;

#[derive(Clone)]
pub struct Review {
    pub round: Round,
    /// The player's best ladder, or as far as they got. Empty if they played no word.
    pub played: Vec<Word>,
    pub finish: Option<Finish>,
    pub slips: Vec<Slip>,
    /// How many shortest ladders there are.
    pub ways: BigUint,
    /// Of the rare words that the review shows.
    pub definitions: Vec<Definition>,
    pub mask: Vocabulary,
}

/// A result to show others, without its words.
#[derive(Debug, Clone)]
pub struct Share {
    pub round: Round,
    pub finish: Finish,
    /// For each rung, whether it kept the ladder on a shortest way.
    pub on_course: Vec<bool>,
    pub streak: Streak,
}

impl App {
    pub async fn review(&self, visit: &Visit, id: RoundId) -> Result<Review> {
        let round = self.round_for(visit, id).await?;
        let board =
            self.store.read().await?.entry(id, visit.player).await?.unwrap_or_default().board;
        if round.is_open(visit.now)
            && (board.ending().is_none() || round.kind == RoundKind::Challenge)
        {
            return Err(Refusal::NoReviewYet.into());
        }
        let setting = self.setting(&round, visit.server.as_ref()).await?;
        offload(move || {
            let (puzzle, graph) = (&round.puzzle, &setting.graph);
            let finish = board.best().cloned();
            let played = match &finish {
                Some(finish) => with_ends(puzzle, &finish.rungs),
                None if board.rungs().is_empty() => Vec::new(),
                None => board.trail(puzzle),
            };
            let mut slips = slips(graph, &played, &puzzle.goal);
            slips.truncate(SLIPS);
            let mut rare: Vec<&Word> = played
                .iter()
                .chain(&round.answer)
                .chain(slips.iter().map(|slip| &slip.better))
                .collect();
            rare.retain(|word| !graph.is_common(word));
            rare.sort();
            rare.dedup();
            let definitions = rare
                .into_iter()
                .filter_map(|word| setting.judge.define(word).and(setting.mask.define(word)))
                .collect();
            let ways =
                graph.all_ladders(&puzzle.start, &puzzle.goal).map(|all| all.count().clone());
            Review {
                played,
                finish,
                slips,
                ways: ways.unwrap_or(BigUint::from(1_u8)),
                definitions,
                mask: setting.mask,
                round,
            }
        })
        .await
    }

    pub async fn share(&self, visit: &Visit, id: RoundId) -> Result<Share> {
        let round = self.round_for(visit, id).await?;
        let setting = self.setting(&round, visit.server.as_ref()).await?;
        let mut db = self.store.read().await?;
        let board = db.entry(id, visit.player).await?.unwrap_or_default().board;
        let finish = board
            .best()
            .filter(|_| round.kind == RoundKind::Daily)
            .ok_or(Refusal::NothingToShare)?
            .clone();
        let streak = db.streak(visit.server()?.id, visit.player).await?;
        drop(db);
        offload(move || {
            let slips =
                slips(&setting.graph, &with_ends(&round.puzzle, &finish.rungs), &round.puzzle.goal);
            let on_course = (1..=finish.rungs.len())
                .map(|index| slips.iter().all(|slip| slip.index != index))
                .collect();
            Share { round, finish, on_course, streak }
        })
        .await
    }
}
