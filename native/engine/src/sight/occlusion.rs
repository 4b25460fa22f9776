//! Living entities that stand in the way.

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

/// Some entity whose box blocks a line from the observer's eyes to the target.
#[inline]
pub(super) fn blocker(
    scene: &Scene,
    outlines: Option<&mut Outlines>,
    observer: Member,
    target: Member,
    line: &Segment,
) -> Option<Slot> {
    let (rules, crowd) = (&scene.config.entity_occlusion, scene.crowd);
    if !rules.enabled {
        return None;
    }
    let (delta, eyes) = (line.delta(), target.body.eyes());
    let blocks = |slot: Slot| {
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
            && can_block(rules, body)
            && !bounds.contains(eyes)
            && !crowd.ride_together(slot, observer.slot)
            && !crowd.ride_together(slot, target.slot)
    };
    let mut outlines = outlines.map(|outlines| (outlines, Track::of(line, observer.slot)));
    crowd.find_along(line, |column, mut slots| {
        let huddle = scene
            .huddles
            .zip(column)
            .and_then(|(huddles, column)| huddles.at(column));
        match (huddle, &mut outlines, column) {
            (Some(huddle), ..) => huddle.find(line, eyes, &blocks),
            (None, Some((outlines, track)), Some(column)) => {
                outlines.find(scene, (column, slots), track, blocks)
            }
            _ => slots.find(|&slot| blocks(slot)),
        }
    })
}
