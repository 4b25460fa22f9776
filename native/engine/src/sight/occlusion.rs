//! Living entities that stand in the way.

use arrayvec::ArrayVec;

use super::Scene;
use super::outlines::{Outlines, Track};
use crate::config::EntityOcclusion;
use crate::entity::Member;
use crate::{Body, Segment, Slot, flags};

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

/// Whether the box of the entity in `slot` blocks a line from the observer's eyes to the target.
#[inline]
fn blocks(scene: &Scene, slot: Slot, observer: Member, target: Member, line: &Segment) -> bool {
    let (crowd, delta) = (scene.crowd, line.delta());
    let body = &crowd.bodies[slot as usize];
    let bounds = body.bounds();
    // Most boxes lie to one side of the line, which is far cheaper to tell than a hit.
    let (centre, half) = (
        (bounds.min + bounds.max) * 0.5 - line.from,
        (bounds.max - bounds.min) * 0.5 + MARGIN,
    );
    let beside = (centre.x * delta.z - centre.z * delta.x).abs()
        > half.x * delta.z.abs() + half.z * delta.x.abs();
    !beside
        && slot != observer.slot
        && slot != target.slot
        && !bounds.contains(line.from)
        && line.enters(&bounds)
        && can_block(&scene.config.entity_occlusion, body)
        && !bounds.contains(target.body.eyes())
        && !crowd.ride_together(slot, observer.slot)
        && !crowd.ride_together(slot, target.slot)
}

/// The bodies in packed columns that have blocked one observer's latest lines. They are tried first.
#[derive(Default)]
pub(super) struct RecentBlockers {
    observer: Option<Slot>,
    slots: ArrayVec<Slot, 8>,
}

impl RecentBlockers {
    #[inline]
    pub fn are_of(&self, observer: Slot) -> bool {
        self.observer == Some(observer)
    }

    #[inline]
    pub fn find(
        &mut self,
        scene: &Scene,
        observer: Member,
        target: Member,
        line: &Segment,
    ) -> Option<Slot> {
        let mut slots = self.slots.iter();
        let place = slots.position(|&slot| blocks(scene, slot, observer, target, line))?;
        self.slots.swap(0, place);
        Some(self.slots[0])
    }

    fn add(&mut self, observer: Slot, blocker: Slot) {
        if self.observer.replace(observer) != Some(observer) {
            self.slots.clear();
        }
        self.slots.truncate(self.slots.capacity() - 1);
        self.slots.insert(0, blocker);
    }
}

/// Some entity whose box blocks a line from the observer's eyes to the target.
#[inline]
pub(super) fn blocker(
    scene: &Scene,
    outlines: Option<&mut Outlines>,
    recent: &mut RecentBlockers,
    observer: Member,
    target: Member,
    line: &Segment,
) -> Option<Slot> {
    if !scene.config.entity_occlusion.enabled {
        return None;
    }
    if recent.are_of(observer.slot)
        && let Some(slot) = recent.find(scene, observer, target, line)
    {
        return Some(slot);
    }
    let blocks = |slot: Slot| blocks(scene, slot, observer, target, line);
    let mut outlines = outlines.map(|outlines| (outlines, Track::of(line, observer.slot)));
    scene.crowd.find_along(line, |column, mut slots| {
        let huddle = scene
            .huddles
            .zip(column)
            .and_then(|(huddles, column)| huddles.at(column));
        match (huddle, &mut outlines, column) {
            (Some(huddle), ..) => huddle
                .find(line, target.body.eyes(), &blocks)
                .inspect(|&slot| recent.add(observer.slot, slot)),
            (None, Some((outlines, track)), Some(column)) => {
                outlines.find(scene, (column, slots), track, blocks)
            }
            _ => slots.find(|&slot| blocks(slot)),
        }
    })
}
