use proptest::prelude::*;

use super::*;

fn read(text: &str) -> Result<String, ZoneError> {
    time_zone(text).map(|zone| zone_name(&zone))
}

fn july() -> Timestamp {
    "2027-07-01T12:00:00Z".parse().unwrap()
}

#[test]
fn a_name_means_its_regions_clock() {
    for (zone, texts) in [
        ("America/New_York", "EST|edt|ET|E.S.T.|Eastern Time|Eastern Standard Time|heure de l’Est"),
        ("America/New_York", "new york|America/New York| america/new_york |New-York|ＥＳＴ"),
        ("America/Los_Angeles", "PST|PDT|Pacific Time|Los Angeles"),
        ("Europe/Paris", "CEST|CET|Central European Summer Time|Paris time|heure de Paris"),
        ("America/Sao_Paulo", "São Paulo|Sao Paulo|America/São_Paulo|Sa\u{303}o paulo"),
        ("America/Argentina/Buenos_Aires", "Buenos Aires"),
        ("America/Port-au-Prince", "Port au Prince"),
        ("America/St_Johns", "St. Johns"),
        ("US/Eastern", "US/Eastern|US Eastern"),
        ("UTC", "UTC|gmt|UTC+0|-00:00"),
    ] {
        for text in texts.split('|') {
            assert_eq!(read(text).as_deref(), Ok(zone), "{text}");
        }
    }
}

#[test]
fn an_offset_means_itself() {
    for (text, name, minutes) in [
        ("UTC+2", "UTC+02:00", 120),
        ("GMT-8", "UTC-08:00", -480),
        ("UTC-3:30", "UTC-03:30", -210),
        ("+0100", "UTC+01:00", 60),
        ("utc + 530", "UTC+05:30", 330),
        ("GMT+5.5", "UTC+05:30", 330),
        ("(UTC−05:00)", "UTC-05:00", -300),
        ("UTC+12h45", "UTC+12:45", 765),
        ("+14", "UTC+14:00", 840),
    ] {
        let zone = time_zone(text).unwrap();
        assert_eq!((&*zone_name(&zone), zone.to_offset(july()).seconds()), (name, minutes * 60));
        assert_eq!(saved_zone(name), Some(zone));
    }
}

#[test]
fn an_ambiguous_name_lists_its_zones_and_nonsense_is_unknown() {
    let ist = ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"].map(String::from);
    assert_eq!(read("IST"), Err(ZoneError::Ambiguous(ist.to_vec())));
    assert_eq!(zone_suggestions("ist")[..3], ist);
    for text in
        ["", "time", "Mars/Olympus", "UTC+15", "-13", "+2:07", "2", "UTC+x", "+noon", "EST+2"]
    {
        assert_eq!(read(text), Err(ZoneError::Unknown), "{text}");
    }
}

#[test]
fn a_saved_name_keeps_its_meaning() {
    let hours = |zone: TimeZone| zone.to_offset(july()).seconds() / 3600;
    assert_eq!(time_zone("EST").map(hours), Ok(-4));
    for (name, expected) in [
        ("EST", -5),
        ("MST", -7),
        ("CET", 2),
        ("US/Eastern", -4),
        ("Etc/GMT+5", -5),
        ("posix/Japan", 9),
    ] {
        assert_eq!(saved_zone(name).map(hours), Some(expected), "{name}");
    }
    assert_eq!(saved_zone("EST").as_ref().map(zone_name).as_deref(), Some("EST"));
    assert_eq!([saved_zone("Mars/Olympus"), saved_zone("Etc/Unknown")], [None, None]);
}

#[test]
fn every_alias_is_a_key_and_names_zones() {
    for (zones, aliases) in ALIASES {
        assert!(zones.split(' ').all(|zone| bundled(zone).is_some()), "{zones}");
        for name in aliases.split(", ") {
            assert_eq!((&*key(name), alias(name)), (name, Some(*zones)));
        }
    }
}

#[test]
fn every_suggestion_reads_as_itself() {
    let all = zone_suggestions("");
    assert!(all.len() > 500);
    for name in all {
        assert_eq!(read(&name), Ok(name));
    }
    assert_eq!(zone_suggestions("são p")[0], "America/Sao_Paulo");
    assert_eq!(zone_suggestions("utc+2"), ["UTC+02:00"]);
}

#[test]
fn some_zones_never_change_their_clocks() {
    let changes = |text| changes_clocks(&time_zone(text).unwrap(), july());
    assert_eq!(["EST", "Sydney"].map(changes), [true; 2]);
    assert_eq!(["UTC", "UTC-5", "Tokyo", "São Paulo", "Phoenix"].map(changes), [false; 5]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn anything_is_refused_or_survives_being_saved(text in "(UTC|gmt|EST)? ?[-+−]?[01]?[0-9][:.h]?(00|30|45|5|é)?") {
        if let Ok(zone) = time_zone(&text) {
            prop_assert_eq!(saved_zone(&zone_name(&zone)), Some(zone));
        }
    }
}
