//! Joining and leaving servers.

use std::time::Duration;

use serde_json::json;

use super::rig::{Rig, eventually, on_each_database};
use crate::stand_in::{Channel, Signal};

/// Joins a server and waits for its greeting. Changes are recorded in order, so all earlier ones
/// have then been.
async fn join(rig: &Rig) -> Channel {
    let channel = rig.discord.add_server();
    rig.discord.wait_for_post(channel, "/setup daily").await;
    channel
}

#[tokio::test]
async fn only_a_real_join_is_greeted() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let joined = join(rig).await;
        let greeting = &rig.discord.posts(joined)[0];
        assert!(rig.member("Alice").click(greeting, "Play").await.buttons().contains(&"Add words"));

        for channel in [rig.channel, joined] {
            rig.discord.start_outage(channel);
            rig.discord.add_bot(channel);
        }
        rig.discord.start_outage(joined);
        rig.discord.disturb(&Signal::LoseSession);
        rig.discord.wait_for_sessions(2).await;
        rig.discord.add_bot(joined);

        join(rig).await;
        rig.settled().await;
        assert_eq!([rig.channel, joined].map(|channel| rig.discord.posts(channel).len()), [0, 1]);
    })
    .await;
}

#[tokio::test]
async fn data_is_erased_a_month_after_a_removal_and_for_nothing_else() {
    on_each_database(async |rig| {
        let [removed, removed_offline, in_outage, re_added] =
            [(); 4].map(|()| rig.discord.add_server());
        let all = [removed, removed_offline, in_outage, re_added];
        let bot = rig.start_inside().await;
        for channel in all {
            rig.moderator().at(channel).command("wordlist allow", json!({ "words": "zorp" })).await;
        }
        rig.discord.remove_bot(removed);
        rig.discord.start_outage(in_outage);
        bot.stop().await;
        rig.discord.remove_bot(removed_offline);

        let bot = rig.start_inside().await;
        rig.discord.remove_bot(re_added);
        rig.discord.add_bot(re_added);
        join(rig).await;
        bot.stop().await;

        rig.discord.skip(Duration::from_secs(31 * 24 * 3600));
        let bot = rig.start_inside().await;
        // These four, the first and the one just joined make six.
        eventually("the erasure", async || {
            (rig.database.count("servers").await <= 4).then_some(())
        })
        .await;

        let mut kept = Vec::new();
        for channel in all {
            rig.discord.add_bot(channel);
            kept.push(
                rig.moderator().at(channel).run("wordlist history").await.text.contains("ZORP"),
            );
        }
        assert_eq!(kept, [false, false, true, true]);
        bot.stop().await;
    })
    .await;
}
