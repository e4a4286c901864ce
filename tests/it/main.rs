//! Tests of the whole program, one module a topic.

mod cli_picture;
mod layers;
mod stand_in;
mod wordlists;
