//! A button id is refused, or means one thing.
#![no_main]

use ladderbot::harness::Action;

libfuzzer_sys::fuzz_target!(|id: &str| {
    if let Some(action) = Action::parse(id) {
        assert_eq!(Action::parse(&action.to_string()), Some(action));
    }
});
