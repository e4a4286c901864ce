//! Times of day as people type them.

use jiff::civil::Time;

use crate::words::as_seen;

/// Reads a time such as `9:00`, `0900`, `21:00:00`, `9am`, `9:30 PM`, `21h30`, `noon` or `minuit`.
///
/// ```
/// use jiff::civil::time;
/// use ladderbot::game::time_of_day;
///
/// assert_eq!(time_of_day("21h30"), Some(time(21, 30, 0, 0)));
/// assert_eq!(time_of_day("25:00"), None);
/// ```
pub fn time_of_day(text: &str) -> Option<Time> {
    let text = as_seen(text).split_whitespace().collect::<String>().to_lowercase();
    let (text, half_day) =
        match text.strip_prefix("12:00").or(text.strip_prefix("12")).unwrap_or(&text) {
            "noon" | "midday" | "midi" => ("12", 12),
            "midnight" | "minuit" => ("12", 0),
            _ => {
                let mut halves = [("am", 0), ("a.m.", 0), ("pm", 12), ("p.m.", 12)].into_iter();
                match halves.find_map(|(suffix, half)| Some((text.strip_suffix(suffix)?, half))) {
                    Some(found) => found,
                    None => return clock(&text),
                }
            }
        };
    let time = compact_clock(text)?;
    let hour = Some(time.hour()).filter(|hour| (1..=12).contains(hour))?;
    Time::new(hour % 12 + half_day, time.minute(), 0, 0).ok()
}

/// As [`clock`], and `930` too, which by itself could be a slip.
pub(super) fn compact_clock(text: &str) -> Option<Time> {
    match text.parse::<u16>() {
        Ok(100..) if text.len() == 3 => clock(&format!("0{text}")),
        _ => clock(text),
    }
}

/// A whole minute on the 24-hour clock: `9`, `9h`, `9h30`, `9.30`, `0930` or `09:30:00`.
fn clock(text: &str) -> Option<Time> {
    let (hour, minute) = match text.split([':', 'h', '.']).collect::<Vec<_>>()[..] {
        [digits] if digits.len() == 4 => digits.split_at_checked(2)?,
        [hour] => (hour, "00"),
        [hour, ""] if text.ends_with('h') => (hour, "00"),
        [hour, minute] | [hour, minute, "00"] => (hour, minute),
        _ => return None,
    };
    let digits = hour.bytes().chain(minute.bytes()).all(|byte| byte.is_ascii_digit());
    if !digits || hour.len() > 2 || minute.len() != 2 {
        return None;
    }
    Time::new(hour.parse().ok()?, minute.parse().ok()?, 0, 0).ok()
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
            for style in [
                "%H:%M",
                "%-H:%M",
                "%-Hh%M",
                "%H%M",
                "%H:%M:%S",
                "%-I:%M%P",
                "%-I%M%P",
                "%-I:%M:%S %p",
                " %-I.%M %p ",
            ] {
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
    fn noon_and_midnight_have_names() {
        for (hour, names) in [
            (12, ["noon", "Midday", "12 noon", "12:00 Noon", "midi", "１２：００"]),
            (0, ["midnight", "MIDNIGHT", "12 midnight", "12:00 midnight", "minuit", "0000"]),
        ] {
            assert_eq!(names.map(time_of_day), [Some(time(hour, 0, 0, 0)); 6]);
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for text in [
            "", "24:00", "9:60", "13pm", "0am", "9:5", "9:", "-1:00", "+9:00", "900", "noonish",
            "٩:٠٠", "21:00:30", "2400", "9noon", "9:00:", "1é0",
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
