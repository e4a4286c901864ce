use crate::app::board::{Move, Offer};
use crate::app::gate::Identity;
use crate::app::testing::{ANN, BOB, TestGame, member, refusal};
use crate::app::{Refusal, ShapeFilter};

#[tokio::test]
async fn practice_is_one_players_in_one_place_and_never_ranked() {
    for game in TestGame::each().await {
        let round =
            game.app.practice(&game.caller(ANN).await, ShapeFilter::default()).await.unwrap().round;
        for other in [member(BOB), Identity { server: None, ..member(ANN) }] {
            let hint = game.app.press(&game.admit(other).await, round.id, 0, Move::Hint).await;
            assert_eq!(refusal(hint), Refusal::RoundGone);
        }
        let server = game.manager().await.server.unwrap();
        assert!(game.app.summary(&server, round.id).await.unwrap().is_none());

        assert_eq!(game.wait("48h").await, []);
        let finish = game.solve(ANN, &round, 0).await.unwrap();
        assert_eq!((finish.moves, finish.streak), (vec![Offer::Review, Offer::Another], None));
        assert_eq!(game.stats(ANN).await.record.played, 0);
    }
}

/// With the readers closed from the moment of the commit, any read after it would fail.
#[tokio::test]
async fn a_round_that_was_saved_is_answered_with_its_board() {
    let game = TestGame::each().await.remove(0);
    let (ann, mut commits) = (game.caller(ANN).await, game.app.store().subscribe());
    let close = async {
        commits.recv().await.unwrap();
        game.app.store().close().await;
    };
    let (_, board) = tokio::join!(biased; close, game.app.practice(&ann, ShapeFilter::default()));
    let saved = game.database.open().await.read().round_ids().await;
    assert_eq!(saved, [board.unwrap().round.id]);
}
