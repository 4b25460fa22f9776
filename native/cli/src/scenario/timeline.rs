//! Turns a file's fills, entities and `[[at]]` tables into checked actions, in order.

use anyhow::Result;
use aperi_engine::config::Weather;
use aperi_engine::{Memory, ReportedStimulus};
use glam::{DVec3, IVec2};
use toml::Spanned;

use super::EntityState;
use super::entity_names::EntityNames;
use super::format::{self, ChunkPosition, Name};
use super::limits::{MAX_ACTIONS, MAX_FILLED_BLOCKS};
use super::values::Position;
use super::walks::Walks;
use crate::game::blocks::{Blocks, StateId};
use crate::game::events::GameEvent;
use crate::source::Source;
use crate::world::Fill;

/// Entities are named by their index in [`super::Scenario::names`].
#[derive(Clone, Debug)]
pub enum Action {
    Fill(Fill),
    Weather(Weather),
    SetLoaded {
        chunk: IVec2,
        loaded: bool,
    },
    /// Adds the entity, or replaces its state.
    Put(usize, Box<EntityState>),
    Remove(usize),
    /// The target is the memory's `slot_hint`.
    Remember(usize, Memory),
    Sound {
        sound: Sound,
        pos: DVec3,
        cause: Option<usize>,
    },
    Hurt {
        victim: usize,
        attacker: usize,
    },
    Stimulus {
        observer: usize,
        target: usize,
        stimulus: ReportedStimulus,
    },
    Share {
        from: usize,
        to: usize,
        target: usize,
    },
    Forget {
        observer: usize,
        target: Option<usize>,
    },
}

#[derive(Clone, Debug)]
pub enum Sound {
    Event {
        event: GameEvent,
        block: Option<StateId>,
    },
    Noise {
        id: String,
        range: f64,
        /// Stands in for the modifiers and the loudness attribute.
        factor: Option<f64>,
    },
    Played {
        id: String,
    },
}

impl Sound {
    pub fn id(&self) -> &str {
        match self {
            Self::Event { event, .. } => &event.identity.id,
            Self::Noise { id, .. } | Self::Played { id } => id,
        }
    }
}

pub(super) struct Timeline<'a> {
    pub source: &'a Source,
    blocks: &'a Blocks,
    pub entity_names: EntityNames<'a>,
    /// With their ticks. The scene is set at tick 0.
    pub actions: Vec<(u32, Action)>,
    pub tick: u32,
    pub walks: Walks,
    filled: u64,
}

impl<'a> Timeline<'a> {
    pub fn read(file: &format::File, source: &'a Source, blocks: &'a Blocks) -> Result<Self> {
        let mut timeline = Self {
            source,
            blocks,
            entity_names: EntityNames::new(source),
            actions: Vec::new(),
            tick: 0,
            walks: Walks::default(),
            filled: 0,
        };
        (file.weather.iter()).try_for_each(|name| timeline.set_weather(name))?;
        file.fill.iter().try_for_each(|fill| timeline.fill(fill))?;
        file.unloaded
            .iter()
            .for_each(|&chunk| timeline.set_loaded(chunk, false));
        file.entity
            .iter()
            .try_for_each(|keys| timeline.entity_names.add(keys))?;
        file.entity
            .iter()
            .try_for_each(|keys| timeline.change(keys))?;
        file.memory
            .iter()
            .try_for_each(|keys| timeline.remember(keys))?;

        let too_many = |at: &format::At| {
            source.error(
                &at.tick,
                format!("a scenario is limited to {MAX_ACTIONS} actions"),
            )
        };
        let mut due = Vec::new();
        for at in &file.at {
            let (first, every) = (
                at.tick.get_ref().0 as u64,
                at.every.map_or(1, |every| every.0 as u64),
            );
            let times = at.times.map_or(1, |times| times.0 as u64);
            let last = first + (times - 1) * every;
            if last > file.ticks.0 as u64 {
                return Err(source.error(
                    &at.tick,
                    format!("tick {last} never comes: ticks is {}", file.ticks.0),
                ));
            }
            if at.every.is_some() && at.times.is_none() {
                return Err(source.error(&at.tick, "every needs times, the number of repeats"));
            }
            if due.len() + times as usize > MAX_ACTIONS {
                return Err(too_many(at));
            }
            due.extend((0..times).map(|repeat| ((first + repeat * every) as u32, at)));
        }
        due.sort_by_key(|&(tick, _)| tick);
        for (tick, at) in due {
            timeline.walk_until(tick)?;
            timeline.read_action(at)?;
            if timeline.actions.len() > MAX_ACTIONS {
                return Err(too_many(at));
            }
        }
        timeline.walk_until(file.ticks.0 as u32 + 1)?;
        Ok(timeline)
    }

    pub fn push(&mut self, action: Action) {
        self.actions.push((self.tick, action));
    }

    fn read_action(&mut self, at: &format::At) -> Result<()> {
        let done = [
            at.fill.as_ref().map(|fill| self.fill(fill)),
            at.entity.as_ref().map(|keys| self.spawn_or_change(keys)),
            at.walk.as_ref().map(|keys| self.start_walk(keys)),
            at.sound.as_ref().map(|sound| self.game_event(sound)),
            at.noise.as_ref().map(|at| {
                let format::Noise {
                    id,
                    range,
                    range_factor,
                    pos,
                    cause,
                } = at.get_ref();
                self.sound(
                    Sound::Noise {
                        id: id.0.clone(),
                        range: range.0,
                        factor: range_factor.map(|factor| factor.0),
                    },
                    at,
                    *pos,
                    cause,
                )
            }),
            at.played.as_ref().map(|at| {
                let format::Played { id, pos, cause } = at.get_ref();
                self.sound(Sound::Played { id: id.0.clone() }, at, *pos, cause)
            }),
            at.hurt.as_ref().map(|hurt| self.hurt(hurt)),
            at.stimulus.as_ref().map(|keys| self.stimulus(keys)),
            at.share.as_ref().map(|keys| self.share(keys)),
            at.forget.as_ref().map(|keys| self.forget(keys)),
            at.weather.as_ref().map(|name| self.set_weather(name)),
            at.remove.as_ref().map(|name| self.remove(name)),
            at.unload.map(|chunk| {
                self.set_loaded(chunk, false);
                Ok(())
            }),
            at.load.map(|chunk| {
                self.set_loaded(chunk, true);
                Ok(())
            }),
        ];
        let mut done = done.into_iter().flatten();
        match (done.next(), done.next()) {
            (Some(outcome), None) => outcome,
            _ => Err(self.source.error(
                &at.tick,
                "an [[at]] takes exactly one of fill, entity, walk, sound, noise, played, hurt, stimulus, share, forget, weather, remove, unload and load",
            )),
        }
    }

    fn state(&self, name: &Name) -> Result<StateId> {
        self.blocks
            .parse(name.get_ref())
            .map_err(|error| self.source.error(name, error))
    }

    fn fill(&mut self, keys: &format::Fill) -> Result<()> {
        let (from, to) = (keys.from.0, keys.to.0);
        let fill = Fill {
            min: from.min(to),
            max: from.max(to),
            state: self.state(&keys.block)?,
        };
        let volume = (fill.max - fill.min + 1)
            .as_u64vec3()
            .to_array()
            .into_iter()
            .fold(1, u64::saturating_mul);
        self.filled = self.filled.saturating_add(volume);
        if self.filled > MAX_FILLED_BLOCKS {
            let message = format!(
                "the fills come to {} blocks, over the limit of {MAX_FILLED_BLOCKS}",
                self.filled
            );
            return Err(self.source.error(&keys.block, message));
        }
        self.push(Action::Fill(fill));
        Ok(())
    }

    fn set_weather(&mut self, name: &Name) -> Result<()> {
        let place = super::format_errors::one_of("weather", name, &format::WEATHERS, self.source)?;
        self.push(Action::Weather(
            [Weather::Clear, Weather::Rain, Weather::Thunder][place],
        ));
        Ok(())
    }

    fn set_loaded(&mut self, chunk: ChunkPosition, loaded: bool) {
        self.push(Action::SetLoaded {
            chunk: chunk.0.map(|axis| axis.0).into(),
            loaded,
        });
    }

    fn spawn_or_change(&mut self, keys: &format::Entity) -> Result<()> {
        if keys.type_id.is_some() && !self.entity_names.contains(&keys.name) {
            self.entity_names.add(keys)?;
        }
        self.change(keys)
    }

    fn change(&mut self, keys: &format::Entity) -> Result<()> {
        for (index, entity) in self.entity_names.change(keys)? {
            self.push(Action::Put(index, Box::new(entity)));
        }
        Ok(())
    }

    fn remove(&mut self, name: &Name) -> Result<()> {
        for index in self.entity_names.members(name)? {
            self.entity_names.entity(index, name)?;
            self.entity_names.remove(index);
            self.push(Action::Remove(index));
        }
        Ok(())
    }

    fn game_event(&mut self, at: &Spanned<format::Sound>) -> Result<()> {
        let format::Sound {
            event,
            pos,
            cause,
            block,
            radius,
            tags,
        } = at.get_ref();
        let mut event = GameEvent::named(&event.get_ref().0);
        event.radius = radius.map_or(event.radius, |radius| radius.0);
        if let Some(tags) = tags {
            event.identity.tags = tags.iter().map(|tag| tag.0.clone()).collect();
        }
        let block = block.as_ref().map(|name| self.state(name)).transpose()?;
        self.sound(Sound::Event { event, block }, at, *pos, cause)
    }

    fn sound<T>(
        &mut self,
        sound: Sound,
        at: &Spanned<T>,
        pos: Option<Position>,
        cause: &Option<Name>,
    ) -> Result<()> {
        let pos = pos.map(|pos| pos.0);
        let Some(name) = cause else {
            let pos = pos.ok_or_else(|| {
                self.source
                    .error(at, "a sound needs a pos, or a cause to come from")
            })?;
            self.push(Action::Sound {
                sound,
                pos,
                cause: None,
            });
            return Ok(());
        };
        for index in self.entity_names.members(name)? {
            let feet = self.entity_names.entity(index, name)?.pos;
            self.push(Action::Sound {
                sound: sound.clone(),
                pos: pos.unwrap_or(feet),
                cause: Some(index),
            });
        }
        Ok(())
    }
}
