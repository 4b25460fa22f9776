//! What is wrong with a scenario's words and keys, in the terms of the format.

use anyhow::Result;
use aperi_engine::config::Config;

use super::format::Name;
use crate::game::names;
use crate::source::Source;

/// The place of a typed word among the `known` ones.
pub fn one_of(what: &str, typed: &Name, known: &[&str], source: &Source) -> Result<usize> {
    let word = typed.get_ref();
    known
        .iter()
        .position(|name| name.eq_ignore_ascii_case(word.trim()))
        .ok_or_else(|| source.error(typed, names::unknown(what, word, known.iter().copied())))
}

fn is_config_table(key: &str) -> bool {
    matches!(key, "profile" | "modifier") || serde_json::json!(Config::default()).get(key).is_some()
}

/// Puts the decoder's complaints in the words of the format.
pub fn reword(complaint: &str) -> String {
    let unknown_key = complaint
        .strip_prefix("unknown field `")
        .and_then(|rest| rest.rsplit_once("`, expected "));
    if let Some((key, known)) = unknown_key {
        let known = known.split('`').skip(1).step_by(2);
        let is_top_level = known.clone().any(|known| known == "ticks");
        return match key {
            "ticks" | "world" | "dayTime" | "blocksFile" | "configFile" | "configText"
            | "unloaded" | "weather" | "moonPhase" | "dimension" => {
                format!("{key} must stand before the first table of the file")
            }
            _ if is_top_level && is_config_table(key) => format!(
                "a scenario has this table as config.{key}; for a config file, use aperi check"
            ),
            _ => names::unknown("key", key, known),
        };
    }
    complaint
        .replace("missing field", "missing key")
        .replace(
            "invalid type: map, expected a sequence",
            "expected a list; a table that may repeat has [[double brackets]]",
        )
        .replace("invalid type: map", "found a table")
        .replace("invalid type: sequence", "found a list")
        .replace("invalid type:", "found")
        .replace("expected a sequence", "expected a list in [brackets]")
}
