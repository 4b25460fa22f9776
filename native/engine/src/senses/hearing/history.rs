//! Recent sounds and who heard them, kept so that an explanation gives the verdict that the tick gave.

use std::collections::VecDeque;

use glam::DVec3;

use super::listen::{SoundOutcome, listen_by_detour, listen_straight, range_for};
use super::modifiers::{Loudness, SoundModifier};
use super::paths::PathFinder;
use super::sound::{SoundRule, SoundRules};
use super::{Origin, Sound};
use crate::base::limits::{MAX_QUEUED_SOUNDS, RECENT_HEARINGS, RECENT_SOUNDS};
use crate::base::{Need, Slot, Uuid};
use crate::entity::EntityRef;
use crate::view::LevelView;

/// An explanation covers sounds within this distance, or twice their range if that is more.
const EXPLAINED_DISTANCE: f64 = 32.0;

/// A recent sound. Whether it was heard is as it was then; the figures are for where the listener
/// stands now.
#[derive(Clone, Debug, PartialEq)]
pub struct SoundReport {
    pub sound: String,
    pub origin: Origin,
    pub position: DVec3,
    /// Who made it, if that is a living entity and still in the level.
    pub cause: Option<Slot>,
    pub ticks_ago: u64,
    pub distance: f64,
    /// The range for a multiplier of 1; 0 for a sound that nobody can hear.
    pub loudness: f64,
    /// They are counted in `loudness`.
    pub modifiers: Vec<SoundModifier>,
    pub multiplier: f64,
    pub result: SoundOutcome,
    /// The setting that governs the outcome; empty where there is none.
    pub key: &'static str,
    /// From the listener's ears to the source; empty unless it is heard.
    pub path: Vec<DVec3>,
}

pub(super) struct PastSound {
    sound: Sound,
    tick: u64,
    loudness: Loudness,
    /// What became of it for every listener, if it was offered to none.
    pub outcome_for_all: Option<SoundOutcome>,
}

impl PastSound {
    #[inline]
    pub fn new(sound: Sound, tick: u64, loudness: Result<Loudness, SoundOutcome>) -> Self {
        Self {
            sound,
            tick,
            outcome_for_all: loudness.as_ref().err().copied(),
            loudness: loudness.unwrap_or_default(),
        }
    }
}

/// Listeners, each noted with a number. The numbers of one tick are above those of the one before.
#[derive(Default)]
pub(super) struct ListenerLog(VecDeque<(u64, Uuid)>);

impl ListenerLog {
    #[inline]
    pub fn add(&mut self, number: u64, listener: Uuid) {
        self.0.push_back((number, listener));
    }

    fn has(&self, number: u64, listener: Uuid) -> bool {
        self.0.contains(&(number, listener))
    }

    fn drop_below(&mut self, number: u64) {
        while self.0.pop_front_if(|entry| entry.0 < number).is_some() {}
    }
}

#[derive(Default)]
pub(super) struct History {
    sounds: VecDeque<PastSound>,
    /// The serial number of the oldest sound.
    first_serial: u64,
    /// By the sound's serial number.
    pub hearings: ListenerLog,
    /// By the tick in which a budget kept the listener from something.
    pub overloads: ListenerLog,
}

impl History {
    pub fn next_serial(&self) -> u64 {
        self.first_serial + self.sounds.len() as u64
    }

    #[inline]
    pub fn add(&mut self, sound: PastSound) {
        // Silent sounds are added as they come, and nothing else bounds their number.
        if self.sounds.len() > RECENT_SOUNDS + MAX_QUEUED_SOUNDS {
            self.drop_oldest();
        }
        self.sounds.push_back(sound);
    }

    pub fn forget_modifiers(&mut self) {
        (self.sounds.iter_mut()).for_each(|past| past.loudness.forget_modifiers());
    }

    fn drop_oldest(&mut self) {
        self.first_serial += u64::from(self.sounds.pop_front().is_some());
    }

    pub fn is_too_long(&self) -> bool {
        self.sounds.len() > RECENT_SOUNDS
            || self.hearings.0.len() + self.overloads.0.len() > RECENT_HEARINGS
    }

    /// Drops the oldest ticks, each whole. The latest always stays.
    pub fn trim(&mut self, now: u64) {
        while let Some(oldest) = self.sounds.front().map(|sound| sound.tick)
            && oldest < now
            && self.is_too_long()
        {
            while self
                .sounds
                .front()
                .is_some_and(|sound| sound.tick == oldest)
            {
                self.drop_oldest();
            }
            self.hearings.drop_below(self.first_serial);
            self.overloads.drop_below(oldest + 1);
        }
    }

    /// The latest sounds near a listener, newest first.
    pub fn explain(
        &self,
        view: LevelView,
        rules: &SoundRules,
        listener: EntityRef,
        count: usize,
        needs: &mut Vec<Need>,
    ) -> Vec<SoundReport> {
        let (uuid, multiplier) = (
            listener.body.uuid,
            listener.traits.hearing_multiplier(listener.body),
        );
        let nearby = self.sounds.iter().enumerate().rev().filter(|(_, past)| {
            let reach = EXPLAINED_DISTANCE.max(2.0 * past.loudness.most * multiplier);
            past.sound
                .addressee
                .is_none_or(|slot| slot == listener.slot)
                && listener.body.position().distance(past.sound.position) <= reach
        });
        let report = |(index, past): (usize, &PastSound)| {
            let was_heard = self.hearings.has(self.first_serial + index as u64, uuid);
            let as_it_was = |now| match now {
                SoundOutcome::Heard(_) if was_heard => now,
                SoundOutcome::Heard(_) if self.overloads.has(past.tick, uuid) => {
                    SoundOutcome::OverCap
                }
                SoundOutcome::Heard(_) => SoundOutcome::MissedThen,
                _ if was_heard => SoundOutcome::HeardThen,
                _ => now,
            };
            explain(view, rules, listener, past, as_it_was, needs)
        };
        nearby.take(count).filter_map(report).collect()
    }
}

/// Judges a sound with no budget in the way, and lets `correct` have the last word.
pub(super) fn explain(
    view: LevelView,
    rules: &SoundRules,
    listener: EntityRef,
    past: &PastSound,
    correct: impl FnOnce(SoundOutcome) -> SoundOutcome,
    needs: &mut Vec<Need>,
) -> Option<SoundReport> {
    let PastSound {
        sound,
        tick,
        loudness,
        outcome_for_all,
    } = past;
    let rule = rules.rule(sound).ok()?;
    let modifiers = match outcome_for_all {
        Some(SoundOutcome::NotMonitored) => Vec::new(),
        _ => loudness.modifiers.explain(sound, listener, view.config),
    };
    let loudness = loudness.for_listener(listener, view.config);
    let (mut paths, mut source) = (PathFinder::default(), None);
    let mut outcome = match outcome_for_all
        .map_or_else(|| range_for(listener, sound, loudness), Err)
    {
        Ok(range) => listen_straight(view, listener, sound, rule.is_thunder, &mut source, range)
            .map_err(|need| needs.push(need))
            .ok()?,
        Err(outcome) => outcome,
    };
    if let Some(source) = source.filter(|_| outcome.is_muffled()) {
        paths.begin(source, &view.config.sound);
        outcome = listen_by_detour(view, &mut paths, listener, sound, outcome, needs)?;
    }
    let result = correct(outcome);
    let path = std::iter::once(listener.body.eyes())
        .chain(paths.turns)
        .chain([sound.position]);
    Some(SoundReport {
        sound: rule.facts.identity.id.clone(),
        origin: rule.facts.origin,
        position: sound.position,
        cause: sound.cause.and_then(|cause| {
            let maker = view.entities.get(cause.slot)?;
            (view.entities.is_placed(cause.slot) && maker.body.uuid == cause.uuid)
                .then_some(cause.slot)
        }),
        ticks_ago: view.now.saturating_sub(*tick),
        distance: listener.body.position().distance(sound.position),
        loudness,
        modifiers,
        multiplier: listener.traits.hearing_multiplier(listener.body),
        result,
        key: governing_key(result, rule, listener),
        path: path
            .filter(|_| matches!(result, SoundOutcome::Heard(_)))
            .collect(),
    })
}

fn governing_key(outcome: SoundOutcome, rule: &SoundRule, listener: EntityRef) -> &'static str {
    use SoundOutcome::*;
    match outcome {
        NotMonitored if rule.facts.origin == Origin::GameEvent => "hearing.monitoredGameEvents",
        Heard(_) | Silenced | TooFar { .. } | NotMonitored => rule.range_key(),
        Merged { repeat: true } => "sound.mergeRepeats",
        Merged { repeat: false } => "sound.soundRanges",
        OverCap => "sound.maxHeardPerTick",
        NotAListener if listener.traits.bypass => "profile.bypass",
        Deaf => listener.traits.hearing_key,
        Occluded { .. } => "hearing.enableVibrationOcclusion",
        Muffled { .. } => "sound.mufflingBlocks",
        NotAListener | FromSpectator | Dampened | OwnSound | OverLimit | HeardThen | MissedThen => {
            ""
        }
    }
}
