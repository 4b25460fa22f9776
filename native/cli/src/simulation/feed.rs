//! Tells the engine what happens in a scenario, as the mod does of a running game.

use anyhow::Result;
use aperi_engine::config::{Identity, Purpose};
use aperi_engine::{
    ArmorFacts, Body, Cause, ConditionSet, KindFacts, NO_SLOT, Origin, Slot, SoundFacts, cell_of,
    flags, sound_flags,
};
use glam::{DVec3, Vec3Swizzles};

use super::conditions::UNDERFOOT;
use super::{EmittedSound, Simulation};
use crate::scenario::{Action, EntityState, Sound, uuid_of};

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
            Action::Weather(weather) => {
                self.scene_changed = true;
                self.game.conditions.weather = weather;
                self.game.world.darken_for(weather);
            }
            Action::Fill(fill) => {
                self.scene_changed = true;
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
                let (mut emitted, conditions) = self.sound(sound, pos, cause)?;
                emitted.ticket = self.emitted_sounds.len() as u32;
                self.level.emit(emitted, &conditions)?;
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

    pub(super) fn update_observer_conditions(&mut self) -> Result<()> {
        let rules = &self.scenario.config.modifier_rules;
        if !std::mem::take(&mut self.scene_changed) || !rules.has_conditions(Purpose::Observer) {
            return Ok(());
        }
        let slots: Vec<Slot> = self.living_entities().map(|(slot, _)| slot).collect();
        for slot in slots {
            if let Some(entity) = self.game.entity(slot).cloned() {
                self.write_body(slot, entity)?;
                self.level.place(&self.bodies, slot)?;
            }
        }
        Ok(())
    }

    /// Writes an entity's body, without placing it in the level.
    pub(super) fn write_body(&mut self, slot: Slot, entity: EntityState) -> Result<()> {
        let game = &mut self.game;
        let facts = KindFacts {
            identity: entity.identity(),
            conditions: (game.conditions).test(
                Purpose::Observer,
                Some(&entity),
                &mut game.world,
            )?,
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
                (entity.visibility_attribute != 1.0, flags::OWN_VISIBILITY),
                (entity.visibility_attribute > 1.0, flags::CONSPICUOUS),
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
    ) -> Result<(aperi_engine::Sound, ConditionSet)> {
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
        let controller = cause.and_then(|slot| self.controller_of(slot));
        let living_cause = cause.filter(|&slot| {
            self.game
                .entity(slot)
                .is_some_and(|entity| entity.kind.living)
        });
        let game = &mut self.game;
        let target = living_cause.or(controller).or(cause);
        let target = target.and_then(|slot| game.entities[slot as usize].as_ref());
        let conditions = (game.conditions).test(Purpose::SoundTarget, target, &mut game.world)?;
        let replayed_factor = match sound {
            Sound::Noise { factor, .. } => *factor,
            _ => None,
        };
        let own_loudness =
            living_cause.and_then(|slot| Some(self.game.entity(slot)?.loudness_attribute));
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
        let emitted = aperi_engine::Sound {
            ticket: 0,
            definition: self
                .sounds
                .id_of(SoundFacts { identity, origin }, |id, facts| {
                    self.level.define_sound(id, facts)
                })?,
            position,
            radius,
            loudness_attribute: replayed_factor.or(own_loudness).unwrap_or(1.0),
            flags: flag_bits([
                (replayed_factor.is_some(), sound_flags::UNMODIFIED),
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
            controller,
            addressee: None,
        };
        Ok((emitted, conditions))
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
