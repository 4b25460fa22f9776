//! Modifiers and conditional profiles in the form that the senses use.
//!
//! Each distinct condition gets a number. A host tests those that it is asked for against the game,
//! and hands the engine a [`ConditionSet`], so no check compares names.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use serde::Serialize;
use smallvec::SmallVec;

use super::schema::{Config, EntityConditions, Weather, WorldConditions};
use super::selector::Selector;
use crate::base::ConditionSet;

/// One key of an `observer`, `target` or `world` table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "key", content = "value", rename_all = "camelCase")]
pub enum Condition {
    Types(Vec<Selector>),
    Effects(Vec<Selector>),
    Wears(Vec<Selector>),
    Holds(Vec<Selector>),
    StandingOn(Vec<Selector>),
    ScoreboardTags(Vec<String>),
    Teams(Vec<String>),
    Baby(bool),
    Sprinting(bool),
    Crouching(bool),
    Prone(bool),
    Moving(bool),
    InWater(bool),
    Outdoors(bool),
    Burning(bool),
    Dimensions(Vec<Selector>),
    Weather(Vec<Weather>),
    MoonPhases(Vec<u8>),
}

/// Why a host tests conditions. Each purpose needs only some, of one entity and of the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To choose an entity's profiles.
    Profile,
    /// For [`crate::KindFacts`]. It includes the above.
    Observer,
    /// For an [`crate::Exposure`].
    SightTarget,
    /// For a sound. Where nobody is credited with it, no condition on an entity holds.
    SoundTarget,
}

/// The numbers of conditions that must all hold.
pub(crate) type RequiredConditions = SmallVec<[u32; 4]>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ModifierRule {
    pub name: String,
    pub observer: RequiredConditions,
    pub target: RequiredConditions,
    pub world: RequiredConditions,
    pub sight: Option<SightFactors>,
    pub sound: Option<SoundFactors>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SightFactors {
    pub range: f64,
    pub gain: f64,
    /// The least that the target counts as standing in.
    pub light: u8,
}

impl SightFactors {
    pub const NEUTRAL: Self = Self {
        range: 1.0,
        gain: 1.0,
        light: 0,
    };

    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self {
            range: product(self.range, other.range),
            gain: product(self.gain, other.gain),
            light: self.light.max(other.light),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SoundFactors {
    pub range: f64,
    pub gain: f64,
}

/// Never infinite, so that a later factor of 0 still gives 0.
#[inline]
pub(crate) fn product(a: f64, b: f64) -> f64 {
    (a * b).min(f64::MAX)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ModifierRules {
    conditions: Vec<Condition>,
    /// The numbers of the conditions that each [`Purpose`] needs.
    for_profile: BTreeSet<u32>,
    for_observer: BTreeSet<u32>,
    for_sight_target: BTreeSet<u32>,
    for_sound_target: BTreeSet<u32>,
    /// In the order of `Config::modifier`.
    #[serde(skip)]
    pub(crate) modifiers: Vec<ModifierRule>,
    /// In the order of `Config::profile`.
    #[serde(skip)]
    pub(crate) profiles: Vec<RequiredConditions>,
}

impl ModifierRules {
    pub(super) fn of(config: &Config) -> Self {
        let (mut rules, mut numbering) = (Self::default(), Numbering::default());
        for profile in &config.profile {
            let mut required = numbering.of_entity(&profile.observer);
            required.extend(numbering.of_world(&profile.world));
            rules.for_profile.extend(&required);
            rules.for_observer.extend(&required);
            rules.profiles.push(required);
        }
        for (number, modifier) in (1..).zip(&config.modifier) {
            let lists_sounds = (modifier.sounds.as_ref()).map(|sounds| !sounds.is_empty());
            let sight_gain = modifier.gain.filter(|_| lists_sounds != Some(true));
            let sight = SightFactors {
                range: modifier.sight_range.unwrap_or(1.0),
                gain: sight_gain.unwrap_or(1.0),
                light: modifier.light.unwrap_or(0),
            };
            let sound = SoundFactors {
                range: modifier.sound_range.unwrap_or(1.0),
                gain: modifier.gain.unwrap_or(1.0),
            };
            let changes_sounds =
                lists_sounds != Some(false) && (sound.range, sound.gain) != (1.0, 1.0);
            let rule = ModifierRule {
                name: (modifier.name.clone()).unwrap_or_else(|| format!("modifier {number}")),
                observer: numbering.of_entity(&modifier.observer),
                target: numbering.of_entity(&modifier.target),
                world: numbering.of_world(&modifier.world),
                sight: (sight != SightFactors::NEUTRAL).then_some(sight),
                sound: changes_sounds.then_some(sound),
            };
            if rule.sight.is_some() {
                (rules.for_observer).extend(rule.observer.iter().chain(&rule.world));
                rules.for_sight_target.extend(&rule.target);
            }
            if rule.sound.is_some() {
                rules.for_observer.extend(&rule.observer);
                (rules.for_sound_target).extend(rule.target.iter().chain(&rule.world));
            }
            rules.modifiers.push(rule);
        }
        rules.conditions = numbering.conditions;
        rules
    }

    fn needed_for(&self, purpose: Purpose) -> &BTreeSet<u32> {
        match purpose {
            Purpose::Profile => &self.for_profile,
            Purpose::Observer => &self.for_observer,
            Purpose::SightTarget => &self.for_sight_target,
            Purpose::SoundTarget => &self.for_sound_target,
        }
    }

    pub fn has_conditions(&self, purpose: Purpose) -> bool {
        !self.needed_for(purpose).is_empty()
    }

    /// Puts each condition that the purpose needs to `holds`.
    pub fn test<E>(
        &self,
        purpose: Purpose,
        mut holds: impl FnMut(&Condition) -> Result<bool, E>,
    ) -> Result<ConditionSet, E> {
        let mut met = ConditionSet::default();
        for &number in self.needed_for(purpose) {
            if holds(&self.conditions[number as usize])? {
                met.insert(number);
            }
        }
        Ok(met)
    }
}

#[derive(Default)]
struct Numbering {
    conditions: Vec<Condition>,
    by_text: FxHashMap<String, u32>,
}

impl Numbering {
    fn number(&mut self, condition: Condition) -> u32 {
        let entry = self.by_text.entry(format!("{condition:?}"));
        *entry.or_insert_with(|| {
            self.conditions.push(condition);
            self.conditions.len() as u32 - 1
        })
    }

    fn of_entity(&mut self, table: &Option<EntityConditions>) -> RequiredConditions {
        let Some(table) = table.clone() else {
            return RequiredConditions::new();
        };
        // An empty table still asks for an entity, which some sounds lack.
        let anyone = (table == EntityConditions::default()).then(|| {
            vec![Selector::Wildcard {
                prefix: String::new(),
                suffix: String::new(),
            }]
        });
        let given = [
            table.types.or(anyone).map(Condition::Types),
            table.effects.map(Condition::Effects),
            table.wears.map(Condition::Wears),
            table.holds.map(Condition::Holds),
            table.standing_on.map(Condition::StandingOn),
            table.scoreboard_tags.map(Condition::ScoreboardTags),
            table.teams.map(Condition::Teams),
            table.baby.map(Condition::Baby),
            table.sprinting.map(Condition::Sprinting),
            table.crouching.map(Condition::Crouching),
            table.prone.map(Condition::Prone),
            table.moving.map(Condition::Moving),
            table.in_water.map(Condition::InWater),
            table.outdoors.map(Condition::Outdoors),
            table.burning.map(Condition::Burning),
        ];
        let given = given.into_iter().flatten();
        given.map(|condition| self.number(condition)).collect()
    }

    fn of_world(&mut self, table: &Option<WorldConditions>) -> RequiredConditions {
        let table = table.clone().unwrap_or_default();
        let given = [
            table.dimensions.map(Condition::Dimensions),
            table.weather.map(Condition::Weather),
            table.moon_phases.map(Condition::MoonPhases),
        ];
        let given = given.into_iter().flatten();
        given.map(|condition| self.number(condition)).collect()
    }
}
