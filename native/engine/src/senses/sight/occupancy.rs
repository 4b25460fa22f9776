//! How many bodies have their feet in a block.

use std::sync::OnceLock;

use glam::IVec3;
use rustc_hash::FxHashMap;

use crate::base::cell_of;
use crate::base::geometry::centre_of;
use crate::entity::{Entities, Nearby};

/// Counts all blocks at once, when a scan first asks. Valid for that scan.
#[derive(Default)]
pub(super) struct Occupancy(OnceLock<FxHashMap<IVec3, usize>>);

impl Occupancy {
    pub fn at(&self, entities: Entities, block: IVec3) -> usize {
        let counts = self.0.get_or_init(|| {
            let mut counts = FxHashMap::default();
            for entity in entities.placed(0..entities.slot_count()) {
                *counts.entry(cell_of(entity.body.position())).or_default() += 1;
            }
            counts
        });
        counts.get(&block).copied().unwrap_or(0)
    }

    /// The same for a single question.
    pub fn count(entities: Entities, block: IVec3) -> usize {
        let mut nearby = Nearby::default();
        let near = entities
            .slots_near(centre_of(block), 1.0, &mut nearby)
            .iter();
        near.filter(|&&slot| cell_of(entities.bodies[slot as usize].position()) == block)
            .count()
    }
}
