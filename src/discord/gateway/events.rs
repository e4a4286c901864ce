//! What each gateway event leads to.

use serenity::all::{Event, GuildId, ShardInfo};
use tokio::time::Instant;

use super::Gateway;
use crate::discord::roster::Change;
use crate::model::{ChannelId, ServerId};

impl Gateway {
    pub(super) fn handle(&self, shard: ShardInfo, event: Event, arrived: Instant) {
        let server = |id: GuildId| ServerId(id.into());
        match event {
            Event::InteractionCreate(event) => self.interactions.accept(event.interaction, arrived),
            Event::Ready(event) => {
                let present: Vec<_> =
                    event.ready.guilds.iter().map(|guild| server(guild.id)).collect();
                tracing::info!(
                    shard = shard.id.0,
                    of = shard.total,
                    servers = present.len(),
                    "connected"
                );
                self.roster.note(Change::RollCall(shard, present));
            }
            Event::Resumed(_) => tracing::info!(shard = shard.id.0, "resumed"),
            Event::GuildCreate(event) => self.roster.note(Change::Present {
                server: server(event.guild.id),
                locale: event.guild.preferred_locale,
                system_channel: event.guild.system_channel_id.map(|id| ChannelId(id.into())),
            }),
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.roster.note(Change::Left(server(event.guild.id)))
            }
            Event::Unknown(event) if event.value["unavailable"] != true => {
                // Discord keeps adding kinds of event. Only those the bot needs deserve a warning.
                if let "READY" | "GUILD_CREATE" | "GUILD_DELETE" | "INTERACTION_CREATE" =
                    event.kind.as_str()
                {
                    tracing::warn!(
                        kind = event.kind,
                        "could not read an event; ladderbot may need an upgrade"
                    );
                }
                match (event.kind.as_str(), serde_json::from_value(event.value["id"].clone())) {
                    ("INTERACTION_CREATE", Ok(_)) => {
                        self.interactions.apologise(event.value, arrived)
                    }
                    // A server left unrecorded could be erased as one that the bot has left.
                    ("GUILD_CREATE", Ok(id)) => self.roster.note(Change::Present {
                        server: server(id),
                        locale: event.value["preferred_locale"]
                            .as_str()
                            .unwrap_or_default()
                            .to_owned(),
                        system_channel: None,
                    }),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}
