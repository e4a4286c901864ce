//! Where commands are registered.

use serde_json::{Value, json};

use super::rig::{Rig, on_sqlite};
use crate::stand_in::{Fault, Route, Trigger, install, permission};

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
async fn an_entry_point_is_kept_as_it_is_wherever_the_commands_go() {
    on_sqlite(async |rig| {
        let launch = rig.discord.enable_activities();
        rig.discord.fail(Route::Gateway, Fault::Hang, usize::MAX);
        let server = rig.channel.server.unwrap().to_string();
        for (starts, id) in ["", &server, ""].into_iter().enumerate() {
            let bot = rig.launch(&[("DISCORD_GUILD_ID", id)]);
            bot.while_running(rig.discord.wait_for("the start to finish", |world| {
                (world.calls(Route::Gateway).count() > starts).then_some(())
            }))
            .await;
            let global = rig.discord.read(|world| world.commands[&None].clone());
            assert!(global.contains(&launch));
            assert_eq!(global.len() == 1, id == server);
            assert_eq!(scopes(rig).contains(&rig.channel.server), id == server);
        }
    })
    .await;
}

#[tokio::test]
async fn only_the_kinds_of_install_that_are_ticked_are_registered() {
    for (kind, contexts) in [(install::SERVER, json!([0, 1])), (install::USER, json!([0, 1, 2]))] {
        on_sqlite(async |rig| {
            rig.discord.allow_installs(&[kind]);
            let bot = rig.start().await;
            let commands = rig.discord.read(|world| world.commands[&None].clone());
            let find = |name: &str| commands.iter().find(|command| command["name"] == name);
            assert_eq!(find("ladder").unwrap()["contexts"], contexts);
            assert_eq!(find("setup").is_some(), kind == install::SERVER);
            assert_eq!(bot.log().contains("Guild Install"), kind == install::USER);
        })
        .await;
    }
}

#[tokio::test]
async fn a_bot_that_has_commands_plays_on_while_it_cannot_register() {
    let spoil = |(route, fault)| {
        on_sqlite(async move |rig| {
            drop(rig.start().await);
            rig.discord.fail(route, fault, usize::MAX);
            let bot = rig.start().await;
            bot.logs("going on with the commands that Discord has").await;
            rig.member("Alice").run("help").await.assert_says("/daily");
            rig.discord.mend();
            bot.logs("registered commands").await;
        })
    };
    tokio::join!(
        spoil((Route::Register, Fault::Error(503, 0))),
        spoil((Route::Register, Fault::Error(400, 30034))),
        spoil((Route::Commands, Fault::BadGateway)),
    );
}

#[tokio::test]
async fn a_bot_without_commands_outlasts_an_outage_but_not_a_refusal() {
    on_sqlite(async |rig| {
        rig.discord.fail(Route::Register, Fault::Error(400, 50035), 1);
        let bot = rig.launch(&[]);
        assert_eq!(bot.exit().await, Some(1));
        bot.logs("could not register the commands").await;

        rig.discord.fail(Route::Register, Fault::Error(503, 0), 5);
        let bot = rig.start().await;
        bot.logs("registered commands").await;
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
