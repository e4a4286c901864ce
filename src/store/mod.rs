//! The database: all of the SQL, written once for SQLite and PostgreSQL.

mod ids;

pub use ids::{ChannelId, DraftId, MessageId, PlayerId, RoleId, RoundId, ServerId};
