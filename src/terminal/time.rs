//! Discord's `<t:SECONDS:STYLE>` timestamps, in words.

use jiff::{Timestamp, ZonedDateTime};

use crate::text::{Locale, say};

/// Renders the `SECONDS:STYLE` of a timestamp for someone whose clock says `now`.
pub fn render(tag: &str, now: &ZonedDateTime, locale: Locale) -> Option<String> {
    let (seconds, style) = tag.split_once(':').unwrap_or((tag, "f"));
    let time = Timestamp::from_second(seconds.parse().ok()?).ok()?;
    let format = match style {
        "R" => {
            return Some(relative(time.as_second() - now.timestamp().as_second(), locale));
        }
        "t" | "T" => "%H:%M",
        "d" | "D" => "%Y-%m-%d",
        _ => "%Y-%m-%d %H:%M",
    };
    let local = now.time_zone().to_datetime(time);
    Some(local.strftime(format).to_string())
}

fn relative(seconds: i64, locale: Locale) -> String {
    let rounded = |unit: i64| (seconds.abs() + unit / 2) / unit;
    let span = match seconds.abs() {
        0 => return say!(locale, "terminal-now"),
        ..=100 => say!(locale, "terminal-seconds", count = rounded(1)),
        101..=5400 => say!(locale, "terminal-minutes", count = rounded(60)),
        5401..=129_600 => say!(locale, "terminal-hours", count = rounded(3600)),
        _ => say!(locale, "terminal-days", count = rounded(86_400)),
    };
    if seconds > 0 {
        say!(locale, "terminal-in", span = span)
    } else {
        say!(locale, "terminal-ago", span = span)
    }
}
