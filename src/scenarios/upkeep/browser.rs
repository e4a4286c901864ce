//! A guest in a room, for the fixtures.

use std::sync::Arc;

use jiff::tz::TimeZone;

use super::games::WORDS;
use crate::app::gate::{Access, Budget, Intent};
use crate::app::lists::host::HostWords;
use crate::app::sessions::Token;
use crate::app::{App, Caller};
use crate::model::{Hash, PresenceId};
use crate::scenarios::club::Club;

// In place of random ones, so that a later build can come back as the same guest.
const TOKEN: &str = "the guest of the fixtures";
const CODE: &str = "FXTRST";

async fn dee(app: &Arc<App>, room: Option<&str>) -> Caller {
    let intent = Intent { name: "test", access: Access::Anywhere, budget: Budget::Move };
    app.admit_session(&Token::from(TOKEN), room, intent, async |caller| Ok(caller)).await.unwrap()
}

/// Dee hosts a room, has its page open, and has opened its daily.
pub async fn play_in_a_room(club: &Club) {
    let app = club.chat().app().clone();
    let words = WORDS.split(' ').map(|word| word.parse().unwrap()).collect();
    app.set_up_site(HostWords::File { name: "small".to_owned(), words }, TimeZone::UTC)
        .await
        .unwrap();
    app.sign_in_guest("dee").await.unwrap();
    app.store().run(&format!("UPDATE sessions SET hash = '{}'", Hash::of(TOKEN).as_str())).await;
    app.open_room(&dee(&app, None).await, "Class").await.unwrap();
    app.store().run(&format!("UPDATE rooms SET code = '{CODE}'")).await;
    let host = dee(&app, Some(CODE)).await;
    app.attend(&host, PresenceId::fresh()).await.unwrap();
    app.daily(&host, None).await.unwrap();
}

pub async fn plays_on_in_a_room(club: &Club) {
    let app = club.chat().app().clone();
    let host = dee(&app, Some(CODE)).await;
    let lobby = app.lobby(&host).await.unwrap();
    assert!(lobby.may_start && lobby.people[0].name == "dee", "{lobby:?}");
    let rounds = club.rows_in("rounds").await;
    app.daily(&host, None).await.unwrap();
    assert_eq!(club.rows_in("rounds").await, rounds, "the room's daily was drawn again");
}
