//! The browser front end: the page's files, the JSON routes of `docs/api.md`, and live events.

mod address;
mod assets;
mod connections;
mod guard;
mod limits;
mod live;
mod problem;
mod routes;
mod visitor;

use std::sync::Arc;

use axum::{Router, middleware};
use ipnet::IpNet;
use reqwest::Url;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use self::assets::Assets;
pub use self::connections::bind;
use self::limits::Allowances;
pub use self::limits::{Limits, Rate};
use self::live::Hub;
use crate::app::App;
use crate::app::sessions::ActivityHost;
use crate::text::Locale;

#[derive(Default)]
pub struct Settings {
    /// Where players find the page, if that may differ from the `Host` of their requests.
    pub url: Option<Url>,
    /// The reverse proxies whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpNet>,
    /// The language of a browser that has not chosen one.
    pub locale: Option<Locale>,
    pub activity: Option<Arc<dyn ActivityHost>>,
    pub limits: Limits,
}

/// What every handler shares.
struct Web {
    app: Arc<App>,
    settings: Settings,
    assets: Assets,
    allowances: Allowances,
    hub: Arc<Hub>,
    /// Connections and sockets.
    tasks: TaskTracker,
    stop: CancellationToken,
}

/// Serves until `stop`, and then answers the requests in flight.
pub async fn serve(
    app: Arc<App>,
    listener: TcpListener,
    settings: Settings,
    stop: CancellationToken,
) {
    if let Err(error) = app.empty_lobbies().await {
        tracing::warn!(%error, "lobbies will empty by themselves");
    }
    let (hub, relay) = Hub::new(Arc::clone(&app));
    let _relay = AbortOnDropHandle::new(tokio::spawn(relay));
    let web = Arc::new(Web {
        app,
        assets: Assets::new(),
        allowances: Allowances::new(&settings.limits),
        settings,
        hub,
        tasks: TaskTracker::new(),
        stop,
    });
    let router = Router::new()
        .nest("/api/v1", routes::all())
        .merge(assets::routes())
        .layer(middleware::from_fn_with_state(Arc::clone(&web), guard::guard))
        .with_state(Arc::clone(&web));
    connections::accept(&web, listener, router).await;
    web.tasks.close();
    web.tasks.wait().await;
}
