//! The bots that this program can become, so that each is measured in a process of its own.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ladderbot::harness::{self, Parts};
use serenity::all::{
    Command, CommandOptionType, CommandType, Context, CreateCommand, CreateCommandOption,
    CreateInteractionResponse, CreateInteractionResponseMessage, EventHandler, GatewayIntents,
    HttpBuilder, Interaction,
};
use serenity::client::ClientBuilder;

use crate::rig::Program;
use crate::stand_in::{self, StandIn};

pub const FLOOR_REPLY: &str = "COLD → WARM";

pub fn arguments(program: Program, discord: &StandIn) -> Vec<String> {
    match (program, discord.tls_route()) {
        (Program::WithLimiter, Some((address, certificate))) => {
            vec!["as-limited".into(), address.to_string(), STANDARD.encode(certificate)]
        }
        (Program::Floor, _) => vec!["as-floor".into()],
        _ => vec!["run".into()],
    }
}

/// Runs the bot that the arguments name, if they name one.
pub async fn run(arguments: &[String]) -> bool {
    match arguments {
        [name] if name == "as-floor" => floor().await,
        [name, address, certificate] if name == "as-limited" => {
            let client = stand_in::tls_client(
                address.parse().unwrap(),
                &STANDARD.decode(certificate).unwrap(),
            );
            harness::run(std::env::vars(), Parts { http_client: Some(client), ..Parts::default() })
                .await
                .unwrap();
        }
        _ => return false,
    }
    true
}

struct Constant;

#[serenity::async_trait]
impl EventHandler for Constant {
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let reply = CreateInteractionResponseMessage::new()
            .content(FLOOR_REPLY)
            .allowed_mentions(Default::default());
        let command = interaction.command().unwrap();
        command.create_response(context, CreateInteractionResponse::Message(reply)).await.unwrap();
    }
}

async fn floor() {
    let [token, proxy] =
        ["DISCORD_TOKEN", "DISCORD_API_URL"].map(|name| std::env::var(name).unwrap());
    let http = HttpBuilder::new(token)
        .proxy(&proxy)
        .ratelimiter_disabled(true)
        .application_id(stand_in::BOT.into())
        .build();
    let options = ["from", "to"]
        .map(|name| CreateCommandOption::new(CommandOptionType::String, name, "An end"));
    let ladder = CreateCommand::new("ladder")
        .description("A constant")
        .kind(CommandType::ChatInput)
        .set_options(options.into());
    Command::set_global_commands(&http, vec![ladder]).await.unwrap();
    let mut client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
        .event_handler(Constant)
        .await
        .unwrap();
    // Left to itself, serenity falls back to the real gateway.
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"));
    client.start().await.unwrap();
}
