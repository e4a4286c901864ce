//! The signals that ask the process to stop.

use std::io;

use tokio_util::sync::CancellationToken;

/// Cancels `stop` on SIGTERM or Ctrl-C. It listens from the call on, so that no signal is missed.
pub fn cancel_on_stop(stop: CancellationToken) -> io::Result<()> {
    let signal = stop_signal()?;
    tokio::spawn(async move {
        signal.await;
        tracing::info!("stopping");
        stop.cancel();
    });
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
