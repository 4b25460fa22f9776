//! What the settings and profiles make of one kind of entity.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use smallvec::{SmallVec, smallvec};

use super::modifiers::ObserverModifiers;
use super::{Body, KindFacts, PreparedCone, flags};
use crate::base::limits::{MAX_HEARING_MULTIPLIER, MAX_RANGE, MAX_SIGHT_FACTOR};
use crate::config::{Cone, ConeKeys, Config, Profile, ProfileCone, Selector, any_matches};

const PLAYER_ID: &str = "minecraft:player";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AwarenessRates {
    pub gain: f64,
    pub decay: f64,
    pub hold_ticks: u32,
    pub sound_gain: f64,
    pub max_sound_awareness: Option<f64>,
    pub suspicious: f64,
    pub alerted: f64,
    pub memory_ticks: u32,
    pub attacker_memory_ticks: u32,
}

#[derive(Clone, Debug)]
pub struct Traits {
    pub bypass: bool,
    pub sight: bool,
    pub hearing: bool,
    pub damage: bool,
    pub touch: bool,
    pub night_vision: bool,
    pub sees_through_walls: f64,
    pub allies_block_sight: bool,
    /// Equal for allies: of the mob category, or else of the type.
    pub(crate) ally_group: u64,
    /// Whether `disableVanillaTargetGoals` leaves it alone.
    pub keeps_vanilla_goals: bool,
    pub rates: AwarenessRates,
    /// The profiles that apply, by name or by place in the file, weakest first.
    pub profiles: Vec<String>,
    /// The keys that decided `sight` and `hearing`.
    pub(crate) sight_key: &'static str,
    pub(crate) hearing_key: &'static str,
    pub watches: Vec<Selector>,
    pub(crate) watches_mobs: bool,
    pub(crate) prepared_cones: SmallVec<[PreparedCone; 1]>,
    /// Whether they come from a profile.
    pub(crate) has_own_cones: bool,
    /// That of the widest cone.
    pub(crate) least_cosine: f64,
    pub(crate) modifiers: ObserverModifiers,
    default_half_angle: f64,
    /// The greatest `far` that a cone gives, and whether some cone gives none.
    longest_far: f64,
    uses_own_range: bool,
    default_range: f64,
    hearing_factor: f64,
    default_hearing: f64,
}

impl Traits {
    pub fn of(kind: &KindFacts, config: &Config) -> Self {
        let Config {
            vision, awareness, ..
        } = config;
        let listed = |selectors: &[Selector]| any_matches(selectors, &kind.identity);
        let default_half_angle = vision.view_field_angle / 2.0;
        let group = match kind.identity.category.as_str() {
            "" => &kind.identity.id,
            category => category,
        };
        let mut traits = Self {
            bypass: false,
            sight: !listed(&vision.blind_entities),
            hearing: !listed(&config.hearing.deaf_entities),
            damage: true,
            touch: awareness.touch,
            night_vision: listed(&vision.night_vision_entities),
            sees_through_walls: 0.0,
            allies_block_sight: true,
            ally_group: FxBuildHasher.hash_one(group),
            keeps_vanilla_goals: listed(&config.vanilla_integration.vanilla_goals_whitelist),
            rates: AwarenessRates {
                gain: awareness.gain_rate,
                decay: awareness.decay_rate,
                hold_ticks: awareness.alert_hold_ticks,
                sound_gain: awareness.sound_gain,
                max_sound_awareness: awareness.max_sound_awareness,
                suspicious: awareness.suspicious_threshold,
                alerted: awareness.alerted_threshold,
                memory_ticks: awareness.memory_ticks,
                attacker_memory_ticks: awareness.attacker_memory_ticks,
            },
            profiles: Vec::new(),
            sight_key: "vision.blindEntities",
            hearing_key: "hearing.deafEntities",
            watches: vec![Selector::Id(PLAYER_ID.to_owned())],
            watches_mobs: false,
            prepared_cones: smallvec![PreparedCone::new(&ConeKeys::default(), default_half_angle)],
            has_own_cones: false,
            default_half_angle,
            default_range: vision.default_range,
            least_cosine: -1.0,
            longest_far: 0.0,
            uses_own_range: false,
            modifiers: ObserverModifiers::new(&kind.conditions, config),
            hearing_factor: 1.0,
            default_hearing: config.hearing.default_hearing_multiplier,
        };
        let profiles = config.profile.iter().zip(&config.modifier_rules.profiles);
        for (number, (profile, required)) in (1..).zip(profiles) {
            if listed(&profile.entities) && kind.conditions.has_all(required) {
                traits.apply(profile, &format!("profile {number}"));
            }
        }
        if let Some(profile) = &kind.profile {
            traits.apply(profile, "own profile");
        }
        traits.keeps_vanilla_goals |= traits.bypass;
        traits.least_cosine =
            (traits.prepared_cones.iter()).fold(1.0, |least, cone| cone.least_cosine.min(least));
        let fars = traits.prepared_cones.iter().map(|cone| cone.far);
        traits.longest_far = fars.clone().flatten().fold(0.0, f64::max);
        traits.uses_own_range = fars.into_iter().any(|far| far.is_none());
        traits.watches_mobs = traits
            .watches
            .iter()
            .any(|watched| !matches!(watched, Selector::Id(id) if id == PLAYER_ID));
        traits
    }

    fn apply(&mut self, profile: &Profile, unnamed: &str) {
        fn set<T: Clone>(value: &mut T, given: &Option<T>) {
            if let Some(given) = given {
                value.clone_from(given);
            }
        }
        self.profiles
            .push(profile.name.as_deref().unwrap_or(unnamed).to_owned());
        set(&mut self.bypass, &profile.bypass);
        set(&mut self.sight, &profile.sight);
        set(&mut self.sight_key, &profile.sight.map(|_| "profile.sight"));
        set(&mut self.hearing, &profile.hearing);
        set(
            &mut self.hearing_key,
            &profile.hearing.map(|_| "profile.hearing"),
        );
        set(&mut self.damage, &profile.damage);
        set(&mut self.touch, &profile.touch);
        set(&mut self.night_vision, &profile.night_vision);
        set(&mut self.sees_through_walls, &profile.sees_through_walls);
        set(&mut self.allies_block_sight, &profile.allies_block_sight);
        set(&mut self.rates.hold_ticks, &profile.alert_hold_ticks);
        set(&mut self.rates.sound_gain, &profile.sound_gain);
        set(
            &mut self.rates.max_sound_awareness,
            &profile.max_sound_awareness.map(Some),
        );
        set(&mut self.hearing_factor, &profile.hearing_multiplier);
        set(&mut self.watches, &profile.watches);
        set(&mut self.rates.gain, &profile.gain_rate);
        set(&mut self.rates.decay, &profile.decay_rate);
        set(&mut self.rates.suspicious, &profile.suspicious_threshold);
        set(&mut self.rates.alerted, &profile.alerted_threshold);
        set(&mut self.rates.memory_ticks, &profile.memory_ticks);
        set(
            &mut self.rates.attacker_memory_ticks,
            &profile.attacker_memory_ticks,
        );
        if let Some(cones) = &profile.cones {
            let prepare = |cone: &ProfileCone| match cone {
                ProfileCone::Default => {
                    PreparedCone::new(&ConeKeys::default(), self.default_half_angle)
                }
                ProfileCone::Given(keys) => PreparedCone::new(keys, self.default_half_angle),
            };
            self.prepared_cones = cones.iter().map(prepare).collect();
            self.has_own_cones = true;
        }
    }

    /// The range of each cone that has no `far`.
    #[inline]
    pub(crate) fn own_range(&self, body: &Body) -> f64 {
        if body.follow_range >= 0.0 {
            body.follow_range.min(MAX_RANGE)
        } else {
            self.default_range
        }
    }

    pub fn cones(&self, body: &Body) -> Vec<Cone> {
        let cones = self.prepared_cones.iter();
        cones
            .map(|cone| cone.with_range(self.own_range(body)))
            .collect()
    }

    /// With the modifiers that hold whoever is looked at.
    pub fn modified_cones(&self, body: &Body) -> Vec<Cone> {
        let factor = self.modifiers.common.range.min(MAX_SIGHT_FACTOR);
        let mut cones = self.cones(body);
        for cone in &mut cones {
            [cone.near, cone.far] = [cone.near, cone.far].map(|end| MAX_RANGE.min(end * factor));
        }
        cones
    }

    #[inline]
    pub fn sight_range(&self, body: &Body) -> f64 {
        match self.uses_own_range {
            true => self.own_range(body).max(self.longest_far),
            false => self.longest_far,
        }
    }

    #[inline]
    pub fn hearing_multiplier(&self, body: &Body) -> f64 {
        let base = if body.has(flags::OWN_HEARING) {
            1.0
        } else {
            self.default_hearing
        };
        let multiplier = base * body.hearing * self.hearing_factor;
        if multiplier > 0.0 {
            multiplier.min(MAX_HEARING_MULTIPLIER)
        } else {
            0.0
        }
    }
}
