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

/// What a search knows of one word.
#[derive(Clone, Copy, Default)]
struct Mark {
    /// Marks of earlier searches are stale, which saves clearing them.
    epoch: u32,
    /// Moves from the start by the best way found.
    moves: u32,
    /// The rung before on that way.
    previous: Id,
}

/// Arrays that each thread reuses from search to search.
#[derive(Default)]
struct Scratch {
    epoch: u32,
    marks: Vec<Mark>,
    /// Open words with their moves, by priority: the current one and the two after it. One move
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
}

impl Search {
    /// Searches through the words that are `passable`.
    pub fn run(
        graph: &Graph,
        [start, goal]: [&End; 2],
        passable: impl Fn(Id) -> bool,
        wanted: Wanted,
    ) -> Self {
        let mut search = Self::new(graph.word_count());
        let target = Sketch::of(goal.word);
        let letters = |id: Id| graph.sketches[id as usize].distance(target);
        if let (Some(rows), Some(from), Some(to)) = (graph.landmarks.get(), start.id, goal.id) {
            let target = rows[to as usize];
            let estimate = |id: Id| rows[id as usize].bound(&target).max(letters(id));
            search.explore(
                graph,
                [start, goal],
                estimate(from),
                estimate,
                passable,
                wanted,
            );
        } else {
            let first = Sketch::of(start.word).distance(target);
            let expanded = search.explore(graph, [start, goal], first, letters, passable, wanted);
            if start.id.is_some() && goal.id.is_some() {
                graph.landmarks.charge(expanded, &graph.adjacency);
            }
        }
        search
    }

    /// Moves from the start to a word that the search reached. For a rung of a shortest ladder that
    /// was wanted it is exact.
    pub fn moves(&self, id: Id) -> Option<u32> {
        let mark = self.scratch.marks[id as usize];
        (mark.epoch == self.scratch.epoch).then_some(mark.moves)
    }

    /// The rungs of the way to `last`, from it back to the first.
    pub fn way_back(&self, last: Id) -> impl ExactSizeIterator<Item = Id> {
        let marks = &self.scratch.marks;
        let mut next = last;
        (0..marks[last as usize].moves).map(move |_| {
            let previous = marks[next as usize].previous;
            std::mem::replace(&mut next, previous)
        })
    }

    fn new(word_count: usize) -> Self {
        let mut scratch = SCRATCH.take();
        if scratch.epoch == u32::MAX {
            scratch = Scratch::default();
        }
        scratch.epoch += 1;
        if scratch.marks.len() < word_count {
            scratch.marks.resize(word_count, Mark::default());
        }
        scratch.open.iter_mut().for_each(Vec::clear);
        Self {
            scratch,
            last_rungs: Vec::new(),
        }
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
        let epoch = *epoch;
        if let Some(id) = start.id {
            marks[id as usize] = Mark {
                epoch,
                moves: 0,
                previous: id,
            };
        }
        let mut priority = first_estimate.max(1);
        let (mut rung, mut moves, mut neighbours) = (0, 0, &*start.neighbours);
        let mut expanded = 0;
        loop {
            expanded += 1;
            moves += 1;
            for &next in neighbours {
                let mark = &mut marks[next as usize];
                if (mark.epoch != epoch || moves < mark.moves) && passable(next) {
                    *mark = Mark {
                        epoch,
                        moves,
                        previous: rung,
                    };
                    let bucket = moves + estimate(next).max(1) - priority;
                    open[bucket as usize].push((next, moves));
                }
            }
            loop {
                // Last in, first out: among equals, the word nearest the goal goes first.
                if let Some(entry) = open[0].pop() {
                    (rung, moves) = entry;
                    if marks[rung as usize].moves < moves {
                        continue;
                    }
                    if moves + 1 < priority || !goal.neighbours.contains(&rung) {
                        break;
                    }
                    self.last_rungs.push(rung);
                    if wanted == Wanted::OneLadder {
                        return expanded;
                    }
                } else if self.last_rungs.is_empty() && open.iter().any(|b| !b.is_empty()) {
                    open.rotate_left(1);
                    priority += 1;
                } else {
                    return expanded;
                }
            }
            neighbours = graph.adjacency.of(rung);
        }
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        SCRATCH.set(std::mem::take(&mut self.scratch));
    }
}
