use futures_util::future::join_all;
use tokio::join;

use super::club::Club;
use super::member::command;
use crate::app::testing::ladders::rungs;
use crate::chat::Input;

#[tokio::test]
async fn two_finishes_at_once_each_score_once() {
    for club in Club::each().await {
        let (ann, bob) = (club.member("ann"), club.member("bob"));
        let (first, second) = join!(ann.run("daily"), bob.run("daily"));
        let daily = first.has("Daily #1").ends();
        assert_eq!(second.ends(), daily);
        join!(ann.solve(&daily, 0), ann.solve(&daily, 1), bob.solve(&daily, 0));
        let race = ann.run("challenge start").await.ends();
        join!(ann.solve(&race, 0), bob.solve(&race, 0));
        club.wait("3m").await;
        let boards = ann.run("leaderboard").await;
        boards.has("ann · 100 points").has("bob · 100 points").has("ann · 1 day");
        boards.has("· 130 points").has("· 120 points");
    }
}

#[tokio::test]
async fn a_double_click_acts_once() {
    for club in Club::each().await {
        let ann = club.member("ann");
        let started = ann.run("challenge start from:cold; to:warm").await;
        let board = ann.add(&ann.press(&started, "Play").await, "cord card").await;
        let (board, again) = join!(ann.press(&board, "Undo"), ann.press(&board, "Undo"));
        assert_eq!(board.has("[R]").card, again.card);
        let (board, _) = join!(ann.press(&board, "Hint"), ann.press(&board, "Hint"));
        let finish = ann.add(&board, "card ward").await;
        join!(ann.press(finish.has("90 points"), "End now"), ann.press(&finish, "End now"));
        let results = club.last_post();
        join!(ann.press(&results, "Play again"), ann.press(&results, "Play again"));
        assert_eq!(club.titles(), ["Challenge", "Results", "Challenge"]);
    }
}

#[tokio::test]
async fn an_interaction_delivered_twice_scores_once() {
    for club in Club::each().await {
        let ann = club.member("ann");
        let board = ann.run("daily").await;
        let (id, text) = (ann.open_form(&board).await.id, rungs(&board.ends(), 1));
        let form = Input::Form { id, text };
        let first = ann.send(form.clone()).await;
        assert_eq!(ann.send(form).await.card, first.card);
        ann.run("stats").await.has("Played 1 ").has("Streak: 1 day");
        ann.run("leaderboard").await.has("ann · 85 points");
    }
}

#[tokio::test]
async fn starts_at_once_open_one_challenge_and_a_stop_at_the_deadline_closes_it_once() {
    for club in Club::each().await {
        let moderator = club.moderator();
        join_all((0..4).map(|_| moderator.send_only(command("challenge start")))).await;
        club.catch_up().await;
        club.jump_to("2027-01-04T12:03Z");
        join!(moderator.run("challenge stop"), club.catch_up(), club.catch_up());
        assert_eq!(club.titles(), ["Challenge", "Results"]);
    }
}
