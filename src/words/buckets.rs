//! Wildcard buckets: the groups of words, such as `c_ld`, that differ in one position only.

use super::Word;
use super::adjacency::Id;
use super::sketch::Sketch;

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
    pub fn new(words: &[Word], sketches: &[Sketch], length: usize) -> Self {
        let mut buckets = Self::default();
        if words.is_empty() {
            return buckets;
        }
        let mut columns = vec![vec!['\0'; words.len()]; length];
        for (id, word) in words.iter().enumerate() {
            for (column, letter) in columns.iter_mut().zip(word.letters()) {
                column[id] = letter;
            }
        }
        let mut order: Vec<Id> = (0..words.len() as Id).collect();
        for wild in (0..length).rev() {
            let same_bucket = |&a: &Id, &b: &Id| {
                let (a, b) = (a as usize, b as usize);
                let mut fixed = columns[..wild].iter().chain(&columns[wild + 1..]);
                sketches[a].may_differ_only_at(wild, sketches[b])
                    && fixed.all(|column| column[a] == column[b])
            };
            for bucket in order.chunk_by(same_bucket).filter(|run| run.len() > 1) {
                buckets.members.extend_from_slice(bucket);
                buckets.ends.push(buckets.members.len());
            }
            order = counting_sort(&order, &columns[wild]);
        }
        buckets
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Id]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.members[start..end])
    }

    pub fn edge_count(&self) -> u64 {
        let sizes = self.iter().map(|bucket| bucket.len() as u64);
        sizes.map(|size| size * (size - 1) / 2).sum()
    }
}

/// Sorts every word, stably, by its letter in `column`.
fn counting_sort(ids: &[Id], column: &[char]) -> Vec<Id> {
    let last_letter = column.iter().copied().fold('\0', char::max);
    let mut places = vec![0_u32; last_letter as usize + 1];
    for &letter in column {
        places[letter as usize] += 1;
    }
    let mut total = 0;
    for place in &mut places {
        total += std::mem::replace(place, total);
    }
    let mut sorted = vec![0; ids.len()];
    for &id in ids {
        let place = &mut places[column[id as usize] as usize];
        sorted[*place as usize] = id;
        *place += 1;
    }
    sorted
}
