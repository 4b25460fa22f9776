//! Trees over the boxes in packed columns, without which a scan of a full pen would be quadratic.

use glam::{DVec3, IVec2};
use rustc_hash::FxHashMap;

use super::occlusion;
use crate::base::{Aabb, Segment, Slot};
use crate::config::EntityOcclusion;
use crate::entity::{Body, Entities};

const LEAF_SIZE: usize = 8;

/// Valid for one scan: bodies move within their columns without notice.
#[derive(Default)]
pub(crate) struct BoxTrees(FxHashMap<IVec2, BoxTree>);

impl BoxTrees {
    pub fn new(rules: &EntityOcclusion, entities: Entities) -> Self {
        let packed = entities.packed_columns().filter(|_| rules.enabled);
        let box_trees = packed.map(|(column, slots)| {
            let mut blockers: Vec<_> = slots
                .filter(|&slot| occlusion::can_block(rules, &entities.bodies[slot as usize]))
                .collect();
            (column, BoxTree::new(&mut blockers, entities.bodies))
        });
        Self(box_trees.collect())
    }

    #[inline]
    pub(super) fn at(&self, column: IVec2) -> Option<&BoxTree> {
        self.0.get(&column)
    }
}

pub(super) enum BoxTree {
    Few(Vec<(Slot, Aabb)>),
    Many {
        /// Holds all the boxes.
        hull: Aabb,
        /// Lies within each of them.
        core: Aabb,
        /// The first half holds the boxes that end below `split` on this axis.
        axis: usize,
        split: f64,
        halves: Box<[BoxTree; 2]>,
    },
}

impl BoxTree {
    fn new(slots: &mut [Slot], bodies: &[Body]) -> Self {
        let bounds = |slot: &Slot| bodies[*slot as usize].bounds();
        if slots.len() <= LEAF_SIZE {
            return Self::Few(slots.iter().map(|slot| (*slot, bounds(slot))).collect());
        }
        let mut hull = Aabb::NOWHERE;
        let mut core = Aabb {
            min: hull.max,
            max: hull.min,
        };
        for part in slots.iter().map(bounds) {
            hull = hull.joined(&part);
            core = Aabb {
                min: core.min.max(part.min),
                max: core.max.min(part.max),
            };
        }
        let axis = (core.min - hull.min)
            .max(hull.max - core.max)
            .max_position();
        let (middle, place) = (slots.len() / 2, |slot: &Slot| bounds(slot).max[axis]);
        slots.select_nth_unstable_by(middle, |a, b| place(a).total_cmp(&place(b)));
        let split = place(&slots[middle]);
        let (low, high) = slots.split_at_mut(middle);
        Self::Many {
            hull: hull.inflated(occlusion::MARGIN),
            core,
            axis,
            split,
            halves: Box::new([Self::new(low, bodies), Self::new(high, bodies)]),
        }
    }

    /// Some body that [`occlusion::may_block`] the line, and passes `blocks`.
    pub fn find(
        &self,
        line: &Segment,
        eyes: DVec3,
        blocks: &impl Fn(Slot) -> bool,
    ) -> Option<Slot> {
        match self {
            Self::Few(boxes) => boxes.iter().find_map(|(slot, bounds)| {
                (occlusion::may_block(bounds, line, eyes) && blocks(*slot)).then_some(*slot)
            }),
            Self::Many { core, .. } if core.contains(line.from) || core.contains(eyes) => None,
            Self::Many { hull, .. } if line.misses(hull) => None,
            Self::Many {
                axis,
                split,
                halves,
                ..
            } => {
                // A blocker near the start is likely to stop the observer's next lines too.
                let near = usize::from(line.from[*axis] > *split);
                let find = |half: usize| halves[half].find(line, eyes, blocks);
                find(near).or_else(|| find(1 - near))
            }
        }
    }
}
