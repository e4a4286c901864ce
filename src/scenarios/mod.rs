//! The rules of the game as members meet them: through chat and the scheduler, on real databases
//! and a controlled clock.

mod board;
mod calendar;
mod challenges;
mod club;
mod daily;
mod ladders;
mod limits;
mod member;
mod races;
mod setup;
mod spoilers;
mod standings;
mod streaks;
mod timer;
mod upkeep;
mod walk;
mod words;
