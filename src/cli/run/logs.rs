//! Logs, on standard error.

use std::fmt::Display;
use std::io::{IsTerminal, Write, stderr};

use tracing::{Level, Metadata};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::prelude::*;

use crate::cli::config::Config;

pub fn start(config: &Config) {
    let colour =
        stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let lines = tracing_subscriber::fmt::layer().with_writer(stderr).log_internal_errors(false);
    let lines = if config.json_logs {
        lines.json().flatten_event(true).boxed()
    } else {
        lines.with_target(false).with_ansi(colour).boxed()
    };
    tracing_subscriber::registry()
        .with(lines)
        .with(EnvFilter::new(&config.log_filter))
        .with(filter_fn(is_discreet))
        .init();
}

/// Below warnings, the network libraries log whole requests and frames, tokens included. No
/// filter may turn those on.
fn is_discreet(metadata: &Metadata<'_>) -> bool {
    let library = metadata.target().split("::").next();
    *metadata.level() <= Level::WARN || matches!(library, Some("ladderbot" | "sqlx"))
}

/// Says why the bot is exiting, even if logs are off or have not started.
pub fn last_words(error: &impl Display) {
    if tracing::enabled!(Level::ERROR) {
        tracing::error!("{error}");
    } else {
        let _ = writeln!(stderr(), "error: {error}");
    }
}
