//! Plain messages in a DM.

use serde_json::json;

use super::rig::{Rig, on_each_database, on_sqlite};
use crate::stand_in::{Channel, Fault, Kind, Message, Route};

async fn replies(rig: &Rig, dm: Channel, count: usize) -> Vec<Message> {
    let enough = |posts: &Vec<Message>| posts.len() >= count;
    rig.discord
        .wait_for("replies", |world| Some(world.posts(dm).cloned().collect()).filter(enough))
        .await
}

#[tokio::test]
async fn a_servers_board_is_played_by_messages_in_their_order_and_by_its_buttons() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let (alice, dm) = (rig.member("Alice"), rig.discord.add_dm());
        alice.click(&rig.challenge(rig.channel).await, "Play").await;
        let alice = alice.at(dm);
        for text in ["Cord", "word", "cord", "wart"] {
            alice.write(text);
        }
        let boards = replies(rig, dm, 4).await;
        boards[1].assert_says("[W] O  R  D");
        assert!(!boards[3].assert_says(" W  A  R [T]").text.contains("[W]"));

        let board = alice.click(&boards[3], "Undo").await;
        let form = board.click("Add words").await;
        assert!(
            matches!(&form.kind, Kind::Form { form, .. } if form.to_string().contains("C  O [R] D"))
        );
        form.submit("ward card").await.assert_says("100 points");
        rig.moderator().run("challenge stop").await;
        rig.wait_for_results(rig.channel).await.assert_says("Alice");
    })
    .await;
}

#[tokio::test]
async fn bots_servers_blanks_and_repeats_get_no_reply_and_a_fault_costs_none() {
    on_sqlite(async |rig| {
        rig.discord.decorate_users();
        let _bot = rig.start().await;
        let (alice, dm) = (rig.member("Alice"), rig.discord.add_dm());
        alice.click(&rig.challenge(rig.channel).await, "Play").await;
        rig.discord.fail_posts(dm, Fault::TakeAndFail, 1);

        let first = alice.at(dm).write("cord");
        rig.discord.dispatch(None, "MESSAGE_CREATE", &first);
        let changes = [
            ("author", "bot", json!(true)),
            ("", "guild_id", json!("5")),
            ("", "content", json!(" ")),
        ];
        for (later, (object, field, value)) in (1..).zip(changes) {
            let mut odd = first.clone();
            odd["id"] =
                (first["id"].as_str().unwrap().parse::<u64>().unwrap() - later).to_string().into();
            *if object.is_empty() { &mut odd[field] } else { &mut odd[object][field] } = value;
            rig.discord.dispatch(None, "MESSAGE_CREATE", &odd);
        }
        alice.at(dm).write("card ward");
        rig.discord.wait_for_post(dm, "100 points").await;
        assert_eq!(rig.discord.posts(dm).len(), 2);
        assert_eq!(
            rig.discord.calls(Route::Post).iter().filter(|call| call.ids[0] == dm.id).count(),
            3
        );
    })
    .await;
}

#[tokio::test]
async fn someone_with_no_board_is_shown_how_to_open_one() {
    on_sqlite(async |rig| {
        let _bot = rig.start().await;
        let mut alice = rig.member("Alice").at(rig.discord.add_dm());
        alice.write("hello");
        let help = rig.discord.wait_for_post(alice.channel, "no board open").await;
        alice.locale = "fr";
        alice.click(&help, "Practice").await.assert_says("dans un simple message");
        alice.write("z");
        rig.discord.wait_for_post(alice.channel, "Échelon 1").await;
    })
    .await;
}
