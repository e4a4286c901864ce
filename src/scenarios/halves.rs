//! Building from both ends, going back and starting over, on the chat board.

use super::board::cold_warm;
use super::club::Club;
use crate::app::testing::ladders::{par, rungs};
use crate::store::testing::TestDatabase;

#[tokio::test]
async fn a_ladder_is_built_from_the_goal_until_the_halves_meet() {
    for club in Club::each().await {
        let ann = club.member("ann");
        let started = ann.run("challenge start from:gave; to:moat").await;
        let board = ann.add(&ann.press(&started, "Play").await, "moat molt mole").await;
        board.lacks("⚠️").has(" M  O  L [E]  ···■\n M  O [L] T   ····\n M  O  A  T\n```");

        club.restart().await;
        let form = ann.open_form(&board).await;
        assert!(form.title == "GAVE → MOLE" && board.card.text.contains(&form.preface));
        let board = ann.add(&board, "mxle").await;
        board.has("Rung 3 from the goal: MXLE is not in the word list");
        ann.add(&board, "gale male").await.has("Solved in 4 steps").has("[M] A  L  E");
    }
}

#[tokio::test]
async fn typing_an_earlier_rung_goes_back_and_start_over_keeps_the_hints() {
    for club in Club::each().await {
        let ann = club.member("ann");
        let board = ann.press(&cold_warm(&ann).await, "Hint").await;
        let board = ann.add(&ann.add(&board, "bold bolt boat").await, "wart").await;
        let board = ann.add(&board, "bold").await;
        board.has("[B] O  L  D").has("W  A  R [T]").lacks("L [T]").lacks("⚠️");
        let board = ann.press(&board, "Start over").await;
        board.lacks("[B]").lacks("[T]").has("Change letter").has("cost you 10 points");
        assert!(ann.open_form(&board).await.preface.contains("Change letter"));
        assert!(!board.buttons().contains(&"Start over"));
    }
}

#[tokio::test]
async fn the_review_of_an_unfinished_ladder_shows_both_halves() {
    for club in Club::each().await {
        let ann = club.member("ann");
        ann.add(&ann.add(&cold_warm(&ann).await, "cord").await, "harm").await;
        club.wait("3m").await;
        let review = ann.press(&club.last_post(), "Review").await;
        review.has("COLD → CORD → ? → HARM → WARM").has("Rung 1 from the goal, HARM, lost 1 step");
        review.lacks("Every rung");
    }
}

#[tokio::test]
async fn practice_that_was_begun_at_the_goal_is_under_way() {
    for club in Club::each().await {
        let ann = club.member("ann");
        let board = ann.run("practice difficulty:medium").await;
        assert!(par(&board.ends()) > 1);
        let board = ann.add(&board, rungs(&board.ends(), 0).rsplit(' ').next().unwrap()).await;
        assert_eq!(ann.run("practice").await.card, board.card);
    }
}

#[tokio::test]
async fn long_halves_keep_their_last_words_in_view() {
    let club = Club::on(TestDatabase::sqlite()).await;
    let ann = club.member("ann");
    let upper = "bold gold hold mold sold told toll poll roll doll dull bull full";
    let lower = "wars bars cars ears jars mars oars tars tabs cabs dabs jabs labs";
    let board = ann.add(&ann.add(&cold_warm(&ann).await, upper).await, lower).await;
    board.lacks("⚠️").has("[F] U  L  L   ····\n _  _  _  _\n[L] A  B  S");
    assert_eq!(board.card.text.matches('⋮').count(), 2);
}
