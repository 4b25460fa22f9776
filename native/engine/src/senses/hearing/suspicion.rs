//! What a heard sound does to awareness.

use super::Cause;
use super::queued::QueuedSound;
use crate::base::Slot;
use crate::entity::{AwarenessRates, EntityRef, flags};
use crate::mind::{Gain, Minds, Sense, Stimulus};
use crate::view::LevelView;

/// Takes each listener with each sound that it has heard, the most pressing first.
pub(super) fn raise<'a>(
    view: LevelView,
    minds: &mut Minds,
    hearings: impl Iterator<Item = (Slot, &'a QueuedSound)> + Clone,
) {
    if !view.config.awareness.enabled {
        return;
    }
    let causes = hearings.clone();
    minds.preload(
        causes.filter_map(|(listener, queued)| Some((listener, queued.sound.cause?.uuid))),
    );
    for (listener, queued) in hearings {
        let Some(observer) = view.entities.get(listener).filter(EntityRef::perceives) else {
            continue;
        };
        let raise_for = |suspect: Cause| {
            if let Some(stimulus) = stimulus(view, observer, queued, suspect) {
                minds.perceive_one(observer, view.now, stimulus);
            }
        };
        queued
            .sound
            .suspects(view.entities.bodies)
            .for_each(raise_for);
    }
}

/// By default halfway between the thresholds, so that a scan's decay does not undo each footstep.
/// Footsteps then keep a mob suspicious, but do not keep it alerted.
#[inline]
fn ceiling(rates: &AwarenessRates) -> f64 {
    let usual = match rates.suspicious < rates.alerted {
        true => (rates.suspicious + rates.alerted) / 2.0,
        false => rates.alerted / 2.0,
    };
    rates.max_sound_awareness.unwrap_or(usual)
}

/// `None` unless the sound gives the suspect away to this observer.
#[inline]
fn stimulus(
    view: LevelView,
    observer: EntityRef,
    QueuedSound {
        sound, loudness, ..
    }: &QueuedSound,
    suspect: Cause,
) -> Option<Stimulus> {
    if !observer.watches(suspect.kind?) || suspect.slot == observer.slot {
        return None;
    }
    // One who has left the level has no body, and is still suspected.
    let body = view.entities.bodies.get(suspect.slot as usize);
    if body.is_some_and(|body| {
        body.has(flags::UNREAL) || view.entities.ride_together(observer.slot, suspect.slot)
    }) {
        return None;
    }
    let rates = &observer.traits.rates;
    Some(Stimulus {
        target: suspect.uuid,
        slot: suspect.slot,
        is_player: body.is_some_and(|body| body.has(flags::PLAYER)),
        position: sound.position,
        is_exact: false,
        age: 0,
        sense: Sense::Hearing,
        gain: Gain::Once {
            amount: rates.sound_gain * loudness.modifiers.gain_for(observer, view.config),
            ceiling: ceiling(rates),
        },
    })
}
