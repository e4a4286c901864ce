//! 2,500 servers at a steady rate, at ten times that, at the most they can take, and for long.

use std::time::Duration;

use crate::crowd::{Crowd, Tally};
use crate::report::{heading, ms, row};
use crate::rig::{Engine, Program, Rig};

const SERVERS: usize = 2500;
const RATE: usize = 500;
/// Just under what SQLite sustains, so that nearly all of the million are answered.
const SOAK_RATE: usize = 700;
const COLUMNS: [&str; 10] = [
    "Run",
    "Sent a second",
    "Writes",
    "Shed",
    "Unanswered",
    "Median",
    "p99",
    "Slowest",
    "Scores kept",
    "Peak memory",
];

pub async fn steady() {
    heading(&COLUMNS);
    let runs =
        Engine::available().into_iter().map(|engine| (Program::Ladderbot, engine, engine.name()));
    for (program, engine, name) in
        runs.chain([(Program::WithLimiter, Engine::Sqlite, "SQLite, limiter on")])
    {
        let rig = Rig::start(program, engine, SERVERS).await;
        let mut crowd = Crowd::new(&rig);
        // In the first, every server's daily is drawn within about ten seconds.
        for minute in ["first minute", "second minute"] {
            measure(&format!("{name}, {minute}"), &rig, &mut crowd, RATE, 60).await;
        }
    }
}

pub async fn overload() {
    heading(&COLUMNS);
    for engine in Engine::available() {
        let rig = Rig::start(Program::Ladderbot, engine, SERVERS).await;
        let mut crowd = Crowd::new(&rig);
        measure(&format!("{}, overloaded", engine.name()), &rig, &mut crowd, 10 * RATE, 20).await;
        measure(&format!("{}, straight after", engine.name()), &rig, &mut crowd, RATE, 10).await;
    }
}

/// Raises the rate until a step sheds work or its p99 passes 100 ms.
pub async fn ceiling() {
    heading(&COLUMNS);
    for engine in Engine::available() {
        let rig = Rig::start(Program::Ladderbot, engine, SERVERS).await;
        let mut crowd = Crowd::new(&rig);
        // Long enough for every server to have drawn its daily.
        crowd.play(RATE, 30 * RATE).await;
        for rate in (RATE..=10 * RATE).step_by(RATE / 2) {
            let tally = measure(engine.name(), &rig, &mut crowd, rate, 10).await;
            if tally.shed + tally.unanswered > 0
                || tally.timings.percentile(99) > Duration::from_millis(100)
            {
                break;
            }
        }
    }
}

/// A million interactions, with the memory after each tenth.
pub async fn soak() {
    let rig = Rig::start(Program::WithLimiter, Engine::Sqlite, SERVERS).await;
    let mut crowd = Crowd::new(&rig);
    heading(&["Interactions", "Shed or unanswered", "Memory"]);
    for tenth in 1..=10 {
        let tally = crowd.play(SOAK_RATE, 100_000).await;
        row(&[
            &format!("{}", tenth * tally.sent),
            &(tally.shed + tally.unanswered).to_string(),
            &format!("{} MB", rig.memory()),
        ]);
    }
    let (kept, acknowledged) = crowd.scores_kept().await;
    println!("\n{kept} of {acknowledged} scores kept; peak memory {} MB.", rig.peak_memory());
}

async fn measure(
    name: &str,
    rig: &Rig,
    crowd: &mut Crowd<'_>,
    rate: usize,
    seconds: usize,
) -> Tally {
    let tally = crowd.play(rate, rate * seconds).await;
    let (kept, acknowledged) = crowd.scores_kept().await;
    let [median, p99, slowest] = [50, 99, 100].map(|percent| ms(tally.timings.percentile(percent)));
    row(&[
        name,
        &format!("{:.0}", tally.sent as f64 / tally.took.as_secs_f64()),
        &format!("{}%", (tally.writes * 100 + tally.sent / 2) / tally.sent),
        &tally.shed.to_string(),
        &tally.unanswered.to_string(),
        &median,
        &p99,
        &slowest,
        &format!("{kept} of {acknowledged}"),
        &format!("{} MB", rig.peak_memory()),
    ]);
    assert_eq!(kept, acknowledged, "an acknowledged score is lost or wrong");
    tally
}
