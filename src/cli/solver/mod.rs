//! The subcommands that need only words: `solve`, `check`, `graph` and `completions`.

mod answer;
mod check;
mod claim;
mod input;
pub mod lists;
mod picture;
mod solve;
mod survey;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

pub use check::Check;
pub use solve::Solve;
pub use survey::Survey;

/// How a command went, from best to worst. The value is its exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Every pair has a ladder, or every ladder is valid.
    Yes = 0,
    /// Some pair has none, or some ladder is not.
    No = 1,
    BadInput = 2,
}

/// What ends a command early.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{0}")]
    BadInput(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Self::BadInput(cause)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Self::Output(error.into())
    }
}

/// Runs a command on buffered standard output. A closed pipe ends it quietly.
pub fn run(command: impl FnOnce(&mut dyn Write) -> Result<Status, Failure>) -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = command(&mut out);
    let flushed = out.flush().map_err(Failure::from);
    let status = match outcome.and_then(|status| flushed.map(|()| status)) {
        Ok(status) => status,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Status::Yes,
        Err(failure) => {
            report("error", failure);
            Status::BadInput
        }
    };
    ExitCode::from(status as u8)
}

pub fn completions(
    shell: clap_complete::Shell,
    mut command: clap::Command,
    out: &mut dyn Write,
) -> Result<Status, Failure> {
    // The generator panics if it cannot write, so it writes to memory.
    let mut script = Vec::new();
    let name = command.get_name().to_owned();
    clap_complete::generate(shell, &mut command, name, &mut script);
    out.write_all(&script)?;
    Ok(Status::Yes)
}

/// Writes a line to standard error which, unlike `eprintln!`, survives its being closed.
fn report(kind: &str, message: impl Display) {
    let _ = io::stderr().write_all(format!("{kind}: {message}\n").as_bytes());
}

/// "1 step", "2 steps".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
