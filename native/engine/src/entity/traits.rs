//! What the settings and profiles make of one kind of entity.

use super::{Body, KindFacts, PreparedCone, flags};
use crate::base::limits::{MAX_HEARING_MULTIPLIER, MAX_RANGE};
use crate::config::{Cone, Config, Profile, Selector, any_matches};

const PLAYER_ID: &str = "minecraft:player";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AwarenessRates {
    pub gain: f64,
    pub decay: f64,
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
    /// `None` for the sight cone, whose range is the body's own.
    pub(crate) prepared_cones: Option<Vec<PreparedCone>>,
    /// That of the widest cone.
    pub(crate) least_cosine: f64,
    default_cone: PreparedCone,
    hearing_factor: f64,
    default_hearing: f64,
}

impl Traits {
    pub fn of(kind: &KindFacts, config: &Config) -> Self {
        let Config {
            vision, awareness, ..
        } = config;
        let listed = |selectors: &[Selector]| any_matches(selectors, &kind.identity);
        let sight_cone = Cone {
            near: 0.0,
            far: vision.default_range,
            half_angle: vision.view_field_angle / 2.0,
        };
        let mut traits = Self {
            bypass: false,
            sight: !listed(&vision.blind_entities),
            hearing: !listed(&config.hearing.deaf_entities),
            damage: true,
            touch: awareness.touch,
            night_vision: listed(&vision.night_vision_entities),
            keeps_vanilla_goals: listed(&config.vanilla_integration.vanilla_goals_whitelist),
            rates: AwarenessRates {
                gain: awareness.gain_rate,
                decay: awareness.decay_rate,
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
            prepared_cones: None,
            default_cone: PreparedCone::new(sight_cone),
            least_cosine: -1.0,
            hearing_factor: 1.0,
            default_hearing: config.hearing.default_hearing_multiplier,
        };
        for (number, profile) in (1..)
            .zip(&config.profile)
            .filter(|(_, profile)| listed(&profile.entities))
        {
            traits.apply(profile, &format!("profile {number}"));
        }
        if let Some(profile) = &kind.profile {
            traits.apply(profile, "own profile");
        }
        traits.keeps_vanilla_goals |= traits.bypass;
        traits.least_cosine = match &traits.prepared_cones {
            Some(prepared_cones) => prepared_cones
                .iter()
                .fold(1.0, |least, prepared| prepared.least_cosine.min(least)),
            None => traits.default_cone.least_cosine,
        };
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
            self.prepared_cones = Some(cones.iter().copied().map(PreparedCone::new).collect());
        }
    }

    /// The sight cone of a body that has no cones from a profile.
    #[inline]
    pub(crate) fn default_cone(&self, body: &Body) -> PreparedCone {
        let far = if body.follow_range >= 0.0 {
            body.follow_range.min(MAX_RANGE)
        } else {
            self.default_cone.cone.far
        };
        PreparedCone {
            cone: Cone {
                near: far / 3.0,
                far,
                ..self.default_cone.cone
            },
            ..self.default_cone
        }
    }

    pub fn cones(&self, body: &Body) -> Vec<Cone> {
        match &self.prepared_cones {
            Some(prepared_cones) => prepared_cones
                .iter()
                .map(|prepared| prepared.cone)
                .collect(),
            None => vec![self.default_cone(body).cone],
        }
    }

    #[inline]
    pub fn sight_range(&self, body: &Body) -> f64 {
        match &self.prepared_cones {
            Some(prepared_cones) => prepared_cones
                .iter()
                .fold(0.0, |range, prepared| prepared.cone.far.max(range)),
            None => self.default_cone(body).cone.far,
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
