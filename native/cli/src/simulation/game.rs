//! The world and its entities, as the engine's [`Game`].

use anyhow::Result;
use aperi_engine::config::{Identity, Purpose};
use aperi_engine::{Aabb, BlockFacts, Exposure, Game, Shape, Slot, cell_of, encode_section};
use glam::{IVec3, Vec3Swizzles};

use super::conditions::ConditionTester;
use crate::game::blocks::{AIR, vanilla};
use crate::game::shapes;
use crate::scenario::EntityState;
use crate::world::World;

pub struct SimulatedGame {
    pub world: World,
    pub(super) conditions: ConditionTester,
    /// By slot; `None` for one that is yet to come or has been removed.
    pub entities: Vec<Option<EntityState>>,
}

impl SimulatedGame {
    pub fn new(world: World) -> Self {
        Self {
            world,
            conditions: ConditionTester::default(),
            entities: Vec::new(),
        }
    }

    pub fn entity(&self, slot: Slot) -> Option<&EntityState> {
        self.entities.get(slot as usize)?.as_ref()
    }
}

impl Game for SimulatedGame {
    type Error = anyhow::Error;

    fn section(&mut self, at: IVec3) -> Result<Option<Vec<u8>>> {
        if !self.world.is_loaded(at.xz())? {
            return Ok(None);
        }
        Ok(Some(match self.world.section(at)? {
            [AIR] => Vec::new(),
            states => encode_section(&std::array::from_fn(|cell| states[cell % states.len()])),
        }))
    }

    fn block_state(&mut self, state: u32) -> Result<BlockFacts> {
        let blocks = &self.world.blocks;
        let shape = match vanilla(state) {
            block if shapes::depends_on_position(block) => Shape::Positional,
            block if shapes::depends_on_entity(block) => Shape::Contextual,
            _ if blocks.varies(state) => Shape::Positional,
            _ => Shape::Fixed(
                blocks
                    .boxes(state, IVec3::ZERO, None)
                    .into_iter()
                    .map(Aabb::from_array)
                    .collect(),
            ),
        };
        Ok(BlockFacts {
            identity: Identity {
                id: blocks.id(state),
                tags: blocks.tags(state),
                ..Identity::default()
            },
            shape,
        })
    }

    fn shape(&mut self, cell: IVec3, observer: Slot) -> Result<Vec<Aabb>> {
        let (state, context) = (
            self.world.state(cell)?,
            self.entity(observer).map(EntityState::collision_context),
        );
        Ok(self
            .world
            .blocks
            .boxes(state, cell, context)
            .into_iter()
            .map(Aabb::from_array)
            .collect())
    }

    fn exposure(&mut self, slot: Slot) -> Result<Exposure> {
        let conditions = self.conditions.test(
            Purpose::SightTarget,
            self.entities.get(slot as usize).and_then(Option::as_ref),
            &mut self.world,
        )?;
        let Some(Some(entity)) = self.entities.get(slot as usize) else {
            return Ok(Exposure::default());
        };
        let mut light_at = |point| {
            entity
                .light
                .map_or_else(|| self.world.light(cell_of(point)), Ok)
        };
        Ok(Exposure {
            feet_light: light_at(entity.pos)?,
            eye_light: light_at(entity.eyes())?,
            held_light: entity.held_light(),
            glowing: entity.has_effect("minecraft:glowing"),
            stance: entity.stance(),
            conditions,
            visibility_attribute: entity.visibility_attribute,
        })
    }

    fn visibility(&mut self, observer: Slot, target: Slot) -> f64 {
        self.entity(target)
            .zip(self.entity(observer))
            .map_or(1.0, |(target, observer)| target.visibility_to(observer))
    }
}
