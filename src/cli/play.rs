//! `ladderbot play`: the game at a prompt, on a database of its own.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::app::{App, SystemClock};
use crate::store::{Store, StoreError};
use crate::terminal::{self, Settings};
use crate::text::Locale;

#[derive(clap::Args)]
pub struct Play {
    /// The SQLite file that keeps your games
    #[arg(long, value_name = "FILE", default_value = "ladderbot-play.db", value_parser = file)]
    db: String,
    /// Draw the same puzzles each time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The language of the messages [default: from LC_ALL, LC_MESSAGES or LANG]
    #[arg(long, value_parser = locale_parser())]
    locale: Option<Locale>,
    /// Print each piped line after its prompt, as a transcript
    #[arg(long)]
    echo: bool,
}

impl Play {
    pub fn run(self) -> ExitCode {
        // A fault's reference is of use only beside the fault itself.
        let log = tracing_subscriber::fmt().with_writer(io::stderr);
        log.with_ansi(false).with_max_level(tracing::Level::ERROR).init();
        let runtime = tokio::runtime::Runtime::new().map_err(Box::from);
        match runtime.and_then(|runtime| runtime.block_on(self.play())) {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => {
                writeln!(io::stderr(), "error: {error}").ok();
                ExitCode::from(2)
            }
        }
    }

    async fn play(self) -> Result<(), Box<dyn Error>> {
        let _claim = Store::claim_file(&self.db).map_err(|error| match error {
            StoreError::InUse(path) => {
                format!("another ladderbot is using {path}; close it, or choose a file with --db")
            }
            error => format!("cannot open {error}"),
        })?;
        let opened = Store::open(&self.db).await;
        let store = opened.map_err(|error| format!("cannot open {}: {error}", self.db))?;
        let app = Arc::new(App::new(store.clone(), Arc::new(SystemClock), self.seed));
        let settings = Settings {
            locale: self.locale.unwrap_or_else(system_locale),
            history: format!("{}-history", self.db).into(),
            echo: self.echo,
        };
        let outcome = terminal::play(app, settings).await;
        store.close().await;
        Ok(outcome?)
    }
}

/// Keeps the terminal off a bot's PostgreSQL, where it would take the bot's posts for its own.
fn file(path: &str) -> Result<String, &'static str> {
    if path.contains("://") {
        return Err("give the path of a SQLite file, not an address");
    }
    Ok(path.to_owned())
}

fn locale_parser() -> impl TypedValueParser<Value = Locale> {
    PossibleValuesParser::new(Locale::ALL.map(Locale::code)).map(|code| Locale::from_tag(&code))
}

fn system_locale() -> Locale {
    let set = |name| std::env::var(name).ok().filter(|tag| !tag.is_empty());
    let tag = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    Locale::from_tag(&tag.unwrap_or_default())
}
