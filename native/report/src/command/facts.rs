//! What only the game knows. A report notes what it lacks, and is made again once that has come.

use std::collections::HashMap;
use std::hash::Hash;

use aperi_engine::{Body, DVec3, IVec3, Slot};
use serde::{Deserialize, Serialize};

use crate::capture::{EntityFacts, SectionFacts};
use crate::messages::Names;

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct WantedFacts {
    pub names: Vec<Slot>,
    pub entities: Vec<Slot>,
    /// Cells.
    pub blocks: Vec<IVec3>,
    pub sections: Vec<IVec3>,
}

/// Each list is in the order of the one in [`WantedFacts`].
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct GivenFacts {
    /// Safe to print.
    pub names: Vec<String>,
    pub entities: Vec<EntityFacts>,
    /// Ids. Here and below, `None` stands for a chunk that is not loaded.
    pub blocks: Vec<Option<String>>,
    pub sections: Vec<Option<SectionFacts>>,
}

pub(crate) struct FactTable<K, V> {
    known: HashMap<K, V>,
    wanted: Vec<K>,
}

impl<K, V> Default for FactTable<K, V> {
    fn default() -> Self {
        Self {
            known: HashMap::new(),
            wanted: Vec::new(),
        }
    }
}

impl<K: Copy + Eq + Hash, V> FactTable<K, V> {
    /// Notes the key as wanted if it is not known yet.
    pub fn get(&mut self, key: K) -> Option<&V> {
        let value = self.known.get(&key);
        if value.is_none() && !self.wanted.contains(&key) {
            self.wanted.push(key);
        }
        value
    }

    fn add(&mut self, values: Vec<V>) {
        self.known.extend(self.wanted.drain(..).zip(values));
    }
}

#[derive(Default)]
pub(crate) struct Facts {
    pub names: FactTable<Slot, String>,
    pub entities: FactTable<Slot, EntityFacts>,
    pub blocks: FactTable<IVec3, Option<String>>,
    pub sections: FactTable<IVec3, Option<SectionFacts>>,
}

impl Facts {
    pub fn add(&mut self, given: GivenFacts) {
        self.names.add(given.names);
        self.entities.add(given.entities);
        self.blocks.add(given.blocks);
        self.sections.add(given.sections);
    }

    pub fn wanted(&self) -> Option<WantedFacts> {
        let wanted = WantedFacts {
            names: self.names.wanted.clone(),
            entities: self.entities.wanted.clone(),
            blocks: self.blocks.wanted.clone(),
            sections: self.sections.wanted.clone(),
        };
        (wanted != WantedFacts::default()).then_some(wanted)
    }
}

/// The running game, as far as a report has been told of it.
pub(crate) struct GameView<'a> {
    pub bodies: &'a [Body],
    pub facts: &'a mut Facts,
}

impl Names for GameView<'_> {
    fn entity(&mut self, slot: Slot) -> String {
        self.facts.names.get(slot).cloned().unwrap_or_default()
    }

    fn position(&self, slot: Slot) -> DVec3 {
        self.bodies
            .get(slot as usize)
            .map_or(DVec3::NAN, Body::position)
    }

    fn block(&mut self, cell: IVec3) -> Option<String> {
        self.facts.blocks.get(cell)?.clone()
    }
}
