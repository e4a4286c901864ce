//! Searches and graph figures, held to plain breadth-first search on seeded random lists.

use std::collections::BTreeSet;

use ladderbot::game::check;
use ladderbot::words::{Graph, Ladder, Language, MAX_LONGEST_PAIRS, Word};
use num_bigint::BigUint;

use crate::oracle::{self, Sample, adjacent, moves_from, shortest_ladders, word, words};

fn spelled(ladder: Option<Ladder>) -> Option<Vec<Word>> {
    ladder.map(|ladder| ladder.words().to_vec())
}

fn friendliest(sample: &Sample, rungs: &[Word], from: &Word, to: &Word) -> Option<Vec<Word>> {
    let uncommon = |ladder: &Vec<Word>| {
        let between = ladder[1..ladder.len() - 1].iter();
        between.filter(|word| !sample.common.contains(word)).count()
    };
    shortest_ladders(rungs, from, to).into_iter().min_by_key(uncommon)
}

/// Calls `test` with many pairs on many lists, before the index is built and after.
fn for_random_pairs(test: impl Fn(&Sample, &Graph, &Word, &Word, &str)) {
    for seed in 0..150 {
        let mut sample = Sample::new(seed);
        let warm = sample.graph();
        warm.warm();
        for _ in 0..8 {
            let (from, to) = (sample.any_word(), sample.any_word());
            for (graph, state) in [(&sample.graph(), "cold"), (&warm, "warm")] {
                test(&sample, graph, &from, &to, &format!("seed {seed}, {state}: {from} {to}"));
            }
        }
    }
}

#[test]
fn ladders_are_shortest_then_friendliest_then_alphabetical() {
    for_random_pairs(|sample, graph, from, to, case| {
        let expected = friendliest(sample, &sample.all, from, to);
        assert_eq!(spelled(graph.ladder(from, to)), expected, "{case}");
        let expected = friendliest(sample, &sample.common, from, to);
        assert_eq!(spelled(graph.common_ladder(from, to)), expected, "{case}");
    });
}

#[test]
fn avoided_words_are_never_rungs() {
    for_random_pairs(|sample, graph, from, to, case| {
        let rungs: Vec<Word> = sample.all.chunks(4).flat_map(|four| &four[1..]).cloned().collect();
        let ladder = graph.ladder_avoiding(from, to, |word| !rungs.contains(word));
        assert_eq!(spelled(ladder), friendliest(sample, &rungs, from, to), "{case}");
    });
}

#[test]
fn a_quick_ladder_is_one_of_the_shortest() {
    for_random_pairs(|sample, graph, from, to, case| {
        let expected = shortest_ladders(&sample.all, from, to);
        match spelled(graph.quick_ladder(from, to)) {
            Some(ladder) => assert!(expected.contains(&ladder), "{case}"),
            None => assert!(expected.is_empty(), "{case}"),
        }
    });
}

#[test]
fn all_ladders_are_counted_listed_and_layered() {
    for_random_pairs(|sample, graph, from, to, case| {
        let expected = shortest_ladders(&sample.all, from, to);
        let Some(ladders) = graph.all_ladders(from, to) else {
            return assert!(expected.is_empty(), "{case}");
        };
        assert_eq!(*ladders.count(), expected.len().into(), "{case}");
        assert_eq!(ladders.steps(), expected[0].len() - 2, "{case}");
        for skip in [0, 1, expected.len() / 2, expected.len()] {
            let listed = ladders.iter_from(skip as u64).map(|l| l.words().to_vec());
            assert_eq!(listed.collect::<Vec<_>>(), expected[skip..], "{case}");
        }
        let layer = |at: usize| BTreeSet::from_iter(expected.iter().map(|l| l[at].clone()));
        let layers = (0..expected[0].len()).map(|at| Vec::from_iter(layer(at)));
        assert_eq!(ladders.layers(), layers.collect::<Vec<_>>(), "{case}");
    });
}

#[test]
fn neighbours_are_the_words_one_letter_away() {
    for_random_pairs(|sample, graph, from, _, case| {
        let expected = sample.all.iter().filter(|word| adjacent(from, word)).cloned();
        assert_eq!(graph.neighbours(from), expected.collect::<Vec<_>>(), "{case}");
    });
}

#[test]
fn figures_agree_with_a_search_from_every_word() {
    for seed in 0..150 {
        let sample = Sample::new(seed);
        let reach: Vec<_> = sample.all.iter().map(|word| moves_from(&sample.all, word)).collect();
        let mut pairs = Vec::new();
        for (from, reached) in sample.all.iter().zip(&reach) {
            let later = reached.iter().filter(|(to, _)| from < **to);
            pairs.extend(later.map(|(&to, moves)| (moves - 1, (from.clone(), to.clone()))));
        }
        let longest = pairs.iter().map(|(steps, _)| *steps).max();
        let with = |wanted| pairs.iter().filter(move |(steps, _)| Some(*steps) == wanted);
        let components: BTreeSet<_> = reach.iter().map(|reached| reached.keys().next()).collect();
        let sizes = reach.iter().map(|reached| reached.len());

        let mut settled = 0;
        let figures = sample.graph().figures(|words| settled += words);
        assert_eq!((figures.words, settled), (sample.all.len(), sample.all.len()), "seed {seed}");
        assert_eq!(figures.edges, with(Some(0)).count(), "seed {seed}");
        assert_eq!(figures.components, components.len(), "seed {seed}");
        assert_eq!(figures.isolated, sizes.clone().filter(|&size| size == 1).count());
        assert_eq!(figures.largest, sizes.max().unwrap_or(0), "seed {seed}");
        assert_eq!(figures.longest_steps, longest, "seed {seed}");
        let farthest: Vec<_> = with(longest).map(|(_, pair)| pair.clone()).collect();
        assert_eq!(figures.longest_pair_count, farthest.len() as u64, "seed {seed}");
        assert_eq!(figures.longest_pairs, farthest, "seed {seed}");
    }
}

#[test]
fn a_flood_of_longest_pairs_is_counted_whole_and_listed_in_part() {
    let letters = || 'a'..='m';
    let square = letters().flat_map(|a| letters().map(move |b| word(&format!("{a}{b}"))));
    let figures = oracle::graph(&square.collect::<Vec<_>>(), &[]).figures(|_| ());
    assert_eq!(figures.longest_pair_count, 13 * 13 * 12 * 12 / 2);
    assert_eq!(figures.longest_pairs.len(), MAX_LONGEST_PAIRS);
    assert_eq!(figures.longest_pairs[0], (word("aa"), word("bb")));
}

#[test]
fn the_built_in_list_has_the_known_pars() {
    let known = [
        ("tree", "fled", 2),
        ("dive", "name", 2),
        ("peace", "slate", 2),
        ("house", "gorge", 2),
        ("pole", "fast", 3),
    ];
    for (from, to, steps) in known {
        let graph = Language::English.graph(from.len());
        let ladder = graph.ladder(&word(from), &word(to)).unwrap();
        assert_eq!(ladder.steps(), steps, "{from} {to}");
        assert_eq!(check(&graph, ladder.words()), []);
    }
}

#[test]
fn the_index_changes_no_answer_on_real_words() {
    let warm = Language::English.graph(5);
    warm.warm();
    let cold = Language::English.list().graph(5, &Default::default()).unwrap();
    let all = warm.words();
    // Enough searches that the cold graph builds its own index part of the way through.
    for (from, to) in all.iter().step_by(11).zip(all.iter().rev().step_by(7)) {
        let ladder = cold.ladder(from, to);
        assert_eq!(warm.ladder(from, to), ladder);
        let quick = warm.quick_ladder(from, to);
        assert_eq!(quick.map(|l| l.steps()), ladder.map(|l| l.steps()));
    }
}

#[test]
fn unusable_ends_have_no_ladder() {
    let graph = oracle::graph(&words("cat cot cog"), &[]);
    for (from, to) in [("cat", "cat"), ("cat", "coat"), ("at", "it"), ("coat", "cost")] {
        assert_eq!(graph.ladder(&word(from), &word(to)), None);
        assert!(graph.all_ladders(&word(from), &word(to)).is_none());
    }
}

#[test]
fn a_search_may_start_another() {
    let graph = oracle::graph(&words("cat cot cog dog cut"), &[]);
    let (cat, dog) = (word("cat"), word("dog"));
    let ladder = graph.ladder_avoiding(&cat, &dog, |rung| graph.ladder(rung, &dog).is_none());
    assert_eq!(spelled(ladder), Some(words("cat cot cog dog")));
}

#[test]
fn a_ladder_may_have_thousands_of_steps() {
    let chain = oracle::chain(5_000);
    let graph = oracle::graph(&chain, &[]);
    let (from, to) = (&chain[0], &chain[4_999]);
    assert_eq!(graph.ladder(from, to).unwrap().words(), chain);
    assert_eq!(graph.quick_ladder(from, to).unwrap().words(), chain);
    assert_eq!(graph.all_ladders(from, to).unwrap().iter().count(), 1);
    assert_eq!(graph.figures(|_| ()).longest_steps, Some(4_998));
}

#[test]
fn counts_are_exact_beyond_any_machine_word() {
    let (from, to, list) = oracle::diamonds(200);
    let graph = oracle::graph(&list, &[]);
    let ladders = graph.all_ladders(&from, &to).unwrap();
    assert_eq!(*ladders.count(), BigUint::from(2_u8).pow(200));
    let far: Vec<Ladder> = ladders.iter_from(u64::MAX - 1).take(3).collect();
    assert!(far[0].words() < far[1].words() && far[1].words() < far[2].words());
    assert_eq!(ladders.iter_from(u64::MAX).next().as_ref(), Some(&far[1]));
    assert_eq!(check(&graph, far[2].words()), []);
}
