//! What modifiers and the visibility attribute make of one observer's sight of one target.

use super::checks::SightChecker;
use super::report::{Check, StepLog};
use crate::base::Need;
use crate::base::limits::{MAX_RANGE, MAX_SIGHT_FACTOR};
use crate::config::{SightFactors, product};
use crate::entity::{EntityRef, flags};

const ATTRIBUTE: &str = "aperioculos:visibility";

/// No target is seen from further, unless it is at arm's reach.
#[inline]
pub(super) fn longest_range(observer: EntityRef, of_conspicuous: bool) -> f64 {
    let range = observer.traits.sight_range(observer.body);
    (range * max_range_factor(observer, of_conspicuous)).min(MAX_RANGE)
}

#[inline]
fn max_range_factor(observer: EntityRef, of_conspicuous: bool) -> f64 {
    match of_conspicuous {
        true => MAX_SIGHT_FACTOR,
        false => observer.traits.modifiers.max_range_factor,
    }
}

impl<L: StepLog> SightChecker<'_, L> {
    /// While the target's exposure is unknown, the range is the longest that it could be. So a target
    /// that is out of reach anyway is never asked about, and any other check asks before it passes.
    #[inline]
    pub(super) fn sight_factors(
        &mut self,
        observer: EntityRef,
        target: EntityRef,
    ) -> Result<SightFactors, Need> {
        let own = &observer.traits.modifiers;
        let mut factors = own.common;
        if L::ENABLED {
            own.for_all.iter().for_each(|&place| self.note_rule(place));
        }
        if !own.for_some.is_empty() || target.body.has(flags::OWN_VISIBILITY) {
            factors = self.with_factors_of_target(factors, observer, target)?;
        }
        if factors.range > 1.0 {
            let most = MAX_RANGE / observer.traits.sight_range(observer.body);
            factors.range = factors.range.min(MAX_SIGHT_FACTOR).min(most);
        }
        Ok(factors)
    }

    fn with_factors_of_target(
        &mut self,
        mut factors: SightFactors,
        observer: EntityRef,
        target: EntityRef,
    ) -> Result<SightFactors, Need> {
        let longest = max_range_factor(observer, target.body.has(flags::CONSPICUOUS));
        let exposure = match self.view.terrain.answers.exposure(target.slot) {
            Ok(exposure) => exposure,
            Err(need) if L::ENABLED => return Err(need),
            Err(_) => {
                return Ok(SightFactors {
                    range: longest,
                    ..factors
                });
            }
        };
        for &place in &observer.traits.modifiers.for_some {
            let rule = &self.view.config.modifier_rules.modifiers[place];
            if let Some(more) = rule.sight
                && exposure.conditions.has_all(&rule.target)
            {
                factors = factors.and(more);
                self.note_rule(place);
            }
        }
        if target.body.has(flags::OWN_VISIBILITY) {
            factors.range = product(factors.range, exposure.visibility_attribute);
            self.log.note(true, ATTRIBUTE, || Check::Modifier {
                name: ATTRIBUTE.to_owned(),
                sight_range: exposure.visibility_attribute,
                gain: 1.0,
                light: 0,
            });
        }
        factors.range = factors.range.min(longest);
        Ok(factors)
    }

    #[inline]
    fn note_rule(&mut self, place: usize) {
        let rules = &self.view.config.modifier_rules;
        self.log.note(true, "modifier", || {
            let rule = &rules.modifiers[place];
            let SightFactors { range, gain, light } = rule.sight.unwrap_or(SightFactors::NEUTRAL);
            Check::Modifier {
                name: rule.name.clone(),
                sight_range: range,
                gain,
                light,
            }
        });
    }
}
