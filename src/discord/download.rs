//! Fetches an uploaded file. serenity's own download has no cap, and takes an error page for the file.

use reqwest::{Client, StatusCode};

use super::RestError;
use crate::chat::{Attachment, CALL_TIMEOUT, DownloadError};

pub async fn fetch(
    client: &Client,
    file: &Attachment,
    limit: u64,
) -> Result<Vec<u8>, DownloadError> {
    if file.size > limit {
        return Err(DownloadError::TooLarge);
    }
    let outcome = tokio::time::timeout(CALL_TIMEOUT, read(client, &file.location, limit)).await;
    outcome.unwrap_or(Err(DownloadError::TooSlow))
}

async fn read(client: &Client, url: &str, limit: u64) -> Result<Vec<u8>, DownloadError> {
    let failed = |error| DownloadError::Failed(RestError::from(error).to_string());
    let mut response = client.get(url).send().await.map_err(failed)?;
    match response.status() {
        StatusCode::OK => {}
        StatusCode::NOT_FOUND | StatusCode::FORBIDDEN | StatusCode::GONE => {
            return Err(DownloadError::Gone);
        }
        status => return Err(DownloadError::Failed(status.to_string())),
    }
    let mut bytes = Vec::new();
    while let Some(chunk) = response.chunk().await.map_err(failed)? {
        if (bytes.len() + chunk.len()) as u64 > limit {
            return Err(DownloadError::TooLarge);
        }
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}
