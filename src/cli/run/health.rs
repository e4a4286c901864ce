//! `/healthz`, `/readyz` and `/metrics`.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use crate::app::App;
use crate::discord::{Readiness, Refusals};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub struct Health {
    app: Arc<App>,
    readiness: Readiness,
    refusals: Arc<Refusals>,
    registry: Registry,
    shards: Gauge,
    refused: Gauge,
    database_up: Gauge,
    oldest_due: Gauge,
    outbox_depth: Gauge,
    parked: Gauge,
}

impl Health {
    pub fn new(app: Arc<App>, readiness: Readiness, refusals: Arc<Refusals>) -> Self {
        let mut registry = Registry::with_prefix("ladderbot");
        app.metrics().register(&mut registry);
        let mut gauge = |name, help| {
            let gauge = Gauge::default();
            registry.register(name, help, gauge.clone());
            gauge
        };
        Self {
            app,
            readiness,
            refusals,
            refused: gauge(
                "refused_requests",
                "Responses of 401, 403 and 429 in the last ten minutes",
            ),
            shards: gauge("shards_connected", "Shards of this process that have a session"),
            database_up: gauge("database_up", "Whether the database answered this scrape"),
            oldest_due: gauge("oldest_due_job_seconds", "How long the oldest due job has waited"),
            outbox_depth: gauge("outbox_depth", "Posts and edits waiting to be sent"),
            parked: gauge("outbox_parked", "Posts that could not be delivered"),
            registry,
        }
    }

    pub async fn serve(self, listener: TcpListener) {
        if let Ok(address) = listener.local_addr() {
            tracing::info!("health checks and metrics are at http://{address}");
        }
        let router = Router::new()
            .route("/healthz", get(async || "ok\n"))
            .route("/readyz", get(ready))
            .route("/metrics", get(metrics))
            .with_state(Arc::new(self));
        if let Err(error) = axum::serve(listener, router).await {
            tracing::error!(%error, "stopped serving health checks");
        }
    }
}

async fn ready(State(health): State<Arc<Health>>) -> (StatusCode, &'static str) {
    if health.app.store().ping().await.is_err() {
        (StatusCode::SERVICE_UNAVAILABLE, "the database does not answer\n")
    } else if !health.readiness.is_ready() {
        (StatusCode::SERVICE_UNAVAILABLE, "a shard is not connected\n")
    } else {
        (StatusCode::OK, "ready\n")
    }
}

async fn metrics(State(health): State<Arc<Health>>) -> Result<impl IntoResponse, StatusCode> {
    let set = |gauge: &Gauge, value: u64| gauge.set(value.try_into().unwrap_or(i64::MAX));
    let backlog = health.app.store().backlog(health.app.now()).await;
    set(&health.shards, health.readiness.connected().into());
    set(&health.refused, health.refusals.count() as u64);
    set(&health.database_up, backlog.is_ok().into());
    if let Ok(backlog) = backlog {
        set(&health.oldest_due, backlog.oldest_due.as_secs());
        set(&health.outbox_depth, backlog.outbox_depth);
        set(&health.parked, backlog.parked);
    }
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &health.registry)
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(header::CONTENT_TYPE, OPEN_METRICS)], text))
}
