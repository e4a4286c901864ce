//! Words, lists, graphs and the searches on them. No files, clocks or threads.
