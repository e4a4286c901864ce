//! `ladderbot run`, end to end against the stand-in.

mod answers;
mod channel_faults;
mod crashes;
mod database_faults;
mod gateway;
mod health;
mod play;
mod processes;
mod registration;
mod rig;
mod servers;
mod start_up;
mod upkeep;
mod uploads;
