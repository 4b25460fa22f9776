//! What modifiers and the loudness attribute make of one sound.

use smallvec::SmallVec;

use super::Sound;
use crate::base::ConditionSet;
use crate::base::limits::MAX_RANGE;
use crate::config::{Config, Identity, ModifierRule, SoundFactors, any_matches, product};
use crate::entity::EntityRef;

const ATTRIBUTE: &str = "aperioculos:loudness";

/// A modifier that applied to a sound, or the attribute.
#[derive(Clone, Debug, PartialEq)]
pub struct SoundModifier {
    pub name: String,
    pub sound_range: f64,
    pub gain: f64,
}

/// Places in `ModifierRules::modifiers`. Each step narrows them: the sound's id when it is defined,
/// the target and the world when it is made, and at last the listener.
#[derive(Clone, Default)]
pub(super) struct SoundModifiers(SmallVec<[u16; 8]>);

impl SoundModifiers {
    pub fn for_id(sound: &Identity, config: &Config) -> Self {
        let all = (config.modifier.iter()).zip(&config.modifier_rules.modifiers);
        let places = all.zip(0..).filter_map(|((modifier, rule), place)| {
            let is_listed = (modifier.sounds.as_ref()).is_none_or(|ids| any_matches(ids, sound));
            (rule.sound.is_some() && is_listed).then_some(place)
        });
        Self(places.collect())
    }

    #[inline]
    pub fn matching(&self, conditions: &ConditionSet, config: &Config) -> Self {
        let holds = |place: &u16| {
            let rule = &config.modifier_rules.modifiers[usize::from(*place)];
            conditions.has_all(&rule.world) && conditions.has_all(&rule.target)
        };
        Self(self.0.iter().copied().filter(holds).collect())
    }

    /// A sound may outlive the config that it was made under, so a place may be gone.
    #[inline]
    fn rules<'a>(
        &'a self,
        config: &'a Config,
    ) -> impl Iterator<Item = (&'a ModifierRule, SoundFactors)> {
        self.0.iter().filter_map(|&place| {
            let rule = config.modifier_rules.modifiers.get(usize::from(place))?;
            Some((rule, rule.sound?))
        })
    }

    #[inline]
    fn rules_for<'a>(
        &'a self,
        listener: EntityRef<'a>,
        config: &'a Config,
    ) -> impl Iterator<Item = (&'a ModifierRule, SoundFactors)> {
        let conditions = &listener.traits.modifiers.conditions;
        let rules = self.rules(config);
        rules.filter(|(rule, _)| conditions.has_all(&rule.observer))
    }

    #[inline]
    pub fn gain_for(&self, listener: EntityRef, config: &Config) -> f64 {
        let rules = self.rules_for(listener, config);
        rules.fold(1.0, |gain, (_, factors)| product(gain, factors.gain))
    }

    pub fn explain(
        &self,
        sound: &Sound,
        listener: EntityRef,
        config: &Config,
    ) -> Vec<SoundModifier> {
        let attribute = (sound.loudness_attribute != 1.0).then(|| SoundModifier {
            name: ATTRIBUTE.to_owned(),
            sound_range: sound.loudness_attribute,
            gain: 1.0,
        });
        let rules = self.rules_for(listener, config);
        let listed = rules.map(|(rule, factors)| SoundModifier {
            name: rule.name.clone(),
            sound_range: factors.range,
            gain: factors.gain,
        });
        listed.chain(attribute).collect()
    }
}

/// A sound's range for a listener whose multiplier is 1.
#[derive(Clone, Default)]
pub(super) struct Loudness {
    /// For the listener that modifiers favour most. Searches and rankings go by it.
    pub most: f64,
    /// With the modifiers that hold for every listener.
    common: f64,
    depends_on_listener: bool,
    pub modifiers: SoundModifiers,
}

impl Loudness {
    #[inline]
    pub fn new(range: f64, modifiers: SoundModifiers, config: &Config) -> Self {
        let (mut common, mut most, mut depends_on_listener) = (range, 1.0, false);
        for (rule, factors) in modifiers.rules(config) {
            if rule.observer.is_empty() {
                common = product(common, factors.range);
            } else {
                most = product(most, factors.range.max(1.0));
                depends_on_listener = true;
            }
        }
        Self {
            most: (common * most).min(MAX_RANGE),
            common,
            depends_on_listener,
            modifiers,
        }
    }

    #[inline]
    pub fn for_listener(&self, listener: EntityRef, config: &Config) -> f64 {
        if !self.depends_on_listener {
            return self.most;
        }
        let rules = self.modifiers.rules_for(listener, config);
        let own = rules.filter(|(rule, _)| !rule.observer.is_empty());
        own.fold(self.common, |range, (_, factors)| {
            product(range, factors.range)
        })
        .min(self.most)
    }

    /// For when the config changes, and with it the meaning of each place.
    pub fn forget_modifiers(&mut self) {
        self.modifiers = SoundModifiers::default();
    }
}
