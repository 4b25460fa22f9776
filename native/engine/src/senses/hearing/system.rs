//! Hearing's part in a tick: it holds sounds from their emission until they are delivered.

use super::delivery::Delivery;
use super::history::{History, PastSound, SoundReport, explain};
use super::latest::LatestSounds;
use super::listen::SoundOutcome;
use super::queued::{Merge, QueuedSound};
use super::sound::SoundRules;
use super::{Origin, Sound, SoundFacts, merge, suspicion};
use crate::base::limits::MAX_QUEUED_SOUNDS;
use crate::base::{ConditionSet, Error, Need, preload};
use crate::config::Config;
use crate::entity::{EntityRef, flags};
use crate::mind::Minds;
use crate::senses::percept::Percept;
use crate::senses::phases::{Round, SenseSystem};
use crate::view::LevelView;

#[derive(Default)]
pub(crate) struct Hearing {
    pub rules: SoundRules,
    pub latest: LatestSounds,
    queued: Vec<QueuedSound>,
    delivery: Delivery,
    history: History,
    /// Sounds past a level's limits, which nobody heard.
    pub dropped: u64,
    /// Times that a mob had more sounds round it in one tick than it could attend to.
    pub overloads: u64,
}

impl Hearing {
    /// `now` is the first tick in which the number is used so.
    pub fn define_sound(
        &mut self,
        id: u32,
        facts: SoundFacts,
        config: &Config,
        now: u64,
    ) -> Result<(), Error> {
        if self
            .rules
            .sound_id(id)
            .is_some_and(|old| old != facts.identity.id)
        {
            self.latest.redefined(id, now);
        }
        self.rules.define_sound(id, facts, config)
    }

    pub fn configure(&mut self, config: &Config) {
        self.rules.configure(config);
        self.history.forget_modifiers();
        (self.queued.iter_mut()).for_each(|queued| queued.loudness.forget_modifiers());
    }

    pub fn emit(
        &mut self,
        sound: Sound,
        conditions: &ConditionSet,
        config: &Config,
        now: u64,
    ) -> Result<(), Error> {
        let rule = self.rules.rule(&sound)?;
        let origin = rule.facts.origin;
        match self.rules.loudness(&sound, conditions, config)? {
            Ok(_) if self.queued.len() >= MAX_QUEUED_SOUNDS => self.dropped += 1,
            Ok(loudness) => self.queued.push(QueuedSound {
                sound,
                origin,
                is_thunder: rule.is_thunder,
                is_movement: rule.is_movement,
                loudness,
                cause_ticket: sound.ticket,
                merged: None,
                paired: false,
                by_player: false,
                over_limit: false,
            }),
            // Every unlisted sound of the game would crowd out the ones worth explaining.
            Err(SoundOutcome::NotMonitored) if origin == Origin::Played => {}
            Err(silence) => self.history.add(PastSound::new(sound, now, Err(silence))),
        }
        Ok(())
    }

    pub fn cells_searched(&self) -> u64 {
        self.delivery.cells_searched()
    }

    /// The latest sounds near a listener, newest first.
    pub fn explain_recent(
        &self,
        view: LevelView,
        listener: EntityRef,
        count: usize,
        needs: &mut Vec<Need>,
    ) -> Vec<SoundReport> {
        self.history
            .explain(view, &self.rules, listener, count, needs)
    }

    /// Judges a sound that is not emitted.
    pub fn explain_trial(
        &self,
        view: LevelView,
        listener: EntityRef,
        sound: Sound,
        conditions: &ConditionSet,
        needs: &mut Vec<Need>,
    ) -> Result<Option<SoundReport>, Error> {
        let loudness = self.rules.loudness(&sound, conditions, view.config)?;
        let trial = PastSound::new(sound, view.now, loudness);
        Ok(explain(
            view,
            &self.rules,
            listener,
            &trial,
            |outcome| outcome,
            needs,
        ))
    }
}

impl SenseSystem for Hearing {
    fn begin(&mut self, view: LevelView) {
        if self.queued.is_empty() {
            return;
        }
        merge::mark_duplicates(&mut self.queued, view.config.sound.merge_repeats);
        for queued in &mut self.queued {
            queued.by_player = queued.sound.suspects(view.entities.bodies).any(|suspect| {
                let body = view.entities.bodies.get(suspect.slot as usize);
                body.is_some_and(|body| body.has(flags::PLAYER))
            });
        }
        self.delivery.begin(view, &mut self.queued);
    }

    fn resume(&mut self, view: LevelView, round: &mut Round) {
        if !self.queued.is_empty() {
            self.delivery.resume(view, &self.queued, round.needs);
        }
    }

    fn finish(&mut self, view: LevelView, minds: &mut Minds, percepts: &mut Vec<Percept>) {
        if self.queued.is_empty() {
            return self.history.trim(view.now);
        }
        for &listener in self.delivery.apply_quotas() {
            let uuid = view.entities.bodies[listener as usize].uuid;
            self.history.overloads.add(view.now, uuid);
            self.overloads += 1;
        }
        let sound = |(listener, index)| (listener, &self.queued[index as usize]);
        suspicion::raise(view, minds, self.delivery.hearings().map(sound));

        for (listener, _) in self.delivery.hearings() {
            self.latest.preload(listener);
            preload(view.entities.bodies[listener as usize].uuid[0]);
        }
        let first = self.history.next_serial();
        self.delivery.finish(|observer, index, heard| {
            let QueuedSound {
                sound,
                cause_ticket,
                ..
            } = &self.queued[index as usize];
            let uuid = view.entities.bodies[observer as usize].uuid;
            self.history.hearings.add(first + u64::from(index), uuid);
            self.latest.add(observer, view.now, sound, heard);
            percepts.push(Percept::Heard {
                observer,
                ticket: sound.ticket,
                cause_ticket: *cause_ticket,
                heard: *heard,
            });
        });
        for queued in self.queued.drain(..) {
            let mut past = PastSound::new(queued.sound, view.now, Ok(queued.loudness));
            if queued.over_limit {
                past.outcome_for_all = Some(SoundOutcome::OverLimit);
                self.dropped += 1;
            } else if let Some(merge) = queued.merged {
                past.outcome_for_all = Some(SoundOutcome::Merged {
                    repeat: merge == Merge::Repeat,
                });
            }
            self.history.add(past);
        }
        self.history.trim(view.now);
    }

    fn next_due_tick(&self, _: LevelView) -> u64 {
        match self.queued.is_empty() && !self.history.is_too_long() {
            true => u64::MAX,
            false => 0,
        }
    }

    fn abandon(&mut self) {
        self.queued.clear();
        self.delivery.clear();
    }
}
