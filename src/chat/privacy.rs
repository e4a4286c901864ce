//! `/privacy export` and `/privacy delete`.

use super::action::Action;
use super::context::{Context, HandlerError, Outcome};
use super::{Button, Card, File, Reply};
use crate::model::PlayerId;
use crate::text::say;

pub async fn export(cx: &Context<'_>) -> Outcome {
    if !cx.may_attach() {
        return Err(HandlerError::Declined(say!(cx.locale, "privacy-cannot-attach")));
    }
    let export = cx.app.export_player(&cx.caller).await?;
    let extension = if export.gzipped { "json.gz" } else { "json" };
    let file = File { name: format!("ladderbot-data.{extension}"), bytes: export.bytes, alt: None };
    let card = Card::new([say!(cx.locale, "privacy-exported")]);
    Ok(Reply::Private(card.with_file(Some(file))))
}

pub fn ask(cx: &Context<'_>) -> Reply {
    let erase = Action::Erase(cx.caller.player);
    Reply::Private(Card::new([say!(cx.locale, "privacy-confirm")]).row([
        Button::new(erase, say!(cx.locale, "button-erase")).danger(),
        Button::new(Action::Keep, say!(cx.locale, "button-cancel")),
    ]))
}

pub async fn erase(cx: &Context<'_>, asker: PlayerId) -> Outcome {
    // Someone else's button confirms nothing.
    if asker != cx.caller.player {
        return Ok(ask(cx));
    }
    cx.app.erase_player(&cx.caller).await?;
    Ok(Reply::Update(Card::new([say!(cx.locale, "privacy-erased")])))
}

pub fn keep(cx: &Context<'_>) -> Reply {
    Reply::Update(Card::new([say!(cx.locale, "privacy-kept")]))
}
