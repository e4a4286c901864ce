//! Prints cards, and remembers their buttons.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anstyle::{AnsiColor, Style};
use jiff::ZonedDateTime;
use jiff::tz::TimeZone;
use rustyline::ExternalPrinter;

use super::files::Saver;
use super::markdown::{DIM, Painter};
use super::messages::{Message, Messages, Target};
use super::seat::CHANNEL_NAME;
use crate::app::App;
use crate::chat::{self, Button, Card, File};
use crate::model::{MessageId, PlayerId};
use crate::text::{Locale, say};

pub struct Screen {
    app: Arc<App>,
    locale: Locale,
    colour: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    messages: Messages,
    replies: i64,
    saver: Saver,
    /// Prints above the prompt, when there is one.
    printer: Option<Box<dyn ExternalPrinter + Send>>,
    failure: Option<io::Error>,
}

impl Screen {
    pub fn new(app: Arc<App>, locale: Locale) -> Self {
        let variable = |name| std::env::var_os(name).unwrap_or_default();
        let plain = !variable("NO_COLOR").is_empty() || variable("TERM") == "dumb";
        Self { app, locale, colour: io::stdout().is_terminal() && !plain, state: Mutex::default() }
    }

    pub fn print_with(&self, printer: impl ExternalPrinter + Send + 'static) {
        self.state().printer = Some(Box::new(printer));
    }

    /// Prints the terminal's own markdown.
    pub fn print(&self, markdown: &str) {
        self.state().write(self.painter().markdown(markdown) + "\n\n");
    }

    /// Prints why a line was not understood. It may quote the line, so it is not markdown.
    pub fn refuse(&self, text: &str) {
        let painter = self.painter();
        let paint = |line| painter.paint(AnsiColor::Yellow.on_default(), line) + "\n";
        self.state().write(text.lines().map(paint).collect::<String>() + "\n");
    }

    pub fn echo(&self, prompt: &str, line: &str) {
        let text = self.painter().paint(DIM, &format!("{prompt}{line}"));
        self.state().write(text + "\n");
    }

    /// Prints a new answer, for one reader or for everyone.
    pub fn reply(&self, reader: Option<PlayerId>, card: &Card) {
        let mut state = self.state();
        // Posts have positive ids.
        state.replies -= 1;
        let message = Message::new(MessageId(state.replies), reader, 1, card);
        self.show(&mut state, None, message, card);
    }

    /// Prints the new version of a message whose button was pressed.
    pub fn update(&self, id: MessageId, card: &Card) {
        let mut state = self.state();
        let reader = state.messages.get(id).and_then(|old| old.reader);
        self.show(&mut state, None, Message::new(id, reader, 1, card), card);
    }

    /// Prints something that the bot posts by itself, once.
    pub fn post(&self, id: MessageId, card: &Card) {
        let mut state = self.state();
        if state.messages.get(id).is_none() {
            self.announce(&mut state, id, card);
        }
    }

    /// Prints an edited post again only if it offers something new, as a recap does and a count does not.
    pub fn edit(&self, id: MessageId, card: &Card) {
        let mut state = self.state();
        let mut new = Message::new(id, None, 1, card);
        match state.messages.get(id) {
            Some(old) if new.buttons.iter().all(|button| old.holds(button)) => {
                new.first = old.first;
                *old = new;
            }
            None if new.buttons.is_empty() => {}
            _ => self.announce(&mut state, id, card),
        }
    }

    /// The latest button that `reader` sees and `wanted` accepts, given its number.
    pub fn find(
        &self,
        reader: PlayerId,
        wanted: impl Fn(usize, &Button) -> bool,
    ) -> Option<Target> {
        self.state().messages.find(reader, wanted)
    }

    pub fn is_open(&self) -> bool {
        self.state().failure.is_none()
    }

    /// Reports a failure to write, unless it is only that the reader left.
    pub fn finish(&self) -> io::Result<()> {
        match self.state().failure.take() {
            Some(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
            _ => Ok(()),
        }
    }

    pub fn painter(&self) -> Painter {
        Painter {
            colour: self.colour,
            width: console::Term::stdout().size_checked().map(|(_, columns)| columns.into()),
            locale: self.locale,
            now: ZonedDateTime::new(self.app.now(), TimeZone::system()),
        }
    }

    fn announce(&self, state: &mut State, id: MessageId, card: &Card) {
        let message = Message::new(id, None, state.messages.free_number(), card);
        self.show(state, Some(&format!("── {CHANNEL_NAME} ──")), message, card);
    }

    fn show(&self, state: &mut State, rule: Option<&str>, message: Message, card: &Card) {
        let painter = self.painter();
        let mut lines = Vec::from_iter(rule.map(|rule| painter.paint(DIM, rule)));
        lines.push(painter.markdown(&card.text));
        if let Some(file) = &card.file {
            lines.push(painter.paint(DIM, &self.save(&mut state.saver, file)));
        }
        let mut numbers = message.first..;
        for row in &card.rows {
            let drawn = row.iter().zip(&mut numbers).map(|(it, n)| draw(&painter, n, it));
            lines.push(drawn.collect::<Vec<_>>().join("  "));
        }
        lines.retain(|line| !line.is_empty());
        state.write(lines.join("\n") + "\n\n");
        state.messages.push(message);
    }

    fn save(&self, saver: &mut Saver, file: &File) -> String {
        let locale = self.locale;
        match saver.save(file).map(|path| path.display().to_string()) {
            Ok(path) if file.alt.is_some() => say!(locale, "terminal-picture", path = path),
            Ok(path) => say!(locale, "terminal-saved", path = path),
            Err(error) => {
                let (name, cause) = (file.name.as_str(), error.to_string());
                say!(locale, "terminal-not-saved", name = name, cause = cause)
            }
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn write(&mut self, text: String) {
        let written = match &mut self.printer {
            Some(printer) => printer.print(text).map_err(io::Error::other),
            None => io::stdout().write_all(text.as_bytes()),
        };
        if let Err(error) = written {
            self.failure = Some(error);
        }
    }
}

fn draw(painter: &Painter, number: usize, button: &Button) -> String {
    if button.disabled {
        return painter.paint(DIM, &format!("({number}) {}", button.label));
    }
    let style = match button.style {
        chat::Style::Primary => AnsiColor::Green.on_default().bold(),
        chat::Style::Plain | chat::Style::Link => Style::new().bold(),
        chat::Style::Danger => AnsiColor::Red.on_default().bold(),
    };
    painter.paint(style, &format!("[{number}] {}", button.label))
}
