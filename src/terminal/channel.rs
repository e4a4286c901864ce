//! The terminal as a [`Platform`]: posts go to the screen, and files come from the disk.

use std::io::ErrorKind;
use std::sync::Arc;

use async_trait::async_trait;
use jiff::Timestamp;
use tokio::io::AsyncReadExt;

use super::screen::Screen;
use super::seat::stable_id;
use crate::chat::{Attachment, Card, DownloadError, Platform, PostLookup, Undelivered};
use crate::model::{ChannelId, MessageId, Permissions, ServerId};

pub struct Channel(pub Arc<Screen>);

impl Channel {
    /// What nobody could read stays in the outbox for the next run.
    fn receipt(&self) -> Result<(), Undelivered> {
        if self.0.is_open() {
            return Ok(());
        }
        Err(Undelivered::NotNow { cause: "the output is closed".to_owned(), retry_after: None })
    }
}

#[async_trait]
impl Platform for Channel {
    async fn post(&self, _: ChannelId, card: &Card, nonce: &str) -> Result<MessageId, Undelivered> {
        let id = MessageId(stable_id(nonce));
        self.0.post(id, card);
        self.receipt().map(|()| id)
    }

    async fn edit(&self, _: ChannelId, id: MessageId, card: &Card) -> Result<(), Undelivered> {
        self.0.edit(id, card);
        self.receipt()
    }

    /// An earlier run's screen is gone, and within this run `post` ignores a repeated nonce.
    async fn find(
        &self,
        _: ServerId,
        _: ChannelId,
        _: &str,
        _: Timestamp,
    ) -> Result<PostLookup, Undelivered> {
        Ok(PostLookup::Absent)
    }

    async fn permissions(&self, _: ServerId, _: ChannelId) -> Result<Permissions, Undelivered> {
        Ok(Permissions::all())
    }

    async fn download(&self, file: &Attachment, limit: u64) -> Result<Vec<u8>, DownloadError> {
        let mut bytes = Vec::new();
        let read = async {
            let file = tokio::fs::File::open(&file.location).await?;
            file.take(limit + 1).read_to_end(&mut bytes).await
        };
        match read.await {
            Ok(size) if size as u64 > limit => Err(DownloadError::TooLarge),
            Ok(_) => Ok(bytes),
            Err(error) if error.kind() == ErrorKind::NotFound => Err(DownloadError::Gone),
            Err(error) => Err(DownloadError::Failed(error.to_string())),
        }
    }
}
