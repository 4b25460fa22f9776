//! Boxes as seen from above, packed so that four are tested at once.

use std::ops::Range;

use glam::Vec4;

use crate::base::{Aabb, set_bits};

const LANES: usize = 4;

/// In single precision. Rounding keeps the order of numbers, so boxes that overlap still do.
#[derive(Clone, Copy)]
pub(super) struct Rectangle {
    min_x: f32,
    min_z: f32,
    max_x: f32,
    max_z: f32,
}

impl Rectangle {
    #[inline]
    pub fn under(Aabb { min, max }: &Aabb) -> Self {
        Self {
            min_x: min.x as f32,
            min_z: min.z as f32,
            max_x: max.x as f32,
            max_z: max.z as f32,
        }
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        let lows = Vec4::new(self.min_x, self.min_z, other.min_x, other.min_z);
        let highs = Vec4::new(other.max_x, other.max_z, self.max_x, self.max_z);
        !lows.cmpgt(highs).any()
    }
}

#[derive(Clone, Copy, Default)]
struct Group {
    min_x: Vec4,
    min_z: Vec4,
    max_x: Vec4,
    max_z: Vec4,
}

#[derive(Default)]
pub(super) struct Rectangles(Vec<Group>);

impl Rectangles {
    /// The longest stretch that [`Self::overlapping`] takes.
    pub const MAX_STRETCH: usize = 32;

    pub fn set(&mut self, rectangles: impl ExactSizeIterator<Item = Rectangle>) {
        self.0
            .resize(rectangles.len().div_ceil(LANES), Group::default());
        for (index, rectangle) in rectangles.enumerate() {
            let (group, lane) = (&mut self.0[index / LANES], index % LANES);
            (group.min_x[lane], group.min_z[lane]) = (rectangle.min_x, rectangle.min_z);
            (group.max_x[lane], group.max_z[lane]) = (rectangle.max_x, rectangle.max_z);
        }
    }

    /// The indices within `stretch` of those that overlap `other`.
    #[inline]
    pub fn overlapping(
        &self,
        stretch: Range<usize>,
        other: Rectangle,
    ) -> impl Iterator<Item = usize> {
        let groups = &self.0[stretch.start / LANES..stretch.end.div_ceil(LANES)];
        let apart = groups.iter().rfold(0, |bits, group| {
            let apart = group.min_x.cmpgt(Vec4::splat(other.max_x))
                | group.min_z.cmpgt(Vec4::splat(other.max_z))
                | group.max_x.cmplt(Vec4::splat(other.min_x))
                | group.max_z.cmplt(Vec4::splat(other.min_z));
            bits << LANES | u64::from(apart.bitmask())
        });
        let bits = !apart >> (stretch.start % LANES) & ((1 << stretch.len()) - 1);
        set_bits(bits).map(move |offset| stretch.start + offset)
    }
}
