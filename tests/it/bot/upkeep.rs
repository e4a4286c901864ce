//! `ladderbot doctor`, `backup` and `copy-db`.

use std::collections::BTreeMap;
use std::path::Path;

use sqlx::{AnyConnection, Connection, Executor};
use tokio::net::TcpListener;

use super::rig::{AT_PAR, Database, Engine, Rig, on_each_database, on_sqlite, submit};
use crate::stand_in::{TOKEN, install};

pub struct Ran {
    succeeded: bool,
    /// Both streams.
    pub printed: String,
}

impl Ran {
    #[track_caller]
    pub fn says(&self, succeeded: bool, parts: &[&str]) {
        let said = parts.iter().all(|part| self.printed.contains(part));
        assert!(said && self.succeeded == succeeded, "{}", self.printed);
    }
}

pub async fn run(rig: &Rig, arguments: &[&str], variables: &[(&str, &str)]) -> Ran {
    let output = tokio::process::Command::new(env!("CARGO_BIN_EXE_ladderbot"))
        .args(arguments)
        .current_dir(rig.database.folder())
        .env_clear()
        .envs(std::env::vars().filter(|(name, _)| name == "SYSTEMROOT"))
        .envs(rig.variables())
        .envs(variables.iter().copied())
        .output()
        .await
        .unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    for secret in [TOKEN, "hunter2"] {
        assert!(!printed.contains(secret), "{printed}");
    }
    Ran { succeeded: output.status.success(), printed }
}

fn files(folder: &Path) -> BTreeMap<std::ffi::OsString, Vec<u8>> {
    let entries = folder.read_dir().unwrap().map(Result::unwrap);
    let read = entries.map(|file| (file.file_name(), std::fs::read(file.path()).unwrap()));
    read.filter(|(name, _)| !name.to_string_lossy().ends_with(".lock")).collect()
}

/// Opens a challenge, which Alice solves.
async fn begin_a_game(rig: &Rig) {
    rig.challenge(rig.channel).await;
    submit(&rig.member("Alice"), AT_PAR).await;
    rig.settled().await;
}

async fn finish_the_game_on(rig: &Rig, url: &str) {
    let _bot = rig.start_with(&[("DATABASE_URL", url)]).await;
    submit(&rig.member("Bob"), AT_PAR).await;
    rig.moderator().run("challenge stop").await;
    let results = rig.wait_for_results(rig.channel).await;
    results.assert_says("Alice").assert_says("Bob");
    assert!(!results.text.contains("Late"));
}

#[tokio::test]
async fn a_backup_of_a_running_bot_is_restored_and_played_on() {
    on_sqlite(async |rig| {
        let bot = rig.start().await;
        begin_a_game(rig).await;
        let writing = rig.database.lock().await;
        let backup = async || run(rig, &["backup", "it's 100%.db"], &[]).await;
        backup().await.says(true, &["Backed up"]);
        writing.close().await.unwrap();

        submit(&rig.member("Late"), AT_PAR).await;
        let file = rig.database.folder().join("it's 100%.db");
        let first = std::fs::read(&file).unwrap();
        backup().await.says(false, &["never overwrites"]);
        assert!(std::fs::read(&file).unwrap() == first);
        drop(bot);
        finish_the_game_on(rig, "it's 100%.db").await;
    })
    .await;
}

#[tokio::test]
async fn a_backup_that_cannot_be_made_says_why_and_leaves_nothing() {
    on_each_database(async |rig| {
        let cause = match rig.database.url.starts_with("postgres") {
            true => "pg_dump",
            false => "DATABASE_URL",
        };
        run(rig, &["backup", "a.db"], &[]).await.says(false, &[cause]);
        assert!(files(rig.database.folder()).is_empty());
    })
    .await;
}

#[tokio::test]
async fn a_bot_moves_to_a_copy_in_the_middle_of_a_game() {
    for engine in Engine::available() {
        on_sqlite(async |rig| {
            let target = Database::create(engine.clone()).await;
            let copy = async || run(rig, &["copy-db", &rig.database.url, &target.url], &[]).await;
            copy().await.says(false, &["FROM_URL"]);
            let bot = rig.start().await;
            begin_a_game(rig).await;
            let said = ["1  entries", "verified", "A bot is running"];
            copy().await.says(true, &said);
            drop(bot);
            copy().await.says(false, &["not empty"]);
            finish_the_game_on(rig, &target.url).await;
            target.remove().await;
        })
        .await;
    }
}

#[tokio::test]
async fn the_doctor_passes_a_sound_bot_and_makes_nothing() {
    on_each_database(async |rig| {
        for _ in 0..2 {
            let said = ["ok    configuration", "the first start", "ok    token"];
            run(rig, &["doctor"], &[]).await.says(true, &said);
        }
        assert!(files(rig.database.folder()).is_empty());
        assert_eq!(rig.sessions(), 0);

        let _bot = rig.start().await;
        let words = serde_json::json!({ "words": "zorp" });
        rig.moderator().command("wordlist allow", words).await;
        let said = ["takes writes", "servers with their own: 1"];
        run(rig, &["doctor"], &[]).await.says(true, &said);
    })
    .await;
}

#[tokio::test]
async fn the_doctor_names_a_zone_that_is_unknown_whatever_the_host_has() {
    on_each_database(async |rig| {
        let _bot = rig.start().await;
        rig.moderator().run("daily").await;
        // A host whose database has the one zone, which no release of the real one has.
        let host = rig.database.folder().join("zoneinfo");
        std::fs::create_dir(&host).unwrap();
        let utc = [b"TZif".as_slice(), &[0; 32], &[0, 0, 0, 1, 0, 0, 0, 4], &[0; 6], b"UTC\0"];
        std::fs::write(host.join("Olympus"), utc.concat()).unwrap();
        for (zone, is_known, said) in [
            ("US/Eastern", true, "ok    settings and jobs"),
            ("Olympus", false, r#"has the unknown time zone "Olympus""#),
        ] {
            let mut connection = AnyConnection::connect(&rig.database.url).await.unwrap();
            let update = sqlx::query("UPDATE servers SET zone = $1").bind(zone);
            update.execute(&mut connection).await.unwrap();
            run(rig, &["doctor"], &[("TZDIR", host.to_str().unwrap())])
                .await
                .says(is_known, &[said]);
        }
    })
    .await;
}

#[tokio::test]
async fn the_doctor_says_how_to_mend_each_problem() {
    on_sqlite(async |rig| {
        let notes = rig.database.folder().join("notes.txt");
        std::fs::write(notes, "not a database\n".repeat(99)).unwrap();
        for (name, value, check, advice) in [
            ("DISCORD_TOKEN", "", "configuration", "Reset Token"),
            ("SHARD_COUNT", "many", "configuration", "SHARD_COUNT must"),
            ("DISCORD_TOKEN", "hunter2", "token", "replace DISCORD_TOKEN"),
            ("DATABASE_URL", "no/such/a.db", "database", "make its folder"),
            ("DATABASE_URL", "notes.txt", "database", "not a database"),
            ("DATABASE_URL", "mysql://a", "database", "correct DATABASE_URL"),
        ] {
            let said = [&format!("FAIL  {check}"), "To mend", advice];
            let ran = run(rig, &["doctor"], &[(name, value)]).await;
            ran.says(false, &said);
        }
    })
    .await;
}

#[tokio::test]
async fn the_doctor_names_the_kind_of_install_that_is_not_ticked() {
    on_sqlite(async |rig| {
        assert!(!run(rig, &["doctor"], &[]).await.printed.contains("tick"));
        rig.discord.allow_installs(&[install::SERVER]);
        run(rig, &["doctor"], &[]).await.says(true, &["note  application", "tick User Install"]);
        rig.discord.allow_installs(&[install::USER]);
        run(rig, &["doctor"], &[]).await.says(false, &["FAIL  application", "tick Guild Install"]);
    })
    .await;
}

#[tokio::test]
async fn no_error_shows_a_database_password() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let host = listener.local_addr().unwrap();
    tokio::spawn(async move { while listener.accept().await.is_ok() {} });
    on_sqlite(async |rig| {
        drop(rig.start().await);
        for url in [
            format!("postgres://me:hunter2@{host}/db"),
            format!("postgres://me:hunter2/x@{host}/db"),
            format!("postgres://me:hunter2@{host}/db?sslmode=perhaps"),
            format!("postgres:/me:hunter2@{host}/db"),
            format!("Postgres://me:hunter2@{host}/db"),
            format!("me:hunter2@{host}/db"),
            format!("m:hunter2@{host}/db"),
            "host=db password=hunter2".to_owned(),
        ] {
            for arguments in [
                &["doctor"][..],
                &["run"],
                &["backup", "a.db"],
                &["backup", &url],
                &["copy-db", &url, "b.db"],
                &["copy-db", &rig.database.url, &url],
            ] {
                let ran = run(rig, arguments, &[("DATABASE_URL", &url)]).await;
                ran.says(false, &["_URL"]);
            }
        }
    })
    .await;
}

#[tokio::test]
async fn a_newer_schema_is_refused_and_left_byte_for_byte_as_it_was() {
    on_each_database(async |rig| {
        drop(rig.start().await);
        let mut connection = AnyConnection::connect(&rig.database.url).await.unwrap();
        let upgrade = "INSERT INTO migrations (version) VALUES (999)";
        connection.execute(upgrade).await.unwrap();
        connection.close().await.unwrap();

        let before = files(rig.database.folder());
        for arguments in [&["run"][..], &["doctor"], &["copy-db", &rig.database.url, "b.db"]] {
            let said = ["schema version 999", "upgrade ladderbot"];
            run(rig, arguments, &[]).await.says(false, &said);
            assert!(files(rig.database.folder()) == before, "{arguments:?}");
        }
    })
    .await;
}
