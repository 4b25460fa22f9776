//! Checks list entries against the names that exist in the game.

use std::sync::LazyLock;

use serde::Deserialize;

use super::armor::ArmorIdentity;
use super::escape::quote;
use super::names::{is_misspelt_minecraft, nearest_name};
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
    pub items: Vec<String>,
    pub item_tags: Vec<String>,
    pub effects: Vec<String>,
    pub armor: Vec<ArmorIdentity>,
    /// The lists hold only the game's own names, so those of mods pass unchecked.
    pub vanilla_only: bool,
}

/// What the entries of a list name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Registry {
    Entity,
    GameEvent,
    Block,
    Sound,
    /// A game event, a played sound or a noise.
    AnySound,
    Item,
    Effect,
    Dimension,
}

/// The game's own. A config is read before the levels of mods and data packs exist.
static DIMENSIONS: LazyLock<[String; 3]> = LazyLock::new(|| {
    ["overworld", "the_nether", "the_end"].map(|path| format!("minecraft:{path}"))
});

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
            Self::Sound | Self::AnySound => "sound",
            Self::Item => "item",
            Self::Effect => "effect",
            Self::Dimension => "dimension",
        }
    }

    /// Refuses the kinds of entry that could never match here.
    pub(super) fn check_selector(self, selector: Selector) -> Result<Selector, String> {
        match selector {
            Selector::Category(_) if self != Self::Entity => {
                let article = if matches!(self, Self::Item | Self::Effect) {
                    "an"
                } else {
                    "a"
                };
                Err(format!(
                    "a mob category cannot select {article} {}",
                    self.noun()
                ))
            }
            Selector::Tag(_) if matches!(self, Self::Sound | Self::Effect | Self::Dimension) => {
                Err(format!("{}s have no tags", self.noun()))
            }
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
        let vanilla_only = self.vanilla_only || registry == Registry::Dimension;
        if registry.may_be_absent(selector) || (vanilla_only && may_be_modded(selector)) {
            return None;
        }
        let (ids, tags): (&[String], &[String]) = match registry {
            Registry::Entity => (&self.entities, &self.entity_tags),
            Registry::GameEvent => (&self.game_events, &self.game_event_tags),
            Registry::Block => (&self.blocks, &self.block_tags),
            Registry::Sound => (&self.sounds, &[]),
            Registry::AnySound => (&self.sounds, &self.game_event_tags),
            Registry::Item => (&self.items, &self.item_tags),
            Registry::Effect => (&self.effects, &[]),
            Registry::Dimension => (&*DIMENSIONS, &[]),
        };
        let noun = registry.noun();
        let events = if registry == Registry::AnySound {
            &*self.game_events
        } else {
            &[]
        };
        let (ids, tags) = (
            events.iter().chain(ids).map(String::as_str),
            tags.iter().map(String::as_str),
        );
        let (what, nearest) = match selector {
            Selector::Id(id) if is_missing(id, ids.clone()) => {
                (noun.to_owned(), nearest_name(id, ids).map(str::to_owned))
            }
            Selector::Tag(tag) if is_missing(tag, tags.clone()) => {
                let nearest = nearest_name(tag, tags).map(|tag| format!("#{tag}"));
                (format!("{noun} tag"), nearest)
            }
            Selector::Category(category) if is_missing(category, MOB_CATEGORIES.into_iter()) => {
                let nearest = nearest_name(category, MOB_CATEGORIES).map(|name| format!("@{name}"));
                ("mob category".to_owned(), nearest)
            }
            Selector::Wildcard { prefix, suffix }
                if ids.clone().next().is_some()
                    && !ids.clone().any(|id| matches_pattern(id, prefix, suffix)) =>
            {
                let nearest = match prefix.strip_suffix(':').filter(|_| suffix.is_empty()) {
                    Some(namespace) => {
                        let namespaces = ids.filter_map(|id| Some(id.split_once(':')?.0));
                        nearest_name(namespace, namespaces).map(|nearest| format!("{nearest}:*"))
                    }
                    None => nearest_name(&selector.to_string(), ids).map(str::to_owned),
                };
                (noun.to_owned(), nearest)
            }
            _ => return None,
        };
        let advice = match nearest {
            Some(nearest) => format!("; the nearest is {}", quote(&nearest)),
            // A mod's noise has an id that is in no registry.
            None if matches!(registry, Registry::Sound | Registry::AnySound)
                && may_be_modded(selector) =>
            {
                return None;
            }
            None => String::new(),
        };
        Some(format!(
            "unknown {what} {}{advice}",
            quote(&selector.to_string())
        ))
    }
}

fn may_be_modded(selector: &Selector) -> bool {
    match selector {
        Selector::Id(name) | Selector::Tag(name) | Selector::Wildcard { prefix: name, .. } => {
            let namespace = name.split_once(':').map(|(namespace, _)| namespace);
            namespace.is_none_or(|name| name != "minecraft" && !is_misspelt_minecraft(name))
        }
        Selector::Category(_) => false,
    }
}

/// An empty list is one that is not known, so nothing is missing from it.
fn is_missing<'a>(name: &str, names: impl Iterator<Item = &'a str>) -> bool {
    let mut names = names.peekable();
    names.peek().is_some() && !names.any(|known| known == name)
}
