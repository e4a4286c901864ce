//! The ways of playing a round, each with the data that only it has. Their rules are in `app::modes`.

use serde::Serialize;

use super::PlayerId;

/// Serialised, it names no player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, strum::EnumDiscriminants)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum_discriminants(
    name(ModeKind),
    derive(strum::EnumString, strum::IntoStaticStr, strum::EnumIter),
    strum(serialize_all = "lowercase")
)]
pub enum Mode {
    Challenge(Challenge),
    Daily(Daily),
    Practice(Practice),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Challenge {
    #[serde(skip)]
    pub starter: Starter,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Starter {
    Member(PlayerId),
    Timer,
    /// A member who has since erased their data.
    Erased,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Daily {
    /// Counted from the server's first.
    pub number: u32,
    /// Missing it breaks no streak.
    pub excused: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Practice {
    #[serde(skip)]
    pub player: PlayerId,
    /// The number of the daily that it plays again.
    pub replay: Option<u32>,
}

impl Mode {
    pub fn kind(&self) -> ModeKind {
        self.into()
    }
}

impl ModeKind {
    /// Whether its rounds belong to their server. Any other is one player's, has no result, and
    /// is deleted with their data or in time.
    pub fn is_shared(self) -> bool {
        match self {
            Self::Challenge | Self::Daily => true,
            Self::Practice => false,
        }
    }

    /// Whether its players watch a clock, so that its jobs go ahead of all others.
    pub fn is_urgent(self) -> bool {
        match self {
            Self::Challenge => true,
            Self::Daily | Self::Practice => false,
        }
    }
}
