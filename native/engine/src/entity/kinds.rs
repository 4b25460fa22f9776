//! Entity types, each with the traits that it has under the current settings.

use super::Traits;
use crate::base::{ConditionSet, Definitions, Error};
use crate::config::{Config, Identity, Profile, any_matches};

/// An entity type as some of its entities have it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KindFacts {
    /// The game has no undead tag: the host adds `minecraft:undead` for that mob type.
    pub identity: Identity,
    /// A mod's override, applied after the profiles of the settings.
    pub profile: Option<Profile>,
    /// Those of `Purpose::Observer` that hold. When one changes, the entity gets another kind.
    pub conditions: ConditionSet,
}

pub(crate) struct Kind {
    pub facts: KindFacts,
    pub traits: Traits,
    /// By the target's kind, so that no scan compares names.
    watched: Vec<bool>,
}

impl Kind {
    #[inline]
    pub fn watches(&self, target_kind: u32) -> bool {
        self.watched.get(target_kind as usize) == Some(&true)
    }

    fn update_watched(&mut self, target_kind: u32, target: &Identity) {
        let index = target_kind as usize;
        let watched = any_matches(&self.traits.watches, target);
        if watched && self.watched.len() <= index {
            self.watched.resize(index + 1, false);
        }
        if let Some(entry) = self.watched.get_mut(index) {
            *entry = watched;
        }
    }
}

pub(crate) struct Kinds(pub Definitions<Kind>);

impl Kinds {
    pub fn new() -> Self {
        Self(Definitions::new("entity kind"))
    }

    pub fn define(&mut self, id: u32, facts: KindFacts, config: &Config) -> Result<(), Error> {
        let identity = facts.identity.clone();
        let mut kind = Kind {
            traits: Traits::of(&facts, config),
            facts,
            watched: Vec::new(),
        };
        self.0
            .iter()
            .for_each(|(other_id, other)| kind.update_watched(other_id, &other.facts.identity));
        self.0.define(id, kind)?;
        self.0
            .values_mut()
            .for_each(|observer| observer.update_watched(id, &identity));
        Ok(())
    }

    pub fn configure(&mut self, config: &Config) {
        let targets: Vec<_> = self
            .0
            .iter()
            .map(|(id, kind)| (id, kind.facts.identity.clone()))
            .collect();
        for kind in self.0.values_mut() {
            kind.traits = Traits::of(&kind.facts, config);
            targets
                .iter()
                .for_each(|(id, identity)| kind.update_watched(*id, identity));
        }
    }
}
