//! The board's card.

use super::grid::grid;
use super::rejected::{rejected, suggest_button};
use super::ways_in;
use crate::app::board::{BoardView, Notice, Offer, PaidHint};
use crate::app::rounds::{RoundState, RoundView};
use crate::chat::action::{Action, Press};
use crate::chat::context::Context;
use crate::chat::markup::relative;
use crate::chat::modes::cards;
use crate::chat::{Button, Card, phrases};
use crate::game::Ending;
use crate::text::{Locale, say};

pub fn card(cx: &Context<'_>, view: &BoardView) -> Card {
    let (round, locale) = (&view.round, cx.locale);
    cx.chat.habits.saw_board(cx.caller.player, round.id, locale);
    let mut terms = phrases::par(round.par, locale);
    if let Some(end) = round.closes_at.filter(|_| round.is_open() && cards(round).counts_down()) {
        terms = format!("{terms} · {}", say!(locale, "ends", when = relative(end)));
    }
    let mut lines = vec![phrases::heading(round, locale), terms, grid(view)];
    lines.extend(view.notice.as_ref().map(|notice| self::notice(notice, view, locale)));
    lines.extend(view.hint.as_ref().map(|hint| self::hint(hint, view, locale)));
    lines.extend(standing(view, locale));
    if view.offers(Offer::Add) && view.revision <= 1 && cx.request.place.is_dm {
        lines.push(format!("-# {}", say!(locale, "board-dm-tip")));
    }
    let suggest = match &view.notice {
        Some(Notice::Rejected { why, .. }) if cx.request.place.server.is_some() => {
            suggest_button(why, locale)
        }
        _ => None,
    };
    Card::new(lines)
        .row(buttons(cx, view))
        .row(ways_in::buttons(cx, round.id).into_iter().chain(suggest))
}

/// Asks before giving up, and names what is at stake.
pub fn confirmation(view: &BoardView, locale: Locale) -> Card {
    let stake = match view.best {
        Some(best) => Some(say!(locale, "best-stands", points = best.points)),
        None => cards(&view.round).stake(view, locale),
    };
    let question = say!(locale, "give-up-question", pair = phrases::pair(&view.round));
    let press =
        |press, label| Button::new(Action::Board(view.round.id, view.revision, press), label);
    Card::new([question].into_iter().chain(stake)).row([
        press(Press::Back, say!(locale, "button-keep-playing")).primary(),
        press(Press::Quit, say!(locale, "button-give-up")).danger(),
    ])
}

/// Where the player stands: what to do next, or what they scored.
fn standing(view: &BoardView, locale: Locale) -> Vec<String> {
    let BoardView { round, finish, best, .. } = view;
    let mut lines = Vec::new();
    if let Some(finish) = finish {
        let id = if finish.steps <= round.par { "solved-at-par" } else { "solved" };
        lines.push(say!(locale, id, steps = finish.steps, par = round.par, points = finish.points));
    } else if view.ending == Some(Ending::GaveUp) {
        lines.push(say!(locale, "gave-up"));
    }
    if let Some(best) = best.filter(|best| finish.is_none_or(|finish| finish.points < best.points))
    {
        lines.push(say!(locale, "best-stands", points = best.points));
    }
    match round.state {
        RoundState::Cancelled => lines.push(say!(locale, "round-cancelled")),
        RoundState::Closed => lines.push(say!(locale, "round-closed")),
        RoundState::Open if view.offers(Offer::Add) => {
            let id = if view.offers(Offer::Undo) { "board-legend" } else { "board-start" };
            lines.push(format!("-# {}", say!(locale, id)));
        }
        RoundState::Open => lines.extend(cards(round).afterword(view, locale)),
    }
    if view.hint_cost > 0 {
        lines.push(format!("-# {}", say!(locale, "hints-paid", points = view.hint_cost)));
    }
    lines
}

fn buttons(cx: &Context<'_>, view: &BoardView) -> Vec<Button> {
    let locale = cx.locale;
    let button = |offer| button(offer, &view.round, view.revision, locale);
    if !view.offers(Offer::Add) {
        return offers_here(cx, &view.moves).map(button).collect();
    }
    // While climbing, each button keeps its place even when it cannot be pressed. Scripts for
    // the terminal press them by number.
    let hint = view.moves.iter().find(|offer| matches!(offer, Offer::Hint { .. }));
    let no_hint = || {
        let press = Action::Board(view.round.id, view.revision, Press::Hint);
        Button::new(press, say!(locale, "button-hint-none")).enabled(false)
    };
    vec![
        button(Offer::Add),
        button(Offer::Undo).enabled(view.offers(Offer::Undo)),
        hint.copied().map_or_else(no_hint, button),
        button(Offer::GiveUp),
        button(Offer::Restart).enabled(view.offers(Offer::Restart)),
    ]
}

/// What the whole server would see is not for a DM.
pub fn offers_here(cx: &Context<'_>, moves: &[Offer]) -> impl Iterator<Item = Offer> {
    let is_here =
        |offer: &Offer| !(cx.is_away() && matches!(offer, Offer::Share | Offer::EndRound));
    moves.iter().copied().filter(is_here)
}

pub fn button(offer: Offer, round: &RoundView, revision: u32, locale: Locale) -> Button {
    let press = |press, label| Button::new(Action::Board(round.id, revision, press), label);
    match offer {
        Offer::Add => press(Press::Add, say!(locale, "button-add")).primary(),
        Offer::Undo => press(Press::Undo, say!(locale, "button-undo")),
        Offer::Restart => press(Press::Restart, say!(locale, "button-restart")),
        Offer::Hint { price: 0 } => press(Press::Hint, say!(locale, "button-hint-free")),
        Offer::Hint { price } => press(Press::Hint, say!(locale, "button-hint", price = price)),
        Offer::GiveUp => press(Press::ConfirmGiveUp, say!(locale, "button-give-up")),
        Offer::Retry => press(Press::Retry, say!(locale, "button-retry")).primary(),
        Offer::SeeAnswer => press(Press::Reveal, say!(locale, "button-reveal")),
        Offer::Review => Button::new(Action::Review(round.id), say!(locale, "button-review")),
        Offer::EndRound => Button::new(Action::End(round.id), say!(locale, "button-end")),
        Offer::Share => Button::new(Action::Share(round.id), say!(locale, "button-share")),
        Offer::Another => {
            Button::new(Action::Practice(Some(round.shape())), say!(locale, "button-another"))
        }
    }
}

fn notice(notice: &Notice, view: &BoardView, locale: Locale) -> String {
    match notice {
        Notice::Rejected { why, end } => format!("⚠️ {}", rejected(why, *end, locale)),
        Notice::TurnBack { to, .. } if !view.goal_rungs.is_empty() && to.word().is_some() => {
            say!(locale, "hint-back", word = to.to_string())
        }
        Notice::TurnBack { rungs, .. } => say!(locale, "hint-undo", rungs = *rungs),
        Notice::TooLate => format!("⚠️ {}", say!(locale, "too-late")),
    }
}

pub fn hint(hint: &PaidHint, view: &BoardView, locale: Locale) -> String {
    match hint {
        PaidHint::Letter { index } => {
            let current = view.current().to_string();
            let letter = current.chars().nth(*index).map(String::from).unwrap_or_default();
            say!(locale, "hint-letter", position = index + 1, letter = letter, word = current)
        }
        PaidHint::Word { word } => say!(locale, "hint-word", word = word.to_string()),
    }
}
