//! Lists and their entries. A bad entry is dropped alone.

use std::ops::RangeInclusive;

use toml::de::DeValue;

use super::diagnostic::quote;
use super::known::Registry;
use super::reader::{Reader, Value, ValueType};
use super::scalars::{DisplayName, clamp, parse_number};
use super::selector::{Selector, Weighted};

pub(super) struct List<K> {
    pub of: K,
    pub limit: usize,
}

impl<T, K: ValueType<T>> ValueType<Vec<T>> for List<K> {
    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<Vec<T>> {
        let entries: &[Value<'_>] = match value.get_ref() {
            DeValue::Array(entries) => entries,
            _ => std::slice::from_ref(value),
        };
        if let Some(first_extra) = entries.get(self.limit) {
            let message = format!("ignored the entries past the limit of {}", self.limit);
            reader.warn(first_extra, key, &message);
        }
        let within_limit = entries.iter().take(self.limit);
        let list: Vec<T> = within_limit
            .filter_map(|entry| self.of.read(reader, key, entry))
            .collect();
        // An empty list has a meaning of its own, such as every game event, that no typo should get.
        (entries.is_empty() || !list.is_empty()).then_some(list)
    }
}

impl ValueType<Selector> for Registry {
    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<Selector> {
        let selector = entry(reader, key, value, "an id in quotes", |text| {
            self.selector(text)
        })?;
        reader.check_known(key, value, *self, &selector);
        Some(selector)
    }
}

/// An entry written `selector = number`.
pub(super) struct WeightedEntry(pub Registry, pub RangeInclusive<f64>);

impl ValueType<Weighted> for WeightedEntry {
    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<Weighted> {
        let Self(registry, range) = self;
        let (selector, number) = entry(reader, key, value, "\"id = number\" in quotes", |text| {
            let (selector, number) = text.split_once('=').ok_or("expected \"id = number\"")?;
            let number = parse_number(number).ok_or("expected a number such as 1.5 after the =")?;
            Ok((registry.selector(selector)?, number))
        })?;
        reader.check_known(key, value, *registry, &selector);
        Some(Weighted {
            selector,
            value: clamp(reader, key, value, number, range),
        })
    }
}

/// A part of an armour material's name. An empty one would match all armour.
pub(super) struct Material;

impl ValueType<String> for Material {
    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<String> {
        let text = entry(reader, key, value, "text in quotes", |text| {
            Ok(text.to_lowercase())
        })?;
        DisplayName::check(reader, key, value, &text)
    }
}

fn entry<T>(
    reader: &mut Reader<'_>,
    key: &str,
    value: &Value<'_>,
    expected: &str,
    parse: impl FnOnce(&str) -> Result<T, String>,
) -> Option<T> {
    let Some(text) = value.get_ref().as_str() else {
        return reader.refuse(key, value, expected);
    };
    parse(text)
        .inspect_err(|cause| reader.warn(value, key, &format!("ignored {}: {cause}", quote(text))))
        .ok()
}
