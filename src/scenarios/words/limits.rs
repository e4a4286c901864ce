//! Uploads that are refused, each of which changes nothing.

use super::super::club::Club;
use super::{ANIMALS, grid};
use crate::chat::{Attachment, DownloadError};
use crate::store::testing::TestDatabase;

#[tokio::test]
async fn a_download_that_goes_wrong_says_how() {
    for club in Club::each().await {
        let moderator = club.moderator();
        for (error, told) in [
            (DownloadError::TooLarge, "limit of 8 MiB"),
            (DownloadError::TooSlow, "took too long"),
            (DownloadError::Gone, "may have expired"),
            (DownloadError::Failed("https://secret".to_owned()), "download failed"),
        ] {
            let file = club.offer("a.txt", Err(error));
            moderator.attach(file, "").await.has(told).has("othing changed").lacks("secret");
        }
        let file = club.offer("a.txt", Ok(ANIMALS.into()));
        let sized = |size| Attachment { size, ..file.clone() };
        moderator.attach(sized(8 << 20), "").await.has("Preview");
        moderator.attach(sized((8 << 20) + 1), "").await.has("limit of 8 MiB");
        moderator.run("wordlist history").await.has("Nothing has been changed");
    }
}

#[tokio::test]
async fn a_file_that_is_not_a_list_is_told_its_mend() {
    for club in Club::each().await {
        for (bytes, told) in [
            (&b"%PDF-1.7\n"[..], "That is a PDF"),
            (b"\x89PNG\r\n\x1a\n\0\0", "That is a picture"),
            (b"PK\x03\x04\x14\0xl/workbook.xml", "Save it as CSV"),
            (b"[\"cold\", ", "looks like JSON"),
            (b"", "no words"),
            (b"1\n2\n3\n", "no words"),
        ] {
            let file = club.offer("a.txt", Ok(bytes.to_vec()));
            let answer = club.moderator().attach(file, "").await;
            assert!(answer.has(told).buttons().is_empty());
        }
    }
}

#[tokio::test]
async fn a_list_has_at_most_half_a_million_words_and_five_million_edges() {
    let club = Club::on(TestDatabase::sqlite()).await;
    let moderator = club.moderator();
    // Doubled, no two are one letter apart.
    let words = grid("abcdefghijklmno", 5);
    let doubled =
        |count| Vec::from_iter(words.lines().take(count).map(|word| word.repeat(2))).join("\n");
    moderator.upload("a.txt", &doubled(500_001), "").await.has("at most 500,000 words");
    let full = doubled(500_000);
    moderator.upload("a.txt", &full, "").await.has("**Kept:** 500,000 words");
    moderator.upload("a.txt", &full, "mode:extend").await.has("at most 500,000 words");
    // 20⁴ words with 76 neighbours each make 6,080,000 edges.
    let dense = grid("abcdefghijklmnopqrst", 4);
    moderator.upload("a.txt", &dense, "").await.has("at most 5,000,000 pairs");
    moderator.run("wordlist history").await.has("Nothing has been changed");
}

#[tokio::test]
async fn a_server_keeps_ten_uploads() {
    for club in Club::each().await {
        let (moderator, words) = (club.moderator(), grid("kmz", 4));
        for number in 0..10 {
            moderator.import(&format!("{number:*<32}.txt"), &words, "").await.has("Switched");
        }
        moderator.upload("more.txt", &words, "").await.has("can keep 10 uploads");
        let again = moderator.upload(&format!("{:*<32}.txt", 3), &grid("bfq", 4), "").await;
        moderator.press(again.has("replaces the earlier upload"), "Confirm").await.has("Switched");
        moderator.run("wordlist history").await.has("Switched");
        moderator.run(&format!("wordlist delete name:{:*<32}", 0)).await;
        moderator.import("more.txt", &words, "").await.has("Switched");
    }
}

#[tokio::test]
async fn a_server_allows_or_blocks_ten_thousand_words() {
    for club in Club::each().await {
        let moderator = club.moderator();
        let words = grid("bcdfghjkqx", 4);
        moderator
            .upload("a.txt", &format!("{words}\nmore"), "mode:block")
            .await
            .has("10,000 words in all");
        moderator.import("a.txt", &words, "mode:block").await.has("Blocked 10,000 words");
        moderator.run("wordlist allow words:zzzz").await.has("10,000 words in all");
        moderator.run("wordlist allow words:bbbb").await.has("Allowed 1 word");
        moderator.run("wordlist reset words:cccc").await;
        moderator.run("wordlist allow words:zzzz").await.has("Allowed 1 word");
        moderator.run("wordlist show").await.has("**Blocked** (9,998)").has("**Puzzles:**");
    }
}
