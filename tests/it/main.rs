//! Tests of the whole program, one module a topic.

mod layers;
mod stand_in;
mod wordlists;
