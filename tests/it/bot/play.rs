//! The main job: `/ladder` and challenges, as members meet them.

use std::time::Duration;

use serde_json::json;

use super::rig::{AT_PAR, cold_to_warm, on_each_database, submit};
use crate::stand_in::{Kind, permission};

#[tokio::test]
async fn ladder_answers_in_servers_in_dms_and_as_a_user_app() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let alice = rig.member("Alice");
        for channel in [rig.channel, rig.discord.add_dm(), rig.discord.add_server_without_bot()] {
            let answer =
                alice.at(channel).command("ladder", json!({ "from": "tree", "to": "Fled" })).await;
            answer.assert_says("TREE → FLED").assert_says("TREE\nFREE\nFLEE\nFLED\n2 steps\n```");
            assert!(!answer.is_private());
        }
        assert!(
            alice.command("ladder", json!({ "private": true, "length": 4 })).await.is_private()
        );
        alice
            .command("ladder", json!({ "from": "qqqq", "to": "cold" }))
            .await
            .assert_says("QQQQ\nCOLD\nOY");
        assert!(
            alice.command("ladder", json!({ "from": "cat", "to": "horse" })).await.is_private()
        );
        assert!(
            alice
                .typing("ladder", "from", "ladde")
                .await
                .suggestions()
                .iter()
                .any(|word| word.eq_ignore_ascii_case("ladder"))
        );
    })
    .await;
}

#[tokio::test]
async fn a_challenge_is_played_scored_and_announced() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let post = rig.challenge(rig.channel).await;
        post.assert_says("Par 3 (words in between)").assert_says(":R>");

        let board = rig.member("Alice").click(&post, "Play").await;
        assert!(board.is_private());
        let moved = board.click("Add words").await.submit("cord card").await;
        assert!(matches!(&moved.kind, Kind::Update(message) if message.id == board.id));
        moved.click("Add words").await.submit("ward").await.assert_says("100 points");

        let bob = rig.member("Bob");
        submit(&bob, "cold cord cxrd card ward warm").await.assert_says("CXRD");
        let scored = submit(&bob, "cold → bold → bald → bard → ward → warm").await;
        assert!(scored.assert_says("85 points").is_private());
        assert!(rig.discord.posts(rig.channel).iter().all(|post| !post.text.contains("WARD")));

        rig.moderator().run("challenge stop").await;
        let results = rig.wait_for_results(rig.channel).await;
        results.assert_says("130").assert_says("105").assert_says("BARD");
        assert!(results.text.find("Alice").unwrap() < results.text.find("Bob").unwrap());
        assert!(results.files[0].bytes.starts_with(b"\x89PNG") && results.files[0].alt.is_some());
        rig.discord
            .wait_for("the Play button to close", |world| {
                world
                    .posts(rig.channel)
                    .find(|now| now.id == post.id && !now.buttons().contains(&"Play"))
                    .map(drop)
            })
            .await;

        bob.click(&results, "Play again").await;
        rig.discord
            .wait_for("another challenge", |world| world.posts(rig.channel).nth(2).map(drop))
            .await;
    })
    .await;
}

#[tokio::test]
async fn results_in_a_thread_outlive_the_interactions_token() {
    on_each_database(async |rig| {
        let bot = rig.start_inside().await;
        let thread = rig.discord.add_thread(rig.channel);
        rig.discord.deny(rig.channel, permission::SEND);
        rig.challenge(thread).await;
        submit(&rig.member("Alice").at(thread), AT_PAR).await;
        rig.discord.skip(Duration::from_secs(3601));
        rig.wait_for_results(thread).await.assert_says("Alice");
        bot.stop().await;
    })
    .await;
}

#[tokio::test]
async fn three_hundred_finishers_with_awkward_names_fit_and_ping_nobody() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        rig.challenge(rig.channel).await;
        for number in 0..300 {
            let player = rig.member(&format!("@everyone **<@&1>`|||||||||_{number:03}"));
            submit(&player, AT_PAR).await.assert_says("100 points");
        }
        rig.moderator().run("challenge stop").await;
        let results = rig.wait_for_results(rig.channel).await;
        assert!(results.pings.is_empty() && !results.text.contains("<@&1>`"), "{}", results.text);
    })
    .await;
}

#[tokio::test]
async fn missing_permissions_are_named_to_the_starter() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        rig.discord.deny(rig.channel, permission::SEND);
        let refusal = rig.member("Alice").command("challenge start", cold_to_warm()).await;
        assert!(refusal.assert_says("Send Messages").is_private());
        rig.discord.deny(rig.channel, 0);
        rig.challenge(rig.channel).await;
    })
    .await;
}

#[tokio::test]
async fn the_daily_pings_only_its_role() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let role = rig.discord.add_role(true);
        rig.moderator()
            .command("setup daily", json!({ "channel": rig.channel.id, "role": role }))
            .await;
        let post = rig.discord.wait_for_post(rig.channel, &format!("<@&{role}>")).await;
        assert_eq!(post.pings, [role]);
        assert!(rig.member("Alice").click(&post, "Play").await.buttons().contains(&"Add words"));
    })
    .await;
}

#[tokio::test]
async fn practice_works_where_the_bot_is_only_a_users_app() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let mut alice = rig.member("Alice").at(rig.discord.add_server_without_bot());
        let board = alice.run("practice").await;
        let refused = board.click("Add words").await.submit("qqqq").await;
        assert!(matches!(refused.kind, Kind::Update(_)));
        refused.assert_says("QQQQ");

        let english = alice.run("help").await;
        alice.locale = "fr";
        assert_ne!(alice.run("help").await.text, english.text);
    })
    .await;
}
