//! Slows a member who floods the bot.

use std::sync::{Arc, Mutex, PoisonError};

use jiff::{SignedDuration, Timestamp};
use quick_cache::sync::Cache;

use super::{Input, Request};
use crate::store::PlayerId;

/// Three requests a second can go on for ever, and forty may come at once.
const COST: SignedDuration = SignedDuration::from_millis(333);
const BURST: i32 = 40;
const REMEMBERED: usize = 10_000;

/// For each member, the time by which their requests so far are paid off. Autocomplete has an
/// account of its own, so that typing never costs a move.
pub struct Throttle(Cache<(PlayerId, bool), Arc<Mutex<Timestamp>>>);

impl Throttle {
    pub fn new() -> Self {
        Self(Cache::new(REMEMBERED))
    }

    pub fn admit(&self, request: &Request, now: Timestamp) -> bool {
        let key = (request.caller.id, matches!(request.input, Input::Autocomplete { .. }));
        let Ok(account) = self.0.get_or_insert_with(&key, || {
            Ok::<_, std::convert::Infallible>(Arc::new(Mutex::new(now)))
        });
        let mut paid_off = account.lock().unwrap_or_else(PoisonError::into_inner);
        let limit = now + COST * BURST;
        // The clamp also forgives a debt that a clock set back would leave.
        let next = (*paid_off).clamp(now, limit) + COST;
        *paid_off = if next <= limit { next } else { next - COST };
        next <= limit
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::{Caller, Locale, Permissions, Place};
    use crate::store::ChannelId;

    fn click(player: i64) -> Request {
        Request {
            caller: Caller {
                id: PlayerId(player),
                name: String::new(),
                locale: Locale::English,
                permissions: Permissions::default(),
            },
            place: Place {
                server: None,
                server_locale: None,
                channel: ChannelId(1),
                thread_of: None,
                bot_permissions: Permissions::default(),
            },
            input: Input::Button { id: String::new() },
        }
    }

    #[test]
    fn a_flood_is_slowed_while_fast_play_beside_it_is_not() {
        let (throttle, mut admitted) = (Throttle::new(), 0);
        let at = |millis| Timestamp::from_millisecond(millis).unwrap();
        for millis in 0..60_000 {
            admitted += usize::from(throttle.admit(&click(1), at(millis)));
            assert!(millis % 333 != 0 || throttle.admit(&click(2), at(millis)));
        }
        assert_eq!(admitted, 40 + 180);
        // What was refused is not held against the member.
        assert!(throttle.admit(&click(1), at(61_000)));
    }
}
