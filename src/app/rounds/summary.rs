//! A round as everyone may see it.

use std::cmp::Reverse;

use serde::Serialize;

use super::RoundView;
use super::routes::Routes;
use crate::app::lists::Vocabulary;
use crate::app::standings::Table;
use crate::app::{App, Result, Shown};
use crate::game::with_ends;
use crate::model::{ChannelId, Entrant, MessageId, Round, RoundId, Server};
use crate::words::Word;

/// How many leaders a running total names.
const SERIES_LEADERS: usize = 5;

#[derive(Debug, Clone, Serialize)]
pub struct Summary {
    pub round: RoundView,
    pub finished: usize,
    /// Only once the round has closed and been scored, since it shows rungs.
    pub outcome: Option<Outcome>,
    /// Where its post is, once there is one.
    #[serde(skip)]
    pub post: Option<(ChannelId, MessageId)>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Outcome {
    /// A best ladder, ends included.
    pub answer: Vec<Shown>,
    pub entered: usize,
    /// Best first.
    pub finishers: Vec<Finisher>,
    #[serde(skip)]
    pub routes: Routes,
    /// From the second round of a series on.
    pub series: Option<RunningTotal>,
    pub server_streak: usize,
}

#[derive(Debug, Clone, Serialize)]
pub struct Finisher {
    pub name: String,
    /// Ends included.
    pub ladder: Vec<Shown>,
    /// Before the bonus.
    pub points: u32,
    pub bonus: u32,
    pub millis: Option<i64>,
    pub counts: bool,
}

#[derive(Debug, Clone, Serialize)]
pub struct RunningTotal {
    pub rounds: u32,
    pub leaders: Table,
}

impl App {
    /// `None` if the server has no such shared round.
    pub async fn summary(&self, server: &Server, id: RoundId) -> Result<Option<Summary>> {
        let is_public =
            |round: &Round| round.server == Some(server.id) && round.mode.kind().is_shared();
        match self.store.read().round(id).await?.filter(is_public) {
            Some(round) => self.summarise(round, server).await.map(Some),
            None => Ok(None),
        }
    }

    pub(in crate::app) async fn summarise(&self, round: Round, server: &Server) -> Result<Summary> {
        let pinned = self.pinned(&round, Some(server)).await?;
        let current = self.vocabulary(Some(server)).await?.masking(&pinned);
        let mut db = self.store.read();
        let finished = db.finisher_count(round.id).await?;
        let summary = Summary {
            round: RoundView::of(&round, &current, self.now()),
            finished,
            outcome: None,
            post: round.channel.zip(round.message),
        };
        if !round.is_settled() {
            return Ok(summary);
        }
        let mut entrants = db.entrants(&round).await?;
        entrants.retain(|entrant| round.rules().names_the_struck() || !entrant.voided);
        let series = match round.series.filter(|place| place.number > 1) {
            Some(place) => {
                let leaders = db.series_leaders(server.id, place, SERIES_LEADERS).await?;
                Some(RunningTotal { rounds: place.number, leaders })
            }
            None => None,
        };
        let server_streak = round.rules().server_streak(&mut db, &round).await?;
        let rank = move || Outcome {
            answer: current.show_all(&round.answer),
            entered: entrants.len(),
            routes: Routes::new(&round.answer, &taken(&round, &entrants), &current),
            finishers: finishers(&round, entrants, finished, &current),
            series,
            server_streak,
        };
        Ok(Summary { outcome: Some(self.heavy(Some(server.id), rank).await?), ..summary })
    }
}

fn taken(round: &Round, entrants: &[Entrant]) -> Vec<Vec<Word>> {
    let scored = entrants.iter().filter(|it| round.rules().score(round, &it.entry).is_some());
    let best = scored.filter_map(|entrant| entrant.entry.board.best());
    best.map(|best| with_ends(&round.puzzle, &best.rungs)).collect()
}

/// By points, and then by time.
fn finishers(
    round: &Round,
    entrants: Vec<Entrant>,
    finished: usize,
    current: &Vocabulary,
) -> Vec<Finisher> {
    let rules = round.rules();
    let scored = |entrant: Entrant| Some((rules.score(round, &entrant.entry)?, entrant));
    let mut ranking: Vec<_> = entrants.into_iter().filter_map(scored).collect();
    ranking.sort_by_key(|(score, entrant)| {
        let finished_at = entrant.entry.finished_at.map(jiff::Timestamp::as_millisecond);
        (Reverse(score.points), score.millis.or(finished_at))
    });
    let placed = ranking.into_iter().enumerate().filter_map(|(place, (score, entrant))| {
        Some(Finisher {
            ladder: current.show_all(&with_ends(&round.puzzle, &entrant.entry.board.best()?.rungs)),
            points: score.points,
            bonus: rules.bonus(place, finished),
            millis: score.millis,
            counts: entrant.counts,
            name: entrant.name,
        })
    });
    placed.collect()
}
