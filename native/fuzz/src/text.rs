//! Whatever is typed: no panic, printable messages, and values that survive being written out.

use aperi_cli::game::blocks::Blocks;
use aperi_engine::config::{Config, Diagnostic, KnownNames, Profile};
use aperi_engine::limits::MAX_RANGE;

/// A block state as in `/setblock`.
pub fn block_states(bytes: &[u8]) -> bool {
    let blocks = Blocks::default();
    let state = blocks.parse(&String::from_utf8_lossy(bytes));
    match &state {
        Ok(state) => assert_eq!(blocks.parse(&blocks.name(*state)).unwrap(), *state),
        Err(error) => check_printable(&error.to_string()),
    }
    state.is_ok()
}

/// An entry of a config list, such as `minecraft:step = 16`. A bad one costs only itself.
pub fn ranges(bytes: &[u8]) -> bool {
    let typed = String::from_utf8_lossy(bytes);
    let escaped: String = typed
        .chars()
        .map(|c| format!("\\U{:08x}", u32::from(c)))
        .collect();
    let text = format!("hearing.customAttractionRanges = [\"{escaped}\", \"step = 7\"]");
    assert!(config(text.as_bytes()), "valid TOML is never an error");
    let parsed = Config::parse(text.as_bytes(), &KnownNames::default()).unwrap();
    let ranges = &parsed.config.hearing.custom_attraction_ranges;
    assert_eq!(ranges.last().map(|range| range.value), Some(7.0));
    assert!(
        ranges
            .iter()
            .all(|range| (0.0..=MAX_RANGE).contains(&range.value))
    );
    assert!(
        ranges.len() == 2 || !parsed.warnings.is_empty(),
        "dropped in silence"
    );
    ranges.len() == 2
}

/// Warnings about values that stay as they are, and so come again when they are written out.
const VALID_BUT_ODD: [&str; 3] = ["unknown mob category", "has no effect", "never suspicious"];

/// A whole file, and the same bytes as a mod's profile.
pub fn config(bytes: &[u8]) -> bool {
    let known = KnownNames {
        entities: vec!["minecraft:husk".into()],
        ..KnownNames::default()
    };
    if let Err(error) = Profile::parse(&String::from_utf8_lossy(bytes)) {
        check_message(&error, bytes);
    }
    let parsed = Config::parse(bytes, &known).inspect_err(|error| check_message(error, bytes));
    let Ok(parsed) = parsed else { return false };
    for warning in &parsed.warnings {
        check_message(warning, bytes);
    }
    let again = Config::parse(parsed.config.to_toml().as_bytes(), &KnownNames::default()).unwrap();
    assert_eq!(again.config, parsed.config);
    assert!(
        again.warnings.iter().all(|warning| VALID_BUT_ODD
            .iter()
            .any(|words| warning.message.contains(words))),
        "{:?}",
        again.warnings
    );
    true
}

fn check_message(diagnostic: &Diagnostic, bytes: &[u8]) {
    let lines = bytes.split(|&byte| byte == b'\n').count();
    assert!(
        diagnostic
            .line
            .is_none_or(|line| (1..=lines).contains(&line)),
        "{diagnostic}"
    );
    check_printable(&diagnostic.message);
}

pub fn check_printable(message: &str) {
    assert!(
        !message.contains(|c: char| c.is_control() || c == '§'),
        "{message:?}"
    );
    assert!(message.len() < 1200, "{message}");
}
