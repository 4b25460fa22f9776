//! Tells the engine what happens in a scenario, as the mod does of a running game.

use anyhow::Result;
use aperi_engine::config::Identity;
use aperi_engine::{
    ArmorFacts, Body, Cause, KindFacts, NO_SLOT, Origin, Slot, SoundFacts, cell_of, flags,
    sound_flags,
};
use glam::{DVec3, Vec3Swizzles};

use super::{Emission, Simulation};
use crate::scenario::{Action, Actor, Sound, uuid_of};

/// Just below the feet is the block that bears them, be it only a carpet.
const UNDERFOOT: f64 = 1e-5;
const DAMPENING_TAG: &str = "minecraft:dampens_vibrations";

/// Numbers things as they first come up, since the engine wants each described once.
pub(super) struct Numbering<T>(Vec<T>);

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone + PartialEq> Numbering<T> {
    fn number(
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

fn bits<const N: usize>(conditions: [(bool, u32); N]) -> u32 {
    conditions
        .into_iter()
        .filter_map(|(holds, bit)| holds.then_some(bit))
        .sum()
}

impl Simulation<'_> {
    pub(super) fn act(&mut self, action: &Action) -> Result<()> {
        match *action {
            Action::Fill(fill) => {
                for cell in self.stage.world.fill(fill) {
                    self.level.set_block(cell, fill.state);
                }
            }
            Action::SetLoaded { chunk, loaded } => {
                self.stage.world.set_loaded(chunk, loaded);
                super::SECTION_HEIGHTS.for_each(|y| self.level.drop_section(chunk.extend(y).xzy()));
            }
            Action::Put(index, ref actor) => {
                self.describe(index as Slot, Actor::clone(actor))?;
                if actor.kind.living {
                    self.level.place(&self.bodies, index as Slot)?;
                }
                if actor.dead {
                    self.level.died(self.bodies[index].uuid);
                }
                if !self.stage.world.is_loaded(cell_of(actor.pos).xz() >> 4)? {
                    self.stranded.insert(index);
                }
            }
            Action::Remove(index) => {
                self.level.remove(index as Slot);
                self.stage.actors[index] = None;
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
                    ticket: self.emissions.len() as u32,
                    ..emitted
                })?;
                self.emissions.push(Emission {
                    id: sound.id().to_owned(),
                    pos,
                    cause,
                });
            }
            Action::Hurt { victim, attacker } => {
                self.level
                    .hurt(&self.bodies, victim as Slot, attacker as Slot)?
            }
        }
        Ok(())
    }

    /// Writes an entity's body, without placing it in the level.
    pub(super) fn describe(&mut self, slot: Slot, actor: Actor) -> Result<()> {
        let mut identity = actor.kind.identity.clone();
        identity
            .tags
            .extend(actor.kind.undead.then(|| "minecraft:undead".to_owned()));
        let facts = KindFacts {
            identity,
            profile: actor.profile.clone(),
        };
        let mut beneath = std::iter::successors(actor.vehicle, |&index| {
            self.stage.actors[index].as_ref()?.vehicle
        });
        let vehicle = beneath.find(|&index| {
            self.stage.actors[index]
                .as_ref()
                .is_none_or(|vehicle| vehicle.kind.living)
        });
        let hitbox = actor.hitbox();
        // The probe has none.
        let name = self.scenario.names.get(slot as usize);
        self.bodies[slot as usize] = Body {
            feet: actor.pos.into(),
            follow_range: actor.kind.follow_range.unwrap_or(-1.0),
            hearing: actor.hearing.unwrap_or(1.0) * actor.hearing_attribute,
            yaw: actor.yaw,
            pitch: actor.pitch,
            eye_height: actor.size().eye_height,
            flags: bits([
                (actor.kind.mob, flags::MOB),
                (actor.is_player(), flags::PLAYER),
                (actor.dead, flags::DEAD),
                (actor.spectator, flags::SPECTATOR),
                (actor.fake, flags::FAKE),
                (actor.has_effect("minecraft:invisibility"), flags::INVISIBLE),
                (
                    actor.has_effect("minecraft:night_vision"),
                    flags::NIGHT_VISION,
                ),
                (actor.hearing.is_some(), flags::OWN_HEARING),
            ]),
            kind: self
                .kinds
                .number(facts, |id, facts| self.level.define_kind(id, facts))?,
            vehicle: vehicle.map_or(NO_SLOT, |index| index as Slot),
            box_min: hitbox.min.into(),
            box_max: hitbox.max.into(),
            uuid: uuid_of(name.map_or("", String::as_str)),
        };
        self.stage.actors[slot as usize] = Some(actor);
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
                    self.stage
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
            self.stage
                .world
                .blocks
                .tags(state)
                .iter()
                .any(|tag| tag == DAMPENING_TAG)
        });
        let actor = cause.and_then(|slot| self.stage.actor(slot));
        let mut armor = [None; 4];
        for (index, item) in actor.iter().flat_map(|actor| &actor.armor).enumerate() {
            let material = actor.and_then(|actor| actor.armor_materials.get(index));
            let facts = ArmorFacts {
                item: item.clone(),
                material: material.cloned().unwrap_or_default(),
            };
            armor[index] = Some(
                self.armors
                    .number(facts, |id, facts| self.level.define_armor(id, facts))?,
            );
        }
        Ok(aperi_engine::Sound {
            ticket: 0,
            definition: self
                .sounds
                .number(SoundFacts { identity, origin }, |id, facts| {
                    self.level.define_sound(id, facts)
                })?,
            position,
            radius,
            flags: bits([
                (
                    actor.is_some_and(|actor| actor.spectator),
                    sound_flags::SPECTATOR,
                ),
                (
                    actor.is_some_and(|actor| actor.dampens) || on_dampening_block,
                    sound_flags::DAMPENED,
                ),
                (
                    actor.is_some_and(|actor| actor.crouching),
                    sound_flags::CROUCHING,
                ),
            ]),
            armor,
            cause: cause.zip(actor).map(|(slot, actor)| {
                let body = &self.bodies[slot as usize];
                Cause {
                    slot,
                    uuid: body.uuid,
                    kind: (actor.kind.living && !actor.fake).then_some(body.kind),
                }
            }),
            controller: cause.and_then(|slot| self.controller_of(slot)),
            addressee: None,
        })
    }

    /// A player who rides it, or else another living rider, or else its owner.
    fn controller_of(&self, cause: Slot) -> Option<Slot> {
        let beneath = |&index: &usize| self.stage.actors[index].as_ref()?.vehicle;
        let riders = self.everyone().filter(|(_, actor)| {
            std::iter::successors(actor.vehicle, beneath).any(|index| index == cause as usize)
        });
        let owner = self.stage.actor(cause)?.owner.map(|index| index as Slot);
        let rider = riders.min_by_key(|(_, actor)| !actor.is_player());
        let is_living = |&slot: &Slot| {
            self.stage
                .actor(slot)
                .is_some_and(|actor| actor.kind.living)
        };
        rider.map(|(slot, _)| slot).or(owner.filter(is_living))
    }
}
