//! Plays a scenario on the engine, tick by tick, and puts questions to it.

mod conditions;
mod feed;
mod game;
mod lines;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use aperi_engine::config::{Cone, quote};
use aperi_engine::{
    ArmorFacts, Body, KindFacts, Level, Memory, SightReport, Slot, SoundFacts, SoundReport, Traits,
};
use aperi_report::messages::{Messages, Names, Style};
use bytemuck::Zeroable;
use glam::{DVec3, IVec3};

pub use game::SimulatedGame;

use crate::progress::ProgressBar;
use crate::scenario::limits::MAX_VERTICAL;
use crate::scenario::{EntityState, Scenario, Sound};
use crate::world::World;
use aperi_report::messages::counted;
use conditions::ConditionTester;
use feed::IdTable;

/// Every height at which a scenario may put a block.
pub const SECTION_HEIGHTS: RangeInclusive<i32> =
    -(MAX_VERTICAL as i32 / 16)..=MAX_VERTICAL as i32 / 16;

/// What the engine does not hand back about a sound of this tick.
struct EmittedSound {
    id: String,
    pos: DVec3,
    cause: Option<Slot>,
}

/// An entity's slot is its index in the scenario, and is never reused.
pub struct Simulation<'a> {
    pub scenario: &'a Scenario,
    pub game: SimulatedGame,
    /// The last one played.
    pub tick: u32,
    level: Level,
    bodies: Vec<Body>,
    next_action: usize,
    /// The blocks or the weather have changed, and maybe the conditions of observers with them.
    scene_changed: bool,
    emitted_sounds: Vec<EmittedSound>,
    kinds: IdTable<KindFacts>,
    sounds: IdTable<SoundFacts>,
    armors: IdTable<ArmorFacts>,
    /// Entities that were put where the world is not loaded.
    in_unloaded_chunks: BTreeSet<usize>,
}

impl<'a> Simulation<'a> {
    pub fn new(scenario: &'a Scenario) -> Self {
        let mut game = SimulatedGame::new(World::new(
            scenario.save.clone(),
            scenario.blocks.clone(),
            scenario.day_time,
        ));
        game.conditions = ConditionTester::of(scenario);
        // One more, for the probe.
        let slots = scenario.names.len() + 1;
        game.entities.resize(slots, None);
        Self {
            scenario,
            game,
            tick: 0,
            level: Level::new(Arc::new(scenario.config.clone()), SECTION_HEIGHTS, 0),
            bodies: vec![Body::zeroed(); slots],
            next_action: 0,
            scene_changed: false,
            emitted_sounds: Vec::new(),
            kinds: IdTable::default(),
            sounds: IdTable::default(),
            armors: IdTable::default(),
            in_unloaded_chunks: BTreeSet::new(),
        }
    }

    /// Plays on to the end of tick `last`, and calls `after_tick` for each tick that had percepts.
    pub fn play(
        &mut self,
        last: u32,
        mut after_tick: impl FnMut(&Self) -> Result<()>,
    ) -> Result<()> {
        let scenario = self.scenario;
        ensure!(
            (1..=scenario.ticks).contains(&last),
            "there is no tick {last}: the scenario runs from 1 to {}",
            scenario.ticks
        );
        let mut progress = ProgressBar::new("Playing", last as usize);
        while self.tick < last {
            self.tick += 1;
            self.emitted_sounds.clear();
            while let Some((_, action)) = scenario
                .actions
                .get(self.next_action)
                .filter(|(due, _)| *due <= self.tick)
            {
                self.apply(action)?;
                self.next_action += 1;
            }
            self.update_observer_conditions()?;
            self.level
                .complete(&mut self.game, |level| level.tick(&self.bodies, self.tick))?;
            if !self.level.percepts().is_empty() {
                progress.pause(|| after_tick(self))?;
            }
            progress.step();
        }
        Ok(())
    }

    pub fn name(&self, slot: Slot) -> &'a str {
        &self.scenario.names[slot as usize]
    }

    pub fn messages(&mut self) -> Messages<'_> {
        Messages {
            style: Style::Terminal,
            names: self,
        }
    }

    /// The living entity of this name, which must be present at this tick.
    pub fn living(&self, name: &str) -> Result<(Slot, &EntityState)> {
        let slot = self.scenario.entity(name)? as Slot;
        let absent = || {
            format!(
                "{} is not there at tick {}; choose another with --tick",
                quote(name),
                self.tick
            )
        };
        let entity = self.game.entity(slot).with_context(absent)?;
        ensure!(entity.kind.living, "{} is not a living entity", quote(name));
        Ok((slot, entity))
    }

    /// Every living entity that is present.
    pub fn living_entities(&self) -> impl Iterator<Item = (Slot, &EntityState)> {
        let slots = 0..self.scenario.names.len() as Slot;
        slots.filter_map(|slot| {
            Some((
                slot,
                self.game.entity(slot).filter(|entity| entity.kind.living)?,
            ))
        })
    }

    /// Sets up an entity that questions may be asked about, but that is not in the scene.
    pub fn place_probe(&mut self, entity: EntityState) -> Result<Slot> {
        let slot = self.scenario.names.len() as Slot;
        self.write_body(slot, entity).map(|()| slot)
    }

    pub fn sight(&mut self, observer: Slot, target: Slot) -> Result<SightReport> {
        self.level.complete(&mut self.game, |level| {
            level.explain_sight(&self.bodies, observer, target)
        })
    }

    /// Newest first.
    pub fn recent_sounds(&mut self, listener: Slot, count: usize) -> Result<Vec<SoundReport>> {
        self.level.complete(&mut self.game, |level| {
            level.explain_sounds(&self.bodies, listener, count)
        })
    }

    /// What a listener would make of a sound that `cause` made now.
    pub fn try_sound(&mut self, listener: Slot, sound: &Sound, cause: Slot) -> Result<SoundReport> {
        let (sound, conditions) =
            self.sound(sound, self.bodies[cause as usize].position(), Some(cause))?;
        self.level.complete(&mut self.game, |level| {
            level.try_sound(&self.bodies, listener, sound, &conditions)
        })
    }

    pub fn memories(&self, observer: Slot) -> Vec<Memory> {
        self.level.recall(observer)
    }

    pub fn traits(&self, slot: Slot) -> Result<&Traits> {
        Ok(self.level.traits(&self.bodies, slot)?)
    }

    pub fn cones(&self, observer: Slot) -> Result<Vec<Cone>> {
        let traits = self.traits(observer)?;
        Ok(if traits.sight && !traits.bypass {
            traits.modified_cones(&self.bodies[observer as usize])
        } else {
            Vec::new()
        })
    }

    /// What has come up so far that may make a result differ from the game's.
    pub fn warnings(&self) -> Vec<String> {
        let in_unloaded_chunks = self.in_unloaded_chunks.iter().map(|&index| {
            format!(
                "{} stands in a chunk that is not loaded or not in the save, which blocks sight",
                quote(&self.scenario.names[index])
            )
        });
        in_unloaded_chunks.collect()
    }

    /// What limits and budgets have kept from mobs so far.
    pub fn budget_warnings(&self) -> Vec<String> {
        let stats = self.level.stats();
        let dropped = (stats.sounds_dropped > 0).then(|| {
            format!(
                "{} sounds were past the level's limit, and nobody heard them",
                stats.sounds_dropped
            )
        });
        let overloaded = (stats.listeners_overloaded > 0).then(|| {
            format!(
                "a mob missed the faintest of too many sounds in {}",
                counted(stats.listeners_overloaded, "case")
            )
        });
        dropped.into_iter().chain(overloaded).collect()
    }
}

impl Names for Simulation<'_> {
    fn entity(&mut self, slot: Slot) -> String {
        self.name(slot).to_owned()
    }

    fn position(&self, slot: Slot) -> DVec3 {
        self.bodies[slot as usize].position()
    }

    /// The engine names only cells that it was given, so their chunks have been read.
    fn block(&mut self, cell: IVec3) -> Option<String> {
        let state = self.game.world.state(cell).ok()?;
        Some(self.game.world.blocks.id(state).escape_debug().to_string())
    }
}
