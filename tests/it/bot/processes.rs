//! Shards, and several processes.

use serde_json::json;

use super::rig::{AT_PAR, Engine, Rig, on, on_each_database_with, on_sqlite, submit};
use crate::stand_in::{Options, Route};

fn shards(rig: &Rig) -> Vec<(u64, u64)> {
    let mut shards: Vec<_> = rig.discord.read(|world| {
        world.sessions.iter().map(|session| (session.shard, session.shard_count)).collect()
    });
    shards.sort_unstable();
    shards
}

/// Two shards share a lane here, so the stand-in also checks that they take turns.
#[tokio::test]
async fn one_process_shards_as_discord_recommends() {
    on_each_database_with(
        Options { shards: 3, max_concurrency: 2, ..Options::default() },
        async |rig| {
            let channels = [rig.channel, rig.discord.add_server(), rig.discord.add_server()];
            let _bot = rig.launch(&[]);
            rig.discord.wait_for_sessions(3).await;
            assert_eq!(shards(rig), [(0, 3), (1, 3), (2, 3)]);
            for channel in channels {
                rig.challenge(channel).await;
            }
        },
    )
    .await;
}

#[tokio::test]
async fn only_the_listed_shards_identify() {
    on_each_database_with(Options { max_concurrency: 16, ..Options::default() }, async |rig| {
        let bot = rig.launch(&[
            ("SHARD_COUNT", "8"),
            ("SHARD_IDS", "0-3,6"),
            ("HTTP_ADDR", "127.0.0.1:0"),
        ]);
        let ready = format!("{}/readyz", bot.logs("metrics are at ").await);
        let is_ready =
            async || super::rig::client().get(&ready).send().await.ok()?.error_for_status().ok();
        super::rig::eventually("every shard", is_ready).await;
        assert_eq!(shards(rig), [0, 1, 2, 3, 6].map(|id| (id, 8)));
    })
    .await;
}

#[tokio::test]
async fn a_second_bot_on_one_sqlite_file_is_refused() {
    on_sqlite(async |rig| {
        let _first = rig.start().await;
        let second = rig.launch(&[]);
        assert_eq!(second.exit().await, Some(1));
        second.logs("another ladderbot is using").await;
        rig.challenge(rig.channel).await;
        assert_eq!(rig.sessions(), 1);
    })
    .await;
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn two_processes_share_lists_and_due_work_and_one_may_die() {
    on(Engine::postgres().expect("TEST_POSTGRES_URL"), Options::default(), async |rig| {
        let (here, there) = (rig.channel, rig.discord.add_server());
        // Started together, they must still take turns to migrate and to identify.
        let [_first, second] =
            ["0", "1"].map(|id| rig.launch(&[("SHARD_COUNT", "2"), ("SHARD_IDS", id)]));
        rig.discord.wait_for_sessions(2).await;
        rig.discord.wait_for("the commands", |world| world.commands.get(&None).map(drop)).await;
        assert_eq!(rig.discord.calls(Route::Register).len(), 1);

        // Half of these are started through the process that dies.
        let channels: Vec<_> = [here, there]
            .repeat(4)
            .into_iter()
            .map(|beside| rig.discord.add_channel(beside))
            .collect();
        for &channel in &channels {
            let alice = rig.member("Alice").at(channel);
            alice
                .command("challenge start", json!({ "from": "cold", "to": "warm", "seconds": 10 }))
                .await;
            submit(&alice, AT_PAR).await.assert_says("100 points");
        }
        let (moderator, word) = (rig.moderator(), json!({ "from": "zorp", "to": "carp" }));
        assert!(!moderator.command("ladder", word.clone()).await.text.contains("ZARP"));
        rig.settled().await;
        second.kill();

        // A third takes over this server's shard, to edit a list that the first has already read.
        let third = rig.start_with(&[("SHARD_COUNT", "2"), ("SHARD_IDS", "0")]).await;
        moderator.command("wordlist allow", json!({ "words": "zarp" })).await;
        for &channel in &channels {
            rig.wait_for_results(channel).await.assert_says("Alice");
        }
        third.signal("TERM");
        assert_eq!(third.exit().await, Some(0));
        moderator.command("ladder", word).await.assert_says("ZORP\nZARP\nCARP");

        rig.settled().await;
        assert!(channels.iter().all(|&channel| rig.discord.posts(channel).len() == 2));
    })
    .await;
}
