//! What a leaderboard ranks.

/// One of the leaderboards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Game {
    Daily,
    Challenges,
    Streaks,
}
