//! Live events. A commit wakes the feed of its race or lobby, which reads it once, writes one
//! frame, and leaves that in each watcher's mailbox. A mailbox keeps only the latest of each kind,
//! so a reader that falls behind costs no memory.

mod feed;
mod frames;
mod hub;
mod mailbox;
mod socket;

use std::sync::Arc;

use axum::extract::{State, WebSocketUpgrade};
use axum::response::Response;

pub use self::hub::Hub;
use super::Web;
use super::address::Address;
use super::limits::FRAME_BYTES;
use super::problem::Problem;

pub async fn upgrade(
    State(web): State<Arc<Web>>,
    address: Address,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Problem> {
    let place = web.allowances.sockets.enter(Some(address)).ok_or(Problem::TooMany)?;
    let upgrade = upgrade
        .read_buffer_size(FRAME_BYTES)
        .write_buffer_size(0)
        .max_frame_size(FRAME_BYTES)
        .max_message_size(FRAME_BYTES);
    let running = web.tasks.token();
    Ok(upgrade.on_upgrade(async move |stream| {
        socket::serve(web, stream).await;
        drop((place, running));
    }))
}
