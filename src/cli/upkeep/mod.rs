//! The subcommands that look after a bot: `doctor`, `backup` and `copy-db`.

mod backup;
mod copy_db;
mod doctor;

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

pub use backup::Backup;
pub use copy_db::CopyDb;
pub use doctor::doctor;

type Outcome = Result<(), Box<dyn Error>>;

/// Runs a command to its end.
pub fn run(command: impl Future<Output = Outcome>) -> ExitCode {
    let runtime = tokio::runtime::Runtime::new().map_err(Box::from);
    match runtime.and_then(|runtime| runtime.block_on(command)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Prints a line. Unlike `println!`, it does not stop the work when nobody is reading.
fn tell(line: impl Display) {
    let _ = writeln!(io::stdout(), "{line}");
}
