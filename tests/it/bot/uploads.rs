//! Word lists that come from Discord's CDN.

use std::pin::pin;

use futures_util::FutureExt;
use futures_util::future::join_all;
use serde_json::json;

use super::rig::on_each_database;
use crate::stand_in::Download;

#[tokio::test]
async fn an_upload_changes_the_list_once_confirmed_and_exports_again() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let moderator = rig.moderator();
        let file = rig.discord.upload("ours.txt", "zorp\r\nzarp\r\n", Download::Whole);
        let preview =
            moderator.command("wordlist upload", json!({ "file": file, "mode": "extend" })).await;
        let ladder = async || {
            moderator
                .command("ladder", json!({ "from": "zorp", "to": "carp", "private": true }))
                .await
        };
        assert!(!ladder().await.text.contains("ZARP"));

        preview.click("Confirm").await;
        ladder().await.assert_says("ZORP\nZARP\nCARP\n1");
        let export = moderator.run("wordlist export").await;
        assert!(String::from_utf8_lossy(&export.files[0].bytes).to_uppercase().contains("ZARP\n"));
    })
    .await;
}

#[tokio::test]
async fn a_download_that_goes_wrong_changes_nothing_and_says_so() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let before = rig.moderator().run("wordlist show").await;
        let cases = [
            (Download::Failing, 1, "download"),
            (Download::Broken, 1, "download"),
            (Download::Expired, 1, "expired"),
            (Download::Whole, 2 << 20, "8 MiB"),
            (Download::Endless, 1 << 16, "8 MiB"),
            (Download::Stalled, 1, "too long"),
        ];
        for (download, lines, says) in cases {
            let file = rig.discord.upload("ours.txt", "zorp\n".repeat(lines), download);
            let upload = rig
                .moderator()
                .command("wordlist upload", json!({ "file": file, "mode": "extend" }));
            let answers =
                join_all([upload.into_future(), rig.member("Alice").run("practice").into_future()])
                    .await;
            assert!(answers[0].assert_says(says).buttons().is_empty() && answers[0].is_private());
            assert!(answers[0].deferred || download != Download::Stalled);
            assert!(answers[1].buttons().contains(&"Add words"));
        }
        assert_eq!(rig.moderator().run("wordlist show").await.text, before.text);
    })
    .await;
}

#[tokio::test]
async fn other_commands_keep_answering_during_an_import() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        let letter =
            |number: usize, place| char::from(b'a' + (number / 26_usize.pow(place) % 26) as u8);
        let word =
            |number: usize| (0..6).map(move |place| letter(number * 617, place)).chain(['\n']);
        let text: String = (0..450_000).flat_map(word).collect();
        let file = rig.discord.upload("huge.txt", text, Download::Whole);
        let upload =
            rig.moderator().command("wordlist upload", json!({ "file": file, "mode": "replace" }));
        let mut upload = pin!(upload.into_future());
        let mut answered = 0;
        let preview = loop {
            let member = rig.member(&format!("member {answered}"));
            let ladder = member.command("ladder", json!({ "from": "cold", "to": "warm" })).await;
            ladder.assert_says("3 steps");
            assert!(!ladder.deferred);
            answered += 1;
            if let Some(preview) = upload.as_mut().now_or_never() {
                break preview;
            }
        };
        preview.assert_says("450,000 words");
        assert!(answered > 3, "only {answered} were answered meanwhile");
    })
    .await;
}
