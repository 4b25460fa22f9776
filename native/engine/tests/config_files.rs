//! The files that we ship, the predecessor's file and the reference all agree with the code.

use std::path::Path;

use aperi_engine::config::{Config, KnownNames, limits};
use flate2::read::GzDecoder;

const DEFAULT_FILE: &str = include_str!("../../../config/aperioculos-common.toml");
const DEFAULT_FILE_2_0_0: &str = include_str!("../src/config/defaults-2.0.0.toml");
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

fn commented_examples() -> String {
    let of_table = |table: &str| {
        let examples = &DEFAULT_FILE[DEFAULT_FILE.find(&format!("# [[{table}]]")).unwrap()..];
        let lines = examples.lines().map_while(|line| line.strip_prefix('#'));
        lines.collect::<Vec<_>>().join("\n")
    };
    ["profile", "modifier"].map(of_table).join("\n")
}

/// The defaults, less the predecessor's entries for events that are never heard.
fn written_defaults() -> Config {
    let mut config = Config::default();
    let hearing = &mut config.hearing;
    let monitored = &mut hearing.monitored_game_events;
    monitored.retain(|event| event.to_string() != "minecraft:unequip");
    let ranges = &mut hearing.custom_attraction_ranges;
    ranges.retain(|range| monitored.contains(&range.selector));
    config
}

fn reference_section(heading: &str) -> &'static str {
    let (_, rest) = REFERENCE
        .split_once(&format!("# {heading}\n"))
        .expect(heading);
    rest.split("\n#").next().unwrap()
}

#[test]
fn the_default_file_gives_the_defaults_and_has_no_dead_entry() {
    assert_eq!(
        clean(DEFAULT_FILE, &KnownNames::default()),
        written_defaults()
    );
    assert!(!DEFAULT_FILE.contains("maxHearingMultiplier"));
}

#[test]
fn untouched_files_of_earlier_releases_draw_no_warning() {
    let known = game_names().unwrap_or_default();
    let with_fewer_events = DEFAULT_FILE_2_0_0.replace("\"minecraft:swim\",", "");
    assert_ne!(
        clean(DEFAULT_FILE_2_0_0, &known),
        clean(&with_fewer_events, &known)
    );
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
    assert_eq!(clean(DEFAULT_FILE, &known), written_defaults());
    let examples = clean(&commented_examples(), &known);
    assert_eq!([examples.profile.len(), examples.modifier.len()], [2, 2]);
}

#[test]
fn the_stealth_preset_turns_on_the_opt_ins() {
    // What its values and profiles do is tried in tests/scenarios.
    let preset = clean(STEALTH, &game_names().unwrap_or_default());
    assert!(preset.awareness.touch && preset.graded_sight.enabled);
    assert!(preset.sound.propagation && preset.sound.merge_repeats);
    assert!(preset.vanilla_integration.gate_target_acquisition);
}

#[test]
fn the_references_example_is_valid() {
    let section = reference_section("`[[profile]]`");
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
