//! Checks list entries against the names that exist in the game.

use serde::Deserialize;

use super::diagnostic::quote;
use super::names::nearest_name;
use super::selector::{Selector, matches_pattern};

/// Ids and tags with their namespace, and tags without `#`. An empty list is not checked against.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct KnownNames {
    pub entities: Vec<String>,
    pub entity_tags: Vec<String>,
    pub game_events: Vec<String>,
    pub game_event_tags: Vec<String>,
    pub blocks: Vec<String>,
    pub block_tags: Vec<String>,
    pub sounds: Vec<String>,
    /// The lists hold only the game's own names, so those of mods pass unchecked.
    pub vanilla_only: bool,
}

/// What the entries of a list name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Registry {
    Entity,
    GameEvent,
    Block,
    Sound,
}

const MOB_CATEGORIES: [&str; 8] = [
    "monster",
    "creature",
    "ambient",
    "axolotls",
    "underground_water_creature",
    "water_creature",
    "water_ambient",
    "misc",
];

impl Registry {
    fn noun(self) -> &'static str {
        match self {
            Self::Entity => "entity type",
            Self::GameEvent => "game event",
            Self::Block => "block",
            Self::Sound => "sound",
        }
    }

    /// Refuses the kinds of entry that could never match here.
    pub(super) fn selector(self, text: &str) -> Result<Selector, String> {
        match text.parse()? {
            Selector::Category(_) if self != Self::Entity => {
                Err(format!("a mob category cannot select a {}", self.noun()))
            }
            Selector::Tag(_) if self == Self::Sound => Err("sounds have no tags".to_owned()),
            selector => Ok(selector),
        }
    }

    /// Names that are right although the game may lack them: two from the predecessor's default
    /// file, and tags that exist only once a data pack fills them.
    fn may_be_absent(self, selector: &Selector) -> bool {
        match selector {
            Selector::Id(id) => self == Self::GameEvent && id == "minecraft:unequip",
            Selector::Tag(tag) => {
                (self == Self::Entity && tag == "minecraft:undead")
                    || tag.starts_with("aperioculos:")
                    || tag.starts_with("forge:")
            }
            _ => false,
        }
    }
}

impl KnownNames {
    /// A complaint, if the entry selects nothing that exists.
    pub(super) fn check(&self, registry: Registry, selector: &Selector) -> Option<String> {
        if registry.may_be_absent(selector) || (self.vanilla_only && may_be_modded(selector)) {
            return None;
        }
        let (ids, tags): (&[String], &[String]) = match registry {
            Registry::Entity => (&self.entities, &self.entity_tags),
            Registry::GameEvent => (&self.game_events, &self.game_event_tags),
            Registry::Block => (&self.blocks, &self.block_tags),
            Registry::Sound => (&self.sounds, &[]),
        };
        let (ids, tags) = (
            ids.iter().map(String::as_str),
            tags.iter().map(String::as_str),
        );
        let noun = registry.noun();
        let (what, nearest) = match selector {
            Selector::Id(id) => (noun.to_owned(), instead_of(id, ids)?.to_owned()),
            Selector::Tag(tag) => (
                format!("{noun} tag"),
                format!("#{}", instead_of(tag, tags)?),
            ),
            Selector::Category(category) => {
                let nearest = instead_of(category, MOB_CATEGORIES.into_iter())?;
                ("mob category".to_owned(), format!("@{nearest}"))
            }
            Selector::Wildcard { prefix, suffix } => {
                if ids.clone().any(|id| matches_pattern(id, prefix, suffix)) {
                    return None;
                }
                let nearest = match prefix.strip_suffix(':').filter(|_| suffix.is_empty()) {
                    Some(namespace) => {
                        let namespaces = ids.filter_map(|id| Some(id.split_once(':')?.0));
                        format!("{}:*", nearest_name(namespace, namespaces)?)
                    }
                    None => nearest_name(&selector.to_string(), ids)?.to_owned(),
                };
                (noun.to_owned(), nearest)
            }
        };
        Some(format!(
            "unknown {what} {}; the nearest is {}",
            quote(&selector.to_string()),
            quote(&nearest)
        ))
    }
}

fn may_be_modded(selector: &Selector) -> bool {
    match selector {
        Selector::Id(name) | Selector::Tag(name) | Selector::Wildcard { prefix: name, .. } => {
            !name.starts_with("minecraft:")
        }
        Selector::Category(_) => false,
    }
}

/// The nearest of `names`, unless `name` is among them.
fn instead_of<'a>(name: &str, names: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    if names.clone().any(|known| known == name) {
        None
    } else {
        nearest_name(name, names)
    }
}
