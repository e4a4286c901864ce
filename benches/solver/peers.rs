//! Other crates' searches, on the same words and the same prebuilt adjacency.

use ladderbot::words::{Graph, Word};
use petgraph::graph::{NodeIndex, UnGraph};

/// A word's place in alphabetical order. The peers are spared looking words up.
pub type Id = u32;

pub struct Peers {
    /// Each word's letters, packed so that counting differences is as cheap as it can be.
    letters: Vec<[u8; 8]>,
    starts: Vec<usize>,
    neighbours: Vec<Id>,
    petgraph: UnGraph<(), ()>,
}

impl Peers {
    /// The words must be ASCII, of at most eight letters.
    pub fn new(graph: &Graph) -> Self {
        let mut peers = Self {
            letters: Vec::new(),
            starts: vec![0],
            neighbours: Vec::new(),
            petgraph: UnGraph::default(),
        };
        let id = |word: &Word| graph.words().binary_search(word).unwrap() as Id;
        for word in graph.words() {
            let mut letters = [0; 8];
            letters[..graph.length()].copy_from_slice(word.as_str().as_bytes());
            peers.letters.push(letters);
            peers.neighbours.extend(graph.neighbours(word).iter().map(id));
            peers.starts.push(peers.neighbours.len());
            let node = peers.petgraph.add_node(());
            for earlier in graph.neighbours(word).iter().filter(|other| *other < word) {
                peers.petgraph.add_edge(node, id(earlier).into(), ());
            }
        }
        peers
    }

    pub fn pathfinding_astar(&self, from: Id, to: Id) -> Option<Vec<Id>> {
        let successors = |id: &Id| self.neighbours(id).map(|next| (next, 1));
        let estimate = |&id: &Id| self.differing(id, to);
        let found = pathfinding::prelude::astar(&from, successors, estimate, |&id| id == to);
        found.map(|(path, _)| path)
    }

    pub fn pathfinding_bidirectional(&self, from: Id, to: Id) -> Option<Vec<Id>> {
        let neighbours = |id: &Id| self.neighbours(id);
        pathfinding::prelude::bfs_bidirectional(&from, &to, neighbours, neighbours)
    }

    pub fn petgraph_astar(&self, from: Id, to: Id) -> Option<Vec<NodeIndex>> {
        let estimate = |node: NodeIndex| self.differing(node.index() as Id, to);
        let is_goal = |node| node == NodeIndex::from(to);
        let found = petgraph::algo::astar(&self.petgraph, from.into(), is_goal, |_| 1, estimate);
        found.map(|(_, path)| path)
    }

    fn neighbours(&self, &id: &Id) -> impl Iterator<Item = Id> + use<'_> {
        let id = id as usize;
        self.neighbours[self.starts[id]..self.starts[id + 1]].iter().copied()
    }

    fn differing(&self, one: Id, other: Id) -> u32 {
        let pairs = self.letters[one as usize].iter().zip(&self.letters[other as usize]);
        pairs.map(|(a, b)| u32::from(a != b)).sum()
    }
}
