//! Values that are valid alone, but have no effect or a surprising one beside the others.

use std::sync::LazyLock;

use serde::Serialize;
use serde_json::{Value as Json, json};

use super::escape::quote;
use super::lists::WeightedEntry;
use super::reader::{Reader, TableReader, Value, ValueType};
use super::schema::{Awareness, Config, Profile};
use super::selector::{Identity, Selector, Weighted};
use super::table::{Key, ValueShape};

/// What the default file of 2.0.0 has under a path such as `sound.propagation`.
fn released_default(path: &str) -> &'static Json {
    static FILE: LazyLock<Json> = LazyLock::new(|| {
        toml::from_str(include_str!("defaults-2.0.0.toml")).expect("the file is valid TOML")
    });
    path.split('.').fold(&*FILE, |table, key| &table[key])
}

/// Warns of a key that is retired or whose feature is off, unless a default file wrote its value.
pub(super) fn check_effect(
    reader: &mut Reader<'_>,
    path: &str,
    at: &Value<'_>,
    key: &'static Key,
    setting: &impl Serialize,
) {
    if key.needs.is_empty() && !key.is_retired {
        return;
    }
    let setting = json!(setting);
    if setting == key.default || setting == *released_default(path) {
        return;
    }
    reader.check_at_end(at, path, |config| {
        if key.is_retired {
            return Some("has no effect any more, and can be deleted".to_owned());
        }
        let feature = key.needs.iter().find(|feature| !(feature.is_on)(config))?;
        let reason = feature.off_when.replace('`', "");
        Some(format!("has no effect while {reason}"))
    });
}

/// An entry of `customAttractionRanges`, which counts only for an event that is monitored.
pub(super) struct MonitoredRange(pub WeightedEntry);

impl ValueType<Weighted> for MonitoredRange {
    fn shape(&self) -> ValueShape {
        ValueType::<Weighted>::shape(&self.0)
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<Weighted> {
        let warned_before = reader.warning_count();
        let entry: Weighted = self.0.read(reader, key, value)?;
        let released = released_default(key).as_array();
        if let Selector::Id(id) = entry.selector.clone()
            && entry.value > 0.0
            && reader.warning_count() == warned_before
            && !released.is_some_and(|entries| entries.contains(&json!(entry)))
        {
            reader.check_at_end(value, key, move |config| {
                let advice = "has no effect, as monitoredGameEvents does not list that event";
                (!may_monitor(config, &id)).then(|| format!("the range of {} {advice}", quote(&id)))
            });
        }
        Some(entry)
    }

    fn default_entries(&self, key: &Key) -> Option<Vec<Weighted>> {
        key.default_entries()
    }
}

/// A data pack can put any event in a tag, so a tag may hold it.
fn may_monitor(config: &Config, id: &str) -> bool {
    let event = Identity {
        id: id.to_owned(),
        ..Identity::default()
    };
    let monitored = &config.hearing.monitored_game_events;
    monitored.is_empty()
        || monitored
            .iter()
            .any(|entry| matches!(entry, Selector::Tag(_)) || entry.matches(&event))
}

pub(super) fn order_thresholds(awareness: &mut Awareness, table: &mut TableReader<'_, '_>) {
    let (suspicious, alerted) = (awareness.suspicious_threshold, awareness.alerted_threshold);
    if suspicious <= alerted {
        return;
    }
    awareness.suspicious_threshold = alerted;
    if table.has_read("suspiciousThreshold") {
        let message = format!("{suspicious} is above alertedThreshold; using {alerted}");
        table.warn("suspiciousThreshold", &message);
    } else {
        let message = format!(
            "{alerted} is below suspiciousThreshold ({suspicious}), so mobs are never suspicious; \
             lower that key too"
        );
        table.warn("alertedThreshold", &message);
    }
}

pub(super) fn check_profile_thresholds(profile: &Profile, table: &mut TableReader<'_, '_>) {
    let (suspicious, alerted) = (profile.suspicious_threshold, profile.alerted_threshold);
    let key = match alerted {
        Some(_) => "alertedThreshold",
        None => "suspiciousThreshold",
    };
    table.check_at_end(key, move |config| {
        // The one that it leaves out may come from another profile: take the most favourable.
        let others = || config.profile.iter();
        let suspicious = suspicious.unwrap_or_else(|| {
            let given = others().filter_map(|other| other.suspicious_threshold);
            given.fold(config.awareness.suspicious_threshold, f64::min)
        });
        let alerted = alerted.unwrap_or_else(|| {
            let given = others().filter_map(|other| other.alerted_threshold);
            given.fold(config.awareness.alerted_threshold, f64::max)
        });
        (suspicious > alerted).then(|| {
            format!(
                "alertedThreshold ({alerted}) is below suspiciousThreshold ({suspicious}), so these \
                 mobs are never suspicious"
            )
        })
    });
}
