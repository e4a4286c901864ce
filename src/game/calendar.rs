//! A server's days, which turn at a local time of its choosing.

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

/// A zone, and the local time at which each day turns.
///
/// ```
/// use jiff::{civil::{date, time}, tz::TimeZone};
/// use ladderbot::game::Calendar;
///
/// let calendar = Calendar { zone: TimeZone::get("Europe/Paris")?, turn: time(9, 0, 0, 0) };
/// assert_eq!(calendar.day("2027-01-05T07:59:00Z".parse()?), date(2027, 1, 4));
/// assert_eq!(calendar.day("2027-01-05T08:00:00Z".parse()?), date(2027, 1, 5));
/// # Ok::<(), jiff::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Calendar {
    /// The zone.
    pub zone: TimeZone,
    /// When a day begins. Where clocks skip this time it comes later, and where they repeat it,
    /// the first one counts.
    pub turn: Time,
}

impl Calendar {
    /// The day that a moment falls in.
    pub fn day(&self, moment: Timestamp) -> Date {
        let date = self.zone.to_datetime(moment).date();
        let candidates = [1, 0, -1, -2].map(|offset| date.saturating_add(offset.days()));
        candidates.into_iter().find(|&day| self.start(day) <= moment).unwrap_or(date)
    }

    /// The moment at which a day ends and the next begins.
    pub fn end(&self, day: Date) -> Timestamp {
        self.start(day.saturating_add(1.day()))
    }

    fn start(&self, day: Date) -> Timestamp {
        self.zone.to_timestamp(day.to_datetime(self.turn)).unwrap_or(Timestamp::MAX)
    }
}

impl Default for Calendar {
    fn default() -> Self {
        Self { zone: TimeZone::UTC, turn: Time::midnight() }
    }
}

/// A span of days that ends today.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    strum::EnumString,
    strum::IntoStaticStr,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Period {
    /// Today alone.
    Today,
    /// Since Monday.
    Week,
    /// Since the first of the month.
    Month,
    /// Every day.
    All,
}

impl Period {
    /// The period's first day.
    pub fn first_day(self, today: Date) -> Date {
        match self {
            Self::Today => today,
            Self::Week => today.saturating_sub(today.weekday().to_monday_zero_offset().days()),
            Self::Month => today.first_of_month(),
            Self::All => Date::ZERO,
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::{date, time};

    use super::*;

    #[test]
    fn clock_changes_give_each_day_one_turn() {
        let cases = [
            ("America/New_York", time(2, 30, 0, 0), date(2027, 3, 14), "2027-03-14T07:30:00Z"),
            ("America/New_York", time(1, 30, 0, 0), date(2027, 11, 7), "2027-11-07T05:30:00Z"),
            ("America/Santiago", Time::midnight(), date(2027, 9, 5), "2027-09-05T04:00:00Z"),
        ];
        for (zone, turn, day, start) in cases {
            let calendar = Calendar { zone: TimeZone::get(zone).unwrap(), turn };
            let start: Timestamp = start.parse().unwrap();
            assert_eq!(calendar.day(start - 1.second()), day.yesterday().unwrap());
            assert!(
                (0..180).all(|minutes| calendar.day(start + minutes.minutes()) == day),
                "{zone} {day}"
            );
        }
    }

    #[test]
    fn weeks_begin_on_monday() {
        assert_eq!(Period::Week.first_day(date(2027, 1, 3)), date(2026, 12, 28));
        assert_eq!(Period::Week.first_day(date(2027, 1, 4)), date(2027, 1, 4));
    }
}
