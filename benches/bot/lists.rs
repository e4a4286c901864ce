//! A thousand servers, each with edits of its own at four lengths.

use ladderbot::words::Language;
use serde_json::json;

use crate::report::{Timings, heading, ms, ratio, row};
use crate::rig::{Engine, Program, Rig};

const SERVERS: usize = 1000;
const LENGTHS: [usize; 4] = [4, 5, 6, 8];

pub async fn run() {
    let rig = Rig::start(Program::Ladderbot, Engine::Sqlite, SERVERS).await;
    let graphs = LENGTHS.map(|length| Language::English.graph(length));
    let mut timings = LENGTHS.map(|_| [Timings::default(), Timings::default()]);
    for (server, &channel) in rig.channels.iter().enumerate() {
        let moderator = rig.discord.moderator("alice", channel);
        for (graph, [before, after]) in graphs.iter().zip(&mut timings) {
            let ladder = || moderator.command("ladder", json!({ "length": graph.length() }));
            before.0.extend(Timings::of(1, "→", |_| ladder()).await.0);
            moderator
                .command("wordlist block", json!({ "words": graph.words()[server].as_str() }))
                .await
                .assert_says("Blocked 1 word");
            after.0.extend(Timings::of(1, "→", |_| ladder()).await.0);
        }
    }
    heading(&["Letters", "First `/ladder` after an edit", "p99", "Against one before it"]);
    for (length, [before, after]) in LENGTHS.iter().zip(&timings) {
        row(&[
            &length.to_string(),
            &ms(after.median()),
            &ms(after.percentile(99)),
            &ratio(after.median(), before.median()),
        ]);
    }
    println!("\nPeak memory: {} MB.", rig.peak_memory());
}
