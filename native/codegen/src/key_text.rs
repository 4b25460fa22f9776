//! What the default file and the reference both say of a key.

use aperi_engine::config::{Key, ValueShape};

/// The keys of a table, or of each table in a list.
pub fn keys_of(shape: &ValueShape) -> &'static [Key] {
    match shape {
        ValueShape::Table(keys) => keys,
        ValueShape::List(entry) => keys_of(entry),
        _ => &[],
    }
}

pub fn live_keys_of(shape: &ValueShape) -> impl Iterator<Item = &'static Key> + use<> {
    keys_of(shape).iter().filter(|key| !key.is_retired)
}

pub fn range(shape: &ValueShape) -> Option<String> {
    match shape {
        ValueShape::Number(range) | ValueShape::WeightedId(range) => {
            Some(format!("{} to {}", range.start(), range.end()))
        }
        ValueShape::Whole(range) => Some(format!("{} to {}", range.start(), range.end())),
        ValueShape::Choice(words) => Some(format!("`\"{}\"`", words.join("\"`, `\""))),
        ValueShape::List(entry) => range(entry),
        _ => None,
    }
}

/// The key's own text, with its other name and the feature that it needs.
pub fn meaning(table: &Key, key: &Key) -> String {
    let mut text = key.doc.clone();
    if let Some(alias) = key.alias {
        text += &format!(" `{alias}` is another name for this key.");
    }
    // A table's own switch says so itself, once, and a profile's keys follow those that they override.
    let own_switch = format!("`{}.enable", table.name);
    let mut needs = key.needs.iter().take(1).filter(|_| key.left_out.is_none());
    if let Some(feature) = needs.find(|feature| !feature.off_when.starts_with(&own_switch)) {
        text += &format!(" No effect while {}.", feature.off_when);
    }
    text
}

/// A value on one line. For what the schema holds, JSON's spelling is TOML's.
pub fn one_line(value: &serde_json::Value) -> String {
    match value.as_array() {
        Some(entries) => {
            let entries: Vec<String> = entries.iter().map(one_line).collect();
            format!("[{}]", entries.join(", "))
        }
        None => value.to_string(),
    }
}
