//! The boxes of each column as seen from above, packed tightly, since many of a scan's lines pass
//! among the same ones.

use std::ops::Range;

use glam::{DVec2, IVec2, UVec4, Vec3Swizzles, Vec4};
use rustc_hash::FxHashMap;

use super::occlusion;
use crate::base::{Aabb, NO_SLOT, Segment, Slot};
use crate::entity::{COLUMN_BITS, ColumnSlots};
use crate::view::LevelView;

/// Far more than single precision loses within the columns that one box can cover.
const MARGIN: f64 = 0.01;
const LANES: usize = 4;

/// Circles that hold the boxes, placed from the column's corner.
#[derive(Clone, Copy)]
struct Group {
    x: [f32; LANES],
    z: [f32; LANES],
    radii: [f32; LANES],
    slots: [Slot; LANES],
}

impl Group {
    const EMPTY: Self = Self {
        x: [0.0; LANES],
        z: [0.0; LANES],
        radii: [-1.0; LANES],
        slots: [NO_SLOT; LANES],
    };
}

/// A line as seen from above.
pub(super) struct FlatLine {
    middle: DVec2,
    half_length: f32,
    /// Of length 1. For an upright line any direction will do.
    onwards: DVec2,
    /// Always on the line, and never in the way.
    observer: Slot,
}

impl FlatLine {
    #[inline]
    pub fn of(line: &Segment, observer: Slot) -> Self {
        let half = line.delta().xz() * 0.5;
        Self {
            middle: line.from.xz() + half,
            half_length: half.length() as f32,
            onwards: half.normalize_or(DVec2::X),
            observer,
        }
    }
}

/// Valid for one round of a scan: bodies move within their columns without notice.
#[derive(Default)]
pub(super) struct Outlines {
    columns: FxHashMap<IVec2, Range<usize>>,
    groups: Vec<Group>,
}

impl Outlines {
    pub fn clear(&mut self) {
        self.columns.clear();
        self.groups.clear();
    }

    /// Some body of a column that passes `blocks`, which none does that the line passes by.
    #[inline]
    pub fn find(
        &mut self,
        view: &LevelView,
        (column, listed): (IVec2, ColumnSlots),
        flat_line: &FlatLine,
        blocks: impl Fn(Slot) -> bool,
    ) -> Option<Slot> {
        let corner = (column << COLUMN_BITS).as_dvec2();
        let range = self
            .columns
            .entry(column)
            .or_insert_with(|| pack(&mut self.groups, view, corner, listed));
        let (middle, onwards) = (
            (flat_line.middle - corner).as_vec2(),
            flat_line.onwards.as_vec2(),
        );
        for groups in self.groups[range.clone()].chunks(u64::BITS as usize / LANES) {
            let mut near = groups.iter().rfold(0, |bits, group| {
                let (x, z) = (
                    Vec4::from(group.x) - middle.x,
                    Vec4::from(group.z) - middle.y,
                );
                let beside = (x * onwards.y - z * onwards.x).abs();
                let beyond = (x * onwards.x + z * onwards.y).abs() - flat_line.half_length;
                let radii = Vec4::from(group.radii);
                let others = UVec4::from(group.slots).cmpne(UVec4::splat(flat_line.observer));
                bits << LANES
                    | u64::from(
                        (beside.cmple(radii) & beyond.cmple(radii)).bitmask() & others.bitmask(),
                    )
            });
            while near != 0 {
                let index = near.trailing_zeros() as usize;
                let slot = groups[index / LANES].slots[index % LANES];
                if blocks(slot) {
                    return Some(slot);
                }
                near &= near - 1;
            }
        }
        None
    }
}

#[inline(never)]
fn pack(
    groups: &mut Vec<Group>,
    view: &LevelView,
    corner: DVec2,
    listed: ColumnSlots,
) -> Range<usize> {
    let first = groups.len();
    groups.resize(first + listed.len().div_ceil(LANES), Group::EMPTY);
    for (index, slot) in listed.enumerate() {
        let body = &view.entities.bodies[slot as usize];
        let Aabb { min, max } = body.bounds();
        let middle = ((min + max).xz() * 0.5 - corner).as_vec2();
        let radius = ((max - min).xz().length() * 0.5 + MARGIN) as f32;
        let can_block = occlusion::can_block(&view.config.entity_occlusion, body);
        let (group, lane) = (&mut groups[first + index / LANES], index % LANES);
        (group.x[lane], group.z[lane], group.slots[lane]) = (middle.x, middle.y, slot);
        group.radii[lane] = if can_block { radius } else { -1.0 };
    }
    first..groups.len()
}
