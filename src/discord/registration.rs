//! Registers the commands globally or in one server, never in both.

use std::num::NonZeroU64;
use std::sync::Arc;
use std::time::Duration;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use serenity::all::{ApplicationId, CreateCommand, GuildId};
use serenity::http::{LightMethod, Request, Route};

use super::application::Application;
use super::{Error, Rest, definitions};

const FIRST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(15 * 60);
/// The type of the command that launches an application's Activity.
const ENTRY_POINT: u8 = 4;
/// What Discord tells of a command, and does not take back.
const READ_ONLY: [&str; 4] =
    ["application_id", "version", "name_localized", "description_localized"];

#[derive(Clone)]
pub struct Registrar {
    pub rest: Arc<Rest>,
    pub application: ApplicationId,
    /// The one server to register in.
    pub server: Option<NonZeroU64>,
    /// Whether there is a browser board, which has commands of its own.
    pub has_page: bool,
}

/// A server, or `None` for everywhere.
type Scope = Option<GuildId>;
type Command = Map<String, Value>;

/// The commands that a scope has now.
struct Registered {
    scope: Scope,
    /// Discord makes this one itself, and refuses a list that leaves it out.
    entry_point: Option<Command>,
    has_others: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Definition<'a> {
    Ours(&'a CreateCommand),
    Kept(&'a Command),
}

#[derive(Deserialize)]
struct Listed {
    id: GuildId,
}

impl Registrar {
    /// Tries until it is done, since the commands of an earlier run work meanwhile. It fails only
    /// if Discord refuses a bot that has none.
    pub async fn register(&self) -> Result<(), Error> {
        let mut pause = FIRST_PAUSE;
        loop {
            let error = match (self.read(self.home()).await, self.server) {
                (Err(error), Some(server)) if is_no_access(&error) => {
                    return Err(Error::NotInServer(server));
                }
                (Err(error), _) => error,
                (Ok(home), _) => match self.move_into(&home).await {
                    Ok(()) => return Ok(()),
                    Err(error) if home.has_others || error.may_pass() => error,
                    Err(error) => return Err(error),
                },
            };
            tracing::warn!(?pause, "{error}; going on with the commands that Discord has");
            tokio::time::sleep(pause).await;
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }

    async fn move_into(&self, home: &Registered) -> Result<(), Error> {
        // Each start empties the other scopes first, so an empty home means that the setting changed.
        if !home.has_others {
            self.sweep_servers().await?;
        }
        let installs = if home.scope.is_some() {
            self.empty(None).await?;
            None
        } else {
            Some(Application::fetch(&self.rest).await?.installs())
        };
        self.replace(home, &definitions::all(installs, self.has_page)).await
    }

    pub async fn has_entry_point(&self) -> Result<bool, Error> {
        Ok(self.read(None).await?.entry_point.is_some())
    }

    /// Whether a server's own commands are left over from an earlier setting.
    pub fn is_stray(&self, server: GuildId) -> bool {
        self.home() != Some(server)
    }

    pub async fn empty(&self, scope: Scope) -> Result<(), Error> {
        match self.read(scope).await {
            Ok(registered) if registered.has_others => self.replace(&registered, &[]).await,
            Err(error) if !is_no_access(&error) => Err(error),
            _ => Ok(()),
        }
    }

    /// Looks in the first 200 servers. In any other, stray commands go when one is used.
    async fn sweep_servers(&self) -> Result<(), Error> {
        let request = Request::new(Route::UserMeGuilds, LightMethod::Get);
        let servers: Vec<Listed> = self.rest.call_with_retry("list the servers", request).await?;
        // Well under the 50 requests a second that Discord allows.
        let mut pace = tokio::time::interval(Duration::from_millis(50));
        pace.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        for server in servers.iter().filter(|server| self.is_stray(server.id)) {
            pace.tick().await;
            self.empty(Some(server.id)).await?;
        }
        Ok(())
    }

    async fn read(&self, scope: Scope) -> Result<Registered, Error> {
        let request = Request::new(self.route(scope), LightMethod::Get)
            .params(Some(vec![("with_localizations", "true".to_owned())]));
        let commands: Vec<Command> =
            self.rest.call_with_retry("read the commands", request).await?;
        let (mut entry_points, others): (Vec<_>, Vec<_>) = commands
            .into_iter()
            .partition(|command| command.get("type").is_some_and(|kind| *kind == ENTRY_POINT));
        let entry_point = entry_points.pop().map(|mut command| {
            command.retain(|key, _| !READ_ONLY.contains(&key.as_str()));
            command
        });
        Ok(Registered { scope, entry_point, has_others: !others.is_empty() })
    }

    async fn replace(&self, old: &Registered, commands: &[CreateCommand]) -> Result<(), Error> {
        let kept = old.entry_point.iter().map(Definition::Kept);
        let list: Vec<_> = commands.iter().map(Definition::Ours).chain(kept).collect();
        let request = Request::new(self.route(old.scope), LightMethod::Put)
            .body(serde_json::to_vec(&list).ok());
        let _: IgnoredAny = self.rest.call_with_retry("register the commands", request).await?;
        tracing::info!(
            count = commands.len(),
            server = old.scope.map(GuildId::get),
            "registered commands"
        );
        Ok(())
    }

    fn home(&self) -> Scope {
        self.server.map(GuildId::from)
    }

    fn route(&self, scope: Scope) -> Route<'static> {
        let application_id = self.application;
        match scope {
            Some(guild_id) => Route::GuildCommands { application_id, guild_id },
            None => Route::Commands { application_id },
        }
    }
}

fn is_no_access(error: &Error) -> bool {
    matches!(error, Error::Request { cause, .. } if cause.is_no_access())
}
