//! Time zones as people name them. All come from the bundled database, so that every host agrees.

mod aliases;
#[cfg(test)]
mod tests;

use jiff::tz::{Offset, TimeZone, TimeZoneDatabase};
use jiff::{SignedDuration, Timestamp};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::time_of_day::compact_clock;
use crate::words::as_seen;
use aliases::{ALIASES, FILLERS};

/// Why some text names no one zone.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ZoneError {
    /// It names none.
    #[error("there is no such time zone")]
    Unknown,
    /// It could mean any of the zones with these names.
    #[error("it could mean {}", .0.join(" or "))]
    Ambiguous(Vec<String>),
}

/// Reads a zone as it is typed. A name, a city or an abbreviation means its region's clock, summer
/// time included. An offset means itself.
///
/// ```
/// use ladderbot::game::{time_zone, zone_name};
///
/// assert_eq!(zone_name(&time_zone("EST")?), "America/New_York");
/// assert_eq!(zone_name(&time_zone("São Paulo")?), "America/Sao_Paulo");
/// assert_eq!(zone_name(&time_zone("GMT-3:30")?), "UTC-03:30");
/// # Ok::<(), ladderbot::game::ZoneError>(())
/// ```
pub fn time_zone(text: &str) -> Result<TimeZone, ZoneError> {
    let text = as_seen(text);
    if let Some(offset) = offset(&text) {
        return Ok(TimeZone::fixed(offset));
    }
    let typed = key(&text);
    let mut zones: Vec<TimeZone> = match alias(&typed) {
        Some(names) => names.split(' ').filter_map(bundled).collect(),
        None => {
            let is_city = |name: &str| name.rsplit('/').next().is_some_and(|it| key(it) == typed);
            let is_meant = |name: &String| key(name) == typed || is_city(name);
            let by_name = bundled(text.trim()).map(|zone| vec![zone]);
            by_name
                .unwrap_or_else(|| names().filter(is_meant).filter_map(|it| bundled(&it)).collect())
        }
    };
    // A city can be listed under an old name too.
    zones.sort_by_key(|zone| !zone.is_primary());
    match &zones[..] {
        [] => Err(ZoneError::Unknown),
        [zone, others @ ..]
            if others.iter().all(|it| it.primary_iana_name() == zone.primary_iana_name()) =>
        {
            Ok(zone.clone())
        }
        _ => Err(ZoneError::Ambiguous(zones.iter().map(zone_name).collect())),
    }
}

/// The name that a zone is saved under, such as `Europe/Paris` or `UTC-03:30`.
pub fn zone_name(zone: &TimeZone) -> String {
    if let Some(name) = zone.iana_name() {
        return name.to_owned();
    }
    let minutes = zone.to_offset(Timestamp::UNIX_EPOCH).seconds() / 60;
    let sign = match minutes {
        0 => return "UTC".to_owned(),
        ..0 => '-',
        _ => '+',
    };
    format!("UTC{sign}{:02}:{:02}", minutes.abs() / 60, minutes.abs() % 60)
}

/// The zone that [`zone_name`] names. Unlike a typed one, a saved `EST` is the database's zone of
/// that name, which has no summer time.
pub fn saved_zone(name: &str) -> Option<TimeZone> {
    // Some hosts keep copies of their zones in these folders.
    let name = name.trim_start_matches("posix/").trim_start_matches("right/");
    bundled(name).or_else(|| offset(name).map(TimeZone::fixed))
}

/// Whether a zone changes its clocks in the year after `now`.
pub fn changes_clocks(zone: &TimeZone, now: Timestamp) -> bool {
    let year = SignedDuration::from_hours(366 * 24);
    let mut coming = zone.following(now).take_while(|it| it.timestamp().duration_since(now) < year);
    coming.any(|change| change.offset() != zone.to_offset(now))
}

/// The names of the zones that `typed` may be part of, the likeliest first.
pub fn zone_suggestions(typed: &str) -> Vec<String> {
    let meant = match time_zone(typed) {
        Ok(zone) => vec![zone_name(&zone)],
        Err(ZoneError::Ambiguous(names)) => names,
        Err(ZoneError::Unknown) => Vec::new(),
    };
    let typed = key(&as_seen(typed));
    let mut others: Vec<String> =
        names().filter(|name| key(name).contains(&typed) && !meant.contains(name)).collect();
    others.sort_by_cached_key(|name| {
        (!name.split('/').any(|part| key(part).starts_with(&typed)), name.clone())
    });
    [meant, others].concat()
}

fn bundled(name: &str) -> Option<TimeZone> {
    TimeZoneDatabase::bundled().get(name).ok().filter(|zone| !zone.is_unknown())
}

/// The names of places. The signs in `Etc/GMT+5` and its kin mean the opposite of what people
/// expect, and `EST` is taken for New York.
fn names() -> impl Iterator<Item = String> {
    let all: Vec<String> =
        TimeZoneDatabase::bundled().available().map(|it| it.to_string()).collect();
    all.into_iter().filter(|name| {
        let is_word = || name.chars().all(char::is_alphabetic) && alias(&key(name)).is_none();
        !name.starts_with("Etc/") && name != "Factory" && (name.contains('/') || is_word())
    })
}

fn alias(key: &str) -> Option<&'static str> {
    let known = ALIASES.iter().find(|(_, names)| names.split(", ").any(|name| name == key));
    known.map(|&(zones, _)| zones)
}

/// A name without its case, accents, punctuation and words such as "time".
fn key(name: &str) -> String {
    let letters = name.nfd().filter(|&c| !is_combining_mark(c) && c != '.');
    let plain = letters.collect::<String>().to_lowercase();
    let words = plain.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty() && !FILLERS.contains(word)).collect::<Vec<_>>().join(" ")
}

/// `UTC+2`, `GMT-8`, `UTC-3:30`, `+0100` or `+5.5`.
fn offset(text: &str) -> Option<Offset> {
    let text: String = text.split_whitespace().collect::<String>().to_lowercase();
    let text = text.trim_matches(['(', ')']);
    let signed = text.strip_prefix("utc").or(text.strip_prefix("gmt")).unwrap_or(text);
    let (sign, size) = match signed.strip_prefix('+') {
        Some(size) => (1, size),
        None => (-1, signed.strip_prefix(['-', '−', '–'])?),
    };
    let size = match size.strip_suffix(".5").or(size.strip_suffix(",5")) {
        Some(hours) => format!("{hours}:30"),
        None => size.to_owned(),
    };
    let time = compact_clock(&size)?;
    let minutes = sign * (i32::from(time.hour()) * 60 + i32::from(time.minute()));
    let is_in_use = (-12 * 60..=14 * 60).contains(&minutes) && minutes % 15 == 0;
    Offset::from_seconds(minutes * 60).ok().filter(|_| is_in_use)
}
