//! List entries that pick entity types, blocks or sounds.

use serde::{Deserialize, Serialize};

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
            Self::Wildcard { prefix, suffix } => {
                let rest = subject.id.strip_prefix(prefix.as_str());
                rest.is_some_and(|rest| rest.ends_with(suffix.as_str()))
            }
        }
    }
}

/// An entry written `selector = number`.
#[derive(Clone, Debug, PartialEq)]
pub struct Weighted {
    pub selector: Selector,
    pub value: f64,
}

pub fn any_matches(selectors: &[Selector], subject: &Identity) -> bool {
    selectors.iter().any(|selector| selector.matches(subject))
}

/// The value of the last entry that matches, so that a later one overrides an earlier one.
pub fn last_match(entries: &[Weighted], subject: &Identity) -> Option<f64> {
    let found = entries.iter().rfind(|entry| entry.selector.matches(subject));
    found.map(|entry| entry.value)
}
