//! The shell commands in the Dockerfile and the operations page, run as they are written.

use std::fs;
use std::os::unix::fs::{MetadataExt, chown, symlink};
use std::path::Path;
use std::process::{Command, Output};

use super::rig::{AT_PAR, Bot, on_sqlite, submit};

const DOCKERFILE: &str = include_str!("../../../Dockerfile");
const OPERATIONS: &str = include_str!("../../../docs/operations.md");

/// What follows `start` on a line of the Dockerfile.
fn instruction(start: &str) -> &'static str {
    DOCKERFILE.lines().find_map(|line| line.strip_prefix(start)).unwrap()
}

/// A search path that finds the binary under test.
fn path() -> (String, String) {
    let folder = Path::new(env!("CARGO_BIN_EXE_ladderbot")).parent().unwrap();
    ("PATH".to_owned(), format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()))
}

fn shell(script: &str, variables: &[(&str, &str)]) -> Output {
    let mut sh = Command::new("sh");
    sh.args(["-c", script]).env_clear().envs([path()]).envs(variables.to_vec()).output().unwrap()
}

#[tokio::test]
async fn the_image_serves_and_checks_its_health_though_the_env_file_names_no_address() {
    on_sqlite(async |rig| {
        let entry: Vec<String> = serde_json::from_str(instruction("ENTRYPOINT ")).unwrap();
        let mut command = Command::new(&entry[0]);
        command.args(&entry[1..]);
        let unset = [("HTTP_ADDR", ""), ("DEFAULT_HTTP_ADDR", "127.0.0.1:0")];
        let image = unset.map(|(name, value)| (name.to_owned(), value.to_owned()));
        let variables = rig.variables().into_iter().chain(image).chain([path()]);
        let bot = Bot::launch_by(command, rig.database.folder(), variables);
        bot.while_running(bot.readiness_becomes(200)).await;
        bot.signal("TERM");
        assert_eq!(bot.exit().await, Some(0));
    })
    .await;

    let check = format!("curl() {{ echo \"$@\"; return 7; }}; {}", instruction("    CMD "));
    let default = ("DEFAULT_HTTP_ADDR", instruction("ENV DEFAULT_HTTP_ADDR="));
    for (given, asked) in [("", "0.0.0.0:8080"), ("127.0.0.1:9000", "127.0.0.1:9000")] {
        let checked = shell(&check, &[("HTTP_ADDR", given), default]);
        assert!(checked.stdout.ends_with(format!("http://{asked}/healthz\n").as_bytes()));
        assert!(!checked.status.success());
    }
}

#[tokio::test]
async fn the_documented_restore_leaves_a_file_that_the_bots_user_owns() {
    on_sqlite(async |rig| {
        let (folder, backups) = (rig.database.folder(), tempfile::tempdir().unwrap());
        let follow = |marker: &str| {
            let mut blocks = OPERATIONS.split("```").filter_map(|text| text.strip_prefix("sh\n"));
            let script = (blocks.find(|block| block.contains(marker)).unwrap())
                .replace("$(date +%F)", "2027-01-31")
                .replace("/var/lib/ladderbot", folder.to_str().unwrap())
                .replace("/backups", backups.path().to_str().unwrap());
            let output = shell(&script, &[]);
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        };
        let here = [("DATABASE_URL", "")];
        let bot = rig.start_with(&here).await;
        rig.challenge(rig.channel).await;
        submit(&rig.member("Alice"), AT_PAR).await;
        follow("ladderbot backup");
        submit(&rig.member("Late"), AT_PAR).await;
        drop(bot);

        // As systemd's DynamicUser has it. Only root can, and only then can the owners differ.
        let _ = chown(folder, Some(61_234), Some(61_234));
        follow("before-restore");
        let owner = |path: &Path| fs::metadata(path).unwrap().uid();
        assert_eq!(owner(&folder.join("ladderbot.db")), owner(folder));

        let _bot = rig.start_with(&here).await;
        rig.moderator().run("challenge stop").await;
        let results = rig.wait_for_results(rig.channel).await;
        assert!(!results.assert_says("Alice").text.contains("Late"));
    })
    .await;
}

#[test]
fn the_images_build_is_given_every_target_that_the_manifest_names() {
    let (project, context) = (Path::new(env!("CARGO_MANIFEST_DIR")), tempfile::tempdir().unwrap());
    let ignore = include_str!("../../../.dockerignore");
    for kept in ignore.lines().filter_map(|line| line.strip_prefix('!')) {
        let link = context.path().join(kept);
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        symlink(project.join(kept), link).unwrap();
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1"]);
    let read = cargo.current_dir(&context).output().unwrap();
    assert!(read.status.success(), "{}", String::from_utf8_lossy(&read.stderr));
}
