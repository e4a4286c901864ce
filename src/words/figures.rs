//! The shape of a graph, and its longest shortest ladder.

use std::collections::BTreeSet;

use super::adjacency::{Adjacency, Id, UNREACHED};
use super::{Graph, Word};

/// The most pairs that [`Figures::longest_pairs`] lists.
pub const MAX_LONGEST_PAIRS: usize = 10_000;

/// Exact figures of one [`Graph`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figures {
    /// Letters in each word.
    pub length: usize,
    /// Words.
    pub words: usize,
    /// Pairs of words one letter apart.
    pub edges: usize,
    /// Groups of words joined by ladders, counting each isolated word as one.
    pub components: usize,
    /// Words with no neighbour.
    pub isolated: usize,
    /// Words in the largest component.
    pub largest: usize,
    /// The highest par of any pair, or `None` if no pair has a ladder.
    pub longest_steps: Option<usize>,
    /// The pairs with that par, in alphabetical order: the first [`MAX_LONGEST_PAIRS`] of them.
    pub longest_pairs: Vec<(Word, Word)>,
    /// How many pairs have that par.
    pub longest_pair_count: u64,
}

impl Graph {
    /// Measures the graph. `progress` is told, now and then, how many more words are settled; the
    /// numbers add up to [`Graph::word_count`].
    pub fn figures(&self, mut progress: impl FnMut(usize)) -> Figures {
        let mut components: Vec<Vec<Id>> = Vec::new();
        let mut isolated = 0;
        self.adjacency.for_each_component(|members| match members {
            [_] => isolated += 1,
            _ => components.push(members.to_vec()),
        });
        progress(isolated);
        // A long ladder found early rules out the small components unsearched.
        components.sort_by_key(|members| std::cmp::Reverse(members.len()));
        let mut longest = Longest::new(&self.adjacency);
        for members in &components {
            longest.search(members, &mut progress);
        }
        let words = |&(a, b): &(Id, Id)| (self.word(a).clone(), self.word(b).clone());
        Figures {
            length: self.length,
            words: self.word_count(),
            edges: self.adjacency.edge_count(),
            components: components.len() + isolated,
            isolated,
            largest: components.first().map_or(isolated.min(1), Vec::len),
            longest_steps: (longest.moves as usize).checked_sub(1),
            longest_pairs: longest.pairs.iter().map(words).collect(),
            longest_pair_count: longest.pair_count,
        }
    }
}

/// Bounds on a word's eccentricity: its distance to the word farthest from it.
struct Candidate {
    id: Id,
    lower: u32,
    upper: u32,
}

/// The farthest pairs found so far.
struct Longest<'a> {
    adjacency: &'a Adjacency,
    moves: u32,
    pairs: BTreeSet<(Id, Id)>,
    pair_count: u64,
    searched: Vec<bool>,
    distances: Vec<u32>,
    order: Vec<Id>,
}

impl<'a> Longest<'a> {
    fn new(adjacency: &'a Adjacency) -> Self {
        Self {
            adjacency,
            moves: 0,
            pairs: BTreeSet::new(),
            pair_count: 0,
            searched: vec![false; adjacency.word_count()],
            distances: vec![UNREACHED; adjacency.word_count()],
            order: Vec::new(),
        }
    }

    /// Bounding eccentricities, after Takes and Kosters: a search from one word bounds every
    /// other's eccentricity, and a word whose upper bound is below the record needs no search.
    fn search(&mut self, members: &[Id], progress: &mut impl FnMut(usize)) {
        let upper = members.len() as u32 - 1;
        if upper < self.moves {
            return progress(members.len());
        }
        let candidate = |&id: &Id| Candidate { id, lower: 0, upper };
        let mut candidates: Vec<Candidate> = members.iter().map(candidate).collect();
        // Words on the fringe raise the record, and central ones lower the upper bounds.
        for from_fringe in [false, true].into_iter().cycle() {
            let degree = |c: &Candidate| self.adjacency.of(c.id).len();
            let next = if from_fringe {
                candidates.iter().max_by_key(|c| (c.upper, c.lower))
            } else {
                candidates.iter().max_by_key(|c| (std::cmp::Reverse(c.lower), degree(c)))
            };
            let Some(source) = next.map(|candidate| candidate.id) else {
                break;
            };
            let eccentricity = self.search_from(source, members.len());
            let before = candidates.len();
            candidates.retain_mut(|c| {
                let distance = self.distances[c.id as usize];
                c.lower = c.lower.max(distance).max(eccentricity - distance);
                c.upper = c.upper.min(eccentricity + distance);
                c.id != source && c.upper >= self.moves
            });
            progress(before - candidates.len());
        }
    }

    /// Records the pairs that `source` is an end of, and returns its eccentricity.
    fn search_from(&mut self, source: Id, component_size: usize) -> u32 {
        for &id in &self.order {
            self.distances[id as usize] = UNREACHED;
        }
        self.adjacency.flood(source, component_size, &mut self.distances, &mut self.order);
        self.searched[source as usize] = true;
        let distance = |id: &Id| self.distances[*id as usize];
        let eccentricity = self.order.last().map_or(0, distance);
        if eccentricity > self.moves {
            (self.moves, self.pair_count) = (eccentricity, 0);
            self.pairs.clear();
        }
        let farthest = self.order.iter().rev().take_while(|id| distance(id) == self.moves);
        for &other in farthest.filter(|&&id| !self.searched[id as usize]) {
            self.pair_count += 1;
            let pair = (source.min(other), source.max(other));
            if self.pairs.len() < MAX_LONGEST_PAIRS || self.pairs.last() > Some(&pair) {
                self.pairs.insert(pair);
            }
            if self.pairs.len() > MAX_LONGEST_PAIRS {
                self.pairs.pop_last();
            }
        }
        eccentricity
    }
}
