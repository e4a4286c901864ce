//! Wildcard buckets: the groups of words, such as `c_ld`, that differ in one position only.

use super::Word;
use super::adjacency::Id;

/// Every bucket of two or more words. Two words are neighbours exactly when they share one.
#[derive(Default)]
pub(super) struct Buckets {
    members: Vec<Id>,
    /// Where each bucket ends in `members`.
    ends: Vec<usize>,
}

impl Buckets {
    /// Groups sorted, distinct words of `length` letters, in linear time and without hashing.
    ///
    /// In alphabetical order, words that differ only in their last letter stand together. A stable
    /// sort by that letter makes the one before it the least significant, so that its buckets stand
    /// together in turn, and so on to the first.
    pub fn new(words: &[Word], length: usize) -> Self {
        let mut buckets = Self::default();
        if words.is_empty() {
            return buckets;
        }
        let mut letters = Vec::with_capacity(words.len() * length);
        for word in words {
            letters.extend(word.letters());
        }
        let row = |id: Id| &letters[id as usize * length..][..length];
        let mut order: Vec<Id> = (0..words.len() as Id).collect();
        for wild in (0..length).rev() {
            let same_bucket = |&a: &Id, &b: &Id| {
                let (a, b) = (row(a), row(b));
                a[..wild] == b[..wild] && a[wild + 1..] == b[wild + 1..]
            };
            for bucket in order.chunk_by(same_bucket).filter(|run| run.len() > 1) {
                buckets.members.extend_from_slice(bucket);
                buckets.ends.push(buckets.members.len());
            }
            order = counting_sort(&order, |id| row(id)[wild] as usize);
        }
        buckets
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Id]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts
            .zip(&self.ends)
            .map(|(&start, &end)| &self.members[start..end])
    }

    pub fn edge_count(&self) -> u64 {
        let sizes = self.iter().map(|bucket| bucket.len() as u64);
        sizes.map(|size| size * (size - 1) / 2).sum()
    }
}

fn counting_sort(ids: &[Id], key: impl Fn(Id) -> usize) -> Vec<Id> {
    let keys: Vec<usize> = ids.iter().map(|&id| key(id)).collect();
    let mut places = vec![0_u32; keys.iter().max().map_or(0, |max| max + 1)];
    for &key in &keys {
        places[key] += 1;
    }
    let mut total = 0;
    for place in &mut places {
        total += std::mem::replace(place, total);
    }
    let mut sorted = vec![0; ids.len()];
    for (&id, &key) in ids.iter().zip(&keys) {
        sorted[places[key] as usize] = id;
        places[key] += 1;
    }
    sorted
}
