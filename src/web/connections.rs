//! Accepting connections, and ending those that idle. `axum::serve` has no limit or timeout.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::Request;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};

use super::Web;
use super::address::Peer;
use super::limits::{HEAD_BYTES, Place};

/// What the system holds for a reader. It is small, so that a slow one is soon found out.
const SEND_BUFFER: u32 = 32 << 10;
/// Pages that all reconnect at once wait here.
const BACKLOG: u32 = 4096;
/// Enough for every connection and socket that the limits allow.
const OPEN_FILES: u64 = 32_768;
/// Ends a connection that is kept busy for ever, such as by never reading its answer.
const CONNECTION_LIFE: Duration = Duration::from_mins(10);

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    if let Ok(files @ ..4096) = rlimit::increase_nofile_limit(OPEN_FILES) {
        tracing::warn!("only {files} files may be open, and each player's page needs a few");
    }
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // So that a restart finds its port free. On Windows it would let two share one.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub async fn accept(web: &Arc<Web>, mut listener: TcpListener, router: Router) {
    while let Some((stream, from)) =
        web.stop.run_until_cancelled(Listener::accept(&mut listener)).await
    {
        let peer = Peer(from.ip());
        let address = (!peer.is_among(&web.settings.proxies)).then(|| peer.address());
        if let Some(place) = web.allowances.connections.enter(address) {
            web.tasks.spawn(converse(Arc::clone(web), stream, peer, router.clone(), place));
        }
    }
}

async fn converse(web: Arc<Web>, stream: TcpStream, peer: Peer, router: Router, _place: Place) {
    let (limits, router) = (&web.settings.limits, TowerToHyperService::new(router));
    let _ = stream.set_nodelay(true);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits.idle_connection)
            .max_header_size(HEAD_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    tokio::select! {
        _ = &mut connection => return,
        () = web.stop.cancelled() => {}
        () = sleep(CONNECTION_LIFE) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = timeout(limits.patience, connection).await;
}
