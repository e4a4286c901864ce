//! One shortest ladder, for seeded connected pairs of each length.

use std::hint::black_box;
use std::path::Path;
use std::time::Duration;

use ladderbot::words::{Edits, Graph};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::peers::{Id, Peers};
use crate::{ROUNDS, heading, loading, mb, ms, race, time};

const PAIRS: usize = 2_000;

/// Microseconds a query at one length.
struct Times {
    length: usize,
    quick: f64,
    friendliest: f64,
    pathfinding_astar: f64,
    bidirectional: f64,
    petgraph_astar: f64,
}

impl Times {
    fn faster_astar(&self) -> f64 {
        self.pathfinding_astar.min(self.petgraph_astar)
    }

    fn fastest_peer(&self) -> f64 {
        self.faster_astar().min(self.bidirectional)
    }

    fn speed_ups(&self) -> [f64; 3] {
        [
            self.fastest_peer() / self.quick,
            self.faster_astar() / self.quick,
            self.fastest_peer() / self.friendliest,
        ]
    }
}

pub fn run(path: &Path) {
    let list = loading::read_list(path);
    heading(&[
        "Length",
        "`quick_ladder`",
        "`ladder`",
        "pathfinding `astar`",
        "pathfinding `bfs_bidirectional`",
        "petgraph `astar`",
        "Index built in",
        "Index size",
    ]);
    let mut all = Vec::new();
    for length in 4..=8 {
        let graph = list.graph(length, &Edits::default()).unwrap();
        let ((), index_time) = time(|| graph.warm());
        let t = measure(&graph);
        let times =
            [t.quick, t.friendliest, t.pathfinding_astar, t.bidirectional, t.petgraph_astar];
        let times = times.map(|time| format!("{time:.1} µs")).join(" | ");
        println!("| {length} | {times} | {} | {} |", ms(index_time), mb(graph.index_bytes()));
        all.push(t);
    }

    println!();
    heading(&[
        "Length",
        "`quick_ladder` against the fastest peer",
        "against the faster A*",
        "`ladder` against the fastest peer",
    ]);
    let cells = |ratios: [f64; 3]| ratios.map(|ratio| format!("{ratio:.1}x")).join(" | ");
    for times in &all {
        println!("| {} | {} |", times.length, cells(times.speed_ups()));
    }
    let product = |column: usize| all.iter().map(|t| t.speed_ups()[column]).product::<f64>();
    let means = [0, 1, 2].map(|column| product(column).powf(1.0 / all.len() as f64));
    println!("| Geometric mean | {} |\n", cells(means));
}

fn measure(graph: &Graph) -> Times {
    let peers = Peers::new(graph);
    let pairs = connected_pairs(graph);
    let word = |id: Id| &graph.words()[id as usize];
    let quick = |from, to| graph.quick_ladder(word(from), word(to)).map(|l| l.words().len());
    let friendliest = |from, to| graph.ladder(word(from), word(to)).map(|l| l.words().len());
    let astar = |from, to| peers.pathfinding_astar(from, to).map(|path| path.len());
    let both_ways = |from, to| peers.pathfinding_bidirectional(from, to).map(|path| path.len());
    let petgraph = |from, to| peers.petgraph_astar(from, to).map(|path| path.len());
    let searches: [&dyn Fn(Id, Id) -> Option<usize>; 5] =
        [&quick, &friendliest, &astar, &both_ways, &petgraph];

    for &(from, to) in &pairs {
        let lengths = searches.map(|search| search(from, to));
        let agree = lengths.iter().all(|length| *length == lengths[0]);
        assert!(agree, "{} {}: {lengths:?}", word(from), word(to));
    }
    let pairs = &pairs;
    let mut batches = searches.map(|search| {
        move || {
            for &(from, to) in pairs {
                black_box(search(from, to));
            }
        }
    });
    let best = race(ROUNDS, batches.each_mut().map(|batch| batch as &mut dyn FnMut()));
    let each = |batch: Duration| batch.as_secs_f64() * 1e6 / PAIRS as f64;
    let [quick, friendliest, pathfinding_astar, bidirectional, petgraph_astar] = best.map(each);
    Times {
        length: graph.length(),
        quick,
        friendliest,
        pathfinding_astar,
        bidirectional,
        petgraph_astar,
    }
}

/// Pairs drawn evenly from all that have a ladder.
fn connected_pairs(graph: &Graph) -> Vec<(Id, Id)> {
    let mut rng = StdRng::seed_from_u64(graph.length() as u64);
    let words = graph.words();
    let mut id = || rng.random_range(0..words.len());
    std::iter::repeat_with(|| (id(), id()))
        .filter(|&(from, to)| graph.ladder(&words[from], &words[to]).is_some())
        .map(|(from, to)| (from as Id, to as Id))
        .take(PAIRS)
        .collect()
}
