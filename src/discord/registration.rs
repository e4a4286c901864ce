//! Registers the commands globally or in one server, never in both.

use std::num::NonZeroU64;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, CreateCommand, GuildId};
use serenity::http::{LightMethod, Request, Route};

use super::{Error, Rest, RestError, definitions};

#[derive(Clone)]
pub struct Registrar {
    pub rest: Arc<Rest>,
    pub application: ApplicationId,
    /// The one server to register in.
    pub server: Option<NonZeroU64>,
}

/// A server, or `None` for everywhere.
type Scope = Option<GuildId>;

#[derive(Deserialize)]
struct Listed {
    id: GuildId,
}

impl Registrar {
    pub async fn register(&self) -> Result<(), Error> {
        let registered = match (self.count(self.home()).await, self.server) {
            (Err(error), Some(server)) if is_no_access(&error) => {
                return Err(Error::NotInServer(server));
            }
            (count, _) => count?,
        };
        // Each start empties the other scopes first, so an empty home means that the setting changed.
        if registered == 0 {
            self.sweep_servers().await?;
        }
        if self.server.is_some() {
            self.empty(None).await?;
        }
        self.replace(self.home(), &definitions::all(self.server.is_none())).await
    }

    /// Whether a server's own commands are left over from an earlier setting.
    pub fn is_stray(&self, server: GuildId) -> bool {
        self.home() != Some(server)
    }

    pub async fn empty(&self, scope: Scope) -> Result<(), Error> {
        match self.count(scope).await {
            Ok(0) => Ok(()),
            Ok(_) => self.replace(scope, &[]).await,
            Err(error) if is_no_access(&error) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// Looks in the first 200 servers. In any other, stray commands go when one is used.
    async fn sweep_servers(&self) -> Result<(), Error> {
        let request = Request::new(Route::UserMeGuilds, LightMethod::Get);
        let servers: Vec<Listed> = self.rest.call_with_retry("list the servers", request).await?;
        // Well under the 50 requests a second that Discord allows.
        let mut pace = tokio::time::interval(std::time::Duration::from_millis(50));
        pace.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        for server in servers.iter().filter(|server| self.is_stray(server.id)) {
            pace.tick().await;
            self.empty(Some(server.id)).await?;
        }
        Ok(())
    }

    async fn count(&self, scope: Scope) -> Result<usize, Error> {
        let request = Request::new(self.route(scope), LightMethod::Get);
        let commands: Vec<IgnoredAny> =
            self.rest.call_with_retry("read the commands", request).await?;
        Ok(commands.len())
    }

    async fn replace(&self, scope: Scope, commands: &[CreateCommand]) -> Result<(), Error> {
        let request = Request::new(self.route(scope), LightMethod::Put)
            .body(serde_json::to_vec(commands).ok());
        let _: IgnoredAny = self.rest.call_with_retry("register the commands", request).await?;
        tracing::info!(
            count = commands.len(),
            server = scope.map(GuildId::get),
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
    matches!(error, Error::Request { cause, .. } if matches!(cause.code(), Some(RestError::NO_ACCESS | RestError::UNKNOWN_SERVER)))
}
