//! Death at each edge of a post. The real binary dies; a bot on a moved clock takes over.

use std::time::Duration;

use crate::bot::rig::{A_LEASE, AT_PAR, Rig, on_each_database, submit};
use crate::stand_in::{Channel, Fault, Route, permission};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Edge {
    AfterTheReceipt,
    BeforeTheCommit,
    /// The request was on its way, and Discord never took it.
    AfterTheCommit,
    AfterDiscordTookIt,
}

const EDGES: [Edge; 4] =
    [Edge::AfterTheReceipt, Edge::BeforeTheCommit, Edge::AfterTheCommit, Edge::AfterDiscordTookIt];

struct Case {
    edge: Edge,
    history: bool,
    channel: Channel,
}

/// Brings a challenge's results to each edge, with and without Read Message History, and kills the bot.
async fn die_at_every_edge(rig: &Rig) -> Vec<Case> {
    let bot = rig.start().await;
    let mut cases = Vec::new();
    for (edge, history) in EDGES.into_iter().flat_map(|edge| [(edge, true), (edge, false)]) {
        let channel = rig.discord.add_channel(rig.channel);
        rig.discord.deny(channel, if history { 0 } else { permission::HISTORY });
        rig.challenge(channel).await;
        cases.push(Case { edge, history, channel });
    }
    for &Case { edge, channel, .. } in &cases {
        match edge {
            Edge::AfterTheReceipt => {
                rig.end_challenge(channel).await;
                rig.settled().await;
            }
            Edge::BeforeTheCommit => drop(submit(&rig.member("Alice").at(channel), AT_PAR).await),
            Edge::AfterTheCommit | Edge::AfterDiscordTookIt => {
                // The post lies on the third page of the history, with more after it.
                rig.discord.chatter(channel, 250);
                let fault =
                    if edge == Edge::AfterTheCommit { Fault::Hang } else { Fault::TakeAndHang };
                rig.discord.fail_posts(channel, fault, usize::MAX);
                rig.end_challenge(channel).await;
                let hanging = |call: &&crate::stand_in::Call| {
                    call.ids[0] == channel.id && call.status.is_none()
                };
                rig.discord
                    .wait_for("the request", |world| {
                        world.calls(Route::Post).find(hanging).map(drop)
                    })
                    .await;
                rig.discord.chatter(channel, 150);
            }
        }
    }
    bot.kill();
    rig.discord.mend();
    cases
}

#[tokio::test]
async fn within_the_nonces_life_every_result_is_posted_once() {
    on_each_database(async |rig| {
        let cases = die_at_every_edge(rig).await;
        rig.discord.skip(A_LEASE);
        let bot = rig.launch_inside();
        rig.settled().await;
        rig.discord.skip(Duration::from_secs(3600));
        assert_eq!(rig.settled().await.parked, 0);
        for Case { edge, history, channel } in cases {
            let results = rig.results(channel);
            assert_eq!(results.len(), 1, "{edge:?}, history {history}");
            results[0].assert_says("Alice");
        }
        bot.stop().await;
    })
    .await;
}

#[tokio::test]
async fn beyond_it_the_history_decides_and_doubt_is_reported() {
    on_each_database(async |rig| {
        let cases = die_at_every_edge(rig).await;
        rig.discord.skip(Duration::from_secs(3601));
        let bot = rig.start_inside().await;
        rig.settled().await;
        let check = rig.moderator().run("setup check").await;
        for Case { edge, history, channel } in cases {
            let in_doubt =
                !history && matches!(edge, Edge::AfterTheCommit | Edge::AfterDiscordTookIt);
            let withheld = in_doubt && edge == Edge::AfterTheCommit;
            assert_eq!(
                rig.results(channel).len(),
                usize::from(!withheld),
                "{edge:?}, history {history}"
            );
            assert_eq!(
                check.text.contains(&format!("<#{}>", channel.id)),
                in_doubt,
                "{edge:?}, history {history}: {}",
                check.text
            );
        }
        bot.stop().await;
    })
    .await;
}
