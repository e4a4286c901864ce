//! `/ladder all:true`: every shortest ladder, a page at a time, with a map.

use super::ladder;
use crate::app::solver::solve::{Question, Solution};
use crate::chat::action::{Action, Ways};
use crate::chat::context::{Context, Outcome};
use crate::chat::markup::{ladder_line, shorten};
use crate::chat::{Button, Card, File, Reply, phrases};
use crate::model::PlayerId;
use crate::pictures::{RouteMap, route_map};
use crate::text::{Locale, say};
use crate::words::{Ladder, Ladders};

const MAX_PER_PAGE: usize = 10;
/// The characters that a page's ladders may take.
const ROOM: usize = 1200;

pub async fn turn(cx: &Context<'_>, ways: Ways) -> Outcome {
    let [from, to] = [&ways.from, &ways.to].map(|end| Some(end.as_str().to_owned()));
    let solution = cx
        .app
        .solve(&cx.caller, Question { from, to, length: None, common: ways.common, all: true })
        .await?;
    // The message may be public, and may be older than the puzzle that it now answers.
    let owner = ways.owner.filter(|&owner| owner == cx.caller.player && !solution.secret);
    let card = card(cx, &solution, ways.page, ways.common, owner)
        .await
        .unwrap_or_else(|| ladder::card(&solution, cx.page_locale(owner)));
    Ok(if owner == ways.owner { Reply::Update(card) } else { Reply::Private(card) })
}

/// One page, if the solution holds all of the ladders.
pub async fn card(
    cx: &Context<'_>,
    solution: &Solution,
    page: u16,
    common: bool,
    owner: Option<PlayerId>,
) -> Option<Card> {
    let locale = cx.page_locale(owner);
    let Solution { from, to, answer, .. } = solution;
    let answer = answer.as_ref().ok()?;
    let all = answer.all.as_ref()?;
    let per_page =
        (ROOM / (answer.ladder.words().len() * (from.length() + 1))).clamp(1, MAX_PER_PAGE);
    let count = u64::try_from(all.count()).unwrap_or(u64::MAX);
    let last_page = u16::try_from((count - 1) / per_page as u64).unwrap_or(u16::MAX);
    let page = page.min(last_page);
    let first = u64::from(page) * per_page as u64;

    let line = |ladder: Ladder| {
        let words: Vec<String> = ladder.words().iter().map(ToString::to_string).collect();
        if per_page == 1 { ladder_line(&words, ROOM) } else { words.join(" ") }
    };
    let ladders: Vec<String> = all.iter_from(first).take(per_page).map(line).collect();
    let pair = format!("{from} → {to}");
    let summary =
        say!(locale, "ways-of", ways = phrases::ways(all.count(), locale), steps = all.steps());
    let mut lines = vec![
        format!("### {pair}"),
        shorten(&summary, 400),
        format!("```\n{}\n```", ladders.join("\n")),
    ];
    lines.extend(ladder::rare_words(answer, locale));
    lines.extend(phrases::unlisted_ends(&solution.unlisted, locale));

    let mut buttons = Vec::new();
    if last_page > 0 {
        lines.push(format!(
            "-# {}",
            say!(locale, "ways-shown", first = first + 1, last = first + ladders.len() as u64)
        ));
        let to_page =
            |page| Action::Ways(Ways { owner, page, common, from: from.clone(), to: to.clone() });
        buttons.push(
            Button::new(to_page(page.saturating_sub(1)), say!(locale, "button-previous"))
                .enabled(page > 0),
        );
        buttons.push(
            Button::new(to_page(page.saturating_add(1)), say!(locale, "button-next"))
                .enabled(page < last_page),
        );
    }
    // One ladder would be a straight line.
    let file = if count > 1 && cx.may_attach() {
        map(cx, all, answer.ladder.clone(), pair, summary, locale).await
    } else {
        None
    };
    Some(Card::new(lines).row(buttons).with_file(file))
}

async fn map(
    cx: &Context<'_>,
    all: &Ladders,
    friendliest: Ladder,
    title: String,
    subtitle: String,
    locale: Locale,
) -> Option<File> {
    let route: Vec<String> = friendliest.words().iter().map(ToString::to_string).collect();
    let alt = say!(locale, "map-alt", pair = title.as_str(), ladder = ladder_line(&route, 600));
    let (layers, legend, thinned) =
        (all.layers(), say!(locale, "map-legend"), say!(locale, "map-thinned"));
    let draw = move || {
        route_map(&RouteMap {
            title,
            subtitle,
            layers,
            friendliest: friendliest.words(),
            legend,
            thinned,
        })
    };
    cx.renderer().draw("routes", &alt, draw).await
}
