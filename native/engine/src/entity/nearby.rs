//! The question and the answer of a search for bodies round some points.

use glam::DVec3;

use crate::base::Slot;

#[derive(Clone, Copy, Default)]
pub(crate) struct Sphere {
    pub centre: DVec3,
    pub radius: f64,
}

/// Kept from one search to the next for its buffers.
#[derive(Default)]
pub(crate) struct Nearby {
    pub(super) slots: Vec<Slot>,
    /// Where each sphere's slots end.
    pub(super) ends: Vec<usize>,
}

impl Nearby {
    /// Each body with its feet in that sphere or barely outside, once and in no fixed order.
    #[inline]
    pub fn of(&mut self, sphere: usize) -> &mut [Slot] {
        let start = sphere.checked_sub(1).map_or(0, |before| self.ends[before]);
        &mut self.slots[start..self.ends[sphere]]
    }
}
