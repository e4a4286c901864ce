//! Lines from a line editor or a pipe, read on a thread of their own so that timers go on.

use std::io::{self, BufRead, Read};
use std::path::PathBuf;
use std::sync::{Arc, mpsc};

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use super::complete::Completion;
use super::screen::Screen;
use super::seat::Seat;
use crate::chat::Chat;
use crate::words::decode;

/// The most bytes kept of a piped line: more than any command or form accepts.
const MAX_LINE: u64 = 64 * 1024;

/// What stands before the cursor.
#[derive(Clone)]
pub struct Prompt {
    pub text: String,
    pub styled: String,
    /// What the line starts with, to be edited.
    pub draft: String,
}

pub enum Event {
    Line(String),
    /// Ctrl-C.
    Interrupt,
    End,
}

/// Reads one line for each [`ask`](Self::ask).
pub struct Keyboard {
    prompts: mpsc::Sender<Prompt>,
    events: UnboundedReceiver<rustyline::Result<Event>>,
}

impl Keyboard {
    pub fn editor(
        chat: Arc<Chat>,
        seat: Seat,
        screen: &Screen,
        history: PathBuf,
    ) -> rustyline::Result<Self> {
        let config = Config::builder()
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .auto_add_history(true)
            .max_history_size(1000)?;
        let mut editor = Editor::<_, FileHistory>::with_config(config.build())?;
        editor.set_helper(Some(Completion::new(chat, seat)));
        // A dumb terminal has no printer, and the game needs no history.
        if let Ok(printer) = editor.create_external_printer() {
            screen.print_with(printer);
        }
        editor.load_history(&history).ok();
        Ok(Self::spawn(move |prompt| {
            let text = (prompt.text, prompt.styled);
            match editor.readline_with_initial(&text, (&prompt.draft, "")) {
                Ok(line) => {
                    editor.append_history(&history).ok();
                    Ok(Event::Line(line))
                }
                Err(ReadlineError::Interrupted) => Ok(Event::Interrupt),
                Err(ReadlineError::Eof) => Ok(Event::End),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Ok(Event::Line(String::new()))
                }
                Err(error) => Err(error),
            }
        }))
    }

    pub fn pipe() -> Self {
        Self::spawn(|_| Ok(read_line(&mut io::stdin().lock())?))
    }

    fn spawn(mut read: impl FnMut(Prompt) -> rustyline::Result<Event> + Send + 'static) -> Self {
        let (prompts, asked) = mpsc::channel();
        let (answers, events) = unbounded_channel();
        std::thread::spawn(move || asked.iter().all(|prompt| answers.send(read(prompt)).is_ok()));
        Self { prompts, events }
    }

    pub fn ask(&self, prompt: Prompt) {
        // If the thread is gone, `next` says so.
        self.prompts.send(prompt).ok();
    }

    /// Safe to cancel: the line is kept for the next call.
    pub async fn next(&mut self) -> rustyline::Result<Event> {
        self.events.recv().await.unwrap_or(Ok(Event::End))
    }
}

fn read_line(input: &mut impl BufRead) -> io::Result<Event> {
    let mut bytes = Vec::new();
    if input.take(MAX_LINE).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(Event::End);
    }
    if bytes.len() as u64 == MAX_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let (line, _) = decode(&bytes, None);
    // A script whose lines end in CR alone arrives whole, like a paste.
    Ok(Event::Line(line.trim_end().replace('\r', "\n")))
}
