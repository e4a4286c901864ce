use crate::app::board::Offer;
use crate::app::gate::Identity;
use crate::app::modes::challenge::start::Terms;
use crate::app::standings::LeaderboardKind::Challenges;
use crate::app::testing::{ANN, BOB, OTHER, TestGame, cold_warm, ends, member, refusal};
use crate::app::{Refusal, ShapeFilter};
use crate::game::{Difficulty, Period, Shape};
use crate::model::Permission;

#[tokio::test]
async fn each_channel_has_one_challenge_at_a_time() {
    for game in TestGame::each().await {
        let (app, ann) = (&game.app, game.caller(ANN).await);
        assert_eq!(refusal(app.challenge_status(&ann).await), Refusal::NoChallenge);
        let round = game.challenge(ANN, Terms::default()).await;
        let second = app.start_challenge(&ann, Terms::default()).await;
        assert_eq!(refusal(second), Refusal::ChallengeOpen(round.id));
        assert_eq!(app.challenge_status(&ann).await.unwrap().round, round);

        let elsewhere =
            app.start_challenge(&game.caller_in(ANN, OTHER).await, Terms::default()).await;
        assert_ne!(ends(&elsewhere.unwrap().round), ends(&round));
    }
}

#[tokio::test]
async fn the_starter_may_stop_only_while_alone_and_a_moderator_always() {
    for game in TestGame::each().await {
        let stop = async |who| game.app.stop_challenge(&game.admit(who).await, None).await;
        let round = game.challenge(ANN, Terms::default()).await;
        assert_eq!(refusal(stop(member(BOB)).await), Refusal::MayNotStop);
        assert!(game.solve(ANN, &round, 0).await.unwrap().offers(Offer::EndRound));
        stop(member(ANN)).await.unwrap();
        assert_eq!(game.outcome(&round).await.unwrap().finishers[0].bonus, 0);

        let round = game.challenge(ANN, Terms::default()).await;
        game.app.open_board(&game.caller(BOB).await, round.id).await.unwrap();
        assert!(!game.solve(ANN, &round, 0).await.unwrap().offers(Offer::EndRound));
        assert_eq!(refusal(stop(member(ANN)).await), Refusal::MayNotStop);
        stop(Identity { permissions: Permission::ManageMessages.into(), ..member(BOB) })
            .await
            .unwrap();
        assert_eq!(game.outcome(&round).await.unwrap().entered, 2);
    }
}

#[tokio::test]
async fn playing_again_keeps_the_settings_and_if_soon_the_series() {
    for game in TestGame::each().await {
        let shape = Shape { length: 5, difficulty: Difficulty::Easy };
        let terms =
            Terms { shape: ShapeFilter::from(shape), seconds: Some(60), ..Terms::default() };
        let mut round = game.challenge(ANN, terms).await;
        for (over, total, pause) in [(0, None, "5m"), (1, Some((2, 185)), "5m1s"), (0, None, "0s")]
        {
            game.solve(ANN, &round, over).await.unwrap();
            game.wait("60s").await;
            let series = game.outcome(&round).await.unwrap().series;
            assert_eq!(series.map(|series| (series.rounds, series.leaders.rows[0].score)), total);

            game.wait(pause).await;
            let next = game.app.play_again(&game.caller(ANN).await, round.id).await.unwrap().round;
            assert!(next.shape() == shape && ends(&next) != ends(&round));
            round = next;
        }
    }
}

#[tokio::test]
async fn a_chosen_pair_needs_a_ladder_and_is_unranked() {
    for game in TestGame::each().await {
        let start = async |to: &str| {
            let terms = Terms { to: Some(to.to_owned()), ..cold_warm() };
            refusal(game.app.start_challenge(&game.caller(ANN).await, terms).await)
        };
        assert!(matches!(start("qqqq").await, Refusal::NoLadder(..)));
        assert_eq!(start("cord").await, Refusal::NothingToSolve);

        let round = game.challenge(ANN, cold_warm()).await;
        game.solve(ANN, &round, 0).await.unwrap();
        game.wait("3m").await;
        assert!(!round.ranked && game.outcome(&round).await.unwrap().finishers[0].points == 100);
        assert_eq!(game.ranks(Challenges, Period::All).await, []);
    }
}
