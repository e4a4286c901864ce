//! Staying clear of Discord's ban: what is refused is counted, and is not sent again.

use std::time::Duration;

use super::rig::{AT_PAR, Engine, cold_to_warm, on, on_sqlite, submit};
use crate::stand_in::{Fault, Options, Route, permission};

#[tokio::test]
async fn refusals_of_posts_and_answers_are_counted() {
    on_sqlite(async |rig| {
        let bot = rig.start_with(&[("HTTP_ADDR", "127.0.0.1:0")]).await;
        rig.discord.fail(Route::Callback, Fault::RateLimit(None), 1);
        rig.discord.fail(Route::Post, Fault::BadGateway, 1);
        rig.discord.fail(Route::Post, Fault::Error(403, 50013), 1);
        rig.member("Alice").run("challenge start").await;
        rig.settled().await;
        let metrics = bot.get("/metrics").await.text().await.unwrap();
        assert!(metrics.contains("ladderbot_refused_requests 2\n"), "{metrics}");
    })
    .await;
}

/// The stand-in itself fails any request that is made during the limit.
#[tokio::test]
async fn a_global_limit_holds_back_every_post_and_no_answer() {
    let run = |tls| {
        on(Engine::Sqlite, Options { tls, ..Options::default() }, async |rig| {
            let bot = rig.start_inside().await;
            let (alice, other) = (rig.member("Alice"), rig.discord.add_channel(rig.channel));
            rig.discord.fail(Route::Post, Fault::GlobalLimit(Duration::from_secs(5)), 1);
            alice.command("challenge start", cold_to_warm()).await;
            let limit = rig.discord.wait_for("the limit", |world| world.paused.clone()).await;
            tokio::time::sleep_until(limit.start.into()).await;
            alice.at(other).command("challenge start", cold_to_warm()).await;
            for channel in [rig.channel, other] {
                rig.discord.wait_for_post(channel, "COLD").await;
            }
            bot.stop().await;
        })
    };
    tokio::join!(run(false), run(true));
}

#[tokio::test]
async fn a_post_goes_again_without_its_picture_only_if_that_can_help() {
    let deny = |denied, expected: &'static [usize]| {
        on_sqlite(async move |rig| {
            let _bot = rig.start().await;
            rig.challenge(rig.channel).await;
            submit(&rig.member("Alice"), AT_PAR).await;
            submit(&rig.member("Bob"), "cold cord word ward warm").await;
            let moderator = rig.moderator();
            rig.discord.deny(rig.channel, denied);
            moderator.run("challenge stop").await;
            rig.settled().await;
            let files: Vec<_> =
                rig.discord.calls(Route::Post)[1..].iter().map(|call| call.files.len()).collect();
            assert_eq!(files, expected, "{denied}");
        })
    };
    tokio::join!(
        deny(permission::ATTACH, &[1, 0]),
        deny(permission::SEND, &[1]),
        deny(permission::VIEW, &[1]),
    );
}

#[tokio::test]
async fn an_answer_with_a_picture_is_not_repeated_into_a_limit() {
    on_sqlite(async |rig| {
        let bot = rig.start().await;
        rig.discord.fail(Route::Callback, Fault::RateLimit(Some(Duration::from_secs(30))), 1);
        let map = serde_json::json!({ "from": "cold", "to": "warm", "all": true });
        assert!(rig.member("Alice").command("ladder", map).or_lost().await.is_none());
        bot.logs("could not answer").await;
        assert_eq!(rig.discord.calls(Route::Callback).len(), 1);
    })
    .await;
}
