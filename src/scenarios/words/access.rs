//! Who may change the words, and whose words change.

use super::super::club::{Club, GENERAL};
use super::super::member::command;
use super::grid;
use crate::chat::Input;
use crate::chat::catalog::{Access, COMMANDS};
use crate::model::{Permission, ServerId};

#[tokio::test]
async fn every_setup_and_wordlist_command_needs_manage_server() {
    for club in Club::each().await {
        let mut almost = club.member("ann");
        almost.sender.permissions = !Permission::ManageServer;
        let in_dm = club.moderator().at(None, GENERAL);
        for found in COMMANDS {
            let guarded = matches!(found.names().0, "setup" | "wordlist");
            assert_eq!(guarded, found.access == Access::Moderators);
            if guarded {
                let refusal = almost.run(found.path()).await;
                assert!(!refusal.has("needs the Manage Server permission").public);
                in_dm.run(found.path()).await.has("only in a server");
            }
        }
        club.moderator().import("secret.txt", &grid("kmz", 4), "").await;
        assert!(almost.complete("wordlist use list:", "list").await.is_empty());
        assert!(almost.complete("wordlist delete name:", "name").await.is_empty());
    }
}

#[tokio::test]
async fn every_button_of_a_moderator_checks_again() {
    for club in Club::each().await {
        let (moderator, ann) = (club.moderator(), club.member("ann"));
        ann.press(&ann.run("word word:zzzz").await, "Suggest").await;
        let table = format!("word,count\n{},1", grid("kmz", 4).replace('\n', ",1\n"));
        let preview = moderator.upload("a.csv", &table, "").await;
        let queue = moderator.run("wordlist suggestions").await;
        let buttons = [&preview.card.rows[..], &queue.card.rows[..]].concat().concat();
        assert_eq!(buttons.len(), 6);

        let demoted = club.member("mod");
        for button in buttons {
            demoted.send(Input::Button { id: button.id }).await.has("Manage Server");
        }
        moderator.run("wordlist history").await.has("Nothing has been changed");
        moderator.run("wordlist suggestions").await.has("ZZZZ");
        moderator.press(&preview, "Confirm").await.has("Switched");
    }
}

#[tokio::test]
async fn one_servers_changes_never_touch_anothers() {
    for club in Club::each().await {
        let here = club.moderator();
        let there = here.at(Some(ServerId(99)), GENERAL);
        let untouched = there.run("wordlist show").await.card.text;

        let preview = here.upload("ours.txt", &grid("kmz", 4), "mode:extend").await;
        there.press(&preview, "Confirm").await.has("used or has expired");
        there.press(&preview, "Cancel").await.has("used or has expired");
        here.press(&preview, "Confirm").await.has("Added");
        here.press(&here.run("word word:qqqq").await, "Suggest").await;
        let queue = here.run("wordlist suggestions").await;
        for line in [
            "wordlist block words:cord",
            "wordlist allow words:cald",
            "wordlist filter enabled:false",
        ] {
            here.send_only(command(line)).await.has("undo");
        }

        there.press(&queue, "Accept").await.has("No suggestions");
        there.run("wordlist use list:ours").await.has("no list named");
        there.run("wordlist delete name:ours").await.has("no list named");
        there.run("wordlist undo").await.has("nothing to undo");
        there.run("wordlist history").await.has("Nothing has been changed");
        assert_eq!(there.run("wordlist show").await.card.text, untouched);
        for elsewhere in [&there, &here.at(None, GENERAL)] {
            for word in ["cord", "cald", "kmzk"] {
                assert_eq!(elsewhere.can_play(word).await, word == "cord");
                assert_eq!(here.can_play(word).await, word != "cord");
            }
        }
    }
}

#[tokio::test]
async fn a_list_that_two_servers_uploaded_outlives_ones_deleting_it() {
    for club in Club::each().await {
        let here = club.moderator();
        let there = here.at(Some(ServerId(99)), GENERAL);
        for moderator in [&here, &there] {
            moderator.import("same.txt", &grid("kmz", 4), "").await;
        }
        here.run("wordlist delete name:same").await;
        super::history::make_changes(&here, 21).await;
        club.restart().await;
        assert!(there.can_play("kmzk").await && !here.can_play("kmzk").await);
    }
}
