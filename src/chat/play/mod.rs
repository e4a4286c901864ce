//! Playing: boards, reviews, challenges, and the posts that announce and close rounds.

mod board;
pub mod challenge;
mod grid;
pub mod moves;
pub mod posts;
mod results;
pub mod review;
pub mod stumble;
