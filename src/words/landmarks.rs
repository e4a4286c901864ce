//! The search index: every word's distance to a few landmarks of its component.
//!
//! Two words are at least as far apart as their distances to any landmark differ.

use std::sync::atomic::{AtomicUsize, Ordering};

use once_cell::sync::OnceCell;

use super::adjacency::{Adjacency, Id, UNREACHED};

const LANDMARKS: usize = 64;

/// In a smaller component a search costs too little to need landmarks.
const SMALLEST_COMPONENT: usize = 16;

/// One word's distances, in one cache line. They stop at 255, which keeps the bound consistent.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row([u8; LANDMARKS]);

impl Row {
    /// A lower bound on the moves between two words of one component.
    ///
    /// On its own it compiles to a few vector instructions on bytes. Inlined, it is widened to
    /// 32-bit lanes and takes several times as long.
    #[inline(never)]
    pub fn bound(&self, other: &Row) -> u8 {
        let gaps = self.0.iter().zip(&other.0).map(|(a, b)| a.abs_diff(*b));
        gaps.fold(0, u8::max)
    }
}

/// An index that is built only once the searches made without it have cost as much as it does.
#[derive(Default)]
pub(super) struct LazyLandmarks {
    rows: OnceCell<Vec<Row>>,
    words_expanded: AtomicUsize,
}

impl LazyLandmarks {
    pub fn heap_bytes(adjacency: &Adjacency) -> usize {
        adjacency.word_count() * size_of::<Row>()
    }

    pub fn get(&self) -> Option<&[Row]> {
        self.rows.get().map(Vec::as_slice)
    }

    pub fn force(&self, adjacency: &Adjacency) {
        self.rows.get_or_init(|| build(adjacency));
    }

    /// Records a search made without the index. The one that crosses the line builds it, while
    /// others go on without.
    pub fn charge(&self, expanded: usize, adjacency: &Adjacency) {
        let cost = adjacency.word_count() * LANDMARKS / 2;
        let before = self.words_expanded.fetch_add(expanded, Ordering::Relaxed);
        if before < cost && cost <= before + expanded {
            self.force(adjacency);
        }
    }
}

/// Each landmark is the word farthest from those before it.
fn build(adjacency: &Adjacency) -> Vec<Row> {
    let mut rows = vec![Row([0; LANDMARKS]); adjacency.word_count()];
    let mut distances = vec![UNREACHED; rows.len()];
    let mut nearest = vec![UNREACHED; rows.len()];
    let mut order = Vec::new();
    adjacency.for_each_component(|members| {
        if members.len() < SMALLEST_COMPONENT {
            return;
        }
        let mut landmark: Id = members[members.len() - 1];
        for lane in 0..LANDMARKS.min(members.len() / 4) {
            adjacency.flood(landmark, members.len(), &mut distances, &mut order);
            let mut farthest = 0;
            for &id in members {
                let at = id as usize;
                let distance = std::mem::replace(&mut distances[at], UNREACHED);
                rows[at].0[lane] = distance.try_into().unwrap_or(u8::MAX);
                nearest[at] = nearest[at].min(distance);
                if nearest[at] > farthest {
                    (farthest, landmark) = (nearest[at], id);
                }
            }
        }
    });
    rows
}
