//! All shortest ladders between two words: counted exactly, listed lazily.

use num_bigint::BigUint;

use super::shortest_dag::{GOAL, Node, START, ShortestDag};
use super::{Ladder, Word};

/// Every shortest ladder between two words. Its size follows the number of words that they use,
/// not the number of ladders.
#[derive(Clone, Debug)]
pub struct Ladders {
    forks: Vec<Fork>,
    steps: usize,
    count: BigUint,
}

#[derive(Clone, Debug)]
struct Fork {
    word: Word,
    /// Moves to the goal.
    height: usize,
    /// The ways on, in alphabetical order.
    next: Vec<Node>,
    /// The ladders from here to the goal. It saturates, far above any index.
    ways: u128,
}

impl Ladders {
    pub(super) fn new(dag: &ShortestDag) -> Self {
        let fork = |node| Fork {
            word: dag.word(node).clone(),
            height: 0,
            next: Vec::new(),
            ways: (node == GOAL).into(),
        };
        let mut forks: Vec<Fork> = (0..dag.node_count()).map(fork).collect();
        let mut uses = vec![0_usize; forks.len()];
        for &(from, to) in &dag.links {
            forks[from].height = forks[to].height + 1;
            forks[from].ways = forks[from].ways.saturating_add(forks[to].ways);
            forks[from].next.push(to);
            uses[to] += 1;
        }
        for fork in &mut forks {
            fork.next.sort_unstable_by_key(|&node| dag.word(node));
        }

        // Exact counts can be long, so each is dropped after its last use.
        let mut counts = vec![BigUint::ZERO; forks.len()];
        counts[GOAL] = 1_u8.into();
        for &(from, to) in &dag.links {
            let onward = std::mem::take(&mut counts[to]);
            counts[from] += &onward;
            uses[to] -= 1;
            if uses[to] > 0 {
                counts[to] = onward;
            }
        }
        Self { steps: forks[START].height - 1, count: counts.swap_remove(START), forks }
    }

    /// The number of words between the ends of each ladder.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The exact number of ladders.
    pub fn count(&self) -> &BigUint {
        &self.count
    }

    /// The ladders, in alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = Ladder> + '_ {
        self.iter_from(0)
    }

    /// The ladders from the one at `index` on, which is found by counting and not by listing.
    pub fn iter_from(&self, index: u64) -> impl Iterator<Item = Ladder> + '_ {
        (u128::from(index)..self.forks[START].ways).map(|index| self.nth(index))
    }

    /// The words at each distance from the start, in alphabetical order, with the ends as the first
    /// and last layers. Words of consecutive layers follow each other in some ladder exactly when
    /// they differ by one letter.
    pub fn layers(&self) -> Vec<Vec<Word>> {
        let mut layers = vec![Vec::new(); self.steps + 2];
        for fork in &self.forks {
            layers[self.steps + 1 - fork.height].push(fork.word.clone());
        }
        layers.iter_mut().for_each(|layer| layer.sort_unstable());
        layers
    }

    fn nth(&self, mut index: u128) -> Ladder {
        let forks = std::iter::successors(Some(&self.forks[START]), |fork| {
            let mut ways_on = fork.next.iter().map(|&node| &self.forks[node]);
            ways_on.find(|next| {
                let holds_it = index < next.ways;
                if !holds_it {
                    index -= next.ways;
                }
                holds_it
            })
        });
        Ladder::new(forks.map(|fork| fork.word.clone()).collect())
    }
}
