//! The board as `ladderbot run` serves it, to members of Discord.

use reqwest::Method;
use serde_json::json;

use super::client::{Client, text};
use crate::bot::rig::{Bot, on_each_database, on_sqlite};

const PAGE: &str = "https://ladder.example.org";
const WEB: [(&str, &str); 2] = [("WEB_ADDR", "127.0.0.1:0"), ("WEB_URL", PAGE)];

async fn board_of(bot: &Bot) -> Client {
    Client::new(bot.logs("and listens on ").await.parse().unwrap()).with("origin", PAGE)
}

#[tokio::test]
async fn a_link_joins_the_game_in_chat_until_the_member_erases_their_data() {
    on_each_database(async |rig| {
        let bot = rig.start_with(&[&WEB[..], &[("RUST_LOG", "trace")]].concat()).await;
        let site = board_of(&bot).await;
        let (alice, post) = (rig.moderator(), rig.challenge(rig.channel).await);
        let in_chat = alice.click(&post, "Play").await;
        let link = json!({ "token": in_chat.link().unwrap().split_once("#link=").unwrap().1 });
        let session = site.post("sessions/link", link.clone()).await.ok();
        site.post("sessions/link", link.clone()).await.refused(401, "bad_link");
        let (browser, id) = (site.signed_in(&session), text(&session["round"]));
        let mut socket = browser.watch(Some(&id)).await;

        in_chat.click("Add words").await.submit("cord").await;
        socket.until("race", |race| race["racers"][0]["rungs"] == 1).await;
        let board = browser.get(&format!("rounds/{id}/board")).await.ok();
        assert_eq!(browser.add(&board, "card").await["rungs"], json!(["CORD", "CARD"]));
        alice.click(&post, "Play").await.assert_says("[A]");
        // She could in chat, as a moderator.
        browser.send(Method::POST, &format!("rounds/{id}/stop")).await.refused(403, "forbidden");
        browser.post("rooms", json!({ "name": "Class" })).await.refused(403, "forbidden");

        alice.run("privacy delete").await.click("Erase everything").await;
        assert_eq!(socket.closed().await, Some(4401));
        browser.get("me").await.refused(401, "signed_out");
        let log = bot.log();
        assert!(!log.contains(&browser.token) && !log.contains(&text(&link["token"])));
    })
    .await;
}

#[tokio::test]
async fn guests_come_only_where_they_are_invited_and_metrics_never() {
    on_sqlite(async |rig| {
        let bot = rig.start_with(&[&WEB[..], &[("HTTP_ADDR", "127.0.0.1:0")]].concat()).await;
        let site = board_of(&bot).await;
        assert_eq!(site.get("config").await.ok()["guests"], false);
        site.post("sessions/guest", json!({ "name": "Ann" })).await.refused(403, "forbidden");
        site.file("/metrics").await.refused(404, "not_found");
        drop(bot);

        let bot = rig.start_with(&[&WEB[..], &[("WEB_GUESTS", "true")]].concat()).await;
        board_of(&bot).await.guest("Ann").await.send(Method::POST, "daily").await.ok();
    })
    .await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn without_the_variables_it_listens_on_nothing() {
    on_sqlite(async |rig| {
        assert_eq!(rig.start().await.listeners(), 0);
        assert_eq!(rig.start_with(&WEB).await.listeners(), 1);
    })
    .await;
}
