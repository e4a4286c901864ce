//! The board's card.

use jiff::Timestamp;

use super::grid::grid;
use super::stumble::{stumble, suggest_button};
use crate::app::rounds::moves::Notice;
use crate::app::rounds::view::BoardView;
use crate::chat::action::{Action, Press};
use crate::chat::markup::relative;
use crate::chat::{Button, Card, Locale, phrases, say};
use crate::game::{Ending, Hint};
use crate::store::{Round, RoundKind};

pub fn card(view: &BoardView, locale: Locale) -> Card {
    let BoardView { round, entry, mask, .. } = view;
    let (puzzle, board) = (&round.puzzle, &entry.board);
    let finished = board.finish(puzzle).is_some();
    let empty = if finished { 0 } else { puzzle.par.saturating_sub(board.rungs().len()).max(1) };
    let mut terms = phrases::par(puzzle, locale);
    if let Some(end) = round.closes_at().filter(|_| view.open && round.kind == RoundKind::Challenge)
    {
        terms = format!("{terms} · {}", say!(locale, "ends", when = relative(end)));
    }
    let mut lines = vec![
        format!("### {}", phrases::title(round, mask, locale)),
        terms,
        grid(puzzle, board.rungs(), empty, mask),
    ];
    lines.extend(view.notice.as_ref().map(|notice| self::notice(notice, locale)));
    lines.extend(view.hints.paid.as_ref().map(|hint| self::hint(hint, view, locale)));
    lines.extend(standing(view, locale));

    let suggest = match &view.notice {
        Some(Notice::Stumbled(why)) if round.server.is_some() => suggest_button(why, locale),
        _ => None,
    };
    Card::new(lines).row(buttons(view, locale)).row(suggest)
}

/// Asks before giving up, and names what is at stake.
pub fn confirmation(view: &BoardView, locale: Locale) -> Card {
    let stake = match (view.entry.board.best(), view.streak) {
        (Some(best), _) => Some(say!(locale, "best-stands", points = best.points)),
        (None, streak) if streak.length == 0 || view.round.excused => None,
        (None, streak) if streak.freezes > 0 => {
            Some(say!(locale, "give-up-freeze", days = streak.length))
        }
        (None, streak) => Some(say!(locale, "give-up-streak", days = streak.length)),
    };
    let question =
        say!(locale, "give-up-question", pair = phrases::pair(&view.round.puzzle, &view.mask));
    Card::new([question].into_iter().chain(stake)).row([
        press(view, Press::Back, say!(locale, "button-keep-playing")).primary(),
        press(view, Press::Quit, say!(locale, "button-give-up")).danger(),
    ])
}

/// Where the player stands: what to do next, or what they scored.
fn standing(view: &BoardView, locale: Locale) -> Vec<String> {
    let BoardView { round, entry, .. } = view;
    let (board, finish) = (&entry.board, entry.board.finish(&round.puzzle));
    let mut lines = Vec::new();
    if let Some(finish) = &finish {
        let id = if finish.rungs.len() <= round.puzzle.par { "solved-at-par" } else { "solved" };
        lines.push(say!(
            locale,
            id,
            steps = finish.rungs.len(),
            par = round.puzzle.par,
            points = finish.points
        ));
    } else if board.ending() == Some(Ending::GaveUp) {
        lines.push(say!(locale, "gave-up"));
    }
    if let Some(best) =
        board.best().filter(|best| finish.as_ref().is_none_or(|finish| finish.points < best.points))
    {
        lines.push(say!(locale, "best-stands", points = best.points));
    }
    let climbing = board.is_climbing(&round.puzzle);
    if round.cancelled {
        lines.push(say!(locale, "round-cancelled"));
    } else if !view.open {
        lines.push(say!(locale, "round-closed"));
    } else if climbing {
        lines.push(format!(
            "-# {}",
            say!(locale, if board.rungs().is_empty() { "board-start" } else { "board-legend" })
        ));
    } else if round.kind == RoundKind::Challenge {
        lines.push(say!(locale, "answers-at-deadline"));
    } else if round.kind == RoundKind::Daily {
        lines.extend(board.best().map(|_| {
            say!(locale, "streak", days = view.streak.length, freezes = view.streak.freezes)
        }));
        lines.extend(next_daily(round, view.now, locale));
    }
    if board.hint_cost() > 0 {
        lines.push(format!("-# {}", say!(locale, "hints-paid", points = board.hint_cost())));
    }
    lines
}

pub fn next_daily(round: &Round, now: Timestamp, locale: Locale) -> Option<String> {
    let next =
        round.deadline.filter(|_| round.kind == RoundKind::Daily && round.closed_at.is_none())?;
    // A board outlasts its day by the grace period.
    Some(if next <= now {
        say!(locale, "next-daily-open")
    } else {
        say!(locale, "next-daily", when = relative(next))
    })
}

fn buttons(view: &BoardView, locale: Locale) -> Vec<Button> {
    let BoardView { round, entry, .. } = view;
    let board = &entry.board;
    if view.open && board.is_climbing(&round.puzzle) {
        let hint = match view.hints.next {
            Some((_, 0)) => say!(locale, "button-hint-free"),
            Some((_, price)) => say!(locale, "button-hint", price = price),
            None => say!(locale, "button-hint-none"),
        };
        return vec![
            press(view, Press::Add, say!(locale, "button-add")).primary(),
            press(view, Press::Undo, say!(locale, "button-undo"))
                .enabled(!board.rungs().is_empty()),
            press(view, Press::Hint, hint).enabled(view.hints.next.is_some()),
            press(view, Press::Ask, say!(locale, "button-give-up")),
        ];
    }
    let mut buttons = Vec::new();
    if view.is_over() {
        buttons.push(Button::new(Action::Review(round.id), say!(locale, "button-review")));
    } else if board.ending().is_none() {
        buttons.push(press(view, Press::Retry, say!(locale, "button-retry")).primary());
        if round.kind != RoundKind::Challenge {
            buttons.push(press(view, Press::Reveal, say!(locale, "button-reveal")));
        }
    }
    buttons.extend(
        view.may_end.then(|| Button::new(Action::End(round.id), say!(locale, "button-end"))),
    );
    buttons.extend(onward(round, board.best().is_some(), locale));
    buttons
}

/// What a player may want once they are done: to share a daily, or to practise more.
pub fn onward(round: &Round, solved: bool, locale: Locale) -> Option<Button> {
    match round.kind {
        RoundKind::Daily => {
            solved.then(|| Button::new(Action::Share(round.id), say!(locale, "button-share")))
        }
        RoundKind::Practice => {
            Some(Button::new(Action::Practice(Some(round.shape())), say!(locale, "button-another")))
        }
        RoundKind::Challenge => None,
    }
}

fn press(view: &BoardView, press: Press, label: String) -> Button {
    Button::new(Action::Board(view.round.id, view.entry.revision, press), label)
}

fn notice(notice: &Notice, locale: Locale) -> String {
    match notice {
        Notice::Stumbled(why) => format!("⚠️ {}", stumble(why, locale)),
        Notice::TurnBack(rungs) => say!(locale, "hint-undo", rungs = *rungs),
        Notice::TooLate => format!("⚠️ {}", say!(locale, "too-late")),
    }
}

fn hint(hint: &Hint, view: &BoardView, locale: Locale) -> String {
    let current = view.mask.show(view.entry.board.current(&view.round.puzzle));
    match hint {
        Hint::Letter(index) => {
            let letter = current.chars().nth(*index).map(String::from).unwrap_or_default();
            say!(locale, "hint-letter", position = index + 1, letter = letter, word = current)
        }
        Hint::Word(word) => say!(locale, "hint-word", word = word.to_string()),
        Hint::Undo(rungs) => say!(locale, "hint-undo", rungs = *rungs),
    }
}
