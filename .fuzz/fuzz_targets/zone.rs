//! A time zone is refused, or reads the same when saved and when typed again.
#![no_main]

use ladderbot::game::{saved_zone, time_zone, zone_name};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(zone) = time_zone(text) {
        let name = zone_name(&zone);
        assert_eq!(saved_zone(&name).as_ref(), Some(&zone));
        assert_eq!(time_zone(&name), Ok(zone));
    }
});
