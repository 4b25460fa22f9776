//! What mobs know: reading it, and changing it from outside. None of this ever waits.

use super::Level;
use crate::base::{Error, Slot, Uuid};
use crate::entity::{Body, flags};
use crate::mind::Memory;
use crate::senses::hearing::RememberedSound;
use crate::senses::reported::{self, ReportedStimulus};
use crate::senses::sharing;

impl Level {
    /// What a mob knows, the most pressing target first.
    pub fn recall(&self, observer: Slot) -> Vec<Memory> {
        self.minds.recall(observer, self.now)
    }

    /// What every mob knows.
    pub fn all_memories(&self) -> impl Iterator<Item = (Slot, Memory)> {
        self.minds.all_memories(self.now)
    }

    /// The latest sounds that a mob has heard, the newest first.
    pub fn recall_sounds(&self, bodies: &[Body], observer: Slot) -> Vec<RememberedSound> {
        let observer = self.index.entities(bodies).get(observer);
        let listener = observer.filter(|mob| mob.perceives() && self.config.awareness.enabled);
        listener.map_or_else(Vec::new, |mob| {
            let latest = &self.senses.hearing.latest;
            latest.recall(mob.slot, self.now, mob.traits.rates.memory_ticks)
        })
    }

    /// The living mobs that remember a target, the most aware first.
    pub fn observers(&self, bodies: &[Body], target: Uuid) -> Vec<(Slot, Memory)> {
        let is_alive = |slot: Slot| {
            let body = bodies.get(slot as usize);
            body.is_some_and(|body| !body.has(flags::DEAD))
        };
        let knowing = self.minds.memories_of(target, self.now);
        let mut observers: Vec<_> = knowing.filter(|&(slot, _)| is_alive(slot)).collect();
        observers.sort_by(|(_, a), (_, b)| b.awareness.total_cmp(&a.awareness));
        observers
    }

    /// Like the two below, it takes effect at once, and its percepts come with the next tick.
    pub fn stimulate(
        &mut self,
        bodies: &[Body],
        observer: Slot,
        target: Slot,
        stimulus: ReportedStimulus,
    ) -> Result<(), Error> {
        let view = view!(self, bodies);
        let [observer, target] = [observer, target].map(|slot| view.entities.require(slot));
        reported::perceive(view, &mut self.minds, observer?, target?, stimulus);
        Ok(())
    }

    pub fn share(
        &mut self,
        bodies: &[Body],
        teller: Slot,
        hearer: Slot,
        target: Slot,
    ) -> Result<(), Error> {
        let view = view!(self, bodies);
        let [teller, hearer, target] =
            [teller, hearer, target].map(|slot| view.entities.require(slot));
        sharing::share(view, &mut self.minds, teller?, hearer?, target?);
        Ok(())
    }

    /// Ends the memory of one target and of its sounds, or of everything.
    pub fn forget(
        &mut self,
        bodies: &[Body],
        observer: Slot,
        target: Option<Uuid>,
    ) -> Result<(), Error> {
        let observer = self.index.entities(bodies).require(observer)?;
        self.minds.forget(observer, self.now + 1, target);
        self.senses.hearing.latest.forget(observer.slot, target);
        Ok(())
    }
}
