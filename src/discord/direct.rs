//! Plain messages in DMs, and the replies to them.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde::Deserialize;
use serenity::all as discord;
use tokio::runtime::Handle;
use tokio::time::{Instant, sleep};
use tokio_util::task::TaskTracker;

use super::interaction::Arrivals;
use super::user::User;
use crate::chat::{Card, Chat, DirectMessage, Undelivered};
use crate::model::{ChannelId, PlayerId};

/// Unlike answers to interactions, replies share Discord's 50 requests a second with the posts.
const PACE: Quota = Quota::per_second(NonZeroU32::new(10).unwrap());
/// Messages beyond these are dropped: of one sender, and of so many senders at once.
const MOST_WAITING: usize = 10;
const MOST_SENDERS: usize = 500;
const PAUSES: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(2)];
const LONGEST_PAUSE: Duration = Duration::from_secs(6);

/// The fields of a message that the bot uses.
#[derive(Deserialize)]
pub struct Incoming {
    id: discord::MessageId,
    channel_id: discord::ChannelId,
    guild_id: Option<discord::GuildId>,
    author: User,
    #[serde(default)]
    content: String,
}

pub struct DirectMessages {
    chat: Arc<Chat>,
    inbox: Mutex<Inbox>,
    pace: DefaultDirectRateLimiter,
    in_flight: TaskTracker,
    /// Messages arrive on their shard's thread, and are answered here.
    runtime: Handle,
}

#[derive(Default)]
struct Inbox {
    arrivals: Arrivals,
    /// Each rung stands on the last, so one task takes a sender's messages in their order.
    waiting: HashMap<discord::UserId, VecDeque<Incoming>>,
}

impl From<discord::Message> for Incoming {
    fn from(message: discord::Message) -> Self {
        let discord::Message { id, channel_id, guild_id, author, content, .. } = message;
        Self { id, channel_id, guild_id, author: author.into(), content }
    }
}

impl DirectMessages {
    pub fn new(chat: Arc<Chat>) -> Self {
        Self {
            chat,
            inbox: Mutex::default(),
            pace: RateLimiter::direct(PACE),
            in_flight: TaskTracker::new(),
            runtime: Handle::current(),
        }
    }

    pub fn accept(self: &Arc<Self>, message: Incoming, arrived: Instant) {
        if message.author.bot || message.guild_id.is_some() || message.content.trim().is_empty() {
            return;
        }
        let (mut inbox, sender) = (self.inbox(), message.author.id);
        if inbox.arrivals.admit(message.id.get(), arrived).is_none() {
            return;
        }
        let has_room = inbox.waiting.len() < MOST_SENDERS;
        match inbox.waiting.entry(sender) {
            Entry::Occupied(mut queue) if queue.get().len() < MOST_WAITING => {
                queue.get_mut().push_back(message);
            }
            Entry::Vacant(place) if has_room => {
                place.insert(VecDeque::from([message]));
                self.in_flight.spawn_on(self.clone().attend(sender), &self.runtime);
            }
            _ => self.chat.app().metrics().fault("shed"),
        }
    }

    /// Waits for the replies in flight.
    pub async fn finish(&self) {
        self.in_flight.close();
        self.in_flight.wait().await;
    }

    async fn attend(self: Arc<Self>, sender: discord::UserId) {
        while let Some(Incoming { id, channel_id, author, content, .. }) = self.next(sender) {
            let (player, channel) = (PlayerId(sender.into()), ChannelId(channel_id.into()));
            let message = DirectMessage { player, name: author.name(None), channel, text: content };
            if let Some(card) = self.chat.hear(message).await
                && let Err(cause) = self.reply(channel, &card, &id.to_string()).await
            {
                tracing::warn!(%cause, "could not reply to a direct message");
            }
        }
    }

    fn next(&self, sender: discord::UserId) -> Option<Incoming> {
        let mut inbox = self.inbox();
        let next = inbox.waiting.get_mut(&sender)?.pop_front();
        if next.is_none() {
            inbox.waiting.remove(&sender);
        }
        next
    }

    /// Rides out brief faults. The nonce keeps a repeat from showing twice.
    async fn reply(&self, channel: ChannelId, card: &Card, nonce: &str) -> Result<(), Undelivered> {
        let mut pauses = PAUSES.into_iter();
        loop {
            self.pace.until_ready().await;
            let Err(cause) = self.chat.platform().post(channel, card, nonce).await else {
                return Ok(());
            };
            let pause = match cause {
                Undelivered::NotNow { retry_after, .. } => {
                    pauses.next().map(|it| it.max(retry_after.unwrap_or_default()))
                }
                Undelivered::Unsure(_) => pauses.next(),
                _ => None,
            };
            sleep(pause.filter(|&pause| pause <= LONGEST_PAUSE).ok_or(cause)?).await;
        }
    }

    fn inbox(&self) -> MutexGuard<'_, Inbox> {
        self.inbox.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
