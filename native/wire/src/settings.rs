//! Questions about a config that need no level. Requests and answers are JSON.

use serde_json::json;

use crate::decode;
use aperi_engine::config::{Config, KnownNames, any_matches};
use aperi_engine::{Error, Traits};

/// Checks a config file against the game's names. Gives `error`, or else `warnings`, the effective
/// `config`, the same as `toml`, and the `conditions` that the bridge is to test.
pub fn check(file_name: &str, text: &[u8], known_names: &[u8]) -> Result<String, Error> {
    let known: KnownNames = decode::json(known_names)?;
    let report = match Config::parse(text, &known) {
        Err(problem) => json!({ "error": problem.render(file_name) }),
        Ok(parsed) => {
            json!({
                "warnings": parsed.warnings.iter().map(|warning| warning.render(file_name)).collect::<Vec<_>>(),
                "config": parsed.config,
                "conditions": parsed.config.modifier_rules,
                "toml": parsed.config.to_toml(),
            })
        }
    };
    Ok(report.to_string())
}

/// What a valid config makes of a kind, which is described as in the `Kind` record.
pub fn traits(text: &[u8], kind: &[u8]) -> Result<String, Error> {
    let traits = Traits::of(&decode::kind(kind)?, &*decode::config(text)?);
    let report = json!({
        "bypass": traits.bypass,
        "blind": !traits.sight,
        "deaf": !traits.hearing,
        "nightVision": traits.night_vision,
        "keepsVanillaGoals": traits.keeps_vanilla_goals,
    });
    Ok(report.to_string())
}

/// Whether one kind watches another under a valid config.
pub fn watches(text: &[u8], observer: &[u8], target: &[u8]) -> Result<bool, Error> {
    let traits = Traits::of(&decode::kind(observer)?, &*decode::config(text)?);
    Ok(any_matches(
        &traits.watches,
        &decode::kind(target)?.identity,
    ))
}
