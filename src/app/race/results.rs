//! How a player did beside the others, in a race or in any other round.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use crate::app::board::Offer;
use crate::app::lists::Vocabulary;
use crate::app::modes::Answers;
use crate::app::rounds::field::Field;
use crate::app::rounds::summary::Finisher;
use crate::app::{App, Caller, Result, Shown};
use crate::game::with_ends;
use crate::model::{PlayerId, RoundId};
use crate::words::Word;

const ROUTES: usize = 20;
const FINISHERS: usize = 50;

#[derive(Debug, Clone, Serialize)]
pub struct Results {
    pub entered: usize,
    pub finished: usize,
    pub rank: Option<usize>,
    /// The highest first.
    pub spread: Vec<Tally>,
    /// Of a result that may be shared.
    pub on_course: Option<Vec<bool>>,
    /// The most taken, once the caller may see answers.
    pub routes: Option<Vec<Route>>,
    /// The first, and the caller, once a race has closed.
    pub finishers: Option<Vec<Finisher>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub points: u32,
    pub players: usize,
}

#[derive(Debug, Clone, Serialize)]
pub struct Route {
    pub ladder: Vec<Shown>,
    pub players: usize,
}

impl App {
    pub async fn results(&self, caller: &Caller, id: RoundId) -> Result<Results> {
        let seat = self.seat(caller, id).await?;
        let (round, entry) = (seat.round, seat.entry.unwrap_or_default());
        let on_course = match round.rules().onward(&entry) {
            Some(Offer::Share) => Some(self.share(caller, id).await?.on_course),
            _ => None,
        };
        let words = self.shown_words(&round, caller.server.as_ref()).await?;
        let field = self.field(id).await?;
        let shows_ladders = round.shows_answer(&entry, caller.now);
        let has_podium = shows_ladders && round.rules().answers() == Answers::AtClose;
        let named =
            |place: &usize| *place < FINISHERS || field.finishers[*place].1.player == caller.player;
        let finishers = (0..field.finishers.len()).filter(named);
        let finishers = finishers.filter_map(|place| Finisher::at(&field, place, &words));
        Ok(Results {
            entered: field.entered(),
            finished: field.finishers.len(),
            rank: rank(&field, caller.player),
            spread: (field.finishers.chunk_by(|(a, _), (b, _)| a.points == b.points))
                .map(|same| Tally { points: same[0].0.points, players: same.len() })
                .collect(),
            on_course,
            routes: shows_ladders.then(|| routes(&field, &words)),
            finishers: has_podium.then(|| finishers.collect()),
        })
    }
}

/// Where there is no clock, equal points share a rank.
fn rank(Field { finishers, .. }: &Field, player: PlayerId) -> Option<usize> {
    let place = finishers.iter().position(|(_, entrant)| entrant.player == player)?;
    let (own, _) = finishers[place];
    let ahead = match own.millis {
        Some(_) => place,
        None => finishers.partition_point(|(score, _)| score.points > own.points),
    };
    Some(ahead + 1)
}

fn routes(field: &Field, words: &Vocabulary) -> Vec<Route> {
    let mut taken = BTreeMap::<&[Word], usize>::new();
    for best in field.finishers.iter().filter_map(|(_, entrant)| entrant.entry.board.best()) {
        *taken.entry(&best.rungs).or_default() += 1;
    }
    let mut taken = Vec::from_iter(taken);
    taken.sort_by_key(|&(rungs, players)| (Reverse(players), rungs.len()));
    let route = |(rungs, players)| Route {
        ladder: words.show_all(&with_ends(&field.round.puzzle, rungs)),
        players,
    };
    taken.into_iter().take(ROUTES).map(route).collect()
}
