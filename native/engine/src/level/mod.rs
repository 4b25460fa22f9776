//! One level's perception. The host feeds it, and then runs one operation at a time.

/// Borrows only the fields that checks read, which leaves the others free to change.
macro_rules! view {
    ($level:ident, $bodies:expr) => {
        $crate::view::LevelView {
            config: &$level.config,
            entities: $level.index.entities($bodies),
            terrain: $crate::ray::Terrain {
                mirror: &$level.mirror,
                answers: &$level.answers,
            },
            now: $level.now,
        }
    };
}

mod feed;
mod game;
mod idle;
mod knowledge;
mod operations;

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;

use crate::base::{Answers, Need, Workers};
use crate::config::Config;
use crate::entity::EntityIndex;
use crate::mind::Minds;
use crate::senses::Senses;
use crate::senses::percept::Percept;
use crate::voxel::Mirror;
pub use game::Game;

/// An operation either finishes or waits for the host to supply [`Level::needs`] and call it again.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub enum Poll<T> {
    Done(T),
    Waiting,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PendingOperation {
    Nothing,
    /// Asked for, but held up before it could begin.
    TickDue,
    Tick,
    VisibleTargets,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    pub entities: usize,
    pub memories: usize,
    pub sections: usize,
    pub mirror_bytes: usize,
    /// This and the rest count up from the level's start.
    pub scans: u64,
    pub rays: u64,
    pub sounds_dropped: u64,
    pub sound_cells: u64,
    pub listeners_overloaded: u64,
    /// Wall time in which scans gathered and checked their pairs.
    pub scan_nanos: u64,
}

pub struct Level {
    config: Arc<Config>,
    mirror: Mirror,
    index: EntityIndex,
    senses: Senses,
    minds: Minds,
    workers: Workers,
    answers: Answers,
    needs: Vec<Need>,
    percepts: Vec<Percept>,
    pending: PendingOperation,
    /// The last tick that has begun.
    now: u64,
}

impl Level {
    /// `section_heights` are those within the build height; `now` is the last tick before the first.
    pub fn new(config: Arc<Config>, section_heights: RangeInclusive<i32>, now: u32) -> Self {
        let mut mirror = Mirror::new(&config, section_heights);
        mirror.advance(now.into());
        Self {
            mirror,
            index: EntityIndex::new(),
            senses: Senses::default(),
            minds: Minds::default(),
            workers: Workers::new(config.performance.threads),
            answers: Answers::default(),
            needs: Vec::new(),
            percepts: Vec::new(),
            pending: PendingOperation::Nothing,
            now: now.into(),
            config,
        }
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    /// What the waiting operation lacks, each thing once.
    pub fn needs(&self) -> &[Need] {
        &self.needs
    }

    /// Of the last tick: sightings, then sounds, then changes of awareness.
    pub fn percepts(&self) -> &[Percept] {
        &self.percepts
    }

    pub fn stats(&self) -> Stats {
        Stats {
            entities: self.index.count(),
            memories: self.minds.memory_count(),
            sections: self.mirror.section_count(),
            mirror_bytes: self.mirror.bytes(),
            scans: self.senses.sight.scans,
            rays: self.senses.sight.rays(),
            sounds_dropped: self.senses.hearing.dropped,
            sound_cells: self.senses.hearing.cells_searched(),
            listeners_overloaded: self.senses.hearing.overloads,
            scan_nanos: self.senses.sight.scan_time().as_nanos() as u64,
        }
    }
}
