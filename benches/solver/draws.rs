//! Drawing fair puzzles from the built-in English list.

use std::time::Duration;

use ladderbot::words::Language;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::{heading, ms, race, time};

const DRAWS: usize = 500;

pub fn run() {
    heading(&["Length", "Easy", "Medium", "Hard", "Every pair refused"]);
    let mut rng = StdRng::seed_from_u64(0);
    for length in 3..=6 {
        let graph = Language::English.graph(length);
        let mut longest_refusal = Duration::ZERO;
        let cells = [2..=3, 4..=5, 6..=8].map(|par| {
            let mut draw = |accepted| graph.draw_fair(&mut rng, par.clone(), None, |_, _| accepted);
            let [refusal] = race(3, [&mut || assert_eq!(draw(false), None)]);
            longest_refusal = longest_refusal.max(refusal);
            let mut times: Vec<Duration> =
                (0..DRAWS).map(|_| time(|| draw(true).unwrap()).1).collect();
            times.sort();
            format!("{} / {}", ms(times[DRAWS / 2]), ms(times[DRAWS * 99 / 100]))
        });
        println!("| {length} | {} | {} |", cells.join(" | "), ms(longest_refusal));
    }
    println!("\nThe median and the 99th percentile of {DRAWS} draws.\n");
}
