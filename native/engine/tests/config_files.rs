//! The files that we ship, the predecessor's file and the reference all agree with the code.

use std::path::Path;

use aperi_engine::config::{Config, DEFAULT_FILE, KnownNames, Profile, limits};
use flate2::read::GzDecoder;
use serde_json::Value;

const STEALTH: &str = include_str!("../../../config/stealth.toml");
const REFERENCE: &str = include_str!("../../../docs/config.md");

fn clean(text: &str, known: &KnownNames) -> Config {
    let parsed = Config::parse(text.as_bytes(), known).unwrap();
    assert_eq!(parsed.warnings, []);
    parsed.config
}

fn shared(name: &str) -> Option<Vec<u8>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../../../shared")
        .join(name);
    let bytes = std::fs::read(&path).ok();
    if bytes.is_none() {
        let required = std::env::var("APERI_REQUIRE_SHARED").is_ok_and(|value| value == "1");
        assert!(!required, "{} is missing", path.display());
        eprintln!("skipped: {} is missing", path.display());
    }
    bytes
}

fn game_names() -> Option<KnownNames> {
    let column = |file: &str, index: usize| -> Option<Vec<String>> {
        let bytes = shared(&format!("minecraft/{file}"))?;
        let text = if file.ends_with(".gz") {
            std::io::read_to_string(GzDecoder::new(&bytes[..])).unwrap()
        } else {
            String::from_utf8(bytes).unwrap()
        };
        let name = |line: &str| line.split(['\t', '[']).nth(index).unwrap().to_owned();
        Some(text.lines().skip(1).map(name).collect())
    };
    Some(KnownNames {
        entities: column("entity-types.tsv", 0)?,
        entity_tags: column("entity-type-tags.tsv", 0)?,
        game_events: column("game-events.tsv", 0)?,
        blocks: column("block-states.tsv.gz", 1)?,
        block_tags: column("block-tags.tsv", 0)?,
        ..KnownNames::default()
    })
}

fn commented_profiles() -> String {
    let examples = &DEFAULT_FILE[DEFAULT_FILE.find("# [[profile]]").unwrap()..];
    examples
        .lines()
        .map(|line| line[1..].to_owned() + "\n")
        .collect()
}

/// Each table's name, key and default.
fn defaults() -> Vec<(String, String, Value)> {
    let tables = serde_json::to_value(Config::default()).unwrap();
    let mut keys = Vec::new();
    for (table, values) in tables.as_object().unwrap() {
        for (key, value) in values.as_object().unwrap() {
            keys.push((table.clone(), key.clone(), value.clone()));
        }
    }
    keys
}

fn reference_section(heading: &str) -> &'static str {
    let (_, rest) = REFERENCE
        .split_once(&format!("# {heading}\n"))
        .expect(heading);
    rest.split("\n#").next().unwrap()
}

#[test]
fn the_default_file_spells_out_every_default() {
    assert_eq!(
        clean(DEFAULT_FILE, &KnownNames::default()),
        Config::default()
    );
    let written: Value = toml::from_str(DEFAULT_FILE).unwrap();
    assert_eq!(written, serde_json::to_value(Config::default()).unwrap());
}

#[test]
fn the_predecessors_file_gives_the_defaults() {
    let (Some(file), Some(known)) = (shared("predecessor-config.toml"), game_names()) else {
        return;
    };
    assert_eq!(
        clean(str::from_utf8(&file).unwrap(), &known),
        Config::default()
    );
}

#[test]
fn every_name_that_we_ship_exists_in_the_game() {
    let Some(known) = game_names() else { return };
    assert_eq!(clean(DEFAULT_FILE, &known), Config::default());
    assert_eq!(clean(&commented_profiles(), &known).profile.len(), 2);
}

#[test]
fn the_stealth_preset_turns_on_the_opt_ins() {
    let mut expected = Config::default();
    expected.awareness.touch = true;
    expected.graded_sight.enabled = true;
    expected.sound.propagation = true;
    expected.sound.merge_repeats = true;
    expected.sound.max_heard_per_tick = 512;
    expected.vanilla_integration.gate_target_acquisition = true;
    let mut preset = clean(STEALTH, &game_names().unwrap_or_default());
    // What its profiles do is tried in tests/scenarios.
    preset.profile.clear();
    assert_eq!(preset, expected);
}

#[test]
fn the_reference_gives_every_key_with_its_default_and_range() {
    for (table, key, default) in defaults() {
        let section = reference_section(&format!("`[{table}]`"));
        let row = section
            .lines()
            .find(|row| row.starts_with(&format!("| `{key}` |")));
        let cells: Vec<&str> = row.expect(&key).split('|').map(str::trim).collect();
        let stated: Value = serde_json::from_str(cells[2].trim_matches('`')).unwrap();
        assert_eq!(stated, default, "{table}.{key}");

        let too_low = if default.is_array() {
            "\"a = -1\""
        } else {
            "-1"
        };
        let text = format!("{table}.{key} = {too_low}");
        let warnings = Config::parse(text.as_bytes(), &KnownNames::default())
            .unwrap()
            .warnings;
        let range = warnings
            .first()
            .and_then(|warning| warning.message.split_once("outside ")?.1.split_once(';'));
        assert_eq!(
            cells[3],
            range.map_or("", |(range, _)| range),
            "{table}.{key}"
        );
    }
}

#[test]
fn the_reference_gives_every_profile_key() {
    // No `..default()`: a new field must be added here, and so to the reference.
    let profile = Profile {
        name: Some("a".into()),
        entities: Vec::new(),
        bypass: Some(true),
        cones: Some(Vec::new()),
        watches: Some(Vec::new()),
        sight: Some(true),
        hearing: Some(true),
        damage: Some(true),
        touch: Some(true),
        night_vision: Some(true),
        hearing_multiplier: Some(1.0),
        gain_rate: Some(1.0),
        decay_rate: Some(1.0),
        suspicious_threshold: Some(1.0),
        alerted_threshold: Some(1.0),
        memory_ticks: Some(1),
        attacker_memory_ticks: Some(1),
    };
    let section = reference_section("`[[profile]]`");
    let first_cells: String = section
        .lines()
        .filter_map(|row| row.split('|').nth(1))
        .collect();
    for key in toml::Table::try_from(&profile).unwrap().keys() {
        assert!(first_cells.contains(&format!("`{key}`")), "{key}");
    }
    assert_eq!(
        Profile::parse(&toml::to_string(&profile).unwrap()),
        Ok(profile)
    );
    let example = section
        .split("```")
        .nth(1)
        .unwrap()
        .strip_prefix("toml")
        .unwrap();
    assert_eq!(clean(example, &KnownNames::default()).profile.len(), 2);
}

#[test]
fn the_reference_states_the_limits() {
    for (what, limit) in [
        ("File size", limits::MAX_FILE_BYTES),
        (
            "Nested brackets, and parts of a dotted key",
            limits::MAX_NESTING,
        ),
        ("Entries in a list", limits::MAX_LIST_ENTRIES),
        ("Profiles", limits::MAX_PROFILES),
        ("Cones in a profile", limits::MAX_CONES),
        ("Characters in an id or name", limits::MAX_NAME_CHARS),
        ("Ranges", limits::MAX_RANGE as usize),
        ("Warnings for one file", limits::MAX_WARNINGS),
    ] {
        assert!(
            reference_section("Limits").contains(&format!("| {what} | {limit} ")),
            "{what}"
        );
    }
}
