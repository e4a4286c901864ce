//! The rules of the game as members meet them: through chat and the scheduler, on real databases
//! and a controlled clock.

mod board;
mod calendar;
mod challenges;
mod club;
mod daily;
mod direct;
mod halves;
mod limits;
mod member;
mod races;
mod setup;
mod spoilers;
mod standings;

mod upkeep;
mod walk;
mod words;
