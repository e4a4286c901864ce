//! Times of day as people type them.

use jiff::civil::Time;

/// Reads a time such as `9:00`, `09:00`, `9am`, `9:30 PM`, `21h` or `21h30`.
///
/// ```
/// use jiff::civil::time;
/// use ladderbot::game::time_of_day;
///
/// assert_eq!(time_of_day("21h30"), Some(time(21, 30, 0, 0)));
/// assert_eq!(time_of_day("25:00"), None);
/// ```
pub fn time_of_day(text: &str) -> Option<Time> {
    let text = text.split_whitespace().collect::<String>().to_lowercase();
    let half_day = [("am", 0), ("a.m.", 0), ("pm", 12), ("p.m.", 12)]
        .into_iter()
        .find_map(|(suffix, offset)| Some((text.strip_suffix(suffix)?, offset)));
    let clock = half_day.map_or(text.as_str(), |(clock, _)| clock);
    let (hour, minute) = match clock.split_once([':', 'h', '.']) {
        Some((hour, "")) if clock.ends_with('h') => (hour, "00"),
        Some(parts) => parts,
        None => (clock, "00"),
    };
    let digits = hour.bytes().chain(minute.bytes()).all(|byte| byte.is_ascii_digit());
    if !digits || hour.len() > 2 || minute.len() != 2 {
        return None;
    }
    let hour = match (hour.parse().ok()?, half_day) {
        (hour, None) => hour,
        (hour @ 1..=12, Some((_, offset))) => hour % 12 + offset,
        _ => return None,
    };
    Time::new(hour, minute.parse().ok()?, 0, 0).ok()
}

#[cfg(test)]
mod tests {
    use jiff::civil::time;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn every_minute_reads_in_every_style() {
        for (hour, minute) in (0..24).flat_map(|hour| (0..60).map(move |minute| (hour, minute))) {
            let expected = time(hour, minute, 0, 0);
            for style in ["%H:%M", "%-H:%M", "%-Hh%M", "%-I:%M%P", " %-I.%M %p "] {
                assert_eq!(time_of_day(&expected.strftime(style).to_string()), Some(expected));
            }
        }
    }

    #[test]
    fn whole_hours_need_no_minutes() {
        let hours = ["9am", "12am", "12pm", "21h", "7"]
            .map(|text| time_of_day(text).map(|time| time.hour()));
        assert_eq!(hours, [9, 0, 12, 21, 7].map(Some));
    }

    #[test]
    fn nonsense_is_refused() {
        for text in [
            "", "24:00", "9:60", "13pm", "0am", "9:5", "9:", "-1:00", "+9:00", "900", "noonish",
            "٩:٠٠",
        ] {
            assert_eq!(time_of_day(text), None, "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn a_time_keeps_the_numbers_that_were_typed(
            hour in 0..30_i8,
            minute in 0..70_i8,
            joint in "[:hH.]",
            half in "( ?[aApP][mM])?",
        ) {
            let read = time_of_day(&format!("{hour}{joint}{minute:02}{half}"));
            let hours = if half.is_empty() { 0..=23 } else { 1..=12 };
            prop_assert_eq!(read.is_some(), hours.contains(&hour) && minute < 60);
            prop_assert!(read.is_none_or(|read| (read.hour() % 12, read.minute()) == (hour % 12, minute)));
        }

        #[test]
        fn anything_is_refused_or_reads_the_same_when_shown(text in "[0-9]{1,2}[0-9:h.apm ]{0,4}\\PC?") {
            if let Some(time) = time_of_day(&text) {
                prop_assert_eq!(time_of_day(&time.strftime("%H:%M").to_string()), Some(time));
            }
        }
    }
}
