//! Holds a tick's sounds from their emission until they are delivered.

use super::delivery::Delivery;
use super::history::{History, PastSound, SoundReport, explain};
use super::listen::SoundOutcome;
use super::merge::{self, Merge};
use super::sound::SoundRules;
use super::{Origin, Sound};
use crate::entity::EntityRef;
use crate::limits::MAX_QUEUED_SOUNDS;
use crate::sight::LevelView;
use crate::{Error, Need, Percept, Slot, flags};

#[derive(Clone, Copy)]
pub(super) struct QueuedSound {
    pub sound: Sound,
    pub origin: Origin,
    pub is_thunder: bool,
    pub is_movement: bool,
    pub loudness: f64,
    /// The ticket of the sound that named the cause: its own, or one that was merged into it.
    pub cause_ticket: u32,
    pub merged: Option<Merge>,
    /// Has been matched with a played sound.
    pub paired: bool,
    /// A player made it, or threw or rides what did.
    pub by_player: bool,
    pub over_limit: bool,
}

#[derive(Default)]
pub(crate) struct SoundQueue {
    pub rules: SoundRules,
    queued: Vec<QueuedSound>,
    delivery: Delivery,
    history: History,
    /// Sounds past a level's limits, which nobody heard.
    pub dropped: u64,
    /// Times that a mob had more sounds round it in one tick than it could attend to.
    pub overloads: u64,
}

impl SoundQueue {
    pub fn emit(&mut self, sound: Sound, now: u64) -> Result<(), Error> {
        let rule = self.rules.rule(&sound)?;
        let origin = rule.facts.origin;
        match self.rules.loudness(&sound)? {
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

    pub fn begin_delivery(&mut self, view: LevelView) {
        merge::mark_duplicates(&mut self.queued, view.config.sound.merge_repeats);
        for queued in &mut self.queued {
            queued.by_player = queued.sound.suspects(view.entities.bodies).any(|suspect| {
                let body = view.entities.bodies.get(suspect.slot as usize);
                body.is_some_and(|body| body.has(flags::PLAYER))
            });
        }
        self.delivery.begin(view, &mut self.queued);
    }

    /// The delivery is complete when this adds nothing to `needs`.
    pub fn resume_delivery(&mut self, view: LevelView, needs: &mut Vec<Need>) {
        self.delivery.resume(view, &self.queued, needs);
    }

    /// Ends a complete delivery. Gives each listener with each sound that it has heard, in an order
    /// that does not depend on that of the entities.
    pub fn settle_delivery(
        &mut self,
        view: LevelView,
    ) -> impl Iterator<Item = (Slot, &Sound)> + Clone {
        self.delivery.settle(|listener| {
            let uuid = view.entities.bodies[listener as usize].uuid;
            self.history.overloads.add(view.now, uuid);
            self.overloads += 1;
        });
        let hearings = self.delivery.hearings();
        hearings.map(|(listener, index)| (listener, &self.queued[index as usize].sound))
    }

    /// Reports a settled delivery, and empties the queue.
    pub fn finish_delivery(&mut self, view: LevelView, percepts: &mut Vec<Percept>) {
        let first = self.history.next_serial();
        for queued in &self.queued {
            let mut past = PastSound::new(queued.sound, view.now, Ok(queued.loudness));
            if queued.over_limit {
                past.fate = Some(SoundOutcome::OverLimit);
                self.dropped += 1;
            } else if let Some(merge) = queued.merged {
                past.fate = Some(SoundOutcome::Merged {
                    repeat: merge == Merge::Repeat,
                });
            }
            self.history.add(past);
        }
        self.delivery.finish(|observer, index, heard| {
            let QueuedSound {
                sound,
                cause_ticket,
                ..
            } = &self.queued[index as usize];
            let uuid = view.entities.bodies[observer as usize].uuid;
            self.history.hearings.add(first + u64::from(index), uuid);
            percepts.push(Percept::Heard {
                observer,
                ticket: sound.ticket,
                cause_ticket: *cause_ticket,
                heard,
            });
        });
        self.queued.clear();
        self.history.trim(view.now);
    }

    /// Forgets the sounds of a tick that will not be completed.
    pub fn discard(&mut self) {
        self.queued.clear();
        self.delivery.clear();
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
        needs: &mut Vec<Need>,
    ) -> Result<Option<SoundReport>, Error> {
        let trial = PastSound::new(sound, view.now, self.rules.loudness(&sound)?);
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
