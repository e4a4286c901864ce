//! Every message is checked against Discord's limits as it is seen. These make the largest.

use super::club::Club;
use super::member::command;
use crate::app::testing::ladders::{par, rungs};

#[tokio::test]
async fn three_hundred_finishers_fit_in_the_results_and_the_recap() {
    for club in Club::each().await {
        let moderator = club.moderator();
        moderator.run("setup daily channel:2; length:6; difficulty:hard").await;
        let daily = club.last_post().ends();
        for name in ["ann", "bob"] {
            club.member(name).solve(&moderator.run("challenge start").await.ends(), 0).await;
            moderator.run("challenge stop").await;
        }
        let race = moderator.run("challenge start difficulty:hard").await.ends();
        let ladders = [0, 1, 2].map(|over| [rungs(&daily, over), rungs(&race, over)]);
        for number in 0..300 {
            let player = club.member(&format!("{number:*<16}{}", "😀".repeat(16)));
            for ladder in &ladders[number % 3] {
                player.send_only(command(&format!("submit ladder:{ladder}"))).await.has("Solved");
            }
        }
        club.wait("4m").await;
        club.last_post()
            .has("300 of 300")
            .has("**3.**")
            .has(" more")
            .has("A best ladder")
            .has("After 3 rounds");
        club.wait("24h").await;
        club.last_post()
            .has("300 of 300")
            .has("**70 points** ×100")
            .has("A best ladder")
            .has("Server streak");
        moderator.run("leaderboard").await.has("Streaks");
        moderator.run("leaderboard game:daily").await.has("Page 1 of 30");
    }
}

#[tokio::test]
async fn a_sixty_step_ladder_fits_in_every_message() {
    for club in Club::each().await {
        let ann = club.member("ann");
        let ends = ann.run("challenge start length:5; difficulty:easy").await.ends();
        let ladder = rungs(&ends, 60 - par(&ends));
        let (most, last) = ladder.rsplit_once(' ').unwrap();
        let board = ann.add(&ann.press(&club.last_post(), "Play").await, most).await;
        ann.add(&board, last).await.has("60 steps").has("10 points");
        ann.run(&format!("check ladder:{} {ladder} {}", ends[0], ends[1])).await.has("60 steps");
        club.wait("3m").await;
        ann.press(club.last_post().has(last), "Review").await.has("60 steps").has(last);
    }
}

#[tokio::test]
async fn names_neither_ping_nor_format() {
    let names = [
        ("@everyone", "@everyone"),
        ("<@&7>", "<@&7>"),
        ("**bold**", "**bold"),
        ("||x||", "||"),
        ("```", "``"),
        ("a\n# big", "\n# big"),
        ("[a](https://a.example)", "://"),
    ];
    for club in Club::each().await {
        club.moderator().run("setup daily channel:2").await;
        let race = club.moderator().run("challenge start").await.ends();
        let mut seen = Vec::new();
        for (name, _) in names {
            let player = club.member(name);
            player.solve(&race, 0).await;
            seen.push(player.press(&player.solve_daily(0).await, "Share").await);
            seen.push(player.run("stats").await);
            seen.push(player.run("leaderboard game:daily").await);
        }
        club.wait("24h").await;
        seen.extend(club.posts().into_iter().map(|post| post.seen));
        assert!(seen.iter().filter(|it| it.card.text.contains("7 of 7")).count() == 2);
        for message in seen {
            assert_eq!(message.card.ping, None);
            for (_, live) in names {
                message.lacks(live);
            }
        }
    }
}
