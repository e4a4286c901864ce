//! A board that several players own.

use futures_util::future::join_all;

use crate::app::testing::{ANN, BOB, CAT, TestGame, add, cold_warm};

#[tokio::test]
async fn all_play_on_it_one_of_two_moves_counts_and_it_outlives_an_erasure() {
    for game in TestGame::each().await {
        let (app, id) = (&game.app, game.challenge(ANN, cold_warm()).await.id);
        app.store().run("UPDATE rounds SET one_board = 1").await;
        let revision = app.open_board(&game.caller(ANN).await, id).await.unwrap().revision;

        let play = async |(player, word): (_, &str)| {
            let step = add(word);
            app.press(&game.caller(player).await, id, revision, step).await.unwrap().rungs
        };
        let seen = join_all([(BOB, "cord"), (CAT, "bold")].map(play)).await;
        assert!(seen[0].len() == 1 && seen[0] == seen[1], "{seen:?}");

        let participants =
            async || app.store().read().count("SELECT COUNT(*) FROM participants", &[]).await;
        assert_eq!(participants().await.unwrap(), 2);
        app.erase_player(&game.caller(ANN).await).await.unwrap();
        assert_eq!(participants().await.unwrap(), 1);
        assert_eq!(app.open_board(&game.caller(BOB).await, id).await.unwrap().rungs, seen[0]);
    }
}
