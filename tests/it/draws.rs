//! Random pairs: fair, varied, and found whenever one exists.

use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;

use ladderbot::words::{Graph, Language, Puzzle, Word};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::oracle::{self, Sample, moves_from, word, words};

type Pairs = BTreeSet<(Word, Word)>;

fn unordered(one: &Word, other: &Word) -> (Word, Word) {
    (one.min(other).clone(), one.max(other).clone())
}

fn fair_pairs(sample: &Sample, starts: &[Word], pars: &RangeInclusive<usize>) -> Pairs {
    let mut pairs = Pairs::new();
    for start in starts {
        let best = moves_from(&sample.all, start);
        for (goal, moves) in moves_from(&sample.common, start) {
            if goal != start && moves == best[goal] && pars.contains(&(moves - 1)) {
                pairs.insert(unordered(start, goal));
            }
        }
    }
    pairs
}

fn assert_fair(graph: &Graph, Puzzle { start, goal, par }: &Puzzle) {
    assert_eq!(graph.ladder(start, goal).unwrap().steps(), *par, "{start} {goal}");
    assert_eq!(graph.common_ladder(start, goal).unwrap().steps(), *par, "{start} {goal}");
}

/// Draws without repeating a pair until there is none left.
fn draw_all(graph: &Graph, pars: &RangeInclusive<usize>, anchors: Option<&[Word]>) -> Pairs {
    let mut rng = StdRng::seed_from_u64(1);
    let mut drawn = Pairs::new();
    while let Some(puzzle) = graph.draw_fair(&mut rng, pars.clone(), anchors, |start, goal| {
        !drawn.contains(&unordered(start, goal))
    }) {
        assert_fair(graph, &puzzle);
        assert!(drawn.insert(unordered(&puzzle.start, &puzzle.goal)));
    }
    drawn
}

#[test]
fn exactly_the_fair_pairs_are_drawn_and_counted() {
    for seed in 0..80 {
        let mut sample = Sample::new(seed);
        let graph = sample.graph();
        let pars = [0..=0, 2..=3, 4..=8][seed as usize % 3].clone();
        let expected = fair_pairs(&sample, &sample.common, &pars);
        assert_eq!(draw_all(&graph, &pars, None), expected, "seed {seed}");
        assert_eq!(graph.count_fair(pars.clone(), None, usize::MAX), expected.len());
        assert_eq!(graph.count_fair(pars.clone(), None, 3), expected.len().min(3));

        let mut anchors: Vec<Word> = (0..8).map(|_| sample.any_word()).collect();
        let expected = fair_pairs(&sample, &anchors, &pars);
        anchors.push(word("another"));
        assert_eq!(draw_all(&graph, &pars, Some(&anchors)), expected, "seed {seed}");
        assert_eq!(graph.count_fair(pars, Some(&anchors), usize::MAX), expected.len());
    }
}

#[test]
fn the_last_unused_pair_of_a_built_in_list_is_found() {
    let mut rng = StdRng::seed_from_u64(2);
    for language in Language::ALL {
        for (length, pars) in [(3, 2..=3), (4, 2..=3), (4, 4..=5), (4, 6..=8)] {
            let graph = language.graph(length);
            let last = graph.draw_fair(&mut rng, pars.clone(), None, |_, _| true).unwrap();
            let is_last = |start: &Word, goal: &Word| (start, goal) == (&last.start, &last.goal);
            assert_eq!(graph.draw_fair(&mut rng, pars, None, is_last).as_ref(), Some(&last));
        }
    }
}

#[test]
fn puzzles_are_varied_and_have_plain_ends() {
    let graph = Language::English.graph(5);
    let mut rng = StdRng::seed_from_u64(3);
    let mut uses: HashMap<Word, usize> = HashMap::new();
    for _ in 0..300 {
        let puzzle = graph.draw_fair(&mut rng, 4..=5, None, |_, _| true).unwrap();
        assert_fair(&graph, &puzzle);
        for end in [puzzle.start, puzzle.goal] {
            assert!(graph.is_common(&end));
            let stem = end.as_str().strip_suffix('s').filter(|stem| !stem.ends_with('s'));
            assert!(!stem.is_some_and(|stem| Language::English.graph(4).is_common(&word(stem))));
            *uses.entry(end).or_default() += 1;
        }
    }
    assert!(uses.len() > 300 && uses.values().all(|&count| count < 12), "{uses:?}");
}

#[test]
fn plurals_serve_when_nothing_else_does() {
    let graph = oracle::graph(&words("cats cots dots dogs"), &[]);
    assert_eq!(draw_all(&graph, &(2..=3), None), [(word("cats"), word("dogs"))].into());
}

#[test]
fn an_anchor_stands_at_either_end() {
    let graph = Language::English.graph(4);
    let anchors = words("zold");
    let mut rng = StdRng::seed_from_u64(4);
    let mut draw = || graph.draw_fair(&mut rng, 2..=3, Some(&anchors), |_, _| true).unwrap();
    let sides = (0..20).map(|_| draw()).map(|p| (p.start == anchors[0], p.goal == anchors[0]));
    assert_eq!(BTreeSet::from_iter(sides), [(true, false), (false, true)].into());
}

#[test]
fn a_drawn_pair_has_a_ladder_and_is_adjacent_only_if_it_must_be() {
    for seed in 0..150 {
        let mut sample = Sample::new(seed);
        let graph = sample.graph();
        let common_only = seed % 2 == 0;
        let from = (seed % 3 == 0).then(|| sample.any_word());
        let rungs = if common_only { &sample.common } else { &sample.all };
        let starts = from.as_ref().map_or(&sample.common[..], std::slice::from_ref);
        let mut moves = HashMap::new();
        for start in starts {
            let reached = moves_from(rungs, start).into_iter();
            let goals = reached.filter(|(goal, _)| *goal != start && sample.common.contains(goal));
            moves.extend(goals.map(|(goal, moves)| ((start.clone(), goal.clone()), moves)));
        }
        match graph.draw_pair(&mut sample.rng, from.as_ref(), common_only, |_, _| true) {
            Some(pair) => assert!(moves[&pair] > 1 || moves.values().all(|&m| m == 1), "{seed}"),
            None => assert!(moves.is_empty(), "seed {seed}"),
        }
        assert_eq!(
            graph.draw_pair(&mut sample.rng, from.as_ref(), common_only, |_, _| false),
            None
        );
    }
}

#[test]
fn neighbours_are_drawn_from_a_large_list_that_has_nothing_else() {
    let letter = |index: u32| char::from_u32(0x4e00 + index).unwrap();
    let stems = (0..250).flat_map(|a| (0..250).map(move |b| [a, a, b, b].map(letter)));
    let twins = stems.flat_map(|stem| {
        ['x', 'y'].map(|last| word(&format!("{}{last}", String::from_iter(stem))))
    });
    let graph = oracle::graph(&twins.collect::<Vec<_>>(), &[]);
    let mut rng = StdRng::seed_from_u64(5);
    let (from, to) = graph.draw_pair(&mut rng, None, false, |_, _| true).unwrap();
    assert_eq!(from.distance(&to), Some(1));
}
