//! Where commands are registered.

use serde_json::{Value, json};

use super::rig::{Rig, on_sqlite};
use crate::stand_in::{Fault, Route, Trigger, permission};

/// The servers that have commands; `None` stands for the global list.
fn scopes(rig: &Rig) -> Vec<Option<u64>> {
    rig.discord.read(|world| {
        world
            .commands
            .iter()
            .filter(|(_, list)| !list.is_empty())
            .map(|(scope, _)| *scope)
            .collect()
    })
}

#[tokio::test]
async fn changing_the_guild_id_never_leaves_commands_doubled() {
    on_sqlite(async |rig| {
        let (first, second) = (rig.channel.server, rig.discord.add_server().server);
        // No need to wait for turns to identify.
        rig.discord.fail(Route::Gateway, Fault::Hang, usize::MAX);
        for (starts, scope) in [None, first, second, second, None].into_iter().enumerate() {
            let id = scope.map(|id| id.to_string()).unwrap_or_default();
            let bot = rig.launch(&[("DISCORD_GUILD_ID", &id)]);
            let registered = rig.discord.wait_for("the start to finish", |world| {
                (world.calls(Route::Gateway).count() > starts).then_some(())
            });
            bot.while_running(registered).await;
            assert_eq!(scopes(rig), [scope]);
        }
    })
    .await;
}

#[tokio::test]
async fn commands_work_in_the_one_server() {
    on_sqlite(async |rig| {
        let _bot =
            rig.start_with(&[("DISCORD_GUILD_ID", &rig.channel.server.unwrap().to_string())]).await;
        rig.challenge(rig.channel).await;
        assert_eq!(scopes(rig), [rig.channel.server]);
    })
    .await;
}

#[tokio::test]
async fn a_stray_command_is_answered_and_then_removed() {
    on_sqlite(async |rig| {
        let _bot = rig.start().await;
        let server = rig.channel.server.unwrap();
        rig.discord.plant_command(server, "help");
        let data = json!({ "id": "1", "type": 1, "name": "help", "guild_id": server.to_string() });
        rig.member("Alice").interact(Trigger::Command, data, None).await.assert_says("/daily");
        rig.discord
            .wait_for("its removal", |world| world.commands[&Some(server)].is_empty().then_some(()))
            .await;
        assert_eq!(scopes(rig), [None]);
    })
    .await;
}

#[tokio::test]
async fn a_guild_id_without_the_bot_is_explained_and_changes_nothing() {
    on_sqlite(async |rig| {
        let bot = rig.launch(&[("DISCORD_GUILD_ID", "1234")]);
        assert_eq!(bot.exit().await, Some(1));
        assert!(bot.log().contains("not in server 1234") && bot.log().contains("oauth2/authorize"));
        assert!(rig.discord.calls(Route::Register).is_empty());
    })
    .await;
}

#[tokio::test]
async fn definitions_say_who_may_run_them_and_where_in_both_languages() {
    on_sqlite(async |rig| {
        let _bot = rig.start().await;
        let commands = rig.discord.read(|world| world.commands[&None].clone());
        let find = |name: &str| commands.iter().find(|command| command["name"] == name).unwrap();
        for name in ["setup", "wordlist"] {
            assert_eq!(
                find(name)["default_member_permissions"],
                permission::MANAGE_SERVER.to_string()
            );
        }
        assert_eq!(find("challenge")["default_member_permissions"], Value::Null);
        assert_eq!(find("challenge")["contexts"], json!([0]));
        assert_eq!(find("ladder")["contexts"], json!([0, 1, 2]));
        for command in &commands {
            let translated = &command["description_localizations"];
            assert_eq!(translated["en-GB"], command["description"]);
            assert!(translated["fr"].is_string());
        }
    })
    .await;
}
