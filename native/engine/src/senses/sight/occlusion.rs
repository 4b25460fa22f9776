//! Living entities that stand in the way.

use std::cell::LazyCell;

use arrayvec::ArrayVec;
use glam::DVec3;

use super::box_trees::BoxTrees;
use crate::base::limits::MAX_UNCRAMMED;
use crate::base::{Aabb, Segment, Slot, cell_of};
use crate::config::EntityOcclusion;
use crate::entity::{Body, EntityRef, Nearby, Occupancy, flags};
use crate::view::LevelView;

/// Widens a box for the quick tests, far beyond the tolerance of the exact one.
pub(super) const MARGIN: f64 = 1e-3;

#[inline]
pub(super) fn can_block(rules: &EntityOcclusion, body: &Body) -> bool {
    let players = if rules.players_block_vision {
        0
    } else {
        flags::PLAYER
    };
    !body.has(flags::UNREAL | flags::INVISIBLE | players)
        && body.bounds().volume() >= rules.min_blocking_volume
}

/// A quick test that few boxes pass, and every one that blocks a line to a target with these `eyes`.
#[inline(always)]
pub(super) fn may_block(bounds: &Aabb, line: &Segment, eyes: DVec3) -> bool {
    !line.misses(&bounds.inflated(MARGIN)) && !bounds.contains(line.from) && !bounds.contains(eyes)
}

/// Whether the entity in `slot`, which [`may_block`] a line from the observer's eyes to the target, does.
#[inline]
fn blocks(
    view: &LevelView,
    slot: Slot,
    observer: EntityRef,
    target: EntityRef,
    line: &Segment,
) -> bool {
    let (entities, body) = (view.entities, &view.entities.bodies[slot as usize]);
    slot != observer.slot
        && slot != target.slot
        && line.enters(&body.bounds())
        && can_block(&view.config.entity_occlusion, body)
        && !entities.ride_together(slot, observer.slot)
        && !entities.ride_together(slot, target.slot)
}

/// The bodies in packed columns that have blocked one observer's latest lines. They are tried first.
#[derive(Default)]
pub(super) struct RecentBlockers {
    observer: Option<Slot>,
    boxes: ArrayVec<(Slot, Aabb), 12>,
}

impl RecentBlockers {
    #[inline]
    pub fn are_of(&self, observer: Slot) -> bool {
        self.observer == Some(observer)
    }

    #[inline]
    pub fn find(
        &mut self,
        view: &LevelView,
        observer: EntityRef,
        target: EntityRef,
        line: &Segment,
    ) -> Option<Slot> {
        let eyes = target.body.eyes();
        let place = self.boxes.iter().position(|(slot, bounds)| {
            may_block(bounds, line, eyes) && blocks(view, *slot, observer, target, line)
        })?;
        self.boxes.swap(0, place);
        Some(self.boxes[0].0)
    }

    fn add(&mut self, view: &LevelView, observer: Slot, blocker: Slot) {
        if self.observer.replace(observer) != Some(observer) {
            self.boxes.clear();
        }
        self.boxes.truncate(self.boxes.capacity() - 1);
        let bounds = view.entities.bodies[blocker as usize].bounds();
        self.boxes.insert(0, (blocker, bounds));
    }
}

/// What speeds up the search for bodies in the way. Only scans have the first two.
#[derive(Default)]
pub(super) struct Occluders<'a> {
    pub box_trees: Option<&'a BoxTrees>,
    pub occupancy: Option<&'a Occupancy>,
    pub recent: RecentBlockers,
}

impl Occluders<'_> {
    /// Some entity whose box blocks a line from the observer's eyes to the target.
    #[inline]
    pub fn blocker(
        &mut self,
        view: &LevelView,
        observer: EntityRef,
        target: EntityRef,
        line: &Segment,
    ) -> Option<Slot> {
        if !view.config.entity_occlusion.enabled {
            return None;
        }
        let Self {
            box_trees,
            occupancy,
            recent,
        } = self;
        if recent.are_of(observer.slot)
            && let Some(slot) = recent.find(view, observer, target, line)
        {
            return Some(slot);
        }
        let eyes = target.body.eyes();
        let is_crammed = LazyCell::new(|| {
            let block = cell_of(observer.body.position());
            let count = occupancy.map(|counts| counts.at(view.entities, block));
            let count_now = || {
                view.entities
                    .occupants(block, &mut Nearby::default())
                    .count()
            };
            count.unwrap_or_else(count_now) > MAX_UNCRAMMED
        });
        let sees_past = |slot: Slot| {
            !observer.traits.allies_block_sight
                && view.entities.get(slot).is_some_and(|other| {
                    other.body.has(flags::MOB)
                        && other.traits.ally_group == observer.traits.ally_group
                })
                && !*is_crammed
        };
        let surely_blocks =
            |slot: Slot| blocks(view, slot, observer, target, line) && !sees_past(slot);
        let blocks = |slot: Slot| {
            may_block(&view.entities.bodies[slot as usize].bounds(), line, eyes)
                && surely_blocks(slot)
        };
        view.entities.find_along(line, |column, mut slots| {
            let box_tree = box_trees
                .zip(column)
                .and_then(|(box_trees, column)| box_trees.at(column));
            match box_tree {
                Some(box_tree) => box_tree
                    .find(line, eyes, &surely_blocks)
                    .inspect(|&slot| recent.add(view, observer.slot, slot)),
                None => slots.find(|&slot| blocks(slot)),
            }
        })
    }
}
