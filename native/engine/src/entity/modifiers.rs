//! The modifiers of sight that hold for one kind of observer.

use crate::base::ConditionSet;
use crate::base::limits::MAX_SIGHT_FACTOR;
use crate::config::{Config, SightFactors, product};

#[derive(Clone, Debug)]
pub(crate) struct ObserverModifiers {
    /// Those on the observer and on the world.
    pub conditions: ConditionSet,
    /// Places in `ModifierRules::modifiers`: those that hold whoever is looked at, and the others.
    pub for_all: Vec<usize>,
    pub for_some: Vec<usize>,
    /// Of `for_all` together.
    pub common: SightFactors,
    /// No target's conditions lengthen the range by more.
    pub max_range_factor: f64,
}

impl ObserverModifiers {
    pub fn new(conditions: &ConditionSet, config: &Config) -> Self {
        let (mut for_all, mut for_some) = (Vec::new(), Vec::new());
        let (mut common, mut most) = (SightFactors::NEUTRAL, 1.0);
        for (place, rule) in config.modifier_rules.modifiers.iter().enumerate() {
            let holds = conditions.has_all(&rule.observer) && conditions.has_all(&rule.world);
            match rule.sight.filter(|_| holds) {
                None => {}
                Some(factors) if rule.target.is_empty() => {
                    for_all.push(place);
                    common = common.and(factors);
                }
                Some(factors) => {
                    for_some.push(place);
                    most = product(most, factors.range.max(1.0));
                }
            }
        }
        Self {
            conditions: conditions.clone(),
            for_all,
            for_some,
            common,
            max_range_factor: product(common.range, most).min(MAX_SIGHT_FACTOR),
        }
    }
}
