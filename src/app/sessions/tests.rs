use async_trait::async_trait;
use futures_util::future::join_all;

use super::*;
use crate::app::testing::browser::told;
use crate::app::testing::{ANN, BOB, GENERAL, OTHER, SERVER, TestGame, member, refusal};

async fn link(game: &TestGame, caller: &Caller) -> Token {
    game.app.issue_link(caller, "fr", Some(RoundId(7))).await.unwrap()
}

async fn session(game: &TestGame, caller: &Caller) -> Token {
    game.app.sign_in_by_link(link(game, caller).await).await.unwrap().token
}

#[tokio::test]
async fn a_link_works_once_and_for_fifteen_minutes_and_its_session_for_a_day() {
    for game in TestGame::each().await {
        let ann = game.caller(ANN).await;
        let (early, late) = (link(&game, &ann).await, link(&game, &ann).await);
        assert_eq!(game.visit(&early, None).await.err(), Some(Refusal::SignedOut));
        game.wait("899s").await;
        let tries = join_all((0..4).map(|_| game.app.sign_in_by_link(early.clone()))).await;
        let [signed_in] = &tries.into_iter().flatten().collect::<Vec<_>>()[..] else { panic!() };
        assert_eq!(
            (signed_in.round, signed_in.me.locale.as_deref()),
            (Some(RoundId(7)), Some("fr"))
        );
        let stored = game.app.store().dump().await;
        for token in [&signed_in.token, &late] {
            assert!(!stored.contains(serde_json::json!(token).as_str().unwrap()));
        }
        game.wait("1s").await;
        assert_eq!(told(game.app.sign_in_by_link(late).await).err(), Some(Refusal::BadLink));

        game.wait("23h 59m 58s").await;
        let caller = game.visit(&signed_in.token, None).await.unwrap();
        assert_eq!(
            (caller.player, caller.server_id(), caller.channel),
            (ANN, Some(SERVER), Some(GENERAL))
        );
        game.wait("1s").await;
        assert_eq!(game.visit(&signed_in.token, None).await.err(), Some(Refusal::SignedOut));
        game.app.tidy().await.unwrap();
        assert!(!game.app.store().dump().await.contains("INTO sessions"));
    }
}

#[tokio::test]
async fn a_moderators_session_has_a_players_rights_in_one_server() {
    for game in TestGame::each().await {
        let token = session(&game, &game.manager().await).await;
        let round = game.challenge(BOB, Default::default()).await;
        let caller = game.visit(&token, None).await.unwrap();
        assert_eq!(refusal(caller.moderator()), Refusal::ModeratorsOnly);
        assert_eq!(refusal(game.app.stop_challenge(&caller, None).await), Refusal::MayNotStop);
        assert_eq!(refusal(game.app.open_room(&caller, "Class").await), Refusal::GuestsOnly);
        assert_eq!(refusal(game.app.rename_guest(&caller, "Eve").await), Refusal::GuestsOnly);
        game.app.open_board(&caller, round.id).await.unwrap();

        let elsewhere = game.admit(Identity { server: Some(ServerId(9)), ..member(ANN) }).await;
        let caller = game.visit(&session(&game, &elsewhere).await, None).await.unwrap();
        assert_eq!(refusal(game.app.open_board(&caller, round.id).await), Refusal::RoundGone);
        assert_eq!(refusal(game.app.race(&caller, round.id).await), Refusal::RoundGone);
    }
}

#[tokio::test]
async fn erasure_ends_every_session_and_link_and_a_player_has_only_so_many() {
    for game in TestGame::each().await {
        let bobs = session(&game, &game.caller(BOB).await).await;
        let mut sessions = Vec::new();
        for _ in 0..21 {
            game.wait("1s").await;
            sessions.push(session(&game, &game.caller(ANN).await).await);
        }
        assert!(game.visit(&sessions[0], None).await.is_err());
        let ann = game.visit(&sessions[1], None).await.unwrap();
        let unused = link(&game, &ann).await;
        game.app.erase_player(&ann).await.unwrap();
        assert_eq!(game.visit(&sessions[20], None).await.err(), Some(Refusal::SignedOut));
        assert_eq!(told(game.app.sign_in_by_link(unused).await).err(), Some(Refusal::BadLink));
        assert!(game.visit(&bobs, None).await.is_ok());
    }
}

/// Vouches for Ann in this place, given the code `good`.
struct Host(ServerId, ChannelId);

#[async_trait]
impl ActivityHost for Host {
    fn client_id(&self) -> String {
        "1".to_owned()
    }

    async fn vouch(&self, code: &str, _: &str) -> std::result::Result<Vouched, Unvouched> {
        let (name, access_token) = ("Ann".to_owned(), "access-123".to_owned());
        let (server, channel) = (Some(self.0), Some(self.1));
        match code {
            "good" => {
                Ok(Vouched { player: ANN, name, locale: None, server, channel, access_token })
            }
            "late" => Err(Unvouched::Unavailable("no answer".to_owned())),
            _ => Err(Unvouched::Refused),
        }
    }
}

#[tokio::test]
async fn an_activity_opens_on_the_round_that_was_just_clicked_there() {
    for game in TestGame::each().await {
        let round = game.daily(ANN).await.round.id;
        game.app.note_click(&game.caller(ANN).await, Some(round)).await.unwrap();
        let launch = async |host, code| {
            told(game.app.sign_in_from_activity(&host, code, "i").await).map(|(session, _)| session)
        };
        assert_eq!(launch(Host(SERVER, GENERAL), "bad").await.err(), Some(Refusal::BadActivity));
        assert_eq!(launch(Host(SERVER, GENERAL), "late").await.err(), Some(Refusal::Busy));
        assert_eq!(launch(Host(SERVER, GENERAL), "good").await.unwrap().round, Some(round));
        assert_eq!(launch(Host(SERVER, OTHER), "good").await.unwrap().round, None);
        game.wait("5m").await;
        assert_eq!(launch(Host(SERVER, GENERAL), "good").await.unwrap().round, None);

        let without_the_bot = launch(Host(ServerId(9), OTHER), "good").await.unwrap();
        assert_eq!(game.visit(&without_the_bot.token, None).await.unwrap().server_id(), None);
        assert!(!game.app.store().dump().await.contains("access-123"));
    }
}
