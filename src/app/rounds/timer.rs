//! Challenges that start by themselves.

use jiff::SignedDuration;

use super::challenge::Start;
use crate::app::{App, Error, Result, Visit};
use crate::store::{Server, ServerId, Task, Tx};

impl App {
    /// Starts the timer's challenge, and sets the timer again.
    pub async fn run_timer(&self, id: ServerId) -> Result<()> {
        let (server, now) = (self.server(id).await?, self.now());
        let Some(timer) =
            server.timer.filter(|timer| !timer.is_paused() && server.left_at.is_none())
        else {
            return Ok(());
        };
        let length = SignedDuration::from_secs(timer.seconds.into());
        let start = Start { channel: timer.channel, starter: None, length, ranked: true, now };
        match self.start_drawn(&server, &timer.shape.nearest(), start).await {
            // The channel is busy, or the list has no puzzle: this turn is skipped.
            Ok(_) | Err(Error::Refused(_)) => {}
            Err(error) => return Err(error),
        }
        let mut tx = self.store.write().await?;
        if let Some(timer) = tx.lock_server(id).await?.timer {
            tx.schedule(id, Task::Timer, timer.next_after(now)).await?;
        }
        Ok(tx.commit().await?)
    }
}

/// Someone has opened a board: if that was in the timer's channel, the timer goes on.
pub(super) async fn wake_timer(tx: &mut Tx, mut server: Server, visit: &Visit) -> Result<()> {
    let Some(timer) =
        server.timer.as_mut().filter(|timer| timer.channel == visit.channel && timer.unplayed > 0)
    else {
        return Ok(());
    };
    if timer.is_paused() {
        tx.schedule(server.id, Task::Timer, timer.next_after(visit.now)).await?;
    }
    timer.unplayed = 0;
    Ok(tx.save_server(&server).await?)
}
