//! The tables and actions that change what a mob knows without its seeing or hearing.

use anyhow::Result;
use aperi_engine::{AlertLevel, Memory, ReportedStimulus, Sense, Slot};
use toml::Spanned;

use super::format::{self, LEVELS, SENSES};
use super::format_errors::one_of;
use super::timeline::{Action, Timeline};

impl Timeline<'_> {
    pub(super) fn remember(&mut self, keys: &format::Memory) -> Result<()> {
        let (observer, target) = (
            self.entity_names.living(&keys.observer)?,
            self.entity_names.living(&keys.target)?,
        );
        let sense = match &keys.sense {
            None => Sense::Sight,
            Some(id) if id.get_ref().contains(':') => self.sense(id.get_ref(), id)?,
            Some(name) => self.sense(SENSES[one_of("sense", name, &SENSES, self.source)?], name)?,
        };
        let memory = Memory {
            target: super::uuid_of(&self.entity_names.names[target]),
            slot_hint: target as Slot,
            awareness: keys.awareness.0,
            level: AlertLevel::ALL[one_of("level", &keys.level, &LEVELS, self.source)?],
            in_sight: keys.in_sight == Some(true),
            position: keys.position.0,
            sense,
            age: keys.age.map_or(0, |ticks| ticks.0 as u32),
            attacker_ticks_left: keys.attacker_ticks.map_or(0, |ticks| ticks.0 as u32),
        };
        self.push(Action::Remember(observer, memory));
        Ok(())
    }

    pub(super) fn hurt(&mut self, keys: &format::Hurt) -> Result<()> {
        self.push(Action::Hurt {
            victim: self.entity_names.living(&keys.victim)?,
            attacker: self.entity_names.living(&keys.attacker)?,
        });
        Ok(())
    }

    pub(super) fn stimulus(&mut self, keys: &format::Stimulus) -> Result<()> {
        let id = &keys.sense.get_ref().0;
        let own = id
            .strip_prefix("minecraft:")
            .filter(|path| SENSES.contains(path));
        self.push(Action::Stimulus {
            observer: self.entity_names.living(&keys.observer)?,
            target: self.entity_names.living(&keys.target)?,
            stimulus: ReportedStimulus {
                sense: self.sense(own.unwrap_or(id), &keys.sense)?,
                gain: keys.gain.0,
                position: keys.pos.map(|pos| pos.0),
            },
        });
        Ok(())
    }

    pub(super) fn share(&mut self, keys: &format::Share) -> Result<()> {
        self.push(Action::Share {
            from: self.entity_names.living(&keys.from)?,
            to: self.entity_names.living(&keys.to)?,
            target: self.entity_names.living(&keys.target)?,
        });
        Ok(())
    }

    pub(super) fn forget(&mut self, keys: &format::Forget) -> Result<()> {
        let target = keys.target.as_ref();
        self.push(Action::Forget {
            observer: self.entity_names.living(&keys.observer)?,
            target: target
                .map(|name| self.entity_names.living(name))
                .transpose()?,
        });
        Ok(())
    }

    fn sense<T>(&self, id: &str, at: &Spanned<T>) -> Result<Sense> {
        Sense::named(id).map_err(|error| self.source.error(at, error))
    }
}
