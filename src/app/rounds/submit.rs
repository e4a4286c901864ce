//! Finding the puzzle that a whole ladder is meant for.

use std::cmp::Reverse;

use jiff::SignedDuration;

use super::moves::Move;
use super::view::BoardView;
use crate::app::{App, Refusal, Result, Visit};
use crate::game::{fit, typed_words};
use crate::store::{Round, RoundKind};
use crate::words::{Folding, Word};

/// A ladder that comes this soon after its round closed is told so, not tried on another puzzle.
const JUST_MISSED: SignedDuration = SignedDuration::from_mins(10);

impl App {
    /// Judges a ladder in the round whose ends it fits, or else the channel's challenge, or else
    /// the daily.
    pub async fn submit(&self, visit: &Visit, text: &str) -> Result<BoardView> {
        let rounds = self.candidates(visit).await?;
        let typed: Vec<Word> = typed_words(text, Folding::Accents).flatten().collect();
        let fitting = rounds.iter().filter_map(|round| Some((fitness(round, &typed)?, round)));
        let by_ends = fitting.min_by_key(|(fitness, _)| Reverse(*fitness)).map(|(_, round)| round);
        let by_place = || match visit.server {
            Some(_) => rounds.iter().find(|round| is_race_here(round, visit)),
            None => rounds.first(),
        };
        let round = match (by_ends.or_else(by_place), &visit.server) {
            (Some(round), _) => round.clone(),
            (None, Some(server)) => self.today(server, visit.now, false).await?,
            (None, None) => return Err(Refusal::NothingToSubmitTo.into()),
        };
        self.play(visit, round, None, Move::Submit(text.to_owned())).await
    }

    /// The rounds that the caller may mean, the likeliest first.
    async fn candidates(&self, visit: &Visit) -> Result<Vec<Round>> {
        let mut db = self.store.read().await?;
        let mut rounds = Vec::new();
        if let Some(server) = visit.server_id() {
            rounds = db.open_contests(server).await?;
            rounds.sort_by_key(|round| {
                (
                    !is_race_here(round, visit),
                    round.kind != RoundKind::Daily,
                    Reverse(round.opened_at),
                )
            });
            let yesterday = match db.latest_daily(server).await?.and_then(|daily| daily.number) {
                Some(number) => db.daily(server, number - 1).await?,
                None => None,
            };
            let closed = db.latest_challenge(visit.channel).await?.into_iter().chain(yesterday);
            rounds
                .extend(closed.filter(|round| {
                    round.closed_at.is_some_and(|at| visit.now < at + JUST_MISSED)
                }));
        }
        rounds.extend(
            db.latest_practice(visit.player)
                .await?
                .filter(|round| round.server == visit.server_id()),
        );
        Ok(rounds)
    }
}

fn is_race_here(round: &Round, visit: &Visit) -> bool {
    round.kind == RoundKind::Challenge
        && round.channel == Some(visit.channel)
        && round.is_open(visit.now)
}

/// Whether a ladder touches both of a round's ends, and how closely. One that does not must have
/// one of the ends itself.
fn fitness(round: &Round, typed: &[Word]) -> Option<(bool, usize)> {
    let [start, goal] =
        [&round.puzzle.start, &round.puzzle.goal].map(|end| end.folded(Folding::Accents));
    let ways = [fit(&start, &goal, typed), fit(&goal, &start, typed)];
    let ways = ways.into_iter().map(|ends| (!ends.contains(&0), ends.iter().sum()));
    ways.filter(|&(_, closeness)| closeness >= 2).max()
}
