//! Many dailies due at one moment, and a challenge's results in the middle of them.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::report::{heading, ms, row};
use crate::rig::{Engine, Program, Rig};

const SERVERS: usize = 1000;

pub async fn run() {
    heading(&[
        "Database",
        "Dailies drawn and posted",
        "A second",
        "Results posted meanwhile, after",
    ]);
    for engine in Engine::available() {
        let rig = Rig::start(Program::Ladderbot, engine, SERVERS + 1).await;
        let (racing, dailies) = rig.channels.split_first().unwrap();
        let moderator = rig.discord.moderator("alice", *racing);
        moderator.command("challenge start", json!({ "seconds": 600 })).await;
        rig.discord.wait_for_post(*racing, "Challenge").await;

        let due = dailies.iter().map(|channel| {
            let server = channel.server.unwrap();
            format!(
                "UPDATE servers SET daily_channel = {} WHERE id = {server};
                 INSERT INTO jobs (name, kind, server_id, priority, due_at) VALUES ('turn:{server}:0:0', 'turn', {server}, 1, 0);",
                channel.id
            )
        });
        let begin = if engine == Engine::Sqlite { "BEGIN IMMEDIATE" } else { "BEGIN" };
        rig.execute(format!("{begin}; {} COMMIT;", due.collect::<String>())).await;
        let start = Instant::now();

        tokio::time::sleep(Duration::from_secs(10)).await;
        let stopped = Instant::now();
        moderator.run("challenge stop").await;
        rig.discord.wait_for_post(*racing, "Results").await;
        let results = stopped.elapsed();
        for channel in dailies {
            rig.discord.wait_for_post(*channel, "Daily #1").await;
        }
        let took = start.elapsed().as_secs_f64();
        row(&[
            engine.name(),
            &format!("{SERVERS} in {took:.1} s"),
            &format!("{:.1}", SERVERS as f64 / took),
            &ms(results),
        ]);
    }
}
