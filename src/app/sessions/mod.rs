//! Who a browser is. A session stands for one player in one place, with a player's rights only.

mod activity;
mod links;
mod sql;
mod token;

use jiff::{SignedDuration, Timestamp};

pub use self::activity::{ActivityHost, Unvouched, Vouched};
pub use self::links::LINK_LIFE;
pub use self::token::Token;
use super::Caller;
use crate::model::{ChannelId, PlayerId, RoundId, ServerId};

/// How long a member stays signed in.
pub const SESSION_LIFE: SignedDuration = SignedDuration::from_hours(24);

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Kind {
    Link,
    Session,
}

/// What a token stands for.
#[derive(Debug, Clone)]
struct Session {
    player: PlayerId,
    name: String,
    locale: Option<String>,
    server: Option<ServerId>,
    channel: Option<ChannelId>,
    thread_of: Option<ChannelId>,
    /// The round to open first.
    round: Option<RoundId>,
    /// A guest's lasts as long as the guest.
    expires_at: Option<Timestamp>,
}

impl Session {
    fn of(caller: &Caller, life: Option<SignedDuration>) -> Self {
        Self {
            player: caller.player,
            name: caller.name.clone(),
            locale: None,
            server: caller.server_id(),
            channel: caller.channel,
            thread_of: caller.thread_of,
            round: None,
            expires_at: life.map(|life| caller.now + life),
        }
    }
}
