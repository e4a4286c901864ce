//! The daily's cards: its post, which carries the recap of the one before.

use async_trait::async_trait;
use jiff::Timestamp;

use super::ModeCards;
use crate::app::Result;
use crate::app::board::BoardView;
use crate::app::rounds::RoundView;
use crate::app::rounds::summary::{Finisher, Outcome};
use crate::chat::markup::{escape, lines_within, relative, room_beside};
use crate::chat::play::results::{best_ladder, picture, turnout};
use crate::chat::posts::{Draft, Occasion, todays_button};
use crate::chat::{Action, Button, Card, phrases};
use crate::model::{Daily, Task};
use crate::text::{Locale, say};

#[async_trait]
impl ModeCards for Daily {
    fn title(&self, pair: String, locale: Locale) -> String {
        say!(locale, "title-daily", number = self.number, pair = pair)
    }

    fn stake(&self, view: &BoardView, locale: Locale) -> Option<String> {
        let streak = view.streak.filter(|streak| streak.length > 0 && !self.excused)?;
        let id = if streak.freezes > 0 { "give-up-freeze" } else { "give-up-streak" };
        Some(say!(locale, id, days = streak.length))
    }

    fn afterword(&self, view: &BoardView, locale: Locale) -> Vec<String> {
        let streak = view
            .best
            .and(view.streak)
            .map(|streak| say!(locale, "streak", days = streak.length, freezes = streak.freezes));
        streak.into_iter().chain(self.next_round(&view.round, view.now, locale)).collect()
    }

    fn next_round(&self, round: &RoundView, now: Timestamp, locale: Locale) -> Option<String> {
        // A board outlasts its day by the grace period.
        Some(match round.deadline.filter(|_| round.is_open())? {
            next if next <= now => say!(locale, "next-daily-open"),
            next => say!(locale, "next-daily", when = relative(next)),
        })
    }

    fn number(&self) -> Option<u32> {
        Some(self.number)
    }

    async fn post(&self, occasion: &Occasion<'_>) -> Result<Option<Draft>> {
        let Occasion { app, server, summary, task, locale } = *occasion;
        let card = if let Some(outcome) = &summary.outcome {
            let above = Card::default().row([todays_button(locale)]);
            recap(occasion, above, self.number, &summary.round, outcome).await
        } else if let Some(before) = app.daily_before(server, self.number).await?
            && let Some(outcome) = &before.outcome
        {
            recap(occasion, invitation(occasion), self.number - 1, &before.round, outcome).await
        } else {
            invitation(occasion)
        };
        let moved = server.daily.channel != task.channel();
        Ok(Some(Draft { card, marker: Action::Play(summary.round.id), moved }))
    }
}

fn invitation(&Occasion { server, summary, task, locale, .. }: &Occasion<'_>) -> Card {
    let round = &summary.round;
    let ends =
        round.deadline.map(|end| format!(" · {}", say!(locale, "ends", when = relative(end))));
    let lines = [
        phrases::heading(round, locale),
        phrases::par(round.par, locale) + &ends.unwrap_or_default(),
        say!(locale, "daily-invite"),
    ];
    let role = server.daily.role.filter(|role| role.0 != server.id.0);
    let card = Card::new(lines.into_iter().chain(role.map(|role| format!("<@&{role}>"))));
    let play = Button::new(Action::Play(round.id), say!(locale, "button-play")).primary();
    Card { ping: role.filter(|_| matches!(task, Task::Post(..))), ..card }.row([play])
}

/// A closed daily's recap under `above`, which is the rest of its message.
async fn recap(
    occasion: &Occasion<'_>,
    above: Card,
    number: u32,
    round: &RoundView,
    outcome: &Outcome,
) -> Card {
    let (locale, pair) = (occasion.locale, phrases::pair(round));
    let mut head = Vec::from_iter(Some(above.text).filter(|text| !text.is_empty()));
    head.push(format!("### {}", say!(locale, "recap-title", number = number, pair = pair)));
    head.extend(turnout(round, outcome, locale));
    let mut tail = vec![best_ladder(outcome, locale)];
    tail.extend(
        (outcome.server_streak > 0)
            .then(|| say!(locale, "server-streak", days = outcome.server_streak)),
    );

    // Equal scores share a line, since the time of day gives no edge.
    let scores: Vec<&[Finisher]> =
        outcome.finishers.chunk_by(|a, b| a.points == b.points).collect();
    let room = room_beside(head.iter().chain(&tail));
    let line = |same: &&[Finisher]| {
        let label = say!(locale, "recap-score", points = same[0].points, count = same.len());
        let share = (room / scores.len()).saturating_sub(label.len() + 2);
        let names = same.iter().map(|finisher| format!("{},", escape(&finisher.name)));
        let names = lines_within(names, share, |count| say!(locale, "and-more", count = count));
        format!("{label} {}", names.replace(",\n", ", ").trim_end_matches(','))
    };
    head.extend(scores.iter().map(line));

    let review = Button::new(Action::Review(round.id), say!(locale, "button-review"));
    let buttons = above.rows.into_iter().flatten().chain([review]);
    let card = Card { ping: above.ping, ..Card::new([head, tail].concat()) };
    card.row(buttons).with_file(picture(occasion, round, outcome).await)
}
