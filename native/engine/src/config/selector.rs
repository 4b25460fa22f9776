//! List entries that pick entity types, blocks or sounds.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use super::names::{normalize_id, normalize_pattern};
use super::scalars::parse_number;

/// What a [`Selector`] is tested against. Ids and tags carry their namespace, and tags no `#`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    pub id: String,
    pub tags: Vec<String>,
    /// The spawn category of an entity type, such as `monster`; empty for anything else.
    pub category: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selector {
    /// `minecraft:zombie`
    Id(String),
    /// `#minecraft:raiders`
    Tag(String),
    /// `@monster`
    Category(String),
    /// `somemod:*`, `minecraft:*_pane` or `*`: ids with this start and this end.
    Wildcard { prefix: String, suffix: String },
}

impl Selector {
    pub fn matches(&self, subject: &Identity) -> bool {
        match self {
            Self::Id(id) => subject.id == *id,
            Self::Tag(tag) => subject.tags.contains(tag),
            Self::Category(category) => subject.category == *category,
            Self::Wildcard { prefix, suffix } => matches_pattern(&subject.id, prefix, suffix),
        }
    }
}

pub(super) fn matches_pattern(id: &str, prefix: &str, suffix: &str) -> bool {
    id.strip_prefix(prefix)
        .is_some_and(|rest| rest.ends_with(suffix))
}

impl FromStr for Selector {
    /// The cause, to follow the quoted entry in a message.
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        if let Some(tag) = text.strip_prefix('#') {
            return normalize_id(tag).map(Self::Tag);
        }
        if let Some(category) = text.strip_prefix('@') {
            let is_word = !category.is_empty()
                && category
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || c == '_');
            return is_word
                .then(|| Self::Category(category.to_ascii_lowercase()))
                .ok_or_else(|| "a mob category is one word, as in @monster".to_owned());
        }
        let pattern = normalize_pattern(text)?;
        Ok(match pattern.split_once('*') {
            Some((prefix, suffix)) => Self::Wildcard {
                prefix: prefix.to_owned(),
                suffix: suffix.to_owned(),
            },
            None => Self::Id(pattern),
        })
    }
}

impl fmt::Display for Selector {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Id(id) => write!(f, "{id}"),
            Self::Tag(tag) => write!(f, "#{tag}"),
            Self::Category(category) => write!(f, "@{category}"),
            Self::Wildcard { prefix, suffix } => write!(f, "{prefix}*{suffix}"),
        }
    }
}

impl Serialize for Selector {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// An entry written `selector = number`.
#[derive(Clone, Debug, PartialEq)]
pub struct Weighted {
    pub selector: Selector,
    pub value: f64,
}

impl FromStr for Weighted {
    /// The cause, to follow the quoted entry in a message.
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (selector, number) = text.split_once('=').ok_or("expected \"id = number\"")?;
        let value = parse_number(number).ok_or("expected a number such as 1.5 after the =")?;
        Ok(Self {
            selector: selector.parse()?,
            value,
        })
    }
}

impl fmt::Display for Weighted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {:?}", self.selector, self.value)
    }
}

impl Serialize for Weighted {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

pub fn any_matches(selectors: &[Selector], subject: &Identity) -> bool {
    selectors.iter().any(|selector| selector.matches(subject))
}

/// The value of the last entry that matches, so that a later one overrides an earlier one.
pub fn last_match(entries: &[Weighted], subject: &Identity) -> Option<f64> {
    let found = entries
        .iter()
        .rfind(|entry| entry.selector.matches(subject));
    found.map(|entry| entry.value)
}
