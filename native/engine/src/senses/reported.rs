//! A sense whose rule is a mod's own: the mod says what was perceived.

use glam::DVec3;

use crate::entity::EntityRef;
use crate::mind::{Gain, Minds, Sense, Stimulus};
use crate::view::LevelView;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReportedStimulus {
    pub sense: Sense,
    /// The awareness that it adds, from 0 to 1.
    pub gain: f64,
    /// Where the target seems to be; by default, where it is.
    pub position: Option<DVec3>,
}

/// It takes effect at once, but belongs to the coming tick.
pub(crate) fn perceive(
    view: LevelView,
    minds: &mut Minds,
    observer: EntityRef,
    target: EntityRef,
    reported: ReportedStimulus,
) {
    let now = view.now + 1;
    let position = reported.position.unwrap_or(target.body.position());
    if !(view.can_learn_of(observer, target) && position.is_finite() && reported.gain >= 0.0) {
        return;
    }
    let known = minds.memory_of(observer.slot, target.body.uuid, now);
    let gain = Gain::Once {
        amount: reported.gain,
        ceiling: 1.0,
    };
    let stimulus = Stimulus {
        position,
        // A mob believes its eyes.
        is_exact: !known.is_some_and(|memory| memory.in_sight),
        ..Stimulus::of(target.slot, target.body, reported.sense, gain)
    };
    minds.perceive_one(observer, now, stimulus);
}
