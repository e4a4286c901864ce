//! Flat adjacency, and the plain walks over it.

use super::buckets::Buckets;

/// A word's place in its graph's alphabetical order.
pub(super) type Id = u32;

/// The distance of a word that a walk has not reached.
pub(super) const UNREACHED: u32 = u32::MAX;

/// Every word's neighbours, end to end in one array.
pub(super) struct Adjacency {
    starts: Vec<u32>,
    neighbours: Vec<Id>,
}

impl Adjacency {
    /// The caller has checked the number of edges, so that it fits the offsets.
    pub fn new(word_count: usize, buckets: &Buckets) -> Self {
        let mut starts = vec![0; word_count + 1];
        for bucket in buckets.iter() {
            for &id in bucket {
                starts[id as usize] += bucket.len() as u32 - 1;
            }
        }
        // Each entry becomes the end of its row, and moves to the start as the row fills backwards.
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut neighbours = vec![0; total as usize];
        for bucket in buckets.iter() {
            for &id in bucket {
                let start = &mut starts[id as usize];
                for &other in bucket.iter().filter(|&&other| other != id) {
                    *start -= 1;
                    neighbours[*start as usize] = other;
                }
            }
        }
        Self { starts, neighbours }
    }

    pub fn of(&self, id: Id) -> &[Id] {
        let id = id as usize;
        &self.neighbours[self.starts[id] as usize..self.starts[id + 1] as usize]
    }

    pub fn word_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn edge_count(&self) -> usize {
        self.neighbours.len() / 2
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&*self.starts) + size_of_val(&*self.neighbours)
    }

    /// Breadth-first search. It sets the distance of every word in the component of `source`, which
    /// must all be [`UNREACHED`], and leaves those words in `order`, the nearest first. It stops at
    /// `size` words, the most that the component can have, which spares most edges of a dense one.
    pub fn flood(&self, source: Id, size: usize, distances: &mut [u32], order: &mut Vec<Id>) {
        order.clear();
        order.push(source);
        distances[source as usize] = 0;
        let mut done = 0;
        while let Some(&id) = order.get(done)
            && order.len() < size
        {
            done += 1;
            let distance = distances[id as usize] + 1;
            for &next in self.of(id) {
                if distances[next as usize] == UNREACHED {
                    distances[next as usize] = distance;
                    order.push(next);
                }
            }
        }
    }

    /// Calls `visit` with the words of each component, in breadth-first order from its first word.
    pub fn for_each_component(&self, mut visit: impl FnMut(&[Id])) {
        let mut distances = vec![UNREACHED; self.word_count()];
        let mut members = Vec::new();
        for id in 0..self.word_count() {
            if distances[id] == UNREACHED {
                self.flood(id as Id, self.word_count(), &mut distances, &mut members);
                visit(&members);
            }
        }
    }
}
