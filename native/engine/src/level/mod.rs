//! One level's perception. The host feeds it, and then runs one operation at a time.

mod feed;
mod operations;

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;

use crate::config::Config;
use crate::entity::EntityIndex;
use crate::hearing::SoundQueue;
use crate::mind::{Minds, Touches};
use crate::need::Answers;
use crate::sight::{Scan, ScanCounters};
use crate::voxel::Mirror;
use crate::workers::Workers;
use crate::{Need, Percept};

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
    sounds: SoundQueue,
    minds: Minds,
    touches: Touches,
    scan: Scan,
    viewer_scan: Scan,
    workers: Workers,
    answers: Answers,
    needs: Vec<Need>,
    percepts: Vec<Percept>,
    pending: PendingOperation,
    /// The last tick that has begun.
    now: u64,
    counters: ScanCounters,
    scans: u64,
}

impl Level {
    /// `section_heights` are those within the build height; `now` is the last tick before the first.
    pub fn new(config: Arc<Config>, section_heights: RangeInclusive<i32>, now: u32) -> Self {
        let mut mirror = Mirror::new(&config, section_heights);
        mirror.advance(now.into());
        Self {
            mirror,
            index: EntityIndex::new(),
            sounds: SoundQueue::default(),
            minds: Minds::default(),
            touches: Touches::default(),
            scan: Scan::default(),
            viewer_scan: Scan::default(),
            workers: Workers::new(config.performance.threads),
            answers: Answers::default(),
            needs: Vec::new(),
            percepts: Vec::new(),
            pending: PendingOperation::Nothing,
            now: now.into(),
            counters: ScanCounters::default(),
            scans: 0,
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
            scans: self.scans,
            rays: self.counters.rays,
            sounds_dropped: self.sounds.dropped,
            sound_cells: self.sounds.cells_searched(),
            listeners_overloaded: self.sounds.overloads,
            scan_nanos: self.scan.spent.as_nanos() as u64,
        }
    }
}
