//! The exact cell walk. It visits the cells of the game's `BlockGetter.traverseBlocks`, in the
//! same order, so every floating-point operation here has to stay as it is.

use std::hint::select_unpredictable as select;
use std::ops::ControlFlow;

use glam::{DVec3, IVec3};

use crate::base::Segment;
use crate::base::geometry::{EPSILON, floor};
use crate::base::limits::{MAX_COORDINATE, MAX_RAY_LENGTH};
use crate::voxel::{ClassId, Mirror, local_index};

pub(super) enum WalkEnd<T> {
    Reached,
    Stopped(T),
    /// The walk came to this cell, whose section is not mirrored.
    Unmirrored(IVec3),
    /// Too long, outside the world, or not a number.
    Refused,
}

/// One axis of the walk, with times as shares of the segment.
struct Axis {
    cell: i32,
    step: i32,
    next_crossing: f64,
    crossing_interval: f64,
}

impl Axis {
    #[inline]
    fn new(from: f64, to: f64) -> Self {
        let start = from + -EPSILON * (to - from);
        let length = (to + -EPSILON * (from - to)) - start;
        let cell = floor(start);
        let behind = start - f64::from(cell);
        let crossing_interval = 1.0 / length.abs();
        let ahead = select(length > 0.0, 1.0 - behind, behind);
        let next_crossing = if length == 0.0 {
            f64::INFINITY
        } else {
            crossing_interval * ahead
        };
        Self {
            cell,
            step: select(length > 0.0, 1, -1),
            next_crossing,
            crossing_interval,
        }
    }

    #[inline]
    fn advance_if(&mut self, chosen: bool) {
        self.cell += self.step & -i32::from(chosen);
        self.next_crossing +=
            f64::from_bits(self.crossing_interval.to_bits() & u64::from(chosen).wrapping_neg());
    }
}

fn is_walkable(segment: &Segment) -> bool {
    let in_world = |end: DVec3| end.abs().cmple(DVec3::splat(MAX_COORDINATE)).all();
    in_world(segment.from)
        && in_world(segment.to)
        && segment.delta().length_squared() <= MAX_RAY_LENGTH.powi(2)
}

/// Calls `visit` for each cell along the segment that is not air.
#[inline]
pub(super) fn walk<T>(
    mirror: &Mirror,
    segment: &Segment,
    mut visit: impl FnMut(IVec3, ClassId) -> ControlFlow<T>,
) -> WalkEnd<T> {
    if !is_walkable(segment) {
        return WalkEnd::Refused;
    }
    let Segment { from, to } = *segment;
    if from == to {
        return WalkEnd::Reached;
    }
    let (mut x, mut y, mut z) = (
        Axis::new(from.x, to.x),
        Axis::new(from.y, to.y),
        Axis::new(from.z, to.z),
    );
    loop {
        let entry = IVec3::new(x.cell, y.cell, z.cell);
        let Some(section) = mirror.section(entry >> 4) else {
            return WalkEnd::Unmirrored(entry);
        };
        while ((x.cell ^ entry.x) | (y.cell ^ entry.y) | (z.cell ^ entry.z)) >> 4 == 0 {
            let cell = IVec3::new(x.cell, y.cell, z.cell);
            let index = local_index(cell);
            if section.is_occupied(index)
                && let ControlFlow::Break(found) = visit(cell, section.class_at(index))
            {
                return WalkEnd::Stopped(found);
            }
            let (tx, ty, tz) = (x.next_crossing, y.next_crossing, z.next_crossing);
            if !((tx <= 1.0) | (ty <= 1.0) | (tz <= 1.0)) {
                return WalkEnd::Reached;
            }
            // Ties go to Z, then to Y.
            let along_x = (tx < ty) & (tx < tz);
            let along_y = !along_x & (ty < tz);
            x.advance_if(along_x);
            y.advance_if(along_y);
            z.advance_if(!(along_x | along_y));
        }
    }
}
