//! Where blocks have changed lately, so that a change spoils only the cached lines near it.

use glam::IVec3;

use crate::{Segment, cell_of};

/// Regions are columns of 32 by 32 blocks. Far-off ones share a stamp, which costs only hits.
const REGION_BITS: i32 = 5;
const REGIONS_ACROSS: i32 = 32;

pub(crate) struct Changes {
    /// Rises whenever the answer for some ray may have changed.
    version: u64,
    stamps: Vec<u64>,
}

fn stamp_index(x: i32, z: i32) -> usize {
    (x.rem_euclid(REGIONS_ACROSS) * REGIONS_ACROSS + z.rem_euclid(REGIONS_ACROSS)) as usize
}

impl Changes {
    pub fn new() -> Self {
        Self {
            version: 1,
            stamps: vec![1; REGIONS_ACROSS.pow(2) as usize],
        }
    }

    /// Never 0.
    pub fn version(&self) -> u64 {
        self.version
    }

    pub fn note(&mut self, section: IVec3) {
        let region = section >> (REGION_BITS - 4);
        self.version += 1;
        self.stamps[stamp_index(region.x, region.z)] = self.version;
    }

    pub fn note_everywhere(&mut self) {
        self.version += 1;
        self.stamps.fill(self.version);
    }

    /// Whether no block that a segment of bounded length meets has changed since `version`.
    pub fn none_since(&self, version: u64, Segment { from, to }: &Segment) -> bool {
        // The walk overshoots both ends a little.
        let [low, high] =
            [from.min(*to) - 1.0, from.max(*to) + 1.0].map(|end| cell_of(end) >> REGION_BITS);
        version == self.version
            || (low.x..=high.x)
                .all(|x| (low.z..=high.z).all(|z| self.stamps[stamp_index(x, z)] <= version))
    }
}
