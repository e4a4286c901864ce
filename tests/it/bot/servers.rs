//! Joining and leaving servers.

use super::rig::{Rig, on_each_database};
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
        assert!(
            rig.member("Alice")
                .click(greeting, "Play")
                .await
                .buttons()
                .contains(&"Add words")
        );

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
        assert_eq!(
            [rig.channel, joined].map(|channel| rig.discord.posts(channel).len()),
            [0, 1]
        );
    })
    .await;
}
