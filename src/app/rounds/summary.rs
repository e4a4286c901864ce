//! A round as everyone may see it.

use serde::Serialize;

use super::RoundView;
use super::field::Field;
use super::routes::Routes;
use crate::app::lists::Vocabulary;
use crate::app::standings::Table;
use crate::app::{App, Result, Shown};
use crate::game::with_ends;
use crate::model::{ChannelId, MessageId, PlayerId, Round, RoundId, Server};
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
    /// The first is 1.
    pub rank: usize,
    pub id: PlayerId,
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
        let current = self.shown_words(&round, Some(server)).await?;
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
        let field = self.field(round.id).await?;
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
            entered: field.entered(),
            finishers: (0..field.finishers.len())
                .filter_map(|place| Finisher::at(&field, place, &current))
                .collect(),
            routes: Routes::new(&round.answer, &taken(&field), &current),
            series,
            server_streak,
        };
        Ok(Summary { outcome: Some(self.heavy(Some(server.id), rank).await?), ..summary })
    }
}

fn taken(Field { round, finishers, .. }: &Field) -> Vec<Vec<Word>> {
    let best = finishers.iter().filter_map(|(_, entrant)| entrant.entry.board.best());
    best.map(|best| with_ends(&round.puzzle, &best.rungs)).collect()
}

impl Finisher {
    /// `place` counts from 0.
    pub(in crate::app) fn at(field: &Field, place: usize, current: &Vocabulary) -> Option<Self> {
        let (round, (score, entrant)) = (&field.round, field.finishers.get(place)?);
        Some(Self {
            rank: place + 1,
            id: entrant.player,
            name: entrant.name.clone(),
            ladder: current.show_all(&with_ends(&round.puzzle, &entrant.entry.board.best()?.rungs)),
            points: score.points,
            bonus: round.rules().bonus(place, field.finishers.len()),
            millis: score.millis,
            counts: entrant.counts,
        })
    }
}
