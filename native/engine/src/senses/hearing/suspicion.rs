//! What a heard sound does to awareness.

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
    let suspects = hearings.flat_map(|(listener, sound)| watched_suspects(view, listener, sound));
    minds.preload(
        suspects
            .clone()
            .map(|(observer, stimulus)| (observer.slot, stimulus.target)),
    );
    for (observer, stimulus) in suspects {
        minds.perceive(observer, view.now, std::iter::once(stimulus));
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

/// Those whom a sound gives away to a listener that watches their kind.
#[inline]
fn watched_suspects<'a>(
    view: LevelView<'a>,
    listener: Slot,
    QueuedSound {
        sound, loudness, ..
    }: &QueuedSound,
) -> impl Iterator<Item = (EntityRef<'a>, Stimulus)> + Clone + use<'a> {
    let (entities, position) = (view.entities, sound.position);
    let observer = entities
        .get(listener)
        .filter(|_| view.config.awareness.enabled);
    let gain = observer.map_or(1.0, |mob| loudness.modifiers.gain_for(mob, view.config));
    sound.suspects(entities.bodies).filter_map(move |suspect| {
        let observer = observer.filter(|observer| observer.perceives())?;
        if !observer.watches(suspect.kind?) {
            return None;
        }
        // One who has left the level has no body, and is still suspected.
        let body = entities.bodies.get(suspect.slot as usize);
        let has = |flag: u32| body.is_some_and(|body| body.has(flag));
        let is_own = suspect.slot == listener
            || body.is_some() && entities.ride_together(listener, suspect.slot);
        let stimulus = Stimulus {
            target: suspect.uuid,
            slot: suspect.slot,
            is_player: has(flags::PLAYER),
            position,
            is_exact: false,
            age: 0,
            sense: Sense::Hearing,
            gain: Gain::Once {
                amount: observer.traits.rates.sound_gain * gain,
                ceiling: ceiling(&observer.traits.rates),
            },
        };
        (!is_own && !has(flags::UNREAL)).then_some((observer, stimulus))
    })
}
