//! `/challenge`, and a challenge's post and results, which go through the outbox.

use async_trait::async_trait;

use super::ModeCards;
use crate::app::Result;
use crate::app::board::BoardView;
use crate::app::modes::challenge::start::{Started, Terms};
use crate::app::rounds::summary::{self, Finisher, RunningTotal, Summary};
use crate::app::rounds::{RoundState, RoundView};
use crate::chat::context::{Context, HandlerError, Outcome};
use crate::chat::markup::{escape, lines_within, relative, room_beside, stopwatch};
use crate::chat::options::Options;
use crate::chat::play::results::{best_ladder, picture, turnout};
use crate::chat::posts::{Draft, Occasion};
use crate::chat::{Action, Button, Card, Reply, phrases};
use crate::model::{Challenge, Permission, RoundId, Task};
use crate::text::{Locale, say};

/// The characters that a player's ladder may take.
const LADDER_ROOM: usize = 200;

#[async_trait]
impl ModeCards for Challenge {
    fn title(&self, pair: String, locale: Locale) -> String {
        say!(locale, "title-challenge", pair = pair)
    }

    fn counts_down(&self) -> bool {
        true
    }

    fn afterword(&self, _: &BoardView, locale: Locale) -> Vec<String> {
        vec![say!(locale, "answers-at-deadline")]
    }

    async fn post(&self, occasion: &Occasion<'_>) -> Result<Option<Draft>> {
        let Occasion { summary, task, locale, .. } = *occasion;
        let (card, marker) = match (task, &summary.outcome) {
            (Task::Results(..), Some(outcome)) => {
                (results(occasion, &summary.round, outcome).await, Action::Again(summary.round.id))
            }
            _ => (invitation(summary, locale), Action::Play(summary.round.id)),
        };
        Ok(Some(Draft { card, marker, moved: false }))
    }
}

pub async fn start(cx: &Context<'_>, options: Options<'_>) -> Outcome {
    may_post(cx)?;
    let terms = Terms {
        shape: options.shape(),
        seconds: options.number("seconds"),
        from: options.string("from"),
        to: options.string("to"),
    };
    Ok(started(&cx.app.start_challenge(&cx.caller, terms).await?, cx.locale))
}

pub async fn again(cx: &Context<'_>, earlier: RoundId) -> Outcome {
    may_post(cx)?;
    Ok(started(&cx.app.play_again(&cx.caller, earlier).await?, cx.locale))
}

pub async fn status(cx: &Context<'_>) -> Outcome {
    Ok(Reply::Private(invitation(&cx.app.challenge_status(&cx.caller).await?, cx.locale)))
}

pub async fn stop(cx: &Context<'_>, only: Option<RoundId>) -> Outcome {
    cx.app.stop_challenge(&cx.caller, only).await?;
    Ok(Reply::note(say!(cx.locale, "challenge-stopped")))
}

fn may_post(cx: &Context<'_>) -> Outcome<()> {
    let place = &cx.request.place;
    let missing = (Permission::ViewChannel | Permission::SendMessages) - place.bot_permissions;
    if missing.is_empty() {
        return Ok(());
    }
    let permissions = phrases::permissions(missing, place.thread_of.is_some(), cx.locale);
    Err(HandlerError::Declined(say!(cx.locale, "cannot-post", permissions = permissions)))
}

fn started(Started { round, unlisted }: &Started, locale: Locale) -> Reply {
    let lines = [say!(locale, "challenge-started", pair = phrases::pair(round))];
    let notes = phrases::unlisted_ends(unlisted, locale);
    Reply::Private(Card::new(lines.into_iter().chain(notes)).row([play_button(round, locale)]))
}

fn play_button(round: &RoundView, locale: Locale) -> Button {
    let play = Button::new(Action::Play(round.id), say!(locale, "button-play"));
    play.primary().enabled(round.is_open())
}

fn invitation(Summary { round, finished, .. }: &Summary, locale: Locale) -> Card {
    let clock = match (round.state, round.deadline) {
        (RoundState::Open, Some(deadline)) => say!(locale, "ends", when = relative(deadline)),
        (RoundState::Cancelled, _) => say!(locale, "cancelled"),
        _ => say!(locale, "closed"),
    };
    let lines = [
        phrases::heading(round, locale),
        format!("{} · {clock}", phrases::par(round.par, locale)),
        say!(locale, "finished-count", count = *finished),
    ];
    let unranked = (!round.ranked).then(|| format!("-# {}", say!(locale, "unranked")));
    Card::new(lines.into_iter().chain(unranked)).row([play_button(round, locale)])
}

async fn results(occasion: &Occasion<'_>, round: &RoundView, outcome: &summary::Outcome) -> Card {
    let (locale, finishers) = (occasion.locale, &outcome.finishers);
    let mut head =
        vec![format!("### {}", say!(locale, "results-title", pair = phrases::pair(round)))];
    head.extend(turnout(round, outcome, locale));

    let mut tail = vec![best_ladder(outcome, locale)];
    tail.extend(outcome.series.as_ref().and_then(|series| running_total(series, locale)));
    if !round.ranked {
        tail.push(format!("-# {}", say!(locale, "unranked")));
    } else if finishers.iter().any(|finisher| !finisher.counts) {
        tail.push(format!("-# {}", say!(locale, "not-counted")));
    }

    let rows = finishers.iter().enumerate().map(|(place, it)| row(place, it, round.ranked, locale));
    let rows = lines_within(rows, room_beside(head.iter().chain(&tail)), |count| {
        say!(locale, "and-more", count = count)
    });
    head.extend((!finishers.is_empty()).then_some(rows));

    let buttons = [
        Button::new(Action::Again(round.id), say!(locale, "button-again")).primary(),
        Button::new(Action::Review(round.id), say!(locale, "button-review")),
    ];
    Card::new([head, tail].concat()).row(buttons).with_file(picture(occasion, round, outcome).await)
}

fn running_total(
    RunningTotal { rounds, leaders }: &RunningTotal,
    locale: Locale,
) -> Option<String> {
    let leaders: Vec<String> =
        leaders.rows.iter().map(|row| format!("{} {}", escape(&row.name), row.score)).collect();
    (!leaders.is_empty())
        .then(|| say!(locale, "running-total", rounds = *rounds, leaders = leaders.join(" · ")))
}

fn row(place: usize, finisher: &Finisher, ranked: bool, locale: Locale) -> String {
    let &Finisher { points, bonus, millis, counts, .. } = finisher;
    let id = if bonus > 0 { "points-with-bonus" } else { "points" };
    let points = say!(locale, id, points = points + bonus, base = points, bonus = bonus);
    format!(
        "**{}.** {} · {points}{} · {}\n-# {}",
        place + 1,
        escape(&finisher.name),
        if ranked && !counts { " †" } else { "" },
        stopwatch(millis.unwrap_or_default()),
        phrases::ladder(&finisher.ladder, LADDER_ROOM)
    )
}
