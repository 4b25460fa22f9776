//! The phases of a tick, which every sense goes through.

use super::percept::Percept;
use crate::base::{Need, Workers};
use crate::mind::Minds;
use crate::view::LevelView;

/// One attempt at an operation. If any sense adds to `needs`, another round follows.
pub(crate) struct Round<'a> {
    pub minds: &'a Minds,
    pub workers: &'a mut Workers,
    pub needs: &'a mut Vec<Need>,
}

pub(crate) trait SenseSystem {
    fn begin(&mut self, view: LevelView);

    /// Does what it can with what the host has supplied. It may change nothing that can be observed.
    fn resume(&mut self, view: LevelView, round: &mut Round);

    /// Follows the first round without needs: gives its stimuli to the minds, and adds its percepts.
    fn finish(&mut self, view: LevelView, minds: &mut Minds, percepts: &mut Vec<Percept>);

    /// The first tick in which it could have work, however bodies move. A past one means the next.
    fn next_due_tick(&self, view: LevelView) -> u64;

    /// Drops what belongs to a tick that will not be completed.
    fn abandon(&mut self) {}
}
