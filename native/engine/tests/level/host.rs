//! A small game for a level to perceive.

use std::collections::HashMap;
use std::sync::Arc;

use aperi_engine::config::{Config, Identity, KnownNames};
use aperi_engine::*;

pub const STEALTH: &str = include_str!("../../../../config/stealth.toml");

pub const AIR: u32 = 0;
pub const STONE: u32 = 1;
/// Its shape depends on its place, and is empty at even x.
pub const REED: u32 = 6;
pub const BLOCKS: [&str; 8] = [
    "air",
    "stone",
    "stone_slab",
    "iron_bars",
    "cobweb",
    "tall_grass",
    "reed",
    "scaffolding",
];

pub const PLAYER: u32 = 0;
pub const PILLAGER: u32 = 1;
pub const COW: u32 = 2;
const KINDS: [&str; 3] = ["player", "pillager", "cow"];

fn identity(path: &str) -> Identity {
    Identity {
        id: format!("minecraft:{path}"),
        ..Identity::default()
    }
}

/// `overrides` applied to the config file `base`.
pub fn config(base: &str, overrides: &str) -> Arc<Config> {
    let over = |config: Config, text: &str| {
        let parsed = Config::parse_over(&config, text.as_bytes(), &KnownNames::default()).unwrap();
        assert_eq!(parsed.warnings, []);
        parsed.config
    };
    Arc::new([base, overrides].into_iter().fold(Config::default(), over))
}

#[derive(Clone, Default)]
pub struct Blocks(pub HashMap<IVec3, u32>);

impl Game for Blocks {
    type Error = Error;

    fn section(&mut self, at: IVec3) -> Result<Option<Vec<u8>>, Error> {
        let mut states = [AIR; 4096];
        for (cell, &state) in self.0.iter().filter(|(cell, _)| **cell >> 4 == at) {
            states[(*cell & 15).dot(IVec3::new(1, 256, 16)) as usize] = state;
        }
        Ok(Some(if states == [AIR; 4096] {
            Vec::new()
        } else {
            encode_section(&states)
        }))
    }

    fn block_state(&mut self, id: u32) -> Result<BlockFacts, Error> {
        let name = BLOCKS[id as usize];
        let shape = match name {
            "stone" | "iron_bars" => Shape::Fixed(vec![Aabb::UNIT]),
            "stone_slab" => Shape::Fixed(vec![Aabb::from_array([0., 0., 0., 1., 0.5, 1.])]),
            "reed" => Shape::Positional,
            "scaffolding" => Shape::Contextual,
            _ => Shape::Fixed(Vec::new()),
        };
        Ok(BlockFacts {
            identity: identity(name),
            shape,
        })
    }

    fn shape(&mut self, cell: IVec3, observer: Slot) -> Result<Vec<Aabb>, Error> {
        let is_solid = if self.0[&cell] == REED {
            cell.x % 2 != 0
        } else {
            !observer.is_multiple_of(2)
        };
        Ok(Vec::from_iter(is_solid.then_some(Aabb::UNIT)))
    }

    fn exposure(&mut self, _: Slot) -> Result<Exposure, Error> {
        Ok(Exposure {
            eye_light: 15,
            ..Exposure::default()
        })
    }

    fn visibility(&mut self, _: Slot, _: Slot) -> f64 {
        1.0
    }
}

pub struct Host {
    pub level: Level,
    pub blocks: Blocks,
    pub bodies: Vec<Body>,
    now: u32,
}

impl Host {
    pub fn new(config: Arc<Config>) -> Self {
        let mut level = Level::new(config, -4..=19, 0);
        for (id, name) in (0..).zip(KINDS) {
            level
                .define_kind(
                    id,
                    KindFacts {
                        identity: identity(name),
                        profile: None,
                    },
                )
                .unwrap();
        }
        let step = SoundFacts {
            identity: identity("step"),
            origin: Origin::GameEvent,
        };
        level.define_sound(0, step).unwrap();
        Self {
            level,
            blocks: Blocks::default(),
            bodies: Vec::new(),
            now: 0,
        }
    }

    /// It faces +Z, and all have their eyes at one height.
    pub fn spawn(&mut self, kind: u32, feet: [f64; 3]) -> Slot {
        let slot = self.bodies.len() as Slot;
        self.bodies.push(Body {
            follow_range: 32.0,
            hearing: 1.0,
            eye_height: 1.5,
            flags: if kind == PLAYER {
                flags::PLAYER
            } else {
                flags::MOB
            },
            kind,
            vehicle: NO_SLOT,
            uuid: [1, slot.into()],
            ..bytemuck::Zeroable::zeroed()
        });
        self.move_to(slot, feet);
        slot
    }

    pub fn move_to(&mut self, slot: Slot, feet @ [x, y, z]: [f64; 3]) {
        self.change(slot, |body| {
            body.feet = feet;
            body.box_min = [x - 0.3, y, z - 0.3];
            body.box_max = [x + 0.3, y + 1.8, z + 0.3];
        });
    }

    pub fn change(&mut self, slot: Slot, change: impl FnOnce(&mut Body)) {
        change(&mut self.bodies[slot as usize]);
        self.level.place(&self.bodies, slot).unwrap();
    }

    pub fn set_block(&mut self, cell: IVec3, state: u32) {
        self.blocks.0.insert(cell, state);
        self.level.set_block(cell, state);
    }

    pub fn step_of(&self, slot: Slot) -> Sound {
        let Body {
            feet, uuid, kind, ..
        } = self.bodies[slot as usize];
        Sound {
            ticket: slot,
            definition: 0,
            position: feet.into(),
            radius: 16.0,
            flags: 0,
            armor: [None; 4],
            cause: Some(Cause {
                slot,
                uuid,
                kind: Some(kind),
            }),
            controller: None,
            addressee: None,
        }
    }

    pub fn step(&mut self, slot: Slot) {
        self.level.emit(self.step_of(slot)).unwrap();
    }

    pub fn ask<T>(
        &mut self,
        operation: impl Fn(&mut Level, &[Body]) -> Result<Poll<T>, Error>,
    ) -> T {
        self.level
            .complete(&mut self.blocks, |level| operation(level, &self.bodies))
            .unwrap()
    }

    pub fn can_see(&mut self, observer: Slot, target: Slot) -> bool {
        self.ask(|level, bodies| level.can_see(bodies, observer, target))
    }

    /// The percepts of the next `count` ticks.
    pub fn ticks(&mut self, count: u32) -> Vec<Percept> {
        let mut percepts = Vec::new();
        for now in self.now + 1..=self.now + count {
            self.ask(|level, bodies| level.tick(bodies, now));
            percepts.extend(self.level.percepts());
        }
        self.now += count;
        percepts
    }
}

pub fn sightings(percepts: &[Percept]) -> Vec<(Slot, Slot)> {
    let pair = |percept: &Percept| match *percept {
        Percept::Spotted { observer, target } => Some((observer, target)),
        _ => None,
    };
    percepts.iter().filter_map(pair).collect()
}

pub fn hearings(percepts: &[Percept]) -> usize {
    percepts
        .iter()
        .filter(|percept| matches!(percept, Percept::Heard { .. }))
        .count()
}
