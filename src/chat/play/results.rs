//! A challenge's results, and a daily's recap.

use crate::app::rounds::summary::{Finisher, Outcome, Summary};
use crate::chat::action::Action;
use crate::chat::markup::{escape, ladder_line, lines_within, room_beside, stopwatch};
use crate::chat::pictures::{CrowdRoutes, crowd_routes};
use crate::chat::{Button, Card, Chat, File, Locale, phrases, say};

/// The characters that a best ladder may take, and a player's.
const ANSWER_ROOM: usize = 600;
const LADDER_ROOM: usize = 200;

pub async fn challenge(chat: &Chat, summary: &Summary, outcome: &Outcome, locale: Locale) -> Card {
    let Summary { round, mask, .. } = summary;
    let Outcome { finishers, series, .. } = outcome;
    let mut head = vec![
        format!("### {}", say!(locale, "results-title", pair = phrases::pair(&round.puzzle, mask))),
        turnout(summary, outcome, locale),
    ];
    head.extend(round.cancelled.then(|| say!(locale, "round-cancelled")));

    let mut tail = vec![best_ladder(summary, locale)];
    if let Some((rounds, leaders)) = series.as_ref().filter(|(_, leaders)| !leaders.rows.is_empty())
    {
        let leaders: Vec<String> =
            leaders.rows.iter().map(|row| format!("{} {}", escape(&row.name), row.score)).collect();
        tail.push(say!(locale, "running-total", rounds = *rounds, leaders = leaders.join(" · ")));
    }
    if !round.ranked {
        tail.push(format!("-# {}", say!(locale, "unranked")));
    } else if finishers.iter().any(|finisher| !finisher.counts) {
        tail.push(format!("-# {}", say!(locale, "not-counted")));
    }

    let row = |(place, finisher): (usize, &Finisher)| {
        let Finisher { name, ladder, score, bonus, counts } = finisher;
        let points = say!(
            locale,
            if *bonus > 0 { "points-with-bonus" } else { "points" },
            points = score.points + bonus,
            base = score.points,
            bonus = *bonus
        );
        let dagger = if round.ranked && !counts { " †" } else { "" };
        let time = stopwatch(score.millis.unwrap_or_default());
        format!(
            "**{}.** {} · {points}{dagger} · {time}\n-# {}",
            place + 1,
            escape(name),
            phrases::ladder(ladder, mask, LADDER_ROOM)
        )
    };
    let rows = finishers.iter().enumerate().map(row).collect();
    let rows = lines_within(rows, room_beside(head.iter().chain(&tail)), |count| {
        say!(locale, "and-more", count = count)
    });
    head.extend((!finishers.is_empty()).then_some(rows));
    let buttons = [
        Button::new(Action::Again(round.id), say!(locale, "button-again")).primary(),
        Button::new(Action::Review(round.id), say!(locale, "button-review")),
    ];
    Card::new([head, tail].concat())
        .row(buttons)
        .with_file(picture(chat, summary, outcome, locale).await)
}

/// A closed daily's recap under `above`, which is the rest of its message.
pub async fn recap(
    chat: &Chat,
    above: Card,
    summary: &Summary,
    outcome: &Outcome,
    locale: Locale,
) -> Card {
    let Summary { round, mask, .. } = summary;
    let (number, pair) = (round.number.unwrap_or_default(), phrases::pair(&round.puzzle, mask));
    let mut head = Vec::from_iter(Some(above.text).filter(|text| !text.is_empty()));
    head.push(format!("### {}", say!(locale, "recap-title", number = number, pair = pair)));
    head.push(turnout(summary, outcome, locale));
    head.extend(round.cancelled.then(|| say!(locale, "round-cancelled")));
    let mut tail = vec![best_ladder(summary, locale)];
    tail.extend(
        (outcome.server_streak > 0)
            .then(|| say!(locale, "server-streak", days = outcome.server_streak)),
    );

    // Equal scores share a line, since the time of day gives no edge.
    let scores: Vec<&[Finisher]> =
        outcome.finishers.chunk_by(|a, b| a.score.points == b.score.points).collect();
    let room = room_beside(head.iter().chain(&tail));
    let line = |same: &&[Finisher]| {
        let label = say!(locale, "recap-score", points = same[0].score.points, count = same.len());
        let names = same.iter().map(|finisher| format!("{},", escape(&finisher.name))).collect();
        let share = (room / scores.len()).saturating_sub(label.len() + 2);
        let names = lines_within(names, share, |count| say!(locale, "and-more", count = count))
            .replace(",\n", ", ");
        format!("{label} {}", names.trim_end_matches(','))
    };
    head.extend(scores.iter().map(line));
    let review = Button::new(Action::Review(round.id), say!(locale, "button-review"));
    let buttons = above.rows.into_iter().flatten().chain([review]);
    let card = Card { ping: above.ping, ..Card::new([head, tail].concat()) };
    card.row(buttons).with_file(picture(chat, summary, outcome, locale).await)
}

fn turnout(summary: &Summary, outcome: &Outcome, locale: Locale) -> String {
    format!("{} · {}", phrases::par(&summary.round.puzzle, locale), solvers(outcome, locale))
}

fn solvers(outcome: &Outcome, locale: Locale) -> String {
    match outcome.entered {
        0 => say!(locale, "nobody-played"),
        entered => say!(locale, "turnout", solved = outcome.finishers.len(), entered = entered),
    }
}

fn best_ladder(summary: &Summary, locale: Locale) -> String {
    say!(
        locale,
        "best-ladder",
        ladder = phrases::ladder(&summary.round.answer, &summary.mask, ANSWER_ROOM)
    )
}

async fn picture(
    chat: &Chat,
    summary: &Summary,
    outcome: &Outcome,
    locale: Locale,
) -> Option<File> {
    let Summary { round, mask, .. } = summary;
    if outcome.finishers.is_empty() {
        return None;
    }
    let routes = CrowdRoutes {
        title: phrases::pair(&round.puzzle, mask),
        subtitle: solvers(outcome, locale),
        routes: outcome
            .finishers
            .iter()
            .map(|finisher| phrases::shown(&finisher.ladder, mask))
            .collect(),
        par_route: phrases::shown(&round.answer, mask),
        par_label: say!(locale, "crowd-par", par = round.puzzle.par),
        legend: say!(locale, "crowd-legend"),
        thinned: say!(locale, "crowd-thinned"),
    };
    let alt = say!(
        locale,
        "crowd-alt",
        pair = routes.title.as_str(),
        ladder = ladder_line(&routes.par_route, ANSWER_ROOM)
    );
    chat.studio.draw("routes", &alt, move || crowd_routes(&routes)).await
}
