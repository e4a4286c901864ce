//! A time of day is refused, or is a whole minute that reads the same when shown.
#![no_main]

use ladderbot::game::time_of_day;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(time) = time_of_day(text) {
        assert_eq!(time_of_day(&time.strftime("%H:%M").to_string()), Some(time));
    }
});
