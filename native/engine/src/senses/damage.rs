//! A hit alerts its victim to the attacker.

use crate::entity::{Bearing, EntityRef};
use crate::mind::{Gain, Minds, Sense, Stimulus};
use crate::view::LevelView;

/// It takes effect at once, but belongs to the coming tick.
pub(crate) fn hit(view: LevelView, minds: &mut Minds, victim: EntityRef, attacker: EntityRef) {
    if !view.can_learn_of(victim, attacker) || !victim.traits.damage {
        return;
    }
    // The direction alone decides, however far away an archer is.
    let bearing = Bearing::new(victim, attacker.body.eyes(), 0.0);
    let blind_side = !victim.traits.sight || bearing.clarity(victim, 1.0).is_none();
    let gain = Gain::Attack { blind_side };
    let stimulus = Stimulus::of(attacker.slot, attacker.body, Sense::Damage, gain);
    minds.perceive_one(victim, view.now + 1, stimulus);
    minds.note_attacker(
        stimulus.target,
        view.now + 1,
        victim.traits.rates.attacker_memory_ticks,
    );
}
