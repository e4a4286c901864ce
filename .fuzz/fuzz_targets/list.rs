//! A file is refused, or its words survive being exported and being stored.
#![no_main]

use ladderbot::words::WordList;
use ladderbot::words::reader::{ReadOptions, read, write};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for column in [None, Some(1)] {
        let options = ReadOptions { column, ..ReadOptions::default() };
        let Ok(reading) = read(file, &options) else {
            continue;
        };
        let list = WordList::from_words(reading.words, options.folding);
        let stored = WordList::from_text(&list.to_text()).unwrap();
        assert!(stored.words().eq(list.words()));
        let exported = read(write(list.words()).as_bytes(), &ReadOptions::default()).unwrap();
        let exported = WordList::from_words(exported.words, options.folding);
        assert!(exported.words().eq(list.words()));
    }
});
