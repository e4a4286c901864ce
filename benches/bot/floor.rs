//! The round trip of `/ladder`, against a bot that does nothing.

use ladderbot::words::Language;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

use crate::report::{Timings, heading, ms, ratio, row};
use crate::rig::{Engine, Program, Rig, contenders};

const ROUNDS: usize = 20;
const PER_ROUND: usize = 200;

/// The options of `/ladder` for seeded pairs of five letters.
pub fn questions(count: usize) -> Vec<Value> {
    let (graph, mut rng) = (Language::English.graph(5), StdRng::seed_from_u64(1));
    let pairs =
        std::iter::repeat_with(|| graph.draw_pair(&mut rng, None, false, |_, _| true).unwrap());
    pairs
        .take(count)
        .map(|(from, to)| json!({ "from": from.as_str(), "to": to.as_str() }))
        .collect()
}

pub async fn run() {
    let mut bots = Vec::new();
    for (program, engine) in [(Program::Floor, Engine::Sqlite)].into_iter().chain(contenders()) {
        bots.push((program.name(engine), Rig::start(program, engine, 1).await, Timings::default()));
    }
    // They take turns, so that a busy moment favours none.
    for questions in questions(ROUNDS * PER_ROUND).chunks(PER_ROUND) {
        for (_, rig, timings) in &mut bots {
            let ask = |index: usize| {
                rig.discord
                    .member("alice", rig.channels[0])
                    .command("ladder", questions[index].clone())
            };
            timings.0.extend(Timings::of(PER_ROUND, "→", ask).await.0);
        }
    }
    let floor = bots[0].2.median();
    heading(&["Bot", "Median", "Over the floor", "Ratio", "p99"]);
    for (name, _, timings) in &bots {
        let median = timings.median();
        row(&[
            name,
            &ms(median),
            &ms(median.saturating_sub(floor)),
            &ratio(median, floor),
            &ms(timings.percentile(99)),
        ]);
    }
}
