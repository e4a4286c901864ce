//! Opening boards, and their buttons and form.

use super::{board, review};
use crate::app::Wish;
use crate::app::rounds::moves::Move;
use crate::app::rounds::view::BoardView;
use crate::chat::action::{Action, Press};
use crate::chat::context::{Context, Outcome};
use crate::chat::markup::shorten;
use crate::chat::{Form, Locale, Reply, say};
use crate::store::RoundId;

/// Discord's limit on a form's title and label.
const MAX_TITLE: usize = 45;
const MAX_TYPED: u16 = 4000;

pub async fn daily(cx: &Context<'_>, number: Option<u32>) -> Outcome {
    Ok(new_board(cx, &cx.app.daily(&cx.visit, number).await?))
}

pub async fn practice(cx: &Context<'_>, wish: Wish) -> Outcome {
    Ok(new_board(cx, &cx.app.practice(&cx.visit, wish).await?))
}

pub async fn open(cx: &Context<'_>, round: RoundId) -> Outcome {
    Ok(new_board(cx, &cx.app.open_board(&cx.visit, round).await?))
}

pub async fn submit(cx: &Context<'_>, ladder: &str) -> Outcome {
    Ok(new_board(cx, &cx.app.submit(&cx.visit, ladder).await?))
}

pub async fn add(cx: &Context<'_>, round: RoundId, revision: u32, text: &str) -> Outcome {
    let view = cx
        .app
        .press(&cx.visit, round, revision, Move::Add(shorten(text, MAX_TYPED.into())))
        .await?;
    Ok(Reply::Update(board::card(&view, cx.locale)))
}

pub async fn press(cx: &Context<'_>, round: RoundId, revision: u32, press: Press) -> Outcome {
    let step = match press {
        Press::Add | Press::Ask | Press::Back => Move::Look,
        Press::Undo => Move::Undo,
        Press::Hint => Move::Hint,
        Press::Quit => Move::GiveUp,
        Press::Retry => Move::Retry,
        Press::Reveal => Move::SeeAnswer,
    };
    let view = cx.app.press(&cx.visit, round, revision, step).await?;
    let climbing = view.open
        && view.entry.revision == revision
        && view.entry.board.is_climbing(&view.round.puzzle);
    let card = match press {
        Press::Add if climbing => return Ok(Reply::Form(form(&view, cx.locale))),
        Press::Ask if climbing => Some(board::confirmation(&view, cx.locale)),
        // The move is saved, so a review that fails falls back to the board, which offers it again.
        Press::Quit | Press::Reveal if view.is_over() => review::card(cx, round).await.ok(),
        _ => None,
    };
    Ok(Reply::Update(card.unwrap_or_else(|| board::card(&view, cx.locale))))
}

fn new_board(cx: &Context<'_>, view: &BoardView) -> Reply {
    Reply::Private(board::card(view, cx.locale))
}

/// On a phone the form covers the board, so its title says where the player stands.
fn form(view: &BoardView, locale: Locale) -> Form {
    let BoardView { round, entry, mask, .. } = view;
    let (current, goal) =
        (mask.show(entry.board.current(&round.puzzle)), mask.show(&round.puzzle.goal));
    let is_blocked = |piece: &str| mask.word(piece).is_ok_and(|word| mask.blocks(&word));
    Form {
        id: Action::Board(round.id, entry.revision, Press::Add).to_string(),
        title: shorten(&format!("{current} → {goal}"), MAX_TITLE),
        label: shorten(&say!(locale, "form-label"), MAX_TITLE),
        placeholder: shorten(&say!(locale, "form-placeholder", word = current), 100),
        text: entry
            .refused
            .as_deref()
            .map(|text| {
                let kept: Vec<&str> = text.split(' ').filter(|piece| !is_blocked(piece)).collect();
                shorten(&kept.join(" "), MAX_TYPED.into())
            })
            .filter(|text| !text.is_empty()),
        max_length: MAX_TYPED,
    }
}
