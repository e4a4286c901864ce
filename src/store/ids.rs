//! Identifiers, each a type of its own so that they cannot be swapped.

use super::field::Field;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub i64);

        impl Field for $name {
            type Stored = i64;

            fn store(&self) -> i64 {
                self.0
            }

            fn load(stored: i64) -> Option<Self> {
                Some(Self(stored))
            }
        }

        impl std::str::FromStr for $name {
            type Err = std::num::ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

id!(
    /// A Discord server.
    ServerId
);
id!(
    /// A channel or a thread.
    ChannelId
);
id!(
    /// A message that the bot posted.
    MessageId
);
id!(
    /// A role in a server.
    RoleId
);
id!(
    /// A Discord user.
    PlayerId
);
id!(
    /// A challenge, a daily or a practice round.
    RoundId
);
id!(
    /// An uploaded file that waits for its confirmation.
    DraftId
);

/// A new id. It never comes from the puzzles' generator, whose seed may repeat between runs.
fn fresh() -> i64 {
    rand::random_range(1..i64::MAX)
}

impl RoundId {
    pub fn fresh() -> Self {
        Self(fresh())
    }
}

impl DraftId {
    pub fn fresh() -> Self {
        Self(fresh())
    }
}
