//! The terminal front end: the same commands and cards at a prompt.
