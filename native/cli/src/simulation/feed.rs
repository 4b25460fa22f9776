//! Tells the engine what happens in a scenario, as the mod does of a running game.

use anyhow::Result;
use aperi_engine::config::Identity;
use aperi_engine::{
    ArmorFacts, Body, Cause, KindFacts, NO_SLOT, Origin, Slot, SoundFacts, cell_of, flags,
    sound_flags,
};
use glam::{DVec3, Vec3Swizzles};

use super::{EmittedSound, Simulation};
use crate::scenario::{Action, EntityState, Sound, uuid_of};

/// Just below the feet is the block that bears them, be it only a carpet.
const UNDERFOOT: f64 = 1e-5;
const DAMPENING_TAG: &str = "minecraft:dampens_vibrations";

/// Numbers things as they first come up, since the engine wants each described once.
pub(super) struct IdTable<T>(Vec<T>);

impl<T> Default for IdTable<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone + PartialEq> IdTable<T> {
    fn id_of(
        &mut self,
        facts: T,
        define: impl FnOnce(u32, T) -> Result<(), aperi_engine::Error>,
    ) -> Result<u32> {
        if let Some(known) = self.0.iter().position(|known| *known == facts) {
            return Ok(known as u32);
        }
        let number = self.0.len() as u32;
        define(number, facts.clone())?;
        self.0.push(facts);
        Ok(number)
    }
}

fn flag_bits<const N: usize>(conditions: [(bool, u32); N]) -> u32 {
    conditions
        .into_iter()
        .filter_map(|(holds, bit)| holds.then_some(bit))
        .sum()
}

impl Simulation<'_> {
    pub(super) fn apply(&mut self, action: &Action) -> Result<()> {
        match *action {
            Action::Fill(fill) => {
                for cell in self.game.world.fill(fill) {
                    self.level.set_block(cell, fill.state);
                }
            }
            Action::SetLoaded { chunk, loaded } => {
                self.game.world.set_loaded(chunk, loaded);
                super::SECTION_HEIGHTS.for_each(|y| self.level.drop_section(chunk.extend(y).xzy()));
            }
            Action::Put(index, ref entity) => {
                self.write_body(index as Slot, EntityState::clone(entity))?;
                if entity.kind.living {
                    self.level.place(&self.bodies, index as Slot)?;
                }
                if entity.dead {
                    self.level.died(self.bodies[index].uuid);
                }
                if !self.game.world.is_loaded(cell_of(entity.pos).xz() >> 4)? {
                    self.in_unloaded_chunks.insert(index);
                }
            }
            Action::Remove(index) => {
                self.level.remove(index as Slot);
                self.game.entities[index] = None;
            }
            Action::Remember(observer, memory) => {
                self.level.restore(&self.bodies, observer as Slot, memory)?
            }
            Action::Sound {
                ref sound,
                pos,
                cause,
            } => {
                let cause = cause.map(|index| index as Slot);
                let emitted = self.sound(sound, pos, cause)?;
                self.level.emit(aperi_engine::Sound {
                    ticket: self.emitted_sounds.len() as u32,
                    ..emitted
                })?;
                self.emitted_sounds.push(EmittedSound {
                    id: sound.id().to_owned(),
                    pos,
                    cause,
                });
            }
            Action::Hurt { victim, attacker } => {
                self.level
                    .hurt(&self.bodies, victim as Slot, attacker as Slot)?
            }
            Action::Stimulus {
                observer,
                target,
                stimulus,
            } => self
                .level
                .stimulate(&self.bodies, observer as Slot, target as Slot, stimulus)?,
            Action::Share { from, to, target } => {
                self.level
                    .share(&self.bodies, from as Slot, to as Slot, target as Slot)?
            }
            Action::Forget { observer, target } => {
                let target = target.map(|index| uuid_of(&self.scenario.names[index]));
                self.level.forget(&self.bodies, observer as Slot, target)?
            }
        }
        Ok(())
    }

    /// Writes an entity's body, without placing it in the level.
    pub(super) fn write_body(&mut self, slot: Slot, entity: EntityState) -> Result<()> {
        let mut identity = entity.kind.identity.clone();
        identity
            .tags
            .extend(entity.kind.undead.then(|| "minecraft:undead".to_owned()));
        let facts = KindFacts {
            identity,
            profile: entity.profile.clone(),
        };
        let mut beneath = std::iter::successors(entity.vehicle, |&index| {
            self.game.entities[index].as_ref()?.vehicle
        });
        let vehicle = beneath.find(|&index| {
            self.game.entities[index]
                .as_ref()
                .is_none_or(|vehicle| vehicle.kind.living)
        });
        let hitbox = entity.hitbox();
        // The probe has none.
        let name = self.scenario.names.get(slot as usize);
        self.bodies[slot as usize] = Body {
            feet: entity.pos.into(),
            follow_range: entity.kind.follow_range.unwrap_or(-1.0),
            hearing: entity.hearing.unwrap_or(1.0) * entity.hearing_attribute,
            yaw: entity.yaw,
            pitch: entity.pitch,
            eye_height: entity.size().eye_height,
            flags: flag_bits([
                (entity.kind.mob, flags::MOB),
                (entity.is_player(), flags::PLAYER),
                (entity.dead, flags::DEAD),
                (entity.spectator, flags::SPECTATOR),
                (entity.fake, flags::FAKE),
                (
                    entity.has_effect("minecraft:invisibility"),
                    flags::INVISIBLE,
                ),
                (
                    entity.has_effect("minecraft:night_vision"),
                    flags::NIGHT_VISION,
                ),
                (entity.hearing.is_some(), flags::OWN_HEARING),
            ]),
            kind: self
                .kinds
                .id_of(facts, |id, facts| self.level.define_kind(id, facts))?,
            vehicle: vehicle.map_or(NO_SLOT, |index| index as Slot),
            box_min: hitbox.min.into(),
            box_max: hitbox.max.into(),
            uuid: uuid_of(name.map_or("", String::as_str)),
        };
        self.game.entities[slot as usize] = Some(entity);
        Ok(())
    }

    /// A sound with the facts of its source at this moment.
    pub(super) fn sound(
        &mut self,
        sound: &Sound,
        position: DVec3,
        cause: Option<Slot>,
    ) -> Result<aperi_engine::Sound> {
        let plain = || Identity {
            id: sound.id().to_owned(),
            ..Identity::default()
        };
        let (identity, origin, radius, block) = match sound {
            Sound::Event { event, block } => {
                let ground = event.touches_ground().then(|| {
                    self.game
                        .world
                        .state(cell_of(position - DVec3::Y * UNDERFOOT))
                });
                (
                    event.identity.clone(),
                    Origin::GameEvent,
                    event.radius,
                    block.or(ground.transpose()?),
                )
            }
            Sound::Noise { range, .. } => (plain(), Origin::Noise, *range, None),
            Sound::Played { .. } => (plain(), Origin::Played, 0.0, None),
        };
        let on_dampening_block = block.is_some_and(|state| {
            self.game
                .world
                .blocks
                .tags(state)
                .iter()
                .any(|tag| tag == DAMPENING_TAG)
        });
        let entity = cause.and_then(|slot| self.game.entity(slot));
        let mut armor = [None; 4];
        for (index, item) in entity.iter().flat_map(|entity| &entity.armor).enumerate() {
            let material = entity.and_then(|entity| entity.armor_materials.get(index));
            let facts = ArmorFacts {
                item: item.clone(),
                material: material.cloned().unwrap_or_default(),
            };
            armor[index] = Some(
                self.armors
                    .id_of(facts, |id, facts| self.level.define_armor(id, facts))?,
            );
        }
        Ok(aperi_engine::Sound {
            ticket: 0,
            definition: self
                .sounds
                .id_of(SoundFacts { identity, origin }, |id, facts| {
                    self.level.define_sound(id, facts)
                })?,
            position,
            radius,
            flags: flag_bits([
                (
                    entity.is_some_and(|entity| entity.spectator),
                    sound_flags::SPECTATOR,
                ),
                (
                    entity.is_some_and(|entity| entity.dampens) || on_dampening_block,
                    sound_flags::DAMPENED,
                ),
                (
                    entity.is_some_and(|entity| entity.crouching),
                    sound_flags::CROUCHING,
                ),
            ]),
            armor,
            cause: cause.zip(entity).map(|(slot, entity)| {
                let body = &self.bodies[slot as usize];
                Cause {
                    slot,
                    uuid: body.uuid,
                    kind: (entity.kind.living && !entity.fake).then_some(body.kind),
                }
            }),
            controller: cause.and_then(|slot| self.controller_of(slot)),
            addressee: None,
        })
    }

    /// A player who rides it, or else another living rider, or else its owner.
    fn controller_of(&self, cause: Slot) -> Option<Slot> {
        let beneath = |&index: &usize| self.game.entities[index].as_ref()?.vehicle;
        let riders = self.living_entities().filter(|(_, entity)| {
            std::iter::successors(entity.vehicle, beneath).any(|index| index == cause as usize)
        });
        let owner = self.game.entity(cause)?.owner.map(|index| index as Slot);
        let rider = riders.min_by_key(|(_, entity)| !entity.is_player());
        let is_living = |&slot: &Slot| {
            self.game
                .entity(slot)
                .is_some_and(|entity| entity.kind.living)
        };
        rider.map(|(slot, _)| slot).or(owner.filter(is_living))
    }
}
