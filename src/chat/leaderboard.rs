//! `/leaderboard`.

use super::action::{Action, Ranks};
use super::catalog::choice_label;
use super::context::{Context, Outcome};
use super::markup::escape;
use super::options::Options;
use super::{Button, Card, Reply};
use crate::app::standings::{LeaderboardKind, Table};
use crate::game::Period;
use crate::text::{Locale, say};

const GAMES: [LeaderboardKind; 3] =
    [LeaderboardKind::Daily, LeaderboardKind::Challenges, LeaderboardKind::Streaks];
/// Rows of each board in the overview.
const TOP: usize = 3;
const PAGE: usize = 10;

pub async fn show(cx: &Context<'_>, options: Options<'_>) -> Outcome {
    let (locale, owner) = (cx.public_locale(), Some(cx.caller.player));
    let period = options.choice("period").unwrap_or(Period::Month);
    if let Some(game) = options.choice("game") {
        return page(cx, Ranks { owner, game, period, page: 0 }, locale).await.map(Reply::Public);
    }
    let mut lines = vec![format!(
        "### {}",
        say!(locale, "leaderboard", period = choice_label(period.into(), locale))
    )];
    for game in GAMES {
        let table = cx.app.leaderboard(&cx.caller, game, period, 0..TOP).await?;
        lines.push(format!("**{}**", choice_label(game.into(), locale)));
        lines.extend(rows(cx, &table, game, locale));
    }
    let buttons = GAMES.map(|game| game_button(Ranks { owner, game, period, page: 0 }, locale));
    Ok(Reply::Public(Card::new(lines).row(buttons)))
}

pub async fn turn(cx: &Context<'_>, ranks: Ranks) -> Outcome {
    let owner = ranks.owner.filter(|&owner| owner == cx.caller.player);
    let card = page(cx, Ranks { owner, ..ranks }, cx.page_locale(owner)).await?;
    Ok(if owner == ranks.owner { Reply::Update(card) } else { Reply::Private(card) })
}

async fn page(cx: &Context<'_>, mut ranks: Ranks, locale: Locale) -> Outcome<Card> {
    let Ranks { game, period, .. } = ranks;
    let read = |page: u16| {
        cx.app.leaderboard(
            &cx.caller,
            game,
            period,
            usize::from(page) * PAGE..(usize::from(page) + 1) * PAGE,
        )
    };
    let mut table = read(ranks.page).await?;
    // The board may have shrunk since the button was made.
    if ranks.page > 0 && table.players <= usize::from(ranks.page) * PAGE {
        ranks.page = 0;
        table = read(0).await?;
    }
    let name = choice_label(game.into(), locale);
    let heading = match game {
        LeaderboardKind::Streaks => name,
        _ => say!(
            locale,
            "leaderboard-of",
            game = name,
            period = choice_label(period.into(), locale)
        ),
    };
    let mut lines = [vec![format!("### {heading}")], rows(cx, &table, game, locale)].concat();
    let (shown, pages) = (usize::from(ranks.page) + 1, table.players.div_ceil(PAGE));
    let mut turns = Vec::new();
    if pages > 1 {
        lines.push(format!("-# {}", say!(locale, "page", page = shown, pages = pages)));
        let to = |page| Action::Ranks(Ranks { page, ..ranks });
        turns.push(
            Button::new(to(ranks.page.saturating_sub(1)), say!(locale, "button-previous"))
                .enabled(shown > 1),
        );
        turns.push(
            Button::new(to(ranks.page.saturating_add(1)), say!(locale, "button-next"))
                .enabled(shown < pages),
        );
    }
    let others = GAMES
        .into_iter()
        .filter(|other| *other != game)
        .map(|game| game_button(Ranks { game, page: 0, ..ranks }, locale));
    Ok(Card::new(lines).row(turns).row(others))
}

fn game_button(ranks: Ranks, locale: Locale) -> Button {
    Button::new(Action::Ranks(ranks), choice_label(ranks.game.into(), locale))
}

fn rows(cx: &Context<'_>, table: &Table, game: LeaderboardKind, locale: Locale) -> Vec<String> {
    let how_to_join = match game {
        LeaderboardKind::Daily => "board-empty-daily",
        LeaderboardKind::Challenges => "board-empty-challenges",
        LeaderboardKind::Streaks => "board-empty-streaks",
    };
    if table.rows.is_empty() {
        return vec![say!(locale, how_to_join)];
    }
    let mut lines = Vec::new();
    for row in &table.rows {
        let score = if game == LeaderboardKind::Streaks {
            say!(locale, "days", days = row.score)
        } else {
            say!(locale, "points", points = row.score)
        };
        let marker = if row.player == cx.caller.player { " ◀" } else { "" };
        // A bare "1." would start a list, which Discord renumbers.
        lines.push(format!("**{}.** {} · {score}{marker}", row.rank, escape(&row.name)));
    }
    if table.rows.iter().all(|row| row.player != cx.caller.player) {
        lines.push(format!("-# {}", say!(locale, "board-absent", name = escape(&cx.caller.name))));
    }
    lines
}
