//! Slips that are valid TOML of the right type, and would make a scenario test the wrong thing.

use std::collections::BTreeSet;

use anyhow::Result;
use aperi_engine::config::{is_misspelt_minecraft, nearest_name, thousands_ambiguity};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::format::{File, GameId};
use crate::game::{events, names, vanilla_path};
use crate::source::Source;

/// The keys whose whole numbers reach the thousands.
const LARGE_WHOLE_NUMBERS: [&str; 10] = [
    "ticks",
    "dayTime",
    "tick",
    "times",
    "every",
    "between",
    "count",
    "atMost",
    "age",
    "attackerTicks",
];

/// Refuses `ticks = 2.000`. Once decoded it is 2, so this looks at the document.
pub fn refuse_grouped_thousands(table: &DeTable<'_>, source: &Source) -> Result<()> {
    fn check(key: &str, value: &Spanned<DeValue<'_>>, source: &Source) -> Result<()> {
        match value.get_ref() {
            DeValue::Table(table) => refuse_grouped_thousands(table, source),
            DeValue::Array(values) => values.iter().try_for_each(|one| check(key, one, source)),
            DeValue::Float(number) if LARGE_WHOLE_NUMBERS.contains(&key) => {
                let doubt = thousands_ambiguity(number.as_str(), f64::INFINITY);
                doubt.map_or(Ok(()), |doubt| Err(source.error(value, doubt)))
            }
            _ => Ok(()),
        }
    }
    table
        .iter()
        .try_for_each(|(key, value)| check(key.get_ref(), value, source))
}

/// Refuses an expected sound that looks misspelt, as `never = true` would pass on it. Gives warnings
/// for played sounds that the game lacks, which a resource pack may have.
pub fn check_sound_ids(file: &File, source: &Source) -> Result<Vec<String>> {
    let emitted = file.at.iter().flat_map(|at| {
        let event = at
            .sound
            .as_ref()
            .map(|sound| &sound.get_ref().event.get_ref().0);
        let noise = at.noise.as_ref().map(|noise| &noise.get_ref().id.0);
        let played = at.played.as_ref().map(|played| &played.get_ref().id.0);
        [event, noise, played]
            .into_iter()
            .flatten()
            .map(String::as_str)
    });
    let emitted: BTreeSet<&str> = emitted.collect();
    let mut known: Vec<&str> = names::sounds().collect();
    known.extend(events::ALL.iter().map(|event| event.identity.id.as_str()));
    known.extend(&emitted);

    let mut warnings = Vec::new();
    for table in &file.expect {
        let Some(id) = table.get_ref().sound.as_ref().map(|id| id.0.as_str()) else {
            continue;
        };
        if known.contains(&id) {
            continue;
        }
        let complaint = || names::unknown("sound", id, known.iter().copied());
        if is_meant_as_vanilla(id) {
            return Err(source.error(table, complaint()));
        }
        if nearest_name(id, emitted.iter().copied()).is_some() {
            warnings.push(source.message(table.span().start, complaint()));
        }
    }
    let mut unchecked = emitted.clone();
    for table in file.at.iter().filter_map(|at| at.played.as_ref()) {
        let id = table.get_ref().id.0.as_str();
        if unchecked.remove(id)
            && is_meant_as_vanilla(id)
            && !names::sounds().any(|known| known == id)
        {
            let complaint = names::unknown("sound", id, names::sounds());
            warnings.push(source.message(table.span().start, complaint));
        }
    }
    Ok(warnings)
}

fn is_meant_as_vanilla(id: &str) -> bool {
    let namespace = id.split(':').next().unwrap_or_default();
    vanilla_path(id).is_some() || is_misspelt_minecraft(namespace)
}

/// Refuses a vanilla id that the game does not have.
pub fn check_game_ids(file: &File, source: &Source) -> Result<()> {
    let check = |id: &GameId, known: fn(&str) -> Result<(), String>| {
        known(&id.get_ref().0).map_err(|complaint| source.error(id, complaint))
    };
    (file.dimension.iter()).try_for_each(|id| check(id, names::check_dimension))?;
    let changed = file.at.iter().filter_map(|at| at.entity.as_ref());
    for entity in file.entity.iter().chain(changed) {
        let held = [&entity.head, &entity.main_hand, &entity.off_hand];
        let mut items = entity
            .armor
            .iter()
            .flatten()
            .chain(held.into_iter().flatten());
        entity
            .type_id
            .iter()
            .try_for_each(|id| check(id, names::check_entity_type))?;
        entity
            .effects
            .iter()
            .flatten()
            .try_for_each(|id| check(id, names::check_effect))?;
        (entity.standing_on.iter()).try_for_each(|id| check(id, names::check_block))?;
        items.try_for_each(|id| check(id, names::check_item))?;
    }
    let mut sounds = file.at.iter().filter_map(|at| at.sound.as_ref());
    sounds.try_for_each(|sound| check(&sound.get_ref().event, names::check_game_event))
}
