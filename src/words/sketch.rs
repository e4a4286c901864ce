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
        let (mut sketch, mut shift) = (0, 0);
        for letter in word.letters() {
            sketch ^= u64::from(letter as u8) << shift;
            shift = (shift + 8) % u64::BITS;
        }
        Self(sketch)
    }

    /// A quick test that is never false of two words that differ only at `position`.
    pub fn may_differ_only_at(self, position: usize, other: Self) -> bool {
        (self.0 ^ other.0) & !(0xff << (position % 8 * 8)) == 0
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
