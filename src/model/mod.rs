//! What the game is made of: plain data, with no SQL and no rules.

mod audit;
mod entry;
mod event;
mod ids;
mod mode;
mod permission;
mod recipe;
mod round;
mod server;
mod task;

pub use audit::{AuditAction, Change, Logged};
pub use entry::{Entrant, Entry, Score};
pub use event::{Event, Nudge};
pub use ids::{
    ChannelId, DraftId, MessageId, PlayerId, PresenceId, RoleId, RoundId, SeriesId, ServerId,
};
pub use mode::{Challenge, Daily, Mode, ModeKind, Practice, Starter};
pub use permission::{Permission, Permissions};
pub use recipe::{Hash, Recipe, Upload, Version};
pub use round::{Boards, Round, SeriesPlace};
pub use server::{ChannelRules, DailySettings, Server, Timer, WayIn};
pub use task::Task;
