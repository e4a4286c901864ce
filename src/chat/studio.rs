//! Draws pictures one at a time, off the async threads, so that they never delay other answers.

use std::time::Duration;

use tokio::sync::Semaphore;

use super::File;
use super::markup::shorten;
use super::pictures::{Drawing, PictureError};
use crate::app::offload;

/// A card goes without its picture rather than wait longer than this.
const PATIENCE: Duration = Duration::from_millis(750);
const MAX_ALT: usize = 1000;

pub struct Studio(Semaphore);

impl Studio {
    pub fn new() -> Self {
        Self(Semaphore::new(1))
    }

    pub async fn draw(
        &self,
        name: &str,
        alt: &str,
        draw: impl FnOnce() -> Result<Drawing, PictureError> + Send + 'static,
    ) -> Option<File> {
        let _turn = tokio::time::timeout(PATIENCE, self.0.acquire()).await.ok()?;
        let drawn = offload(|| draw()?.png()).await.ok()?;
        let bytes = drawn.inspect_err(|error| tracing::debug!(%error, "no picture")).ok()?;
        Some(File { name: format!("{name}.png"), bytes, alt: Some(shorten(alt, MAX_ALT)) })
    }
}
