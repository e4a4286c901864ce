//! A* over rungs, with a queue of three buckets.
//!
//! The search runs from the neighbours of one end to the neighbours of the other, so the ends
//! themselves need not be in the graph.

use std::cell::Cell;

use super::Graph;
use super::adjacency::Id;
use super::graph::End;
use super::sketch::Sketch;

thread_local! {
    static SCRATCH: Cell<Scratch> = Cell::default();
}

/// Arrays that each thread reuses from search to search.
#[derive(Default)]
struct Scratch {
    /// Each search counts its moves up from an epoch so far below the last that all older marks
    /// look like worse ways. That saves clearing them.
    epoch: u32,
    /// For each word, the epoch plus the moves of the best way to it so far.
    marks: Vec<u32>,
    /// Open words with their marks, by priority: the current one and the two after it. One move
    /// changes the estimate by at most one, so no other priority can arise.
    open: [Vec<(Id, u32)>; 3],
}

/// How much of the answer a search must find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    OneLadder,
    EveryLadder,
}

/// A finished search between two ends that are not neighbours.
pub(super) struct Search {
    scratch: Scratch,
    /// The last rungs of the shortest ladders found: none if there is no ladder.
    pub last_rungs: Vec<Id>,
    /// The steps of those ladders.
    pub steps: u32,
}

impl Search {
    /// Searches through the words that are `passable`.
    pub fn run(
        graph: &Graph,
        ends @ [start, goal]: [&End; 2],
        passable: impl Fn(Id) -> bool,
        wanted: Wanted,
    ) -> Self {
        let mut search = Self::new(graph.word_count());
        let target = Sketch::of(goal.word);
        let letters = |id: Id| graph.sketches[id as usize].distance(target);
        if let (Some(rows), Some(from), Some(to)) = (graph.landmarks.get(), start.id, goal.id) {
            let target = &rows[to as usize];
            let estimate = |id: Id| letters(id).max(rows[id as usize].bound(target).into());
            search.explore(graph, ends, estimate(from), estimate, passable, wanted);
        } else {
            let first = Sketch::of(start.word).distance(target);
            let expanded = search.explore(graph, ends, first, letters, passable, wanted);
            if start.id.is_some() && goal.id.is_some() {
                graph.landmarks.charge(expanded, &graph.adjacency);
            }
        }
        search
    }

    /// Those of `ids` that the search reached in so many moves.
    pub fn reached_in(&self, moves: u32, ids: &[Id]) -> impl Iterator<Item = Id> {
        let Scratch { epoch, marks, .. } = &self.scratch;
        let mark = epoch + moves;
        ids.iter().copied().filter(move |&id| marks[id as usize] == mark)
    }

    fn new(word_count: usize) -> Self {
        let mut scratch = SCRATCH.take();
        // Room for the longest possible way, and for an estimate on top of it.
        let most_moves = word_count as u32 + u32::from(u8::MAX) + 2;
        if scratch.epoch < most_moves {
            scratch.epoch = u32::MAX;
            scratch.marks.clear();
        }
        scratch.epoch -= most_moves;
        if scratch.marks.len() < word_count {
            scratch.marks.resize(word_count, u32::MAX);
        }
        scratch.open.iter_mut().for_each(Vec::clear);
        Self { scratch, last_rungs: Vec::new(), steps: 0 }
    }

    /// Returns the number of words expanded.
    fn explore(
        &mut self,
        graph: &Graph,
        [start, goal]: [&End; 2],
        first_estimate: u32,
        estimate: impl Fn(Id) -> u32,
        passable: impl Fn(Id) -> bool,
        wanted: Wanted,
    ) -> usize {
        let Scratch { epoch, marks, open } = &mut self.scratch;
        if let Some(id) = start.id {
            marks[id as usize] = *epoch;
        }
        // The goal is never opened, so every word that is has at least one move left.
        let mut priority = *epoch + first_estimate.max(1);
        let (mut neighbours, mut mark) = (&*start.neighbours, *epoch + 1);
        let mut expanded = 0;
        loop {
            expanded += 1;
            for &id in neighbours {
                if mark < marks[id as usize] && passable(id) {
                    marks[id as usize] = mark;
                    let bucket = mark + estimate(id).max(1) - priority;
                    open[bucket as usize].push((id, mark));
                }
            }
            (neighbours, mark) = loop {
                // Last in, first out: among equals, the word nearest the goal goes first.
                let Some((id, mark)) = open[0].pop() else {
                    if !self.last_rungs.is_empty() || open.iter().all(Vec::is_empty) {
                        return expanded;
                    }
                    open.rotate_left(1);
                    priority += 1;
                    continue;
                };
                if marks[id as usize] < mark {
                    continue;
                }
                if mark + 1 < priority || !goal.neighbours.contains(&id) {
                    break (graph.adjacency.of(id), mark + 1);
                }
                self.last_rungs.push(id);
                self.steps = mark - *epoch;
                if wanted == Wanted::OneLadder {
                    return expanded;
                }
            };
        }
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        SCRATCH.set(std::mem::take(&mut self.scratch));
    }
}
