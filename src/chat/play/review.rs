//! The review of a round, and the result that a player shares.

use super::board::{next_daily, onward};
use crate::app::rounds::review::{Review, Share};
use crate::chat::action::Action;
use crate::chat::context::{Context, Outcome};
use crate::chat::markup::{escape, shorten};
use crate::chat::{Button, Card, Reply, phrases, say};
use crate::store::RoundId;

/// The characters that each of a review's two ladders may take.
const LADDER_ROOM: usize = 450;
const MAX_DEFINITIONS: usize = 4;

pub async fn card(cx: &Context<'_>, round: RoundId) -> Outcome<Card> {
    let locale = cx.locale;
    let Review { round, played, finish, slips, ways, definitions, mask } =
        cx.app.review(&cx.visit, round).await?;
    let mut lines = vec![
        format!("### {}", phrases::title(&round, &mask, locale)),
        phrases::par(&round.puzzle, locale),
    ];
    let yours = phrases::ladder(&played, &mask, LADDER_ROOM);
    lines.extend(match &finish {
        Some(finish) => Some(say!(
            locale,
            "review-finished",
            steps = finish.rungs.len(),
            points = finish.points,
            ladder = yours
        )),
        None => (!played.is_empty()).then(|| say!(locale, "review-unfinished", ladder = yours)),
    });
    for (order, slip) in slips.iter().enumerate() {
        let id = if order == 0 { "review-slip" } else { "review-later-slip" };
        lines.push(format!(
            "- {}",
            say!(
                locale,
                id,
                index = slip.index,
                word = mask.show(&slip.word),
                steps = slip.lost,
                better = mask.show(&slip.better)
            )
        ));
    }
    if slips.is_empty() && !played.is_empty() {
        lines.push(say!(locale, "review-clean"));
    }
    if played != round.answer {
        lines.push(say!(
            locale,
            "best-ladder",
            ladder = phrases::ladder(&round.answer, &mask, LADDER_ROOM)
        ));
    }
    lines.push(say!(locale, "review-ways", ways = shorten(&phrases::ways(&ways, locale), 100)));
    lines.extend(next_daily(&round, cx.visit.now, locale));
    lines.extend(
        definitions
            .iter()
            .take(MAX_DEFINITIONS)
            .map(|definition| format!("-# {}", phrases::definition(definition, locale))),
    );
    Ok(Card::new(lines).row(onward(&round, finish.is_some(), locale)))
}

pub async fn share(cx: &Context<'_>, round: RoundId) -> Outcome {
    let locale = cx.public_locale();
    let Share { round, finish, on_course, streak } = cx.app.share(&cx.visit, round).await?;
    let number = round.number.unwrap_or_default();
    let lines = [
        say!(
            locale,
            "share-result",
            name = escape(&cx.visit.name),
            number = number,
            steps = finish.rungs.len(),
            par = round.puzzle.par
        ),
        // The two differ in shape as well as in colour.
        on_course.iter().map(|&kept| if kept { "🟩" } else { "🔶" }).collect(),
        say!(
            locale,
            "share-details",
            points = finish.points,
            hints = finish.hints,
            days = streak.length
        ),
    ];
    Ok(Reply::Public(
        Card::new(lines).row([Button::new(Action::Daily, say!(locale, "button-daily")).primary()]),
    ))
}
