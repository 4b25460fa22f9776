//! A level as the senses and the minds read it, for the length of one call.

use crate::config::Config;
use crate::entity::{Entities, EntityRef};
use crate::ray::Terrain;

#[derive(Clone, Copy)]
pub(crate) struct LevelView<'a> {
    pub config: &'a Config,
    pub entities: Entities<'a>,
    pub terrain: Terrain<'a>,
    /// The last tick that has begun.
    pub now: u64,
}

impl LevelView<'_> {
    /// Whether the observer can have a memory of the target, by whatever sense.
    pub fn can_learn_of(&self, observer: EntityRef, target: EntityRef) -> bool {
        self.config.awareness.enabled
            && observer.perceives()
            && observer.slot != target.slot
            && target.can_be_remembered()
    }

    #[inline]
    pub fn is_scan(&self) -> bool {
        (self.now).is_multiple_of(self.config.performance.vision_scan_rate_ticks.into())
    }
}
