//! How [`super::schema`] declares a table, and what can be read back from the declaration.

use std::ops::RangeInclusive;
use std::str::FromStr;

use heck::ToLowerCamelCase;

use super::Config;
use super::known::Registry;
use super::reader::TableReader;

/// One key of the schema, as the reader and the generators see it.
pub struct Key {
    pub name: String,
    /// One paragraph of Markdown.
    pub doc: String,
    /// Null for a key that is optional.
    pub default: serde_json::Value,
    pub shape: ValueShape,
    pub alias: Option<&'static str>,
    pub needs: Vec<Feature>,
    pub is_retired: bool,
    /// What applies without it, where `default` does not say.
    pub left_out: Option<&'static str>,
    /// What `"@defaults"` stands for in a list that has no `default`.
    default_entry: Option<&'static str>,
}

/// What a key takes.
pub enum ValueShape {
    Flag,
    Text,
    Number(RangeInclusive<f64>),
    Whole(RangeInclusive<u32>),
    Choice(&'static [&'static str]),
    Id(Registry),
    /// `id = number`
    WeightedId(RangeInclusive<f64>),
    ArmorName,
    List(Box<ValueShape>),
    Table(&'static [Key]),
}

/// A part of the mod that can be off, which leaves the keys that need it without effect.
#[derive(Clone, Copy)]
pub struct Feature {
    /// Completes "It has no effect while".
    pub off_when: &'static str,
    pub(super) is_on: fn(&Config) -> bool,
}

/// The options that may follow a key's type in the schema.
impl Key {
    pub(super) fn new(
        field: &str,
        doc: &str,
        default: serde_json::Value,
        shape: ValueShape,
    ) -> Self {
        Self {
            name: field.to_lower_camel_case(),
            doc: doc.trim().to_owned(),
            default,
            shape,
            alias: None,
            needs: Vec::new(),
            is_retired: false,
            left_out: None,
            default_entry: None,
        }
    }

    pub(super) fn alias(mut self, name: &'static str) -> Self {
        self.alias = Some(name);
        self
    }

    pub(super) fn needs(mut self, feature: Feature) -> Self {
        self.needs.push(feature);
        self
    }

    /// Stored files name it, so it is read, but nothing acts on it.
    pub(super) fn retired(mut self) -> Self {
        self.is_retired = true;
        self
    }

    pub(super) fn left_out(mut self, meaning: &'static str) -> Self {
        self.left_out = Some(meaning);
        self
    }

    pub(super) fn default_entry(mut self, entry: &'static str) -> Self {
        self.default_entry = Some(entry);
        self
    }
}

impl Key {
    /// What `"@defaults"` stands for; `None` for a list that is optional and has no default.
    pub(super) fn default_entries<T: FromStr>(&self) -> Option<Vec<T>> {
        let texts = match self.default_entry {
            Some(entry) => vec![entry],
            None if self.left_out.is_some() => return None,
            None => self
                .default
                .as_array()?
                .iter()
                .flat_map(|entry| entry.as_str())
                .collect(),
        };
        texts.into_iter().map(|text| text.parse().ok()).collect()
    }
}

pub(super) trait Table: Default {
    fn keys() -> &'static [Key];

    /// Replaces the values whose keys the table has.
    fn update(&mut self, table: &mut TableReader<'_, '_>);
}

/// Declares structs, each with its defaults, its reader and its [`Key`]s. A field after `+` is no key.
macro_rules! tables {
    ($($(#[$meta:meta])* $name:ident {$(
        $(#[$($attribute:tt)*])*
        $field:ident: $type:ty = $default:tt, $value_type:expr $(, $option:ident($($argument:expr)?))*;
    )*} $(+ { $(#[$derived_meta:meta])* $derived:ident: $derived_type:ty })?)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        #[serde(rename_all = "camelCase")]
        pub struct $name {
            $($(#[$($attribute)*])* pub $field: $type,)*
            $($(#[$derived_meta])* #[serde(skip)] pub $derived: $derived_type,)?
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: default_value!($default),)* $($derived: Default::default(),)? }
            }
        }

        impl Table for $name {
            fn keys() -> &'static [Key] {
                static KEYS: std::sync::LazyLock<Vec<Key>> = std::sync::LazyLock::new(|| {
                    let defaults = $name::default();
                    vec![$(
                        Key::new(
                            stringify!($field),
                            concat!($(doc_text!($($attribute)*)),*),
                            serde_json::json!(defaults.$field),
                            ValueType::<$type>::shape(&value_type!($default, $value_type)),
                        )$(.$option($($argument)?))*,
                    )*]
                });
                &KEYS
            }

            fn update(&mut self, table: &mut TableReader<'_, '_>) {
                let mut keys = Self::keys().iter();
                $(table.update(keys.next().expect("one key a field"), &mut self.$field, value_type!($default, $value_type));)*
            }
        }
    )*};
}

macro_rules! default_value {
    ([$($entry:literal),* $(,)?]) => {
        vec![$($entry.parse().expect("the default entries are well formed")),*]
    };
    (default) => {
        Default::default()
    };
    ($value:expr) => {
        $value
    };
}

macro_rules! value_type {
    (None, $value_type:expr) => {
        $crate::config::reader::Optional($value_type)
    };
    ($default:tt, $value_type:expr) => {
        $value_type
    };
}

macro_rules! doc_text {
    (doc = $text:literal) => {
        $text
    };
    ($($other:tt)*) => {
        ""
    };
}

/// Declares an enum that a key takes as one of some words. The first is its default.
macro_rules! choice {
    ($(#[$meta:meta])* $name:ident { $($variant:ident = $word:literal),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        pub enum $name {
            $(#[serde(rename = $word)] $variant),+
        }

        impl $name {
            const CHOICE: Choice<Self> = Choice {
                words: &[$($word),+],
                values: &[$(Self::$variant),+],
            };
        }

        impl Default for $name {
            fn default() -> Self {
                Self::CHOICE.values[0]
            }
        }
    };
}

pub(super) use {choice, default_value, doc_text, tables, value_type};
