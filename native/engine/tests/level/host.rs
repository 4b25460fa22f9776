//! A small game for a level to perceive.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use aperi_engine::config::{Condition, Config, Identity, KnownNames, ModifierRules, Purpose};
use aperi_engine::*;

pub const STEALTH: &str = include_str!("../../../../config/stealth.toml");

/// Lengthens sight and hearing for some pairs, and shortens them for others. See [`Blocks::burning`] and [`BABY`].
pub const MODIFIERS: &str = "modifier = [
    { target = { burning = true }, sightRange = 2, soundRange = 1.5, gain = 0.5 },
    { target = { burning = false }, sightRange = 0.75 },
    { observer = { baby = true }, target = { burning = true }, sightRange = 1.5, soundRange = 2 },
    { observer = { baby = false }, soundRange = 0.75 },
]";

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
/// A pillager that meets `baby = true`.
pub const BABY: u32 = 3;
const KINDS: [&str; 4] = ["player", "pillager", "cow", "pillager"];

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
pub struct Blocks {
    pub states: HashMap<IVec3, u32>,
    pub burning: HashSet<Slot>,
    rules: ModifierRules,
}

impl Blocks {
    /// No other condition holds.
    fn conditions(&self, purpose: Purpose, burning: bool, baby: bool) -> ConditionSet {
        let holds = |condition: &Condition| {
            Ok::<_, Error>([Condition::Burning(burning), Condition::Baby(baby)].contains(condition))
        };
        self.rules.test(purpose, holds).unwrap()
    }

    fn of_target(&self, purpose: Purpose, slot: Slot) -> ConditionSet {
        self.conditions(purpose, self.burning.contains(&slot), false)
    }
}

impl Game for Blocks {
    type Error = Error;

    fn section(&mut self, at: IVec3) -> Result<Option<Vec<u8>>, Error> {
        let mut states = [AIR; 4096];
        for (cell, &state) in self.states.iter().filter(|(cell, _)| **cell >> 4 == at) {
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
        let is_solid = if self.states[&cell] == REED {
            cell.x % 2 != 0
        } else {
            !observer.is_multiple_of(2)
        };
        Ok(Vec::from_iter(is_solid.then_some(Aabb::UNIT)))
    }

    fn exposure(&mut self, slot: Slot) -> Result<Exposure, Error> {
        Ok(Exposure {
            eye_light: 15,
            conditions: self.of_target(Purpose::SightTarget, slot),
            visibility_attribute: 1.5,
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
    pub now: u32,
}

impl Host {
    pub fn new(config: Arc<Config>) -> Self {
        let blocks = Blocks {
            rules: config.modifier_rules.clone(),
            ..Blocks::default()
        };
        let mut level = Level::new(config, -4..=19, 0);
        for (id, name) in (0..).zip(KINDS) {
            level
                .define_kind(
                    id,
                    KindFacts {
                        identity: identity(name),
                        conditions: blocks.conditions(Purpose::Observer, false, id == BABY),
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
            blocks,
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

    pub fn move_to(&mut self, slot: Slot, feet: [f64; 3]) {
        self.change(slot, |body| set_feet(body, feet));
    }

    pub fn change(&mut self, slot: Slot, change: impl FnOnce(&mut Body)) {
        change(&mut self.bodies[slot as usize]);
        self.level.place(&self.bodies, slot).unwrap();
    }

    pub fn set_block(&mut self, cell: IVec3, state: u32) {
        self.blocks.states.insert(cell, state);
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
            loudness_attribute: 1.0,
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
        self.emit(self.step_of(slot));
    }

    pub fn emit(&mut self, sound: Sound) {
        let maker = sound.cause.map_or(NO_SLOT, |cause| cause.slot);
        let conditions = self.blocks.of_target(Purpose::SoundTarget, maker);
        self.level.emit(sound, &conditions).unwrap();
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

pub fn set_feet(body: &mut Body, feet @ [x, y, z]: [f64; 3]) {
    body.feet = feet;
    body.box_min = [x - 0.3, y, z - 0.3];
    body.box_max = [x + 0.3, y + 1.8, z + 0.3];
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
