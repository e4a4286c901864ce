//! `/challenge`. The public side of a challenge goes through the outbox.

use super::posts;
use crate::app::lookup::Stranger;
use crate::app::rounds::challenge::Terms;
use crate::chat::action::Action;
use crate::chat::context::{Context, Failure, Outcome};
use crate::chat::options::Options;
use crate::chat::{Button, Card, Permission, Reply, phrases, say};
use crate::store::{Round, RoundId};

pub async fn start(cx: &Context<'_>, options: Options<'_>) -> Outcome {
    may_post(cx)?;
    let terms = Terms {
        wish: options.wish(),
        seconds: options.number("seconds"),
        from: options.string("from"),
        to: options.string("to"),
    };
    let round = cx.app.start_challenge(&cx.visit, terms).await?;
    let mut strangers = Vec::new();
    if !round.ranked {
        // The challenge is saved, so it goes without the note rather than fail.
        strangers = cx.app.strangers(&cx.visit, round.puzzle.clone()).await.unwrap_or_default();
    }
    Ok(started(cx, &round, &strangers))
}

pub async fn again(cx: &Context<'_>, earlier: RoundId) -> Outcome {
    may_post(cx)?;
    Ok(started(cx, &cx.app.play_again(&cx.visit, earlier).await?, &[]))
}

pub async fn status(cx: &Context<'_>) -> Outcome {
    Ok(Reply::Private(posts::challenge(&cx.app.challenge_status(&cx.visit).await?, cx.locale)))
}

pub async fn stop(cx: &Context<'_>, only: Option<RoundId>) -> Outcome {
    let is_moderator = cx.request.caller.permissions.has(Permission::ManageMessages);
    cx.app.stop_challenge(&cx.visit, only, is_moderator).await?;
    Ok(Reply::note(say!(cx.locale, "challenge-stopped")))
}

fn may_post(cx: &Context<'_>) -> Outcome<()> {
    let place = &cx.request.place;
    let missing =
        place.bot_permissions.missing(&[Permission::ViewChannel, Permission::SendMessages]);
    if missing.is_empty() {
        return Ok(());
    }
    let permissions = phrases::permissions(&missing, place.thread_of.is_some(), cx.locale);
    Err(Failure::Declined(say!(cx.locale, "cannot-post", permissions = permissions)))
}

fn started(cx: &Context<'_>, round: &Round, strangers: &[Stranger]) -> Reply {
    let pair = format!("{} → {}", round.puzzle.start, round.puzzle.goal);
    let play = Button::new(Action::Play(round.id), say!(cx.locale, "button-play")).primary();
    let lines = [say!(cx.locale, "challenge-started", pair = pair)];
    let notes = phrases::strangers(strangers, cx.locale);
    Reply::Private(Card::new(lines.into_iter().chain(notes)).row([play]))
}
