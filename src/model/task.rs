//! What a job can be asked to do.

use super::{ChannelId, RoundId, ServerId};

/// Work for one server. The last four are the outbox: they name what to say, and are rendered
/// when sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Task {
    /// Close and score a round.
    Close(RoundId),
    /// Draw the new day's daily.
    #[strum(serialize = "turn")]
    StartDay,
    /// Start the timer's next challenge.
    Timer,
    /// Drop the versions of the word list that nothing needs.
    Prune,
    /// Announce a round.
    Post(RoundId, ChannelId),
    /// Bring a round's post up to date.
    Refresh(RoundId, ChannelId),
    /// Announce a challenge's results.
    Results(RoundId, ChannelId),
    /// Greet a server that has just added the bot.
    Greet(ChannelId),
}

impl Task {
    pub fn kind(self) -> &'static str {
        self.into()
    }

    pub fn round(self) -> Option<RoundId> {
        match self {
            Self::Close(round)
            | Self::Post(round, _)
            | Self::Refresh(round, _)
            | Self::Results(round, _) => Some(round),
            Self::StartDay | Self::Timer | Self::Prune | Self::Greet(_) => None,
        }
    }

    /// Where it speaks, if it belongs to the outbox.
    pub fn channel(self) -> Option<ChannelId> {
        match self {
            Self::Post(_, channel)
            | Self::Refresh(_, channel)
            | Self::Results(_, channel)
            | Self::Greet(channel) => Some(channel),
            Self::Close(_) | Self::StartDay | Self::Timer | Self::Prune => None,
        }
    }

    /// The key that keeps one task from being queued twice.
    pub fn name(self, server: ServerId) -> String {
        let round = self.round().map_or(0, |round| round.0);
        let channel = self.channel().map_or(0, |channel| channel.0);
        format!("{}:{server}:{round}:{channel}", self.kind())
    }
}
