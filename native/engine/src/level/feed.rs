//! What the host tells a level: definitions, changes, and answers to its needs.

use std::sync::Arc;

use glam::IVec3;

use super::Level;
use crate::base::limits::MAX_BOXES_PER_SHAPE;
use crate::base::{Aabb, ConditionSet, Error, Exposure, GameHit, Segment, Slot, Uuid, Workers};
use crate::config::Config;
use crate::entity::{Body, KindFacts};
use crate::mind::Memory;
use crate::senses::damage;
use crate::senses::hearing::{ArmorFacts, Sound, SoundFacts};
use crate::voxel::BlockFacts;

impl Level {
    /// Also empties the mirror and forgets all block states, so it serves after a tag reload too.
    pub fn configure(&mut self, config: Arc<Config>) {
        if config.performance.threads != self.config.performance.threads {
            self.workers = Workers::new(config.performance.threads);
        }
        self.mirror.reset(&config);
        self.index.configure(&config);
        self.senses.hearing.configure(&config);
        self.config = config;
    }

    pub fn define_kind(&mut self, id: u32, facts: KindFacts) -> Result<(), Error> {
        self.index.define_kind(id, facts, &self.config)
    }

    pub fn define_sound(&mut self, id: u32, facts: SoundFacts) -> Result<(), Error> {
        self.senses
            .hearing
            .define_sound(id, facts, &self.config, self.now + 1)
    }

    pub fn define_armor(&mut self, id: u32, facts: ArmorFacts) -> Result<(), Error> {
        self.senses
            .hearing
            .rules
            .define_armor(id, facts, &self.config)
    }

    pub fn define_block_state(&mut self, id: u32, facts: BlockFacts) -> Result<(), Error> {
        self.mirror.blocks.define(id, facts, &self.config)
    }

    /// Adds an entity. Call it again when its flags, kind, range or hearing change, and when its feet
    /// or a side of its box cross a multiple of four in x or z.
    pub fn place(&mut self, bodies: &[Body], slot: Slot) -> Result<(), Error> {
        self.index.place(bodies, slot)
    }

    /// [`Self::place`] for bodies that have only moved.
    pub fn update_moved(&mut self, bodies: &[Body], slots: impl Iterator<Item = Slot>) {
        self.index.update_moved(bodies, slots);
    }

    /// Removes an entity with its memories. Its slot must stay unused until the next tick is done.
    pub fn remove(&mut self, slot: Slot) {
        self.index.remove(slot);
        self.minds.remove(slot);
        self.senses.hearing.latest.forget(slot, None);
    }

    /// Ends an entity's standing as an attacker, wherever it died.
    pub fn died(&mut self, entity: Uuid) {
        self.minds.died(entity, self.now);
    }

    /// Alerts the victim at once. The percepts come with the next tick, to which the hit belongs.
    pub fn hurt(&mut self, bodies: &[Body], victim: Slot, attacker: Slot) -> Result<(), Error> {
        let view = view!(self, bodies);
        let (victim, attacker) = (
            view.entities.require(victim)?,
            view.entities.require(attacker)?,
        );
        damage::hit(view, &mut self.minds, victim, attacker);
        Ok(())
    }

    /// `conditions` are those of `Purpose::SoundTarget` that held when it was made.
    pub fn emit(&mut self, sound: Sound, conditions: &ConditionSet) -> Result<(), Error> {
        self.senses
            .hearing
            .emit(sound, conditions, &self.config, self.now + 1)
    }

    pub fn restore(
        &mut self,
        bodies: &[Body],
        observer: Slot,
        memory: Memory,
    ) -> Result<(), Error> {
        self.index.entities(bodies).require(observer)?;
        self.minds.restore(observer, memory, self.now);
        Ok(())
    }

    /// Takes the game's bytes for a section; none stand for air only. From then on the host reports
    /// its changes, until it drops the section or finds it among the released ones.
    pub fn put_section(&mut self, at: IVec3, bytes: &[u8]) -> Result<(), Error> {
        if self.mirror.has_room_for(at) {
            return self.mirror.put(at, bytes);
        }
        // It is asked for again once there is room.
        self.mirror.released.push(at);
        Ok(())
    }

    pub fn drop_section(&mut self, at: IVec3) {
        self.mirror.remove(at);
    }

    /// The sections that the engine has dropped by itself.
    pub fn take_released(&mut self) -> impl Iterator<Item = IVec3> {
        self.mirror.released.drain(..)
    }

    pub fn set_block(&mut self, cell: IVec3, state: u32) {
        self.mirror.set_block(cell, state);
    }

    pub fn put_unloaded(&mut self, at: IVec3) {
        self.answers.unloaded.insert(at);
    }

    pub fn put_shape(&mut self, cell: IVec3, observer: Slot, boxes: Vec<Aabb>) {
        if boxes.len() <= MAX_BOXES_PER_SHAPE {
            self.mirror.learn_shape(cell, &boxes);
        }
        self.answers.shapes.insert((cell, observer), boxes);
    }

    /// May be given ahead of the operation, which saves a round.
    pub fn put_exposure(&mut self, slot: Slot, exposure: Exposure) {
        self.answers.exposures.insert(slot, exposure);
    }

    /// Other mods can make the figure anything.
    pub fn put_visibility(&mut self, observer: Slot, target: Slot, percent: f64) {
        let factor = if percent.is_nan() {
            1.0
        } else {
            percent.clamp(0.0, f64::MAX)
        };
        self.answers.visibilities.insert((observer, target), factor);
    }

    pub fn put_game_ray(
        &mut self,
        observer: Slot,
        segment: Segment,
        limit: u32,
        hits: Vec<GameHit>,
    ) {
        self.answers
            .game_rays
            .insert((observer, segment.bits(), limit), hits);
    }

    pub fn put_sight_hooks(&mut self, observer: Slot, target: Slot, hidden: bool) {
        self.answers
            .hidden_by_mods
            .insert((observer, target), hidden);
    }
}
