//! The board as an Activity: where Discord opens it, and who has opened it.

mod login;

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serenity::all::GuildId;

pub use self::login::Login;
use super::snowflake;
use crate::chat::Activity;
use crate::model::ServerId;

/// An unverified Activity opens only in servers with fewer members than this.
const LARGE: u64 = 25;

/// Where an Activity that has been set up will open.
pub struct Reach {
    verified: bool,
    /// Those of this process's shards, as they were when last seen. A server's clicks come here too.
    large: Mutex<HashSet<GuildId>>,
}

impl Reach {
    pub fn new(verified: bool) -> Self {
        Self { verified, large: Mutex::default() }
    }

    pub fn note_size(&self, server: GuildId, members: u64) {
        if members >= LARGE && !self.verified {
            self.large().insert(server);
        } else {
            self.large().remove(&server);
        }
    }

    /// Outside the bot's own servers there is no telling how many people a place has.
    pub fn of(&self, server: Option<ServerId>) -> Activity {
        let is_small = |server: ServerId| !self.large().contains(&snowflake::<GuildId>(server.0));
        if self.verified || server.is_some_and(is_small) {
            Activity::Open
        } else {
            Activity::Restricted
        }
    }

    fn large(&self) -> MutexGuard<'_, HashSet<GuildId>> {
        self.large.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
