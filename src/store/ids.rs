//! Identifiers, each a type of its own so that they cannot be swapped.

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, sqlx::Type)]
        #[sqlx(transparent, no_pg_array)]
        pub struct $name(pub i64);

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
