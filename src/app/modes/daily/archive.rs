//! A server's dailies, to choose one to play again.

use serde::Serialize;

use super::DailyRound;
use crate::app::{App, Caller, Result, Shown};

const PAGE: usize = 30;

#[derive(Debug, Clone, Serialize)]
pub struct PastDaily {
    pub number: u32,
    pub day: String,
    pub start: Shown,
    pub goal: Shown,
    pub par: usize,
    pub difficulty: &'static str,
    /// The caller's, if they solved it on the day.
    pub points: Option<u32>,
}

impl App {
    /// The latest, or those before a number. Newest first.
    pub async fn dailies(&self, caller: &Caller, before: Option<u32>) -> Result<Vec<PastDaily>> {
        let (server, before) = (caller.server()?, before.unwrap_or(u32::MAX));
        let words = self.vocabulary(Some(server)).await?;
        let dailies = self.store.read().dailies(server.id, caller.player, before, PAGE).await?;
        let view = |(DailyRound { round, number }, points)| PastDaily {
            number,
            day: round.day.to_string(),
            start: words.show(&round.puzzle.start),
            goal: words.show(&round.puzzle.goal),
            par: round.puzzle.par,
            difficulty: round.difficulty.into(),
            points,
        };
        Ok(dailies.into_iter().map(view).collect())
    }
}
