//! The entries of `silentArmorMaterials`: a part of a name, with or without a namespace.

use serde::Deserialize;

use super::escape::quote;
use super::known::KnownNames;
use super::limits::MAX_NAME_CHARS;
use super::names::{is_misspelt_minecraft, nearest_name};
use super::reader::{Reader, Value, ValueType};
use super::schema::Hearing;
use super::table::{Key, ValueShape};

/// How an entry can name a piece of armour.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct ArmorIdentity {
    /// The item's id.
    pub item: String,
    pub material: String,
}

impl Hearing {
    pub fn is_silent_armor(&self, item: &str, material: &str) -> bool {
        let (item, material) = (item.to_lowercase(), material.to_lowercase());
        let mut entries = self.silent_armor_materials.iter();
        entries.any(|entry| selects(entry, &item, &material))
    }
}

fn split(id: &str) -> (Option<&str>, &str) {
    id.split_once(':')
        .map_or((None, id), |(namespace, path)| (Some(namespace), path))
}

/// A word is not sought in the namespace, or a mod called "clothing" would be all silent.
fn selects(entry: &str, item: &str, material: &str) -> bool {
    let (wanted, pattern) = split(entry);
    [item, material].into_iter().any(|name| {
        let (namespace, path) = split(name);
        wanted.is_none_or(|wanted| Some(wanted) == namespace.or(split(item).0))
            && pattern.split('*').all(|word| path.contains(word))
    })
}

pub(super) struct ArmorName;

impl ValueType<String> for ArmorName {
    fn shape(&self) -> ValueShape {
        ValueShape::ArmorName
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<String> {
        self.read_entries(reader, key, value).pop()
    }

    fn read_entries(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Vec<String> {
        let Some(text) = value.get_ref().as_str() else {
            return Vec::from_iter(reader.refuse(key, value, "text in quotes"));
        };
        let separators = [',', ';'];
        let parts = text.trim().trim_end_matches(separators).split(separators);
        let read = |part: &str| match normalize(part) {
            Ok(entry) => {
                reader.check_known(key, value, |known| check_known(&entry, known));
                Some(entry)
            }
            Err(cause) => {
                let message = format!("ignored {}: {cause}", quote(part.trim()));
                reader.warn(value, key, &message);
                None
            }
        };
        parts.filter_map(read).collect()
    }

    fn default_entries(&self, key: &Key) -> Option<Vec<String>> {
        key.default_entries()
    }
}

fn normalize(text: &str) -> Result<String, String> {
    let text = text.trim().to_lowercase();
    if text.contains('=') {
        return Err("armour is silent or not, so an entry takes no number".to_owned());
    }
    if text.starts_with(['#', '@']) {
        return Err("armour is named by its material or its item, not by a tag".to_owned());
    }
    let (namespace, pattern) = split(&text);
    let pattern = pattern.trim();
    if pattern.is_empty() || text.chars().count() > MAX_NAME_CHARS {
        return Err(format!("expected 1 to {MAX_NAME_CHARS} characters"));
    }
    // Any part of a name matches, so a * at either end says nothing.
    let word = pattern.trim_matches(|c: char| c == '*' || c.is_whitespace());
    let word = if word.is_empty() { "*" } else { word };
    Ok(match namespace.map(str::trim) {
        None | Some("*") if !word.contains(':') => word.to_owned(),
        namespace => format!("{}:{word}", namespace.unwrap_or_default()),
    })
}

fn check_known(entry: &str, known: &KnownNames) -> Option<String> {
    let is_default = || {
        let defaults = Hearing::default().silent_armor_materials;
        defaults.iter().any(|default| default == entry)
    };
    let is_selected =
        |armor: &ArmorIdentity| selects(entry, &armor.item, &armor.material.to_lowercase());
    if known.armor.is_empty() || known.armor.iter().any(is_selected) || is_default() {
        return None;
    }
    let (namespace, word) = split(entry);
    let names = known.armor.iter();
    let names = names.flat_map(|armor| [split(&armor.material).1, split(&armor.item).1]);
    let nearest = nearest_name(word, names);
    let may_be_modded = match namespace {
        Some(namespace) => namespace != "minecraft" && !is_misspelt_minecraft(namespace),
        None => nearest.is_none() && !word.contains(' '),
    };
    if known.vanilla_only && may_be_modded {
        return None;
    }
    let advice = nearest.map(|nearest| format!("; the nearest is {}", quote(nearest)));
    Some(format!(
        "no armour has {} in its name{}",
        quote(entry),
        advice.unwrap_or_default()
    ))
}
