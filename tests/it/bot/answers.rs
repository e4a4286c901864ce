//! The three-second deadline, repeats, and files.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use super::rig::{AT_PAR, eventually, on_each_database, on_sqlite};
use crate::stand_in::{Answer, Author, Fault, Kind, Member, Pending, Route, Trigger, permission};

/// Has an interaction reach the bot `lag` late, until one gets an answer that is `wanted`. A busy
/// machine adds a lag of its own, so not every try does.
pub async fn late(
    member: &Member,
    lag: u64,
    act: impl Fn(&Member) -> Pending,
    wanted: fn(&Answer) -> bool,
) -> Answer {
    eventually("a late interaction's answer", async || {
        // Lateness is judged against a prompt arrival.
        member.typing("ladder", "from", "a").await;
        let mut member = member.clone();
        member.lag = Duration::from_millis(lag);
        act(&member).or_lost().await.filter(wanted)
    })
    .await
}

#[tokio::test]
async fn a_deferred_reply_is_seen_by_the_right_people() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let alice = rig.member("Alice");
        let deferred = async |act: &dyn Fn(&Member) -> Pending| {
            late(&alice, 1700, act, |answer| answer.deferred).await
        };

        // Each draws its other end. Work that never has to wait is answered at once, however late.
        let refusal = deferred(&|alice| alice.command("ladder", json!({ "from": "qzqzq" }))).await;
        assert!(refusal.is_private());
        let public = |world: &crate::stand_in::World| {
            world.rooms[&rig.channel.id]
                .messages
                .values()
                .filter(|message| message.author == Author::Answer)
                .count()
        };
        assert_eq!(rig.discord.read(public), 0);

        let ladder = deferred(&|alice| alice.command("ladder", json!({ "from": "tree" }))).await;
        assert!(!ladder.assert_says("TREE").is_private());

        let board = deferred(&|alice| alice.run("practice")).await;
        assert!(board.is_private());
        let hinted = deferred(&|alice| alice.click(&board, "Hint")).await;
        assert!(matches!(&hinted.kind, Kind::Update(message) if message.id == board.id));

        let post = rig.challenge(rig.channel).await;
        let opened = deferred(&|alice| alice.click(&post, "Play")).await;
        assert!(matches!(&opened.kind, Kind::Message(message) if message.is_private()));
    })
    .await;
}

#[tokio::test]
async fn work_that_is_already_too_late_is_shed_undone() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let alice = rig.member("Alice");
        let start =
            |alice: &Member| alice.at(rig.discord.add_channel(rig.channel)).run("challenge start");
        let shed = late(&alice, 2400, start, |answer| !answer.deferred).await;
        assert!(shed.assert_says("nothing was done").is_private());
        rig.settled().await;
        assert!(rig.discord.posts(shed.channel).is_empty());
    })
    .await;
}

#[tokio::test]
async fn an_interaction_delivered_twice_is_handled_once() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        rig.challenge(rig.channel).await;
        let alice = rig.member("Alice");
        alice
            .command("submit", json!({ "ladder": AT_PAR }))
            .twice()
            .await
            .assert_says("100 points");
        alice.run("challenge status").await;
        assert_eq!(rig.discord.calls(Route::Callback).len(), 3);
    })
    .await;
}

#[tokio::test]
async fn an_answer_rides_out_a_brief_fault() {
    on_sqlite(async |rig| {
        let _bot = rig.start().await;
        let pause = Some(Duration::from_millis(300));
        for fault in
            [Fault::BadGateway, Fault::RateLimit(pause), Fault::RateLimit(None), Fault::TakeAndFail]
        {
            rig.discord.fail(Route::Callback, fault, 1);
            rig.member("Alice").run("help").await.assert_says("/daily");
        }
    })
    .await;
}

#[tokio::test]
async fn files_that_cannot_be_attached_leave_the_text() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let mut alice = rig.moderator();
        let map = json!({ "from": "cold", "to": "warm", "all": true });
        let whole = alice.command("ladder", map.clone()).await;
        assert_eq!(whole.files.len(), 1);
        assert!(alice.run("wordlist export").await.files[0].name.ends_with(".txt"));
        assert!(alice.run("privacy export").await.files[0].name.ends_with(".json"));

        rig.discord.deny(rig.channel, permission::ATTACH);
        let plain = alice.command("ladder", map.clone()).await;
        assert!(plain.files.is_empty() && plain.text == whole.text);
        alice.run("wordlist export").await.assert_says("Attach Files");
        rig.discord.deny(rig.channel, 0);

        rig.discord.fail(Route::Callback, Fault::Error(413, 40005), 1);
        assert_eq!(alice.command("ladder", map).await.text, whole.text);
        // So large a file follows a deferral.
        rig.discord.fail(Route::EditOriginal, Fault::Error(413, 40005), 1);
        alice.run("wordlist export").await.assert_says("Discord did not take it");
        alice.file_limit = 1;
        alice.run("wordlist export").await.assert_says("larger than Discord allows");
    })
    .await;
}

#[tokio::test]
async fn what_cannot_be_understood_still_gets_an_answer() {
    on_sqlite(async |rig| {
        let _bot = rig.start().await;
        let alice = rig.member("Alice");
        let retired = json!({ "id": "1", "type": 1, "name": "retired" });
        assert!(alice.interact(Trigger::Command, retired, None).await.is_private());
        let source = (*alice.run("practice").await).clone();
        let button = json!({ "custom_id": "from another version", "component_type": 2 });
        assert!(alice.interact(Trigger::Button, button, Some(source)).await.is_private());
    })
    .await;
}

#[tokio::test]
async fn a_flooding_member_is_slowed_and_starves_nobody() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let (flooder, alice) = (rig.member("Flooder"), rig.member("Alice"));
        let ladder = json!({ "from": "tree", "to": "fled" });
        let flood: Vec<_> =
            (0..80).map(|_| flooder.command("ladder", ladder.clone()).into_future()).collect();
        alice.command("ladder", ladder).await.assert_says("FLEE");
        let slowed = join_all(flood).await.iter().filter(|answer| answer.is_private()).count();
        assert!((1..=70).contains(&slowed), "{slowed} of 80 were slowed");
    })
    .await;
}
