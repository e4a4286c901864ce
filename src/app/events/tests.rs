use super::{App, Listener};
use crate::app::ManualClock;
use crate::app::board::Move;
use crate::app::testing::{ANN, BOB, SERVER, TestGame, cold_warm};
use crate::model::{Event, PlayerId};

/// The next event, as whose board it is about and that board's revision.
async fn hear(listener: &mut Listener) -> (Option<PlayerId>, u32) {
    let Event { server, board, revision, .. } = listener.next().await;
    assert_eq!(server, Some(SERVER));
    (board, revision)
}

#[tokio::test]
async fn each_commit_is_heard_and_a_refused_move_is_not() {
    for game in TestGame::each().await {
        let (mut listener, ann) = (game.app.listen(), game.caller(ANN).await);
        let id = game.challenge(ANN, cold_warm()).await.id;
        game.app.open_board(&ann, id).await.unwrap();
        game.app.submit(&ann, "cold fish warm").await.unwrap_err();
        game.app.press(&ann, id, 1, Move::Hint).await.unwrap();
        game.wait("3m").await;
        for expected in [(None, 1), (Some(ANN), 1), (Some(ANN), 2), (None, 2)] {
            assert_eq!(hear(&mut listener).await, expected);
        }
    }
}

#[tokio::test]
async fn a_listener_that_fell_behind_catches_up_by_revision() {
    let game = TestGame::each().await.remove(0);
    let (id, ann) = (game.challenge(ANN, cold_warm()).await.id, game.caller(ANN).await);
    game.app.open_board(&game.caller(BOB).await, id).await.unwrap();
    let mut listener = game.app.listen();
    listener.follow(id);
    assert_eq!([hear(&mut listener).await, hear(&mut listener).await], [(None, 1), (Some(BOB), 1)]);

    game.app.open_board(&ann, id).await.unwrap();
    game.app.press(&ann, id, 1, Move::Hint).await.unwrap();
    // More events of another round than a listener's backlog holds.
    let other =
        game.app.store().read().round(game.daily(BOB).await.round.id).await.unwrap().unwrap();
    let flood = game.app.store().write(async move |tx| {
        for _ in 0..5000 {
            tx.save_round(&other).await?;
        }
        crate::store::Result::Ok(())
    });
    flood.await.unwrap();
    let caught_up = listener.next().await;
    assert_eq!((caught_up.round, caught_up.board, caught_up.revision), (id, Some(ANN), 2));
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn another_process_hears_of_a_move() {
    let game = TestGame::each().await.remove(1);
    let clock = std::sync::Arc::new(ManualClock::new(game.app.now()));
    let other = App::new(game.database.open().await, clock, None);
    let mut connected = other.store().subscribe();
    assert_eq!(connected.recv().await, Ok(crate::store::Heard::Gap));

    // It follows no round, so it can only have been told.
    let mut listener = other.listen();
    game.daily(ANN).await;
    assert_eq!([hear(&mut listener).await, hear(&mut listener).await], [(None, 1), (Some(ANN), 1)]);
}
