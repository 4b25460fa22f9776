//! The node that a search has in each cell, kept in small cubes so that neighbours share a look-up.

use glam::IVec3;
use rustc_hash::FxHashMap;

pub(super) const BRICK_BITS: i32 = 3;
pub(super) const UNVISITED: u32 = u32::MAX;
const BRICK_CELLS: usize = 1 << (3 * BRICK_BITS);
/// Clearing a table costs its capacity, which one loud sound can make large.
const KEPT_BRICKS: usize = 128;

#[derive(Default)]
pub(super) struct Visited {
    places: FxHashMap<IVec3, usize>,
    bricks: Vec<[u32; BRICK_CELLS]>,
}

#[inline]
pub(super) fn index_in_brick(cell: IVec3) -> usize {
    let local = cell & ((1 << BRICK_BITS) - 1);
    ((local.y << BRICK_BITS | local.z) << BRICK_BITS | local.x) as usize
}

impl Visited {
    pub fn clear(&mut self) {
        if !self.bricks.is_empty() {
            let kept = self.bricks.len().max(KEPT_BRICKS);
            self.places.clear();
            self.places.shrink_to(kept);
            self.bricks.clear();
            self.bricks.shrink_to(kept);
        }
    }

    pub fn get(&self, cell: IVec3) -> Option<usize> {
        let node = self.bricks[*self.places.get(&(cell >> BRICK_BITS))?][index_in_brick(cell)];
        (node != UNVISITED).then_some(node as usize)
    }

    /// The place of the brick at these brick coordinates, which is added if it is new.
    pub fn brick(&mut self, at: IVec3) -> usize {
        *self.places.entry(at).or_insert_with(|| {
            self.bricks.push([UNVISITED; BRICK_CELLS]);
            self.bricks.len() - 1
        })
    }

    #[inline]
    pub fn entry(&mut self, (brick, index): (usize, usize)) -> &mut u32 {
        &mut self.bricks[brick][index]
    }
}
