//! A database that is locked or away.

use serde_json::json;
use sqlx::Connection;

use super::rig::{AT_PAR, Engine, Rig, client, eventually, on, on_each_database, submit};
use crate::stand_in::Options;

async fn moves_are_refused_but_ladder_answers(rig: &Rig) {
    let alice = rig.member("Alice");
    assert!(submit(&alice, AT_PAR).await.assert_says("not saved").is_private());
    alice.command("ladder", json!({ "from": "tree", "to": "fled" })).await.assert_says("FLEE");
    assert!(!alice.typing("ladder", "from", "tre").await.suggestions().is_empty());
}

#[tokio::test]
async fn while_locked_nothing_is_saved_and_afterwards_all_goes_on() {
    on_each_database(async |rig| {
        let bot = rig.start().await;
        rig.challenge(rig.channel).await;
        rig.settled().await;

        let lock = rig.database.lock().await;
        let joined = rig.discord.add_server();
        moves_are_refused_but_ladder_answers(rig).await;
        bot.logs("could not record which servers").await;
        lock.close().await.unwrap();

        submit(&rig.member("Bob"), AT_PAR).await.assert_says("100 points");
        rig.moderator().run("challenge stop").await;
        assert!(!rig.wait_for_results(rig.channel).await.assert_says("Bob").text.contains("Alice"));
        rig.discord.wait_for_post(joined, "/setup daily").await;
    })
    .await;
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn while_away_the_bot_is_not_ready_and_it_recovers_by_itself() {
    on(Engine::postgres().expect("TEST_POSTGRES_URL"), Options::default(), async |rig| {
        let bot = rig.start_with(&[("HTTP_ADDR", "127.0.0.1:0")]).await;
        let address = bot.logs("metrics are at ").await;
        let status =
            async |path| client().get(format!("{address}{path}")).send().await.unwrap().status();
        rig.challenge(rig.channel).await;
        rig.settled().await;

        rig.database.go_away().await;
        moves_are_refused_but_ladder_answers(rig).await;
        assert_eq!(
            (status("/healthz").await.as_u16(), status("/readyz").await.as_u16()),
            (200, 503)
        );

        rig.database.come_back().await;
        eventually("readiness", async || status("/readyz").await.is_success().then_some(())).await;
        rig.end_challenge(rig.channel).await;
        rig.wait_for_results(rig.channel).await;
    })
    .await;
}
