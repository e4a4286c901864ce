//! Counting differing letters in a few instructions.

use super::Word;

/// A word squeezed into eight bytes, one for each position modulo 8.
///
/// Changing a letter changes at most one byte, so the distance between two sketches never exceeds
/// the number of differing letters. For words of up to eight letters from one alphabet it equals it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sketch(u64);

impl Sketch {
    pub fn of(word: &Word) -> Self {
        let lanes = word
            .letters()
            .enumerate()
            .map(|(position, letter)| u64::from(letter as u8) << (position % 8 * 8));
        Self(lanes.fold(0, |sketch, lane| sketch ^ lane))
    }

    /// The number of bytes that differ.
    pub fn distance(self, other: Self) -> u32 {
        const ONES: u64 = u64::MAX / 0xff;
        const LOW_BITS: u64 = ONES * 0x7f;
        let difference = self.0 ^ other.0;
        // The top bit of each byte that is not zero, and then their sum.
        let tops = (((difference & LOW_BITS) + LOW_BITS) | difference) & !LOW_BITS;
        ((tops >> 7).wrapping_mul(ONES) >> 56) as u32
    }
}
