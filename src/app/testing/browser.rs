//! Callers who come with a token.

use super::TestGame;
use crate::app::gate::{Access, Budget, Denial, Intent};
use crate::app::sessions::Token;
use crate::app::{Caller, Refusal, ShapeFilter};
use crate::model::{PlayerId, RoundId};

/// A guest, in a room if they have its code.
#[derive(Clone)]
pub struct Guest {
    pub id: PlayerId,
    pub token: Token,
    pub room: Option<String>,
}

impl TestGame {
    pub async fn visit(&self, token: &Token, room: Option<&str>) -> Result<Caller, Refusal> {
        let intent = Intent { name: "test", access: Access::Anywhere, budget: Budget::Move };
        told(self.app.admit_session(token, room, intent, async |caller| Ok(caller)).await)
    }

    pub async fn guest(&self, name: &str) -> Guest {
        let session = self.app.sign_in_guest(name).await.unwrap();
        Guest { id: session.me.id, token: session.token, room: None }
    }

    /// The guest, as of this moment.
    pub async fn as_guest(&self, guest: &Guest) -> Caller {
        self.visit(&guest.token, guest.room.as_deref()).await.unwrap()
    }

    /// Guests in a new room, of which the first is the host.
    pub async fn room<const N: usize>(&self, names: [&str; N]) -> [Guest; N] {
        let mut guests: Vec<Guest> = Vec::new();
        for name in names {
            let guest = self.guest(name).await;
            let caller = self.as_guest(&guest).await;
            let room = match guests.first().and_then(|host| host.room.as_deref()) {
                Some(code) => self.app.join_room(&caller, code).await,
                None => self.app.open_room(&caller, "Class").await,
            };
            guests.push(Guest { room: Some(room.unwrap().code), ..guest });
        }
        guests.try_into().ok().unwrap()
    }

    /// A race of ten minutes, whose countdown has just begun.
    pub async fn race(&self, starter: &Caller) -> RoundId {
        self.app.start_race(starter, ShapeFilter::default(), Some(600)).await.unwrap()
    }
}

pub fn told<T>(outcome: Result<T, Denial>) -> Result<T, Refusal> {
    outcome.map_err(|denial| match denial {
        Denial::Refused(refusal) => *refusal,
        fault => panic!("{fault:?}"),
    })
}
