//! Living entities that stand in the way.

use crate::config::EntityOcclusion;
use crate::entity::{Crowd, Member};
use crate::{Body, Segment, Slot, flags};

/// Some entity whose box blocks a line from the observer's eyes to the target.
#[inline]
pub(super) fn blocker(
    rules: &EntityOcclusion,
    crowd: Crowd,
    observer: Member,
    target: Member,
    line: &Segment,
) -> Option<Slot> {
    if !rules.enabled {
        return None;
    }
    let transparent = flags::UNREAL
        | flags::INVISIBLE
        | if rules.players_block_vision {
            0
        } else {
            flags::PLAYER
        };
    let (low, high) = (line.from.min(line.to), line.from.max(line.to));
    let delta = line.delta();
    crowd.find_along(line, |slot, body: &Body| {
        let bounds = body.bounds();
        // Most boxes lie to one side of the line, which is far cheaper to tell than a hit.
        let (centre, half) = (
            (bounds.min + bounds.max) * 0.5 - line.from,
            (bounds.max - bounds.min) * 0.5 + 1e-3,
        );
        let beside = (centre.x * delta.z - centre.z * delta.x).abs()
            > half.x * delta.z.abs() + half.z * delta.x.abs();
        !beside
            && !bounds.contains(line.from)
            && bounds.min.cmple(high + 1e-3).all()
            && bounds.max.cmpge(low - 1e-3).all()
            && !body.has(transparent)
            && bounds.volume() >= rules.min_blocking_volume
            && !bounds.contains(target.body.eyes())
            && line.enters(&bounds)
            && [observer.slot, target.slot]
                .iter()
                .all(|&party| slot != party && !crowd.ride_together(slot, party))
    })
}
