use super::*;
use crate::app::board::Move;
use crate::app::testing::browser::Guest;
use crate::app::testing::ladders::rungs;
use crate::app::testing::{ANN, BOB, GENERAL, TestGame, add, ends, refusal};
use crate::model::{PresenceId, Task};

impl TestGame {
    async fn race_to(&self, guest: &Guest, id: RoundId, step: impl Fn(&BoardView) -> Move) {
        let caller = self.as_guest(guest).await;
        let board = self.app.open_board(&caller, id).await.unwrap();
        self.app.press(&caller, id, board.revision, step(&board)).await.unwrap();
    }
}

fn finish(over: usize) -> impl Fn(&BoardView) -> Move {
    move |board| add(&rungs(&ends(&board.round), over))
}

#[tokio::test]
async fn nobody_sees_the_puzzle_before_the_countdown_ends_in_chat_or_elsewhere() {
    for game in TestGame::each().await {
        let id = game.race(&game.caller(ANN).await).await;
        assert_eq!(game.wait("4s").await, []);
        let bob = game.caller(BOB).await;
        let waiting = game.app.race(&bob, id).await.unwrap();
        assert_eq!((waiting.start, waiting.goal, waiting.par), (None, None, None));
        assert_eq!(refusal(game.app.open_or_view_board(&bob, id).await), Refusal::NotStarted);
        assert_eq!(refusal(game.app.submit(&bob, "cold").await), Refusal::NotStarted);
        assert_eq!(refusal(game.app.challenge_status(&bob).await), Refusal::NotStarted);
        assert_eq!(refusal(game.app.results(&bob, id).await), Refusal::NotStarted);

        assert_eq!(game.wait("1s").await, [Task::Post(id, GENERAL)]);
        let round = game.app.open_board(&game.caller(BOB).await, id).await.unwrap().round;
        game.wait("7s").await;
        game.solve(BOB, &round, 0).await.unwrap();
        game.wait("1s").await;
        let race = game.app.race(&bob, id).await.unwrap();
        assert_eq!((race.start, race.racers[0].millis), (Some(round.start), Some(7000)));
        assert_eq!(race.state, RoundState::Open, "a channel cannot know who else is coming");
    }
}

#[tokio::test]
async fn a_rooms_race_closes_early_only_when_there_is_nobody_to_wait_for() {
    for game in TestGame::each().await {
        let [ann, bob, cy] = game.room(["Ann", "Bob", "Cy"]).await;
        let id = game.race(&game.as_guest(&ann).await).await;
        let state = async || {
            game.wait("1s").await;
            game.app.race(&game.as_guest(&ann).await, id).await.unwrap().state
        };
        game.app.attend(&game.as_guest(&bob).await, PresenceId::fresh()).await.unwrap();
        game.wait("5s").await;
        game.race_to(&ann, id, finish(0)).await;
        assert_eq!(state().await, RoundState::Open, "Bob is in the lobby");
        game.race_to(&cy, id, finish(1)).await;
        game.race_to(&bob, id, |_| Move::GiveUp).await;
        assert_eq!(state().await, RoundState::Open, "Cy has no page open, but can still improve");
        game.race_to(&cy, id, |_| Move::GiveUp).await;
        assert_eq!(state().await, RoundState::Closed);

        let id = game.race(&game.as_guest(&ann).await).await;
        game.wait("5s").await;
        game.race_to(&ann, id, finish(0)).await;
        game.wait("1s").await;
        game.wait("10m").await;
        assert!(game.app.store().read().round(id).await.unwrap().unwrap().is_settled());
    }
}

#[tokio::test]
async fn a_view_holds_the_leaders_only_and_its_revision_never_falls() {
    for game in TestGame::each().await {
        let guests = game.room(["Guest"; RACERS + 3]).await;
        let id = game.race(&game.as_guest(&guests[0]).await).await;
        let view = async || game.app.race(&game.as_guest(&guests[0]).await, id).await.unwrap();
        let mut revisions = vec![view().await.revision];
        game.wait("5s").await;
        revisions.push(view().await.revision);
        for guest in &guests {
            game.race_to(guest, id, |_| Move::Look).await;
        }
        game.race_to(&guests[1], id, finish(1)).await;
        game.wait("1s").await;
        game.race_to(&guests[2], id, finish(0)).await;
        game.race_to(&guests[3], id, |it| add(&rungs(&ends(&it.round), 0)[..4])).await;
        game.race_to(&guests[4], id, |_| Move::GiveUp).await;

        let race = view().await;
        assert_eq!((race.entered, race.finished, race.racers.len()), (RACERS + 3, 2, RACERS));
        let first: Vec<_> = race.racers[..3].iter().map(|racer| (racer.id, racer.rank)).collect();
        assert_eq!(first, [(guests[2].id, Some(1)), (guests[1].id, Some(2)), (guests[3].id, None)]);
        assert!(race.racers.iter().all(|racer| racer.state != RacerState::GaveUp));
        revisions.push(race.revision);

        game.app.erase_player(&game.as_guest(&guests[2]).await).await.unwrap();
        revisions.push(view().await.revision);
        game.jump_to("2027-01-04T13:00Z");
        revisions.push(view().await.revision);
        assert!(revisions.is_sorted_by(|a, b| a < b), "{revisions:?}");
    }
}

#[tokio::test]
async fn a_dailys_results_share_ranks_and_count_routes() {
    for game in TestGame::each().await {
        let players =
            [(1, 0), (2, 1), (3, 0), (4, 1), (5, 1)].map(|(id, over)| (PlayerId(id), over));
        for (player, over) in players {
            game.solve_daily(player, over).await;
        }
        let id = game.daily(ANN).await.round.id;
        let results =
            async |player| game.app.results(&game.caller(player).await, id).await.unwrap();
        let (at_par, over) = (results(PlayerId(3)).await, results(PlayerId(5)).await);
        assert_eq!(
            (at_par.entered, at_par.finished, at_par.rank, over.rank),
            (6, 5, Some(1), Some(3))
        );
        let spread: Vec<_> =
            over.spread.iter().map(|tally| (tally.points, tally.players)).collect();
        assert_eq!(spread, [(100, 2), (85, 3)]);
        assert!(over.routes.is_none() && at_par.finishers.is_none());
        assert_eq!(
            at_par.routes.unwrap().iter().map(|route| route.players).collect::<Vec<_>>(),
            [3, 2]
        );
    }
}
