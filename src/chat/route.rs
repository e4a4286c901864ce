//! From a request to what the gate is told of it, and to its handler.

use super::action::{Action, DraftStep, Press};
use super::catalog::{Access, Budget, Command, Name};
use super::context::{Context, HandlerError, Outcome};
use super::moderation::{diagnose, lists, setup, suggestions, upload};
use super::modes::challenge;
use super::options::{Options, required};
use super::play::{moves, review, ways_in};
use super::solver::{ladder, lookup, ways};
use super::{
    Chat, Deferral, Input, Reply, Request, autocomplete, help, leaderboard, privacy, stats,
};
use crate::app::gate::{Identity, Intent};
use crate::app::lists::edit::Edit;
use crate::model::{RoundId, WayIn};
use crate::text::say;

/// A request, parsed.
pub enum Route<'a> {
    Command(&'static Command, Options<'a>),
    Autocomplete(&'static Command, Options<'a>, &'a str),
    Button(Action),
    Form(Action, &'a str),
    Unknown,
}

impl<'a> Route<'a> {
    pub fn of(request: &'a Request) -> Self {
        let route = match &request.input {
            Input::Command { path, options } => {
                Command::find(path).map(|command| Self::Command(command, Options(options)))
            }
            Input::Autocomplete { path, options, focused } => Command::find(path)
                .map(|command| Self::Autocomplete(command, Options(options), focused)),
            Input::Button { id } => Action::parse(id).map(Self::Button),
            Input::Form { id, text } => Action::parse(id).map(|action| Self::Form(action, text)),
            Input::Launch => Some(Self::Button(Action::Launch(None))),
            Input::Message => None,
        };
        route.unwrap_or(Self::Unknown)
    }

    /// Its name in logs and metrics.
    fn label(&self) -> &'static str {
        match self {
            Self::Command(command, _) => command.path(),
            Self::Autocomplete(..) => "autocomplete",
            Self::Button(_) => "button",
            Self::Form(..) => "form",
            Self::Unknown => "unknown",
        }
    }

    pub fn deferral(&self, request: &Request) -> Deferral {
        match self {
            Self::Command(command, options) if command.public && !options.flag("private") => {
                Deferral::Public
            }
            Self::Button(Action::Share(_)) => Deferral::Public,
            Self::Autocomplete(..)
            | Self::Unknown
            | Self::Button(Action::Board(.., Press::Add)) => Deferral::Instead(Chat::busy(request)),
            Self::Form(..)
            | Self::Button(
                Action::Board(..)
                | Action::Ways(_)
                | Action::Ranks(_)
                | Action::Answer(..)
                | Action::Draft(..)
                | Action::Erase(_)
                | Action::Keep
                | Action::Help { .. },
            ) => Deferral::Update,
            Self::Command(..) | Self::Button(_) => Deferral::Private,
        }
    }

    pub fn intent(&self) -> Intent {
        let (access, budget) = match self {
            Self::Command(command, _) => (command.access, command.budget),
            Self::Autocomplete(command, ..) => (command.access, Budget::Typing),
            Self::Button(action) | Self::Form(action, _) => needs(action),
            Self::Unknown => (Access::Anywhere, Budget::Read),
        };
        Intent { name: self.label(), access, budget }
    }

    pub fn identity(&self, Request { sender, place, .. }: &Request) -> Identity {
        // Help must work while the database does not, so it has the gate read no server.
        let is_help = match self {
            Self::Command(command, _) => command.name == Name::Help,
            other => matches!(other, Self::Button(Action::Help { .. })),
        };
        Identity {
            player: sender.id,
            name: sender.name.clone(),
            server: place.server.filter(|_| !is_help),
            channel: Some(place.channel),
            thread_of: place.thread_of,
            permissions: sender.permissions,
        }
    }

    /// The round, if this does no more than use a board that the caller has in it. Such a board
    /// can be played from a DM.
    pub fn own_board(&self) -> Option<RoundId> {
        match *self {
            Self::Button(
                Action::Board(round, ..) | Action::Review(round) | Action::Link(round),
            )
            | Self::Form(Action::Board(round, ..), _) => Some(round),
            _ => None,
        }
    }

    pub async fn follow(self, cx: &Context<'_>) -> Outcome {
        // Boxed, so that a request that waits its turn takes none of a handler's memory.
        match self {
            Self::Command(command, options) => {
                options.check(command, cx.locale)?;
                Box::pin(run(cx, command.name, options)).await
            }
            Self::Autocomplete(command, options, focused) => {
                Box::pin(autocomplete::suggest(cx, command, options, focused)).await
            }
            Self::Button(action) => Box::pin(press(cx, action)).await,
            Self::Form(Action::Board(round, revision, Press::Add), text) => {
                Box::pin(moves::add(cx, round, revision, text)).await
            }
            Self::Form(..) | Self::Unknown => {
                Err(HandlerError::Declined(say!(cx.locale, "unknown-request")))
            }
        }
    }
}

/// Where a button's use case needs a server, it refuses by itself.
fn needs(action: &Action) -> (Access, Budget) {
    match action {
        Action::Answer(..) | Action::Draft(..) => (Access::Moderators, Budget::Heavy),
        Action::Board(..) => (Access::Anywhere, Budget::Move),
        Action::Play(_)
        | Action::Chat(_)
        | Action::Link(_)
        | Action::Launch(_)
        | Action::End(_)
        | Action::Again(_)
        | Action::Daily
        | Action::Practice(_)
        | Action::Suggest(_)
        | Action::Erase(_) => (Access::Anywhere, Budget::Start),
        Action::Review(_)
        | Action::Share(_)
        | Action::Ways(_)
        | Action::Ranks(_)
        | Action::Keep
        | Action::Help { .. } => (Access::Anywhere, Budget::Read),
    }
}

async fn run(cx: &Context<'_>, name: Name, options: Options<'_>) -> Outcome {
    match name {
        Name::Daily => moves::daily(cx, options.number("number")).await,
        Name::Practice => moves::practice(cx, options.shape()).await,
        Name::Play => ways_in::play(cx).await,
        Name::ChallengeStart => challenge::start(cx, options).await,
        Name::ChallengeStatus => challenge::status(cx).await,
        Name::ChallengeStop => challenge::stop(cx, None).await,
        Name::Submit => moves::submit(cx, required(options.text("ladder"))?).await,
        Name::Ladder => ladder::solve(cx, options).await,
        Name::Check => lookup::check(cx, required(options.text("ladder"))?).await,
        Name::Word => lookup::word(cx, required(options.text("word"))?).await,
        Name::Leaderboard => leaderboard::show(cx, options).await,
        Name::Stats => stats::show(cx, options).await,
        Name::Help => Ok(Reply::Private(help::card(cx.request, cx.chat.has_page(), false))),
        Name::PrivacyExport => privacy::export(cx).await,
        Name::PrivacyDelete => Ok(privacy::ask(cx)),
        Name::SetupDaily => setup::daily(cx, options).await,
        Name::SetupDailyOff => setup::daily_off(cx).await,
        Name::SetupChallenges => setup::timer(cx, options).await,
        Name::SetupChannels => setup::channels(cx, options).await,
        Name::SetupLanguage => setup::language(cx, options).await,
        Name::SetupPlay => setup::play(cx, options).await,
        Name::SetupVoid => setup::void(cx, options).await,
        Name::SetupShow => setup::show(cx).await,
        Name::SetupCheck => diagnose::check(cx).await,
        Name::ListShow => lists::show(cx).await,
        Name::ListUse => lists::switch(cx, required(options.text("list"))?).await,
        Name::ListAllow => lists::edit(cx, Edit::Allow, options).await,
        Name::ListBlock => lists::edit(cx, Edit::Block, options).await,
        Name::ListReset => lists::edit(cx, Edit::Reset, options).await,
        Name::ListFilter => lists::filter(cx, options.flag("enabled")).await,
        Name::ListUpload => upload::begin(cx, options).await,
        Name::ListExport => lists::export(cx).await,
        Name::ListDelete => lists::delete(cx, required(options.text("name"))?).await,
        Name::ListSuggestions => suggestions::show(cx).await,
        Name::ListHistory => lists::history(cx).await,
        Name::ListUndo => lists::undo(cx).await,
    }
}

async fn press(cx: &Context<'_>, action: Action) -> Outcome {
    match action {
        Action::Play(round) => ways_in::open(cx, Some(round), cx.way_in()).await,
        Action::Chat(round) => ways_in::open(cx, round, WayIn::Chat).await,
        Action::Link(round) => ways_in::link(cx, round).await,
        Action::Launch(None) => ways_in::launch(cx).await,
        Action::Launch(round) => ways_in::open(cx, round, WayIn::Activity).await,
        Action::Board(round, revision, press) => moves::press(cx, round, revision, press).await,
        Action::Review(round) => review::card(cx, round).await.map(Reply::Private),
        Action::Share(round) => review::share(cx, round).await,
        Action::End(round) => challenge::stop(cx, Some(round)).await,
        Action::Again(round) => challenge::again(cx, round).await,
        Action::Daily => ways_in::open(cx, None, cx.way_in()).await,
        Action::Practice(shape) => {
            moves::practice(cx, shape.map(Into::into).unwrap_or_default()).await
        }
        Action::Ways(page) => ways::turn(cx, page).await,
        Action::Ranks(page) => leaderboard::turn(cx, page).await,
        Action::Suggest(word) => suggestions::suggest(cx, &word).await,
        Action::Answer(accept, word) => suggestions::answer(cx, &word, accept).await,
        Action::Draft(draft, DraftStep::Preview, choices) => {
            upload::preview(cx, draft, choices).await.map(Reply::Update)
        }
        Action::Draft(draft, DraftStep::Confirm, choices) => {
            upload::confirm(cx, draft, choices).await
        }
        Action::Draft(draft, DraftStep::Cancel, _) => upload::cancel(cx, draft).await,
        Action::Erase(asker) => privacy::erase(cx, asker).await,
        Action::Keep => Ok(privacy::keep(cx)),
        Action::Help { moderators } => {
            Ok(Reply::Update(help::card(cx.request, cx.chat.has_page(), moderators)))
        }
    }
}
