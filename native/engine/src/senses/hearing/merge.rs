//! Finds the sounds of one tick that are really the same sound.

use glam::IVec3;
use rustc_hash::FxHashMap;

use super::Origin;
use super::queued::{Merge, QueuedSound};
use crate::base::cell_of;

/// A shot's game event is at the eyes and its sound at the feet.
const SAME_SOURCE_DISTANCE: f64 = 2.0;

pub(super) fn mark_duplicates(sounds: &mut [QueuedSound], merge_repeats: bool) {
    if sounds.iter().any(|queued| queued.origin == Origin::Played) {
        pair_played_with_events(sounds);
    }
    if merge_repeats {
        mark_repeats(sounds);
    }
}

/// Of a played sound and the game event that comes with it, the louder counts.
fn pair_played_with_events(sounds: &mut [QueuedSound]) {
    let bucket = |queued: &QueuedSound| cell_of(queued.sound.position / SAME_SOURCE_DISTANCE);
    let maker = |queued: &QueuedSound| {
        let living = queued.sound.cause.filter(|cause| cause.kind.is_some());
        living.map(|cause| cause.uuid)
    };
    let mut events: FxHashMap<IVec3, Vec<usize>> = FxHashMap::default();
    for (index, queued) in sounds.iter().enumerate() {
        if queued.origin == Origin::GameEvent && queued.sound.addressee.is_none() {
            events.entry(bucket(queued)).or_default().push(index);
        }
    }
    for index in 0..sounds.len() {
        let played = &sounds[index];
        if played.origin != Origin::Played {
            continue;
        }
        let around =
            (0..27).map(|i| bucket(played).saturating_add(IVec3::new(i % 3, i / 3 % 3, i / 9) - 1));
        // The game emits the two one after the other, so only the neighbours in order are tried.
        let neighbours = around.filter_map(|at| events.get(&at)).flat_map(|indices| {
            let after = indices.partition_point(|&event| event < index);
            &indices[after.saturating_sub(1)..indices.len().min(after + 1)]
        });
        let twin = neighbours.copied().filter(|&event| {
            !sounds[event].paired
                && maker(&sounds[event])
                    .zip(maker(played))
                    .is_none_or(|(a, b)| a == b)
                && sounds[event].sound.position.distance(played.sound.position)
                    <= SAME_SOURCE_DISTANCE
        });
        if let Some(event) = twin.min_by_key(|event| (event.abs_diff(index), *event)) {
            let (kept, dropped) = if played.loudness.most > sounds[event].loudness.most {
                (index, event)
            } else {
                (event, index)
            };
            sounds[event].paired = true;
            sounds[dropped].merged = Some(Merge::Twin);
            // Most sounds are played at a position, and only their game event knows who made them.
            if sounds[kept].sound.cause.is_none() {
                let QueuedSound {
                    sound,
                    cause_ticket,
                    ..
                } = sounds[dropped];
                let kept = &mut sounds[kept];
                (kept.sound.cause, kept.sound.controller) = (sound.cause, sound.controller);
                kept.cause_ticket = cause_ticket;
            }
        }
    }
}

fn mark_repeats(sounds: &mut [QueuedSound]) {
    let mut loudest = FxHashMap::with_capacity_and_hasher(sounds.len(), Default::default());
    for index in 0..sounds.len() {
        let QueuedSound {
            sound,
            ref loudness,
            merged: None,
            ..
        } = sounds[index]
        else {
            continue;
        };
        let key = (
            sound.definition,
            sound.cause.map(|cause| cause.uuid),
            cell_of(sound.position),
            sound.addressee,
        );
        let kept = loudest.entry(key).or_insert(index);
        if *kept != index {
            let fainter = if loudness.most > sounds[*kept].loudness.most {
                std::mem::replace(kept, index)
            } else {
                index
            };
            sounds[fainter].merged = Some(Merge::Repeat);
        }
    }
}
