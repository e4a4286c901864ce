//! The slow and obvious solver that the real one is held to, and lists to try them on.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use ladderbot::words::{Edits, Folding, Graph, Word, WordList};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

pub fn word(text: &str) -> Word {
    text.parse().unwrap()
}

pub fn words(text: &str) -> Vec<Word> {
    text.split_whitespace().map(word).collect()
}

/// The graph of words of one length, the common ones and the rare ones.
pub fn graph(common: &[Word], rare: &[Word]) -> Graph {
    let length = common.iter().chain(rare).next().map_or(1, Word::length);
    let list = WordList::from_words(common.to_vec(), Folding::Keep).extended(rare.to_vec());
    list.graph(length, &Edits::default()).unwrap()
}

/// A random list, from sparse to dense, and some words like its own that it lacks.
pub struct Sample {
    pub common: Vec<Word>,
    pub all: Vec<Word>,
    pub outside: Vec<Word>,
    pub rng: StdRng,
}

impl Sample {
    pub fn new(seed: u64) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        // In the last alphabet, the letters' code points end in the same byte.
        let alphabets = ["abc", "abcde", "añéz", "да字a", "aš\u{561}\u{4e61}"];
        let alphabet: Vec<char> = alphabets.choose(&mut rng).unwrap().chars().collect();
        let length = *[1, 2, 3, 3, 4, 4, 4, 5, 9, 17, 32].choose(&mut rng).unwrap();
        // Long words vary in a few places only, or they would have no neighbours.
        let places: Vec<usize> =
            (0..length).filter(|at| length < 6 || at % 8 == 0 || *at == 3).collect();
        let mut distinct = BTreeSet::new();
        for _ in 0..rng.random_range(2..110) {
            let mut letters = vec![alphabet[0]; length];
            for &at in &places {
                letters[at] = *alphabet.choose(&mut rng).unwrap();
            }
            distinct.insert(word(&String::from_iter(letters)));
        }
        let (outside, all): (Vec<_>, Vec<_>) =
            distinct.into_iter().partition(|_| rng.random_bool(0.15));
        let common = all.iter().filter(|_| rng.random_bool(0.7)).cloned().collect();
        Self { common, all, outside, rng }
    }

    pub fn graph(&self) -> Graph {
        let length = self.all.iter().chain(&self.outside).next().unwrap().length();
        let list = WordList::from_words(self.common.clone(), Folding::Keep);
        list.extended(self.all.clone()).graph(length, &Edits::default()).unwrap()
    }

    /// A word that is in the list or not.
    pub fn any_word(&mut self) -> Word {
        let index = self.rng.random_range(0..self.all.len() + self.outside.len());
        self.all.iter().chain(&self.outside).nth(index).unwrap().clone()
    }
}

pub fn adjacent(one: &Word, other: &Word) -> bool {
    one.distance(other) == Some(1)
}

/// Plain breadth-first search: the moves from `source` to each of `words` that it reaches.
pub fn moves_from<'a>(words: &'a [Word], source: &'a Word) -> BTreeMap<&'a Word, usize> {
    let mut moves = BTreeMap::from([(source, 0)]);
    let mut queue = VecDeque::from([source]);
    while let Some(current) = queue.pop_front() {
        for next in words {
            if adjacent(current, next) && !moves.contains_key(next) {
                moves.insert(next, moves[current] + 1);
                queue.push_back(next);
            }
        }
    }
    moves
}

/// Every shortest ladder whose rungs are among `rungs`, in alphabetical order.
pub fn shortest_ladders(rungs: &[Word], from: &Word, to: &Word) -> Vec<Vec<Word>> {
    let words = [rungs, std::slice::from_ref(from)].concat();
    let left = moves_from(&words, to);
    let Some(&total @ 1..) = left.get(from) else {
        return Vec::new();
    };
    let mut ladders = vec![vec![from.clone()]];
    for moves in (0..total).rev() {
        let layer: Vec<&Word> = left.keys().copied().filter(|word| left[word] == moves).collect();
        let extend = |ladder: Vec<Word>| {
            let ways_on = layer.iter().filter(|next| adjacent(ladder.last().unwrap(), next));
            let longer = ways_on.map(|&next| [&ladder[..], std::slice::from_ref(next)].concat());
            longer.collect::<Vec<_>>()
        };
        ladders = ladders.into_iter().flat_map(extend).collect();
    }
    ladders
}

/// `count` words in a row, each a neighbour of only the one before and the one after.
pub fn chain(count: u32) -> Vec<Word> {
    let letter = |index| char::from_u32(0x4e00 + index).unwrap();
    let link = |at: u32| word(&String::from_iter([letter(at.div_ceil(2)), letter(at / 2)]));
    (0..count).map(link).collect()
}

/// Two ends with 2^`count` shortest ladders between them, and the list that they run through.
pub fn diamonds(count: u32) -> (Word, Word, Vec<Word>) {
    let letter = |index| char::from_u32(0x4e00 + index).unwrap();
    let spell = |letters: [u32; 4]| word(&String::from_iter(letters.map(letter)));
    // Each square changes two letters in either order; the next one changes the other two.
    let mut corner = [0; 4];
    let mut list = vec![spell(corner)];
    for square in 1..=count {
        let places = if square % 2 == 0 { [0, 1] } else { [2, 3] };
        for place in places {
            let mut side = corner;
            side[place] = square;
            list.push(spell(side));
        }
        for place in places {
            corner[place] = square;
        }
        list.push(spell(corner));
    }
    (spell([0; 4]), spell(corner), list)
}
