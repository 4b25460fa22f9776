//! Lists and their entries. A bad entry is dropped alone.

use std::ops::RangeInclusive;

use toml::de::DeValue;

use super::escape::quote;
use super::known::Registry;
use super::limits::MAX_LIST_ENTRIES;
use super::reader::{Reader, Value, ValueType};
use super::scalars::clamp;
use super::selector::{Selector, Weighted};
use super::table::{Key, ValueShape};

const DEFAULTS: &str = "@defaults";

pub(super) struct List<K> {
    pub of: K,
    pub limit: usize,
}

pub(super) const fn list<K>(of: K) -> List<K> {
    List {
        of,
        limit: MAX_LIST_ENTRIES,
    }
}

impl<T, K: ValueType<T>> ValueType<Vec<T>> for List<K> {
    fn shape(&self) -> ValueShape {
        ValueShape::List(Box::new(self.of.shape()))
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<Vec<T>> {
        let entries: &[Value<'_>] = match value.get_ref() {
            DeValue::Array(entries) => entries,
            _ => std::slice::from_ref(value),
        };
        let past_limit = || format!("ignored the entries past the limit of {}", self.limit);
        if let Some(first_extra) = entries.get(self.limit) {
            reader.warn(first_extra, key, &past_limit());
        }
        let (schema_key, mut list, mut has_defaults) = (reader.key, Vec::new(), false);
        for entry in entries.iter().take(self.limit) {
            let text = entry.get_ref().as_str().unwrap_or_default();
            if !text.trim().eq_ignore_ascii_case(DEFAULTS) {
                list.extend(self.of.read_entries(reader, key, entry));
            } else if let Some(defaults) = schema_key.and_then(|key| self.of.default_entries(key)) {
                list.extend(defaults);
                has_defaults = true;
            } else {
                reader.warn(
                    entry,
                    key,
                    &format!("ignored {DEFAULTS:?}: this list has no default"),
                );
            }
        }
        if list.len() > self.limit {
            list.truncate(self.limit);
            reader.warn(value, key, &past_limit());
        }
        // An empty list has a meaning of its own, such as every game event, that no typo should get.
        (entries.is_empty() || has_defaults || !list.is_empty()).then_some(list)
    }
}

impl ValueType<Selector> for Registry {
    fn shape(&self) -> ValueShape {
        ValueShape::Id(*self)
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<Selector> {
        let selector = entry(reader, key, value, "an id in quotes", |text| {
            self.check_selector(text.parse()?)
        })?;
        reader.check_known(key, value, |known| known.check(*self, &selector));
        Some(selector)
    }

    fn default_entries(&self, key: &Key) -> Option<Vec<Selector>> {
        key.default_entries()
    }
}

/// An entry written `selector = number`.
pub(super) struct WeightedEntry(pub Registry, pub RangeInclusive<f64>);

impl ValueType<Weighted> for WeightedEntry {
    fn shape(&self) -> ValueShape {
        ValueShape::WeightedId(self.1.clone())
    }

    fn read(&self, reader: &mut Reader<'_>, key: &str, value: &Value<'_>) -> Option<Weighted> {
        let Self(registry, range) = self;
        let (selector, number) = entry(reader, key, value, "\"id = number\" in quotes", |text| {
            let entry: Weighted = text.parse()?;
            Ok((registry.check_selector(entry.selector)?, entry.value))
        })?;
        reader.check_known(key, value, |known| known.check(*registry, &selector));
        Some(Weighted {
            selector,
            value: clamp(reader, key, value, number, range),
        })
    }

    fn default_entries(&self, key: &Key) -> Option<Vec<Weighted>> {
        key.default_entries()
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
