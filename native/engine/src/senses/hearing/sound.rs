//! Sounds as they are emitted, and how far each carries before a listener is considered.

use glam::DVec3;
use serde::Deserialize;

use super::SoundOutcome;
use super::modifiers::{Loudness, SoundModifiers};
use crate::base::limits::MAX_RANGE;
use crate::base::{ConditionSet, Definitions, Error, Slot, Uuid};
use crate::config::{Config, Identity, any_matches, last_match, product};
use crate::entity::Body;

const MOVEMENT_SOUNDS: [&str; 4] = [
    "minecraft:step",
    "minecraft:swim",
    "minecraft:splash",
    "minecraft:hit_ground",
];
const THUNDER: &str = "minecraft:lightning_strike";
const LOUD_ARMOR_FACTOR: f64 = 1.5;
const CROUCHING_IN_LOUD_ARMOR_FACTOR: f64 = 0.5;
const CROUCHING_QUIETLY_RANGE: f64 = 1.0;

/// The bits of [`Sound::flags`]: facts about the source at the moment of emission.
pub mod sound_flags {
    crate::constants! {
        SPECTATOR = 1;
        /// The cause, or the block that it touched, dampens vibrations.
        DAMPENED = 1 << 1;
        CROUCHING = 1 << 2;
        /// No modifier applies, as it is replayed with their factor for its loudness attribute.
        UNMODIFIED = 1 << 3;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    GameEvent,
    /// A sound id that is played to clients. Mobs hear it only if `soundRanges` lists it.
    Played,
    /// Reported by a mod, with a range.
    Noise,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct SoundFacts {
    pub identity: Identity,
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct ArmorFacts {
    /// The item's id.
    pub item: String,
    pub material: String,
}

/// The entity behind a sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cause {
    pub slot: Slot,
    pub uuid: Uuid,
    /// Its kind, if it is something that mobs can remember: living, and no fake player.
    pub kind: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    /// The host's own number for it, which comes back in [`crate::Percept::Heard`].
    pub ticket: u32,
    pub definition: u32,
    pub position: DVec3,
    /// A game event's radius or a noise's range. The settings may replace it.
    pub radius: f64,
    /// That of a living cause, or else 1.
    pub loudness_attribute: f64,
    pub flags: u32,
    pub armor: [Option<u32>; 4],
    pub cause: Option<Cause>,
    /// Whoever threw, shot, lit or rides the cause.
    pub controller: Option<Slot>,
    /// The only entity that may hear it. Such a sound need not be monitored.
    pub addressee: Option<Slot>,
}

impl Sound {
    /// Those whom it may give away.
    #[inline]
    pub(crate) fn suspects(&self, bodies: &[Body]) -> impl Iterator<Item = Cause> + Clone + use<> {
        let controller = self.controller.and_then(|slot| {
            let body = bodies.get(slot as usize)?;
            Some(Cause {
                slot,
                uuid: body.uuid,
                kind: Some(body.kind),
            })
        });
        self.cause.into_iter().chain(controller)
    }
}

pub(super) struct SoundRule {
    pub facts: SoundFacts,
    monitored: bool,
    range: Option<f64>,
    pub is_movement: bool,
    can_be_dampened: bool,
    /// It comes from the whole sky, so no hill stands in its way.
    pub is_thunder: bool,
    modifiers: SoundModifiers,
}

impl SoundRule {
    fn new(facts: SoundFacts, config: &Config) -> Self {
        let (hearing, identity) = (&config.hearing, &facts.identity);
        let is_game_event = facts.origin == Origin::GameEvent;
        let ranges = if is_game_event {
            &hearing.custom_attraction_ranges
        } else {
            &config.sound.sound_ranges
        };
        let range = last_match(ranges, identity);
        let monitored = match facts.origin {
            Origin::GameEvent => {
                hearing.monitored_game_events.is_empty()
                    || any_matches(&hearing.monitored_game_events, identity)
            }
            Origin::Played => range.is_some(),
            Origin::Noise => true,
        };
        let is_movement = is_game_event && MOVEMENT_SOUNDS.contains(&identity.id.as_str());
        Self {
            is_thunder: is_game_event && identity.id == THUNDER,
            // Where materials matter, wool silences all that it silences for sculk.
            can_be_dampened: is_movement || is_game_event && config.sound.propagation,
            modifiers: SoundModifiers::for_id(identity, config),
            facts,
            monitored,
            range,
            is_movement,
        }
    }

    pub fn range_key(&self) -> &'static str {
        match self.facts.origin {
            Origin::GameEvent => "hearing.customAttractionRanges",
            Origin::Played | Origin::Noise => "sound.soundRanges",
        }
    }
}

struct ArmorRule {
    facts: ArmorFacts,
    silent: bool,
}

impl ArmorRule {
    fn new(facts: ArmorFacts, config: &Config) -> Self {
        let silent = config.hearing.is_silent_armor(&facts.item, &facts.material);
        Self { facts, silent }
    }
}

pub(crate) struct SoundRules {
    sounds: Definitions<SoundRule>,
    armor: Definitions<ArmorRule>,
}

impl Default for SoundRules {
    fn default() -> Self {
        Self {
            sounds: Definitions::new("sound"),
            armor: Definitions::new("armour item"),
        }
    }
}

impl SoundRules {
    pub(super) fn sound_id(&self, definition: u32) -> Option<&str> {
        Some(&self.sounds.get(definition)?.facts.identity.id)
    }

    pub fn define_sound(
        &mut self,
        id: u32,
        facts: SoundFacts,
        config: &Config,
    ) -> Result<(), Error> {
        self.sounds.define(id, SoundRule::new(facts, config))
    }

    pub fn define_armor(
        &mut self,
        id: u32,
        facts: ArmorFacts,
        config: &Config,
    ) -> Result<(), Error> {
        self.armor.define(id, ArmorRule::new(facts, config))
    }

    pub fn configure(&mut self, config: &Config) {
        self.sounds
            .values_mut()
            .for_each(|rule| *rule = SoundRule::new(rule.facts.clone(), config));
        self.armor
            .values_mut()
            .for_each(|rule| *rule = ArmorRule::new(rule.facts.clone(), config));
    }

    pub(super) fn rule(&self, sound: &Sound) -> Result<&SoundRule, Error> {
        self.sounds.require(sound.definition)
    }

    /// How far it carries, or why nobody can hear it.
    pub(super) fn loudness(
        &self,
        sound: &Sound,
        conditions: &ConditionSet,
        config: &Config,
    ) -> Result<Result<Loudness, SoundOutcome>, Error> {
        let modifiers = &self.rule(sound)?.modifiers;
        Ok(self.unmodified_range(sound)?.map(|range| {
            let modifiers = match sound.flags & sound_flags::UNMODIFIED {
                0 => modifiers.matching(conditions, config),
                _ => SoundModifiers::default(),
            };
            // Unlike `clamp`, this turns NaN into 0.
            let attribute = sound.loudness_attribute.max(0.0);
            Loudness::new(product(range, attribute), modifiers, config)
        }))
    }

    fn unmodified_range(&self, sound: &Sound) -> Result<Result<f64, SoundOutcome>, Error> {
        let rule = self.rule(sound)?;
        let has = |flag: u32| sound.flags & flag != 0;
        let base = rule.range.unwrap_or(sound.radius);
        let mut loud_armor = false;
        for &piece in sound.armor.iter().flatten() {
            loud_armor |= !self.armor.require(piece)?.silent;
        }
        Ok(match () {
            () if !rule.monitored && sound.addressee.is_none() => Err(SoundOutcome::NotMonitored),
            () if has(sound_flags::SPECTATOR) => Err(SoundOutcome::FromSpectator),
            () if rule.can_be_dampened && has(sound_flags::DAMPENED) => Err(SoundOutcome::Dampened),
            () if base.is_nan() || base <= 0.0 || !sound.position.is_finite() => {
                Err(SoundOutcome::Silenced)
            }
            () => Ok(MAX_RANGE.min(
                match (rule.is_movement, loud_armor, has(sound_flags::CROUCHING)) {
                    (true, true, true) => base * LOUD_ARMOR_FACTOR * CROUCHING_IN_LOUD_ARMOR_FACTOR,
                    (true, true, false) => base * LOUD_ARMOR_FACTOR,
                    (true, false, true) => base.min(CROUCHING_QUIETLY_RANGE),
                    _ => base,
                },
            )),
        })
    }
}
