//! The history, undo, and the versions that they keep.

use super::super::club::{Club, SERVER};
use super::super::member::Member;
use super::{ANIMALS, grid};
use crate::chat::Sender;
use crate::model::Hash;

/// Turns the filter off and on by turns.
pub async fn make_changes(moderator: &Member<'_>, count: usize) {
    for change in 0..count {
        let line = format!("wordlist filter enabled:{}", change % 2 == 1);
        moderator.run(&line).await.has("Turned");
    }
}

async fn upload_hash(club: &Club, name: &str) -> Hash {
    let chat = club.chat();
    let server = chat.app().server(SERVER).await.unwrap();
    let words = chat.app().vocabulary(Some(&server)).await.unwrap();
    words.recipe.uploads[name].content.clone()
}

async fn is_stored(club: &Club, hash: &Hash) -> bool {
    let mut db = club.chat().app().store().read();
    db.list_body(Some(SERVER), hash).await.unwrap().is_some()
}

#[tokio::test]
async fn the_history_says_who_did_what_and_when_newest_first() {
    for club in Club::each().await {
        let (moderator, mut other) = (club.moderator(), club.moderator());
        other.sender =
            Sender { permissions: other.sender.permissions, ..club.member("*zoe*").sender };
        moderator.run("wordlist allow words:aa bb cc dd").await;
        club.wait("1h").await;
        other.run("wordlist use list:fr").await;
        moderator.run("wordlist undo").await;
        assert_eq!(
            moderator.run("wordlist history").await.card.text,
            "### Latest changes\n\
             - <t:1799067600:R> · mod · Undid this: Switched to “French (fr)”.\n\
             - <t:1799067600:R> · \\*zoe\\* · ~~Switched to “French (fr)”.~~\n\
             - <t:1799064000:R> · mod · Allowed 4 words: AA, BB, CC, …"
        );
    }
}

#[tokio::test]
async fn undo_walks_back_through_every_kind_of_change_across_a_restart() {
    for club in Club::each().await {
        let moderator = club.moderator();
        let mut states = Vec::new();
        for line in [
            "wordlist allow words:zzzz",
            "wordlist block words:cold",
            "wordlist reset words:zzzz",
            "wordlist filter enabled:false",
        ] {
            states.push(moderator.run("wordlist show").await.card.text);
            moderator.run(line).await;
        }
        for (text, mode) in [
            (ANIMALS, "theme"),
            (&grid("kmz", 4), "replace"),
            ("qqqq", "extend"),
            ("kkkk", "block"),
        ] {
            states.push(moderator.run("wordlist show").await.card.text);
            moderator.import(&format!("{mode}.txt"), text, &format!("mode:{mode}")).await;
        }
        for line in ["wordlist delete name:extend", "wordlist use list:es"] {
            states.push(moderator.run("wordlist show").await.card.text);
            moderator.run(line).await;
        }
        club.restart().await;
        for state in states.iter().rev() {
            assert_ne!(&moderator.run("wordlist show").await.card.text, state);
            moderator.run("wordlist undo").await.has("Undid this");
            assert_eq!(&moderator.run("wordlist show").await.card.text, state);
        }
        moderator.run("wordlist undo").await.has("nothing to undo");
    }
}

#[tokio::test]
async fn undo_reaches_back_twenty_changes_and_finds_their_lists() {
    for club in Club::each().await {
        let moderator = club.moderator();
        moderator.import("grid.txt", &grid("kmz", 4), "").await;
        moderator.run("wordlist delete name:grid").await;
        make_changes(&moderator, 19).await;
        club.restart().await;
        for _ in 0..20 {
            moderator.run("wordlist undo").await.has("Undid this");
        }
        moderator.run("wordlist undo").await.has("reaches back 20");
        assert!(moderator.can_play("kmzk").await);
    }
}

#[tokio::test]
async fn a_version_is_pruned_once_no_undo_and_no_open_round_needs_it() {
    for club in Club::each().await {
        let moderator = club.moderator();
        moderator.import("idle.txt", &grid("bfq", 4), "").await;
        let idle = upload_hash(&club, "idle").await;
        moderator.run("wordlist delete name:idle").await;
        moderator.import("played.txt", &grid("kmz", 4), "").await;
        let played = upload_hash(&club, "played").await;
        moderator.run("challenge start from:kkkk; to:kkmm").await;
        moderator.run("wordlist delete name:played").await;
        assert!(is_stored(&club, &idle).await);

        make_changes(&moderator, 20).await;
        assert!(!is_stored(&club, &idle).await && is_stored(&club, &played).await);
        club.restart().await;
        moderator.run("submit ladder:kkkm").await.has("100 points");

        club.wait("3m").await;
        club.wait("6h").await;
        assert!(!is_stored(&club, &played).await);
        club.restart().await;
        let review = moderator.press(&club.last_post(), "Review").await;
        review.has("KKKK → KKKM → KKMM").has("100 points");
    }
}
