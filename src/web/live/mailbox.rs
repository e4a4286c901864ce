//! What one socket has still to send.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::Notify;

use crate::model::{PlayerId, RoundId, ServerId};

pub struct Mailbox {
    pub player: PlayerId,
    pub server: Option<ServerId>,
    mail: Mutex<Mail>,
    has_mail: Notify,
}

#[derive(Default)]
pub struct Mail {
    pub lobby: Option<Utf8Bytes>,
    pub race: Option<Utf8Bytes>,
    /// The revision of each of the player's boards that has changed.
    pub boards: BTreeMap<RoundId, u32>,
    /// The player may no longer be who, or where, the socket believes.
    pub recheck: bool,
}

impl Mailbox {
    pub fn new(player: PlayerId, server: Option<ServerId>) -> Self {
        Self { player, server, mail: Mutex::default(), has_mail: Notify::new() }
    }

    pub fn put(&self, change: impl FnOnce(&mut Mail)) {
        change(&mut self.mail.lock().unwrap_or_else(PoisonError::into_inner));
        self.has_mail.notify_one();
    }

    /// It may be cancelled, and loses nothing.
    pub async fn take(&self) -> Mail {
        self.has_mail.notified().await;
        std::mem::take(&mut self.mail.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
