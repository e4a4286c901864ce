//! Playing, in any mode: boards, reviews and results.

pub mod board;
mod grid;
pub mod moves;
pub mod rejected;
pub mod results;
pub mod review;
pub mod ways_in;
