//! The doctor's checks of the browser board and the Activity.

use std::time::Duration;

use reqwest::{Client, Url};
use serde_json::Value;

use super::{Finding, REACH, Report, problem};
use crate::cli::config::WebConfig;
use crate::discord::{Discord, ENTRY_POINT_HELP};

const TIME_FOR_PAGE: Duration = Duration::from_secs(5);

pub async fn check_page(web: &WebConfig, report: &mut Report) {
    let url = &web.url;
    match answers(url).await {
        Ok(()) => report.add("board", Ok(format!("answers at {url}"))),
        // It cannot answer before the bot has started.
        Err(cause) => Report::note(
            "board",
            format_args!("does not answer at {url}: {cause}"),
            &format!("start the bot, and have that address lead to WEB_ADDR, {}", web.addr),
        ),
    }
    if url.scheme() != "https" {
        let advice = "serve it through an HTTPS proxy, as docs/operations.md describes";
        Report::note("board", "WEB_URL is not https, so sessions travel unencrypted", advice);
    } else if web.proxies.is_empty() {
        let advice = "set WEB_PROXIES to the address of the proxy that serves HTTPS";
        Report::note("board", "all players count as one address, the proxy's", advice);
    }
}

async fn answers(page: &Url) -> Result<(), String> {
    let address = format!("{}/api/v1/config", page.as_str().trim_end_matches('/'));
    let fetch = async {
        let client = Client::builder().timeout(TIME_FOR_PAGE).build()?;
        client.get(address).send().await?.error_for_status()?.bytes().await
    };
    let body = fetch.await.map_err(|error| error.without_url().to_string())?;
    match serde_json::from_slice::<Value>(&body) {
        Ok(config) if config["now"].is_number() => Ok(()),
        _ => Err("something else does".to_owned()),
    }
}

pub async fn check_activity(discord: &Discord, web: Option<&WebConfig>, report: &mut Report) {
    let Some((web, secret)) = web.and_then(|web| Some((web, web.client_secret.clone()?))) else {
        if discord.has_entry_point().await.is_ok_and(|has_one| has_one) {
            let state = "Discord offers it to players, but this bot does not serve it";
            Report::note("activity", state, "set WEB_ADDR, WEB_URL and DISCORD_CLIENT_SECRET");
        }
        return;
    };
    let finding = activity(discord, &web.url, secret).await;
    let is_set_up = finding.is_ok();
    report.add("activity", finding);
    if is_set_up && !discord.identity().verified {
        Report::note(
            "activity",
            "unverified, so it opens only for your team and testers, in servers of under 25 members",
            "have Discord verify the application; until then, `/setup play` chooses what Play opens",
        );
    }
}

async fn activity(discord: &Discord, url: &Url, secret: String) -> Finding {
    let has_right_secret = discord.login(secret).has_right_secret().await;
    if !has_right_secret.map_err(|error| problem(error, REACH))? {
        let mend = "copy the client secret from the application's OAuth2 page";
        Err(problem("Discord rejected DISCORD_CLIENT_SECRET", mend))
    } else if !discord.has_entry_point().await.map_err(|error| problem(error, REACH))? {
        Err(problem("the application has no Entry Point command", ENTRY_POINT_HELP))
    } else if discord.identity().lacks_redirect {
        let mend = "add the redirect https://127.0.0.1 on the application's OAuth2 page";
        Err(problem("the application has no redirect, so nobody can sign in", mend))
    } else {
        // Discord's API does not show the mappings.
        let target =
            url.as_str().split_once("://").map_or("", |(_, rest)| rest.trim_end_matches('/'));
        Ok(format!("has its secret and Entry Point; check that URL Mappings maps / to {target}"))
    }
}
