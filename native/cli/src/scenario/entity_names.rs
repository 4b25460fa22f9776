//! The entities of a scenario by name, followed through its timeline as it is read.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::Result;
use aperi_engine::config::{Profile, quote};
use glam::DVec3;

use super::EntityState;
use super::format::{self, Name};
use super::limits::MAX_ENTITIES;
use crate::game::entity_types::EntityType;
use crate::game::names;
use crate::source::Source;

const ARMOR_SLOTS: usize = 4;

pub(super) struct EntityNames<'a> {
    source: &'a Source,
    pub names: Vec<String>,
    /// `None` once removed.
    entities: Vec<Option<EntityState>>,
    /// A grid's name stands for all of its members.
    by_name: BTreeMap<String, Range<usize>>,
}

impl<'a> EntityNames<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self {
            source,
            names: Vec::new(),
            entities: Vec::new(),
            by_name: BTreeMap::new(),
        }
    }

    pub fn contains(&self, name: &Name) -> bool {
        self.by_name.contains_key(name.get_ref())
    }

    pub fn members(&self, name: &Name) -> Result<Range<usize>> {
        let unknown = || {
            names::unknown(
                "entity",
                name.get_ref(),
                self.by_name.keys().map(String::as_str),
            )
        };
        self.by_name
            .get(name.get_ref())
            .cloned()
            .ok_or_else(|| self.source.error(name, unknown()))
    }

    pub fn entity(&self, index: usize, name: &Name) -> Result<&EntityState> {
        let removed = || format!("{} has been removed by then", quote(&self.names[index]));
        self.entities[index]
            .as_ref()
            .ok_or_else(|| self.source.error(name, removed()))
    }

    pub fn get(&self, index: usize) -> Option<&EntityState> {
        self.entities[index].as_ref()
    }

    pub fn get_mut(&mut self, index: usize) -> Option<&mut EntityState> {
        self.entities[index].as_mut()
    }

    /// The entity, and all that it carries.
    pub fn with_riders(&self, mount: usize) -> Vec<usize> {
        let is_carried = |&rider: &usize| {
            std::iter::successors(Some(rider), |&index| self.get(index)?.vehicle)
                .any(|index| index == mount)
        };
        (0..self.entities.len()).filter(is_carried).collect()
    }

    /// The name of a single entity, as the output has it.
    pub fn named(&self, name: &Name) -> Result<&str> {
        Ok(&self.names[self.single_index(name)?])
    }

    /// The index of a single entity that is present.
    pub fn present_index(&self, name: &Name) -> Result<usize> {
        let index = self.single_index(name)?;
        self.entity(index, name).map(|_| index)
    }

    /// As [`Self::present_index`], where a boat or an arrow will not do.
    pub fn living(&self, name: &Name) -> Result<usize> {
        let index = self.single_index(name)?;
        if !self.entity(index, name)?.kind.living {
            let advice = "is not a living entity; for an arrow, name its shooter";
            return Err(self
                .source
                .error(name, format!("{} {advice}", quote(name.get_ref()))));
        }
        Ok(index)
    }

    fn single_index(&self, name: &Name) -> Result<usize> {
        let members = self.members(name)?;
        if members.len() > 1 {
            let first = quote(&self.names[members.start]);
            return Err(self.source.error(
                name,
                format!("name one member of the grid, such as {first}"),
            ));
        }
        Ok(members.start)
    }

    pub fn remove(&mut self, index: usize) {
        self.entities[index] = None;
    }

    /// Adds an entity, or a grid of them. `change` must follow, once its vehicle has been added too.
    pub fn add(&mut self, keys: &format::Entity) -> Result<()> {
        let refuse = |message: String| self.source.error(&keys.name, message);
        let name = keys.name.get_ref();
        let (Some(id), Some(pos)) = (&keys.type_id, keys.pos) else {
            return Err(refuse(format!(
                "the entity {} needs a type and a pos",
                quote(name)
            )));
        };
        let kind = EntityType::named(&id.get_ref().0);
        let count = keys.grid.map_or(1, |grid| {
            grid.0.iter().map(|side| side.0 as usize).product()
        });
        let members = self.names.len()..self.names.len() + count;
        if members.end > MAX_ENTITIES {
            return Err(refuse(format!(
                "a scenario is limited to {MAX_ENTITIES} entities"
            )));
        }
        let mut claim = |name: &String, members| match self.by_name.insert(name.clone(), members) {
            None if name.is_empty() || name.contains(char::is_control) => Err(refuse(format!(
                "{} is no name: it is empty or holds a control character",
                quote(name)
            ))),
            None => Ok(()),
            Some(_) => Err(refuse(format!("two entities are named {}", quote(name)))),
        };
        claim(name, members.clone())?;
        for (number, index) in (1..).zip(members) {
            self.names.push(if keys.grid.is_some() {
                format!("{name}-{number}")
            } else {
                name.clone()
            });
            self.entities
                .push(Some(EntityState::new(kind.clone(), pos.0)));
            if keys.grid.is_some() {
                claim(&self.names[index], index..index + 1)?;
            }
        }
        Ok(())
    }

    /// Applies the keys, and gives the new state of everyone whom they name.
    pub fn change(&mut self, keys: &format::Entity) -> Result<Vec<(usize, EntityState)>> {
        let members = self.members(&keys.name)?;
        let columns = keys.grid.map(|grid| grid.0[0].0 as usize);
        if members.len() > 1 && columns.is_none() && keys.pos.is_some() {
            return Err(self
                .source
                .error(&keys.name, "to move a grid, give its grid key again"));
        }
        let profile = keys.profile.as_ref().map(|given| {
            let text = match given.get_ref() {
                toml::Value::String(text) => text.clone(),
                toml::Value::Table(table) => table.to_string(),
                _ => {
                    return Err(self
                        .source
                        .error(given, "a profile is a table, or its text"));
                }
            };
            Profile::parse(&text).map_err(|error| self.source.error(given, error.message))
        });
        let profile = profile.transpose()?;
        let mut changed = Vec::new();
        for (place, index) in members.enumerate() {
            let mut entity = self.entity(index, &keys.name)?.clone();
            if keys
                .type_id
                .as_ref()
                .is_some_and(|id| id.get_ref().0 != entity.kind.identity.id)
            {
                return Err(self
                    .source
                    .error(&keys.name, "an entity cannot change its type"));
            }
            entity.change(keys);
            if entity.armor.len() > ARMOR_SLOTS {
                return Err(self.source.error(
                    &keys.name,
                    format!("armor takes at most {ARMOR_SLOTS} items"),
                ));
            }
            if entity.armor_materials.len() > entity.armor.len() {
                return Err(self
                    .source
                    .error(&keys.name, "armorMaterials has more entries than armor"));
            }
            if let (Some(columns), Some(_)) = (columns, keys.pos) {
                entity.move_to(
                    entity.pos
                        + DVec3::new((place % columns) as f64, 0.0, (place / columns) as f64),
                );
            }
            entity.profile = profile.clone().or(entity.profile);
            if let Some(name) = &keys.vehicle {
                entity.vehicle = self.vehicle(index, name)?;
            }
            if let Some(name) = &keys.owner {
                if entity.kind.living {
                    return Err(self.source.error(
                        name,
                        "only what is not alive has an owner, such as an arrow or TNT",
                    ));
                }
                entity.owner = Some(self.present_index(name)?);
            }
            self.entities[index] = Some(entity.clone());
            changed.push((index, entity));
        }
        Ok(changed)
    }

    fn vehicle(&self, rider: usize, name: &Name) -> Result<Option<usize>> {
        if name.get_ref().is_empty() {
            return Ok(None);
        }
        let vehicle = self.present_index(name)?;
        let mut beneath = std::iter::successors(Some(vehicle), |&index| {
            self.entities[index].as_ref()?.vehicle
        });
        if beneath.any(|index| index == rider) {
            return Err(self
                .source
                .error(name, "an entity cannot ride itself or its own rider"));
        }
        Ok(Some(vehicle))
    }
}
