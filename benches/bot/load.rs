//! 2,500 servers at a steady rate, at the most they can take and twice that, and for long.

use std::time::Duration;

use crate::crowd::{Crowd, Tally};
use crate::report::{heading, ms, row};
use crate::rig::{Engine, Program, Rig, contenders};

const SERVERS: usize = 2500;
const RATE: usize = 500;
const SOAK_RATE: usize = 2000;
/// The rates that are tried, until two in a row fail.
const RATES: [usize; 14] =
    [500, 750, 1000, 1250, 1500, 2000, 2500, 3000, 3500, 4000, 5000, 6000, 7000, 8000];
const STEP_SECONDS: usize = 5;

const COLUMNS: [&str; 11] = [
    "Run",
    "Sent a second",
    "Served a second",
    "Writes",
    "Shed",
    "Unanswered",
    "Median",
    "p99",
    "Slowest",
    "Scores kept",
    "Peak memory",
];

/// The first minute, in whose first ten seconds every server's daily is drawn.
pub async fn cold() {
    heading(&COLUMNS);
    for (program, engine) in
        contenders().into_iter().chain([(Program::WithLimiter, Engine::Sqlite)])
    {
        let rig = Rig::start(program, engine, SERVERS).await;
        measure(&program.name(engine), &rig, &mut Crowd::new(&rig), RATE, 60).await;
    }
}

/// Raises the rate until work is shed or the p99 passes 100 ms, and then sends twice the highest.
pub async fn ceiling() {
    heading(&COLUMNS);
    for (program, engine) in contenders() {
        let (name, rig) = (program.name(engine), Rig::start(program, engine, SERVERS).await);
        let (mut crowd, mut highest, mut failures) = (Crowd::new(&rig), RATE, 0);
        // Long enough for every server to have drawn its daily.
        crowd.play(RATE, 15 * RATE).await;
        for rate in RATES {
            let tally = measure(&name, &rig, &mut crowd, rate, STEP_SECONDS).await;
            let is_quick = tally.timings.percentile(99) <= Duration::from_millis(100);
            if tally.shed + tally.unanswered == 0 && is_quick {
                (highest, failures) = (rate, 0);
            } else if failures == 1 {
                break;
            } else {
                failures += 1;
            }
        }
        measure(&format!("{name}, twice {highest}"), &rig, &mut crowd, 2 * highest, 10).await;
        measure(&format!("{name}, straight after"), &rig, &mut crowd, RATE, STEP_SECONDS).await;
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
    let served = tally.sent - tally.shed - tally.unanswered;
    row(&[
        name,
        &format!("{:.0}", tally.sent as f64 / tally.sending.as_secs_f64()),
        &format!("{:.0}", served as f64 / tally.serving.as_secs_f64()),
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
