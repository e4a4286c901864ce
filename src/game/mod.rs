//! The rules of the game. No files, clocks or threads.
