//! The close codes after which a bot must not come back.
//!
//! serenity returns three of them, and for 4010 and 4011 only logs a line and carries on. So each
//! session's log is read, whatever the operator's log level is.

use std::fmt;

use serenity::gateway::GatewayError;
use tracing::field::Field;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

use super::Error;

/// The error that a line of serenity's log stands for, if it is fatal.
pub fn fatal(line: &str) -> Option<Error> {
    let reports = |error: GatewayError| line.contains(&format!("Gateway({error:?})"));
    let closed = |code, advice| Some(Error::Closed { code, advice });
    if reports(GatewayError::InvalidAuthentication) {
        Some(Error::TokenRejected)
    } else if reports(GatewayError::InvalidShardData) {
        closed(4010, "it does not accept this shard. Check SHARD_COUNT and SHARD_IDS")
    } else if reports(GatewayError::OverloadedShard) {
        closed(4011, "the bot needs more shards. Raise SHARD_COUNT, or unset it")
    } else if line.contains("close 4012") {
        closed(4012, "it no longer speaks this version of its API. Upgrade ladderbot")
    } else if reports(GatewayError::InvalidGatewayIntents) {
        closed(4013, "it does not know the intents that the bot asks for. Upgrade ladderbot")
    } else if reports(GatewayError::DisallowedGatewayIntents) {
        closed(4014, "an intent is not granted. Check the application's Bot page")
    } else {
        None
    }
}

/// A subscriber that passes serenity's warnings to `hear` and drops all else, such as the
/// WebSocket library's traces, which hold the token.
pub fn listener(hear: impl Fn(String) + Send + Sync + 'static) -> impl Subscriber + Send + Sync {
    let warnings = Targets::new().with_target("serenity::gateway", Level::WARN);
    tracing_subscriber::registry().with(Listener(hear)).with(warnings)
}

struct Listener<F>(F);

impl<S: Subscriber, F: Fn(String) + 'static> Layer<S> for Listener<F> {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |field: &Field, value: &dyn fmt::Debug| {
            if field.name() == "message" {
                (self.0)(format!("{value:?}"));
            }
        });
    }
}
