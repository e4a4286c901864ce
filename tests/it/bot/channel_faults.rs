//! Discord's faults while posting: passing ones are retried, lasting ones are parked.

use std::time::Duration;

use serde_json::json;

use super::rig::{AT_PAR, Rig, cold_to_warm, on_each_database, on_each_database_with, submit};
use crate::stand_in::{Fault, Options, Route, permission};

fn tries(rig: &Rig, channel: u64) -> usize {
    rig.discord.calls(Route::Post).iter().filter(|call| call.ids[0] == channel).count()
}

/// With a proxy the bot sees each 429 itself; without one, serenity's buckets are in between.
#[tokio::test]
async fn passing_faults_are_retried_and_post_once() {
    let run = |tls| {
        on_each_database_with(Options { tls, ..Options::default() }, async |rig| {
            let bot = rig.start_inside().await;
            let seconds = |seconds| Some(Duration::from_secs(seconds));
            let mut channels = Vec::new();
            for fault in [
                Fault::RateLimit(seconds(1)),
                Fault::RateLimit(seconds(3)),
                Fault::RateLimit(None),
                Fault::BadGateway,
                Fault::TakeAndFail,
                Fault::Hang,
                Fault::TakeAndHang,
            ] {
                let channel = rig.discord.add_channel(rig.channel);
                rig.discord.fail_posts(channel, fault, 1);
                rig.member("Alice").at(channel).command("challenge start", cold_to_warm()).await;
                channels.push((channel, fault));
            }
            assert_eq!(rig.settled().await.parked, 0);
            for (channel, fault) in channels {
                assert_eq!(rig.discord.posts(channel).len(), 1, "{fault:?}");
                assert!(tries(rig, channel.id) <= 2, "{fault:?}");
            }
            bot.stop().await;
        })
    };
    tokio::join!(run(false), run(true));
}

#[tokio::test]
async fn a_fault_that_goes_on_is_tried_ever_more_seldom() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        rig.discord.fail(Route::Post, Fault::Error(503, 0), 2);
        rig.challenge(rig.channel).await;
        let calls = rig.discord.calls(Route::Post);
        let gaps: Vec<_> = calls.windows(2).map(|pair| pair[1].at - pair[0].at).collect();
        assert!(
            gaps[0] >= Duration::from_millis(900) && gaps[1] >= Duration::from_millis(1800),
            "{gaps:?}"
        );
    })
    .await;
}

#[tokio::test]
async fn lasting_faults_are_parked_and_shown_and_never_hammered() {
    on_each_database(async |rig| {
        let bot = rig.start_inside().await;
        let [deleted, silenced, hidden] = [(); 3].map(|()| rig.discord.add_channel(rig.channel));
        let archived = rig.discord.add_thread(rig.channel);
        let all = [deleted, silenced, hidden, archived];
        for channel in all {
            rig.challenge(channel).await;
        }
        rig.discord.delete_channel(deleted);
        rig.discord.deny(silenced, permission::SEND);
        rig.discord.deny(hidden, permission::VIEW);
        rig.discord.archive(archived);
        rig.discord.lock(archived);
        rig.discord.skip(Duration::from_secs(3601));
        assert!(rig.settled().await.parked >= 4);

        rig.discord.skip(Duration::from_secs(3601));
        rig.settled().await;
        let check = rig.moderator().run("setup check").await;
        for channel in all {
            check.assert_says(&format!("<#{}>", channel.id));
            // The challenge's post, then the results.
            assert_eq!(tries(rig, channel.id), 2);
        }
        bot.stop().await;
    })
    .await;
}

#[tokio::test]
async fn a_challenge_that_cannot_be_posted_does_not_block_the_channel() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        rig.discord.fail(Route::Post, Fault::Error(403, 50013), 1);
        rig.member("Alice").run("challenge start").await;
        rig.settled().await;
        assert!(rig.discord.posts(rig.channel).is_empty());
        rig.challenge(rig.channel).await;
    })
    .await;
}

#[tokio::test]
async fn results_come_after_a_deleted_post_and_as_text_without_attach_files() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let post = rig.challenge(rig.channel).await;
        rig.discord.delete_message(&post);
        rig.discord.deny(rig.channel, permission::ATTACH);
        submit(&rig.member("Bob"), AT_PAR).await;
        rig.end_challenge(rig.channel).await;
        let results = rig.wait_for_results(rig.channel).await;
        assert!(results.assert_says("Bob").files.is_empty());
        rig.settled().await;
        // At most one edit for each change, two finishes and the close, and never a retry.
        assert!(rig.discord.calls(Route::Edit).len() <= 3);
    })
    .await;
}

#[tokio::test]
async fn setup_check_names_what_is_missing_in_a_thread() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let (moderator, thread) = (rig.moderator(), rig.discord.add_thread(rig.channel));
        moderator.command("setup daily", json!({ "channel": thread.id })).await;
        rig.discord.wait_for_post(thread, "→").await;
        rig.discord.deny(rig.channel, permission::SEND | permission::HISTORY);
        let check = moderator.run("setup check").await;
        assert!(!check.assert_says("Read Message History").text.contains("Send Messages"));
        rig.discord.deny(rig.channel, permission::SEND_IN_THREADS);
        moderator.run("setup check").await.assert_says("Send Messages");
    })
    .await;
}

#[tokio::test]
async fn setup_says_what_keeps_the_bot_out_of_a_thread() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let (moderator, thread) = (rig.moderator(), rig.discord.add_thread(rig.channel));
        let set_up = || moderator.command("setup daily", json!({ "channel": thread.id }));
        rig.discord.make_private(thread, false);
        set_up().await.assert_says("mentioning me");
        rig.settled().await;
        let check = moderator.run("setup check").await;
        assert!(!check.assert_says("mentioning me").text.contains("Send Messages"));

        rig.discord.make_private(thread, true);
        rig.discord.archive(thread);
        assert!(!set_up().await.text.contains('⚠'));
        rig.discord.wait_for_post(thread, "→").await;
        moderator.run("setup check").await.assert_says("all permissions are in place");

        rig.discord.lock(thread);
        moderator.run("setup check").await.assert_says("is locked");
    })
    .await;
}
