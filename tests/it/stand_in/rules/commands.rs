//! Command definitions.

use serde_json::Value;

use super::super::message::items;
use super::{Verdict, distinct, ensure, keys, length, list, text};

const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";
const NAMING: &str = "type name name_localizations description description_localizations options";

pub fn commands(body: &Value, global: bool) -> Verdict {
    let commands = body.as_array().ok_or("not a list")?;
    ensure(commands.len() <= 100, "over 100 commands")?;
    distinct(commands, "name")?;
    for command in commands {
        definition(command, global).map_err(|fault| format!("/{}: {fault}", command["name"]))?;
    }
    Ok(())
}

fn definition(command: &Value, global: bool) -> Verdict {
    let scope = if global { "contexts integration_types" } else { "" };
    let launch = if global && command["type"] == 4 { "handler dm_permission" } else { "" };
    keys(command, &format!("{NAMING} id default_member_permissions nsfw {scope} {launch}"))?;
    text(command, "default_member_permissions", 0..=20)?;
    let other_dms = items(&command["contexts"]).contains(&2.into());
    let by_users = items(&command["integration_types"]).contains(&1.into());
    ensure(by_users || !other_dms, "other DMs need a user install")?;
    naming(command)?;
    options(command, 0)?;
    ensure(weight(command) <= 8000, "over 8,000 characters")
}

fn naming(object: &Value) -> Verdict {
    let fits = |c: char| c.is_lowercase() || c.is_numeric() || "-_'".contains(c);
    for name in translations(object, "name", 32)? {
        ensure(name.chars().all(fits), &format!("a bad name: {name}"))?;
    }
    translations(object, "description", 100).map(drop)
}

/// A field in every language, each 1 to `most` characters long.
fn translations<'a>(object: &'a Value, key: &str, most: usize) -> Result<Vec<&'a str>, String> {
    text(object, key, 1..=most)?;
    let mut all = vec![&object[key]];
    let localized = &object[format!("{key}_localizations")];
    for (locale, value) in localized.as_object().into_iter().flatten() {
        ensure(
            LOCALES.split(' ').any(|known| known == locale),
            &format!("unknown locale {locale}"),
        )?;
        text(localized, locale, 1..=most).map_err(|fault| format!("{value}: {fault}"))?;
        all.push(value);
    }
    Ok(all.into_iter().filter_map(Value::as_str).collect())
}

/// `parent` is the type of the option that holds these, or 0 for the command itself.
fn options(holder: &Value, parent: u64) -> Verdict {
    let all = list(holder, "options", 0..=if parent <= 2 { 25 } else { 0 })?;
    distinct(all, "name")?;
    ensure(
        all.is_sorted_by_key(|option| option["required"] != true),
        "an optional option before a required one",
    )?;
    let nests = |option: &Value| option["type"] == 1 || option["type"] == 2;
    ensure(all.iter().all(nests) || !all.iter().any(nests), "subcommands beside plain options")?;
    for option in all {
        keys(
            option,
            &format!(
                "{NAMING} required choices autocomplete channel_types min_value max_value min_length max_length"
            ),
        )?;
        naming(option)?;
        let kind = option["type"]
            .as_u64()
            .filter(|kind| (1..=11).contains(kind))
            .ok_or("a bad option type")?;
        ensure(matches!((parent, kind), (0, _) | (2, 1) | (1, 3..)), "nested too deep")?;
        ensure(
            option["max_length"].as_u64().is_none_or(|most| (1..=6000).contains(&most)),
            "max_length is out of range",
        )?;
        let choices = list(option, "choices", 0..=25)?;
        ensure(
            choices.is_empty() || option["autocomplete"] != true,
            "both choices and autocomplete",
        )?;
        for choice in choices {
            translations(choice, "name", 100)?;
            ensure(length(&choice["value"]) <= 100, "a choice's value is too long")?;
        }
        options(option, kind)?;
    }
    Ok(())
}

/// The characters that count towards a command's 8,000: each field in its longest language.
fn weight(object: &Value) -> usize {
    let longest = |key: &str| {
        let localized = object[format!("{key}_localizations")].as_object();
        let all = localized.into_iter().flat_map(|map| map.values()).chain([&object[key]]);
        all.map(length).max().unwrap_or(0)
    };
    let inner = items(&object["options"]).iter().chain(items(&object["choices"]));
    ["name", "description", "value"].map(longest).iter().sum::<usize>()
        + inner.map(weight).sum::<usize>()
}
