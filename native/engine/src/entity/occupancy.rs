//! How many bodies have their feet in a block.

use std::sync::OnceLock;

use glam::IVec3;
use rustc_hash::FxHashMap;

use super::{Entities, EntityRef, Nearby};
use crate::base::cell_of;
use crate::base::geometry::centre_of;

/// Counts all blocks at once, when a scan first asks. Valid for that scan.
#[derive(Default)]
pub(crate) struct Occupancy(OnceLock<FxHashMap<IVec3, usize>>);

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
}

impl<'a> Entities<'a> {
    /// The bodies that [`Occupancy`] would count in one block.
    pub fn occupants(
        self,
        block: IVec3,
        nearby: &mut Nearby,
    ) -> impl Iterator<Item = EntityRef<'a>> {
        let near = self.slots_near(centre_of(block), 1.0, nearby).iter();
        near.filter_map(move |&slot| self.get(slot))
            .filter(move |entity| cell_of(entity.body.position()) == block)
    }
}
