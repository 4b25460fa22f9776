//! The `walk` action, as the moves and steps of each tick.

use std::collections::BTreeMap;

use anyhow::Result;
use aperi_engine::Stance;
use aperi_engine::config::quote;
use glam::{DVec3, Vec3Swizzles};

use super::format::{self, Name};
use super::limits::MAX_ACTIONS;
use super::timeline::Timeline;
use super::{Action, EntityState, Sound};
use crate::game::events::GameEvent;

/// A player's speeds on flat ground, in blocks a tick.
const WALKING_SPEED: f64 = 0.21585;
const SPRINTING_SPEED: f64 = 0.2806;
const SNEAKING_SPEED: f64 = 0.06475;
const STRIDES_PER_BLOCK: f32 = 0.6;
/// Keeps rounding from adding a tick to a walk.
const ARRIVAL_TOLERANCE: f64 = 1e-6;

/// By the walker's index.
#[derive(Default)]
pub(super) struct Walks {
    underway: BTreeMap<usize, Walk>,
    /// As in the game, a stride that one walk leaves unfinished counts towards the next.
    strides: BTreeMap<usize, StrideCounter>,
}

struct Walk {
    name: Name,
    /// Where the walk has left it. If it is elsewhere, another action has moved it.
    reached: DVec3,
    to: DVec3,
    speed: Option<f64>,
}

impl Walk {
    fn next_position(&self, walker: &EntityState) -> DVec3 {
        let speed = self.speed.unwrap_or(match walker.stance() {
            Stance::Upright if walker.sprinting => SPRINTING_SPEED,
            Stance::Upright => WALKING_SPEED,
            Stance::Crouching | Stance::Prone => SNEAKING_SPEED,
        });
        if self.reached.distance(self.to) <= speed + ARRIVAL_TOLERANCE {
            self.to
        } else {
            self.reached.move_towards(self.to, speed)
        }
    }

    fn is_over(&self, walker: &EntityState) -> bool {
        self.reached == self.to
            || self.reached != walker.pos
            || walker.dead
            || walker.vehicle.is_some()
    }
}

/// In single precision, as the game counts, so that steps fall on the same ticks.
struct StrideCounter {
    strides: f32,
    next_step: f32,
}

impl Default for StrideCounter {
    fn default() -> Self {
        Self {
            strides: 0.0,
            next_step: 1.0,
        }
    }
}

impl StrideCounter {
    /// Whether the move ends in a step.
    fn advance(&mut self, walker: &EntityState, by: DVec3) -> bool {
        if walker.is_player() && walker.crouching {
            return false;
        }
        self.strides += by.xz().length() as f32 * STRIDES_PER_BLOCK;
        let steps = self.strides > self.next_step;
        if steps {
            self.next_step = match walker.kind.identity.id.as_str() {
                "minecraft:turtle" => self.strides + 0.15,
                "minecraft:warden" => self.strides + 0.55,
                "minecraft:strider" => self.strides + 0.6,
                _ => self.strides.floor() + 1.0,
            };
        }
        steps
    }
}

impl Timeline<'_> {
    pub(super) fn start_walk(&mut self, keys: &format::Walk) -> Result<()> {
        let name = &keys.name;
        let index = self.entity_names.present_index(name)?;
        let walker = self.entity_names.entity(index, name)?;
        let speed = keys.speed.map(|speed| speed.0);
        let obstacle = [
            (!walker.kind.living || walker.dead, "it is not alive"),
            (walker.vehicle.is_some(), "it rides; let its mount walk"),
            (speed == Some(0.0), "its speed is 0"),
        ];
        if let Some((_, why)) = obstacle.into_iter().find(|(holds, _)| *holds) {
            let message = format!("{} cannot walk: {why}", quote(name.get_ref()));
            return Err(self.source.error(name, message));
        }
        let walk = Walk {
            name: name.clone(),
            reached: walker.pos,
            to: keys.to.0,
            speed,
        };
        let way = walk.to - walk.reached;
        if way.x != 0.0 || way.z != 0.0 {
            self.update(index, |walker| {
                walker.yaw = (-way.x).atan2(way.z).to_degrees() as f32;
            });
        }
        self.walks.underway.insert(index, walk);
        Ok(())
    }

    /// Moves the walkers in the current tick, after its other actions, and in each before `tick`.
    pub(super) fn walk_until(&mut self, tick: u32) -> Result<()> {
        while self.tick < tick && !self.walks.underway.is_empty() {
            for (index, walk) in std::mem::take(&mut self.walks.underway) {
                if self.actions.len() > MAX_ACTIONS {
                    let message = format!(
                        "a scenario is limited to {MAX_ACTIONS} actions, and each tick of a walk is one"
                    );
                    return Err(self.source.error(&walk.name, message));
                }
                self.advance(index, walk);
            }
            self.tick += 1;
        }
        self.tick = tick;
        Ok(())
    }

    fn advance(&mut self, index: usize, mut walk: Walk) {
        let Some(walker) = self.entity_names.get(index) else {
            return;
        };
        if walk.is_over(walker) {
            for index in self.entity_names.with_riders(index) {
                self.update(index, |entity| entity.moving = Some(false));
            }
            return;
        }
        let pos = walk.next_position(walker);
        let by = pos - walker.pos;
        let counter = self.walks.strides.entry(index).or_default();
        let steps = counter.advance(walker, by);
        for moved in self.entity_names.with_riders(index) {
            self.update(moved, |entity| {
                entity.move_to(if moved == index { pos } else { entity.pos + by });
                entity.moving = Some(true);
            });
        }
        if steps {
            self.push(Action::Sound {
                sound: Sound::Event {
                    event: GameEvent::named("minecraft:step"),
                    block: None,
                },
                pos,
                cause: Some(index),
            });
        }
        walk.reached = pos;
        self.walks.underway.insert(index, walk);
    }

    fn update(&mut self, index: usize, change: impl FnOnce(&mut EntityState)) {
        if let Some(entity) = self.entity_names.get_mut(index) {
            change(entity);
            let state = Box::new(entity.clone());
            self.push(Action::Put(index, state));
        }
    }
}
