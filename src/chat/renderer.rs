//! Draws pictures in their server's turn at heavy work, so that they never delay other answers.

use std::time::Duration;

use super::File;
use super::markup::shorten;
use crate::app::App;
use crate::model::ServerId;
use crate::pictures::{Drawing, PictureError};

/// A card goes without its picture rather than wait longer than this.
const PATIENCE: Duration = Duration::from_secs(1);
const MAX_ALT: usize = 1000;

pub struct Renderer<'a> {
    pub app: &'a App,
    pub server: Option<ServerId>,
}

impl Renderer<'_> {
    pub async fn draw(
        &self,
        name: &str,
        alt: &str,
        draw: impl FnOnce() -> Result<Drawing, PictureError> + Send + 'static,
    ) -> Option<File> {
        let drawn = self.app.heavy_unless_late(self.server, PATIENCE, || draw()?.png()).await?;
        let bytes = drawn.inspect_err(|error| tracing::debug!(%error, "no picture")).ok()?;
        Some(File { name: format!("{name}.png"), bytes, alt: Some(shorten(alt, MAX_ALT)) })
    }
}
