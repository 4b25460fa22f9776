//! One mob tells another what it knows of a target.

use crate::entity::EntityRef;
use crate::mind::{Gain, Minds, Sense, Stimulus};
use crate::view::LevelView;

/// However old the news is, the hearer has this long to act on it.
const LEAST_TICKS_REMEMBERED: u32 = 100;

/// The news keeps its age, so that it replaces nothing fresher. It belongs to the coming tick.
pub(crate) fn share(
    view: LevelView,
    minds: &mut Minds,
    teller: EntityRef,
    hearer: EntityRef,
    target: EntityRef,
) {
    let now = view.now + 1;
    let Some(told) = minds.memory_of(teller.slot, target.body.uuid, now) else {
        return;
    };
    if teller.slot == hearer.slot || !teller.perceives() || !view.can_learn_of(hearer, target) {
        return;
    }
    let rates = &hearer.traits.rates;
    // Halfway between the thresholds, so that the next scans' decay does not undo it.
    let gain = Gain::Once {
        amount: 1.0,
        ceiling: rates
            .suspicious
            .max(rates.suspicious.midpoint(rates.alerted)),
    };
    let greatest_age = rates.memory_ticks.saturating_sub(LEAST_TICKS_REMEMBERED);
    let stimulus = Stimulus {
        position: told.position,
        is_exact: false,
        age: told.age.min(greatest_age),
        ..Stimulus::of(target.slot, target.body, Sense::Shared, gain)
    };
    minds.perceive_one(hearer, now, stimulus);
}
