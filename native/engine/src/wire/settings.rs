//! Questions about a config that need no level. Requests and answers are JSON.

use serde_json::json;

use super::decode;
use crate::config::{Config, Identity, KnownNames, last_match};
use crate::{Error, Traits};

/// Checks a config file against the game's names. Gives `error`, or else `warnings`, the effective
/// `config`, the same as `toml`, and the `playedSounds` that mobs can hear.
pub fn check(file_name: &str, text: &[u8], known_names: &[u8]) -> Result<String, Error> {
    let known: KnownNames = decode::json(known_names)?;
    let report = match Config::parse(text, &known) {
        Err(problem) => json!({ "error": problem.render(file_name) }),
        Ok(parsed) => {
            let is_listed = |id: &&String| {
                let identity = Identity {
                    id: id.to_string(),
                    ..Default::default()
                };
                last_match(&parsed.config.sound.sound_ranges, &identity).is_some()
            };
            json!({
                "warnings": parsed.warnings.iter().map(|warning| warning.render(file_name)).collect::<Vec<_>>(),
                "config": parsed.config,
                "toml": parsed.config.to_toml(),
                "playedSounds": known.sounds.iter().filter(is_listed).collect::<Vec<_>>(),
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
