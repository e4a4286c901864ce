//! What people call the zones that the database names after cities.

/// Words that do not tell one zone from another, in English and French.
pub(super) const FILLERS: [&str; 17] = [
    "time", "zone", "timezone", "standard", "daylight", "summer", "saving", "savings", "heure",
    "normale", "avancee", "ete", "d", "de", "des", "du", "l",
];

/// Zones, and their names in lower case, without accents or fillers.
///
/// A name that spans several offsets lists a zone for each. One whose region is split only over
/// summer time, such as MST, means the greater part.
pub(super) const ALIASES: &[(&str, &str)] = &[
    ("UTC", "utc, gmt, z, zulu, greenwich, greenwich mean, universal, coordinated universal"),
    ("America/St_Johns", "nst, ndt, newfoundland, terre neuve"),
    ("America/Halifax", "adt, atlantic, atlantique"),
    ("America/New_York", "et, est, edt, hne, hae, eastern, east coast, nyc, new york city"),
    ("America/Toronto", "quebec, ontario, ottawa"),
    ("America/Chicago", "ct, cdt, central"),
    ("America/Denver", "mt, mst, mdt, mountain, rocheuses"),
    ("America/Los_Angeles", "pt, pst, pdt, pacific, pacifique, west coast, california"),
    ("America/Anchorage", "akt, akst, akdt, alaska"),
    ("Pacific/Honolulu", "hst, hawaii"),
    ("America/Sao_Paulo", "brt, brasilia"),
    ("America/Argentina/Buenos_Aires", "art, argentina"),
    ("Europe/London", "bst, british, uk, united kingdom, england, londres"),
    ("Europe/Dublin", "irish, ireland"),
    ("Europe/Lisbon", "wet, west, western european"),
    ("Europe/Paris", "cet, cest, central european, central europe, europe centrale, france"),
    ("Europe/Brussels", "belgium, belgique, bruxelles"),
    ("Europe/Zurich", "switzerland, suisse, geneva, geneve"),
    ("Europe/Berlin", "mez, mesz, germany"),
    ("Europe/Madrid", "spain, espana"),
    ("Europe/Athens", "eet, eest, eastern european, eastern europe"),
    ("Europe/Moscow", "msk"),
    ("Africa/Lagos", "wat, west africa"),
    ("Africa/Maputo", "cat, central africa"),
    ("Africa/Nairobi", "eat, east africa"),
    ("Africa/Johannesburg", "sast, south africa"),
    ("Asia/Dubai", "gst, gulf"),
    ("Asia/Karachi", "pkt, pakistan"),
    ("Asia/Kolkata", "india, indian, delhi, new delhi, mumbai"),
    ("Asia/Bangkok", "ict, indochina"),
    ("Asia/Jakarta", "wib"),
    ("Asia/Singapore", "sgt"),
    ("Asia/Manila", "pht, philippine, philippines"),
    ("Asia/Shanghai", "china, beijing"),
    ("Asia/Hong_Kong", "hkt"),
    ("Asia/Seoul", "kst, korea"),
    ("Asia/Tokyo", "jst, japan"),
    ("Australia/Perth", "awst, australian western"),
    ("Australia/Adelaide", "acst, acdt, australian central"),
    ("Australia/Sydney", "aet, aest, aedt, australian eastern"),
    ("Pacific/Auckland", "nzt, nzst, nzdt, new zealand"),
    ("Asia/Kolkata Europe/Dublin Asia/Jerusalem", "ist"),
    ("America/Chicago America/Mexico_City Asia/Shanghai America/Havana", "cst"),
    ("America/Halifax America/Puerto_Rico Asia/Riyadh", "ast"),
];
