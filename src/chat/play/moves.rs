//! Opening boards, and their buttons and form.

use super::{board, review};
use crate::app::ShapeFilter;
use crate::app::board::{BoardView, Move, Offer};
use crate::chat::action::{Action, Press};
use crate::chat::context::{Context, Outcome};
use crate::chat::markup::shorten;
use crate::chat::{Form, Reply};
use crate::model::RoundId;
use crate::text::{Locale, say};

/// Discord's limit on a form's title and label.
const MAX_TITLE: usize = 45;
const MAX_TYPED: u16 = 4000;

pub async fn daily(cx: &Context<'_>, number: Option<u32>) -> Outcome {
    Ok(new_board(cx, &cx.app.daily(&cx.caller, number).await?))
}

pub async fn practice(cx: &Context<'_>, filter: ShapeFilter) -> Outcome {
    Ok(new_board(cx, &cx.app.practice(&cx.caller, filter).await?))
}

pub async fn open(cx: &Context<'_>, round: RoundId) -> Outcome {
    Ok(new_board(cx, &cx.app.open_board(&cx.caller, round).await?))
}

pub async fn submit(cx: &Context<'_>, ladder: &str) -> Outcome {
    Ok(new_board(cx, &cx.app.submit(&cx.caller, ladder).await?))
}

pub async fn add(cx: &Context<'_>, round: RoundId, revision: u32, text: &str) -> Outcome {
    let step = Move::Add { text: shorten(text, MAX_TYPED.into()), end: None };
    let view = cx.app.press(&cx.caller, round, revision, step).await?;
    Ok(Reply::Update(board::card(cx, &view)))
}

pub async fn press(cx: &Context<'_>, round: RoundId, revision: u32, press: Press) -> Outcome {
    let step = match press {
        Press::Add | Press::ConfirmGiveUp | Press::Back => Move::Look,
        Press::Undo => Move::Undo,
        Press::Restart => Move::Restart,
        Press::Hint => Move::Hint,
        Press::Quit => Move::GiveUp,
        Press::Retry => Move::Retry,
        Press::Reveal => Move::SeeAnswer,
    };
    let view = cx.app.press(&cx.caller, round, revision, step).await?;
    let climbing = view.revision == revision && view.offers(Offer::Add);
    let card = match press {
        Press::Add if climbing => return Ok(Reply::Form(form(&view, cx.locale))),
        Press::ConfirmGiveUp if climbing => Some(board::confirmation(&view, cx.locale)),
        // The move is saved, so a review that fails falls back to the board, which offers it again.
        Press::Quit | Press::Reveal if view.offers(Offer::Review) => {
            review::card(cx, round).await.ok()
        }
        _ => None,
    };
    Ok(Reply::Update(card.unwrap_or_else(|| board::card(cx, &view))))
}

fn new_board(cx: &Context<'_>, view: &BoardView) -> Reply {
    Reply::Private(board::card(cx, view))
}

/// On a phone the form covers the board, so its title says where the player stands.
fn form(view: &BoardView, locale: Locale) -> Form {
    let current = view.current().to_string();
    Form {
        id: Action::Board(view.round.id, view.revision, Press::Add).to_string(),
        title: shorten(&format!("{current} → {}", view.target()), MAX_TITLE),
        label: shorten(&say!(locale, "form-label"), MAX_TITLE),
        placeholder: shorten(&say!(locale, "form-placeholder", word = current), 100),
        text: view.refused.as_deref().map(|text| shorten(text, MAX_TYPED.into())),
        max_length: MAX_TYPED,
    }
}
