//! What a job can be asked to do.

use super::field::Row;
use super::{ChannelId, Result, RoundId, ServerId, StoreError};

/// Work for one server. The last four are the outbox: they name what to say, and are rendered
/// when sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Task {
    /// Close and score a round.
    Close(RoundId),
    /// Draw the new day's daily.
    Turn,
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
            Self::Turn | Self::Timer | Self::Prune | Self::Greet(_) => None,
        }
    }

    /// Where it speaks, if it belongs to the outbox.
    pub fn channel(self) -> Option<ChannelId> {
        match self {
            Self::Post(_, channel)
            | Self::Refresh(_, channel)
            | Self::Results(_, channel)
            | Self::Greet(channel) => Some(channel),
            Self::Close(_) | Self::Turn | Self::Timer | Self::Prune => None,
        }
    }

    /// The key that keeps one task from being queued twice.
    pub fn name(self, server: ServerId) -> String {
        let round = self.round().map_or(0, |round| round.0);
        let channel = self.channel().map_or(0, |channel| channel.0);
        format!("{}:{server}:{round}:{channel}", self.kind())
    }

    pub(super) fn read(row: &Row) -> Result<Self> {
        let round = || row.get("round_id");
        let channel = || row.get("channel_id");
        Ok(match row.get::<String>("kind")?.as_str() {
            "close" => Self::Close(round()?),
            "turn" => Self::Turn,
            "timer" => Self::Timer,
            "prune" => Self::Prune,
            "post" => Self::Post(round()?, channel()?),
            "refresh" => Self::Refresh(round()?, channel()?),
            "results" => Self::Results(round()?, channel()?),
            "greet" => Self::Greet(channel()?),
            _ => return Err(StoreError::Unreadable("kind")),
        })
    }
}
