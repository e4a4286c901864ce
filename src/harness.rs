//! What tests and benchmarks need of the bot's insides. None of it is a stable interface.

pub use crate::app::{App, Clock, Listener, ManualClock};
pub use crate::chat::Action;
pub use crate::cli::run::{Parts, RunError};
use crate::cli::{config::Config, run};
pub use crate::pictures::{CrowdRoutes, crowd_routes};
pub use crate::store::{Backlog, Store};

/// Runs the bot as `ladderbot run` does, with only these variables, and without logs or signals.
pub async fn run(
    variables: impl IntoIterator<Item = (String, String)>,
    parts: Parts,
) -> Result<(), RunError> {
    run::run(Config::read(&variables.into_iter().collect())?, parts).await
}
