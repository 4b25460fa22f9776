//! The tick and the queries. Each changes nothing that can be observed until it has all it needs.

use super::{Level, PendingOperation, Poll};
use crate::base::{ConditionSet, Error, NO_SLOT, Need, Segment, Slot};
use crate::entity::Body;
use crate::mind::MemoryChange;
use crate::ray::{Line, Terrain};
use crate::senses::hearing::{Sound, SoundReport};
use crate::senses::percept::Percept;
use crate::senses::phases::{Round, SenseSystem};
use crate::senses::sight::{Sight, SightReport};

macro_rules! round {
    ($level:ident) => {
        Round {
            minds: &$level.minds,
            workers: &mut $level.workers,
            needs: &mut $level.needs,
        }
    };
}

impl Level {
    /// Runs one round of an operation, whose result counts only if it needed nothing.
    fn attempt<T>(
        &mut self,
        bodies: &[Body],
        round: impl FnOnce(&mut Self) -> Result<Option<T>, Error>,
    ) -> Result<Poll<T>, Error> {
        self.needs.clear();
        self.index.prepare(bodies)?;
        self.mirror.decode_waiting(&mut self.needs)?;
        let result = if self.needs.is_empty() {
            round(self)?
        } else {
            None
        };
        if let Some(result) = result.filter(|_| self.needs.is_empty()) {
            self.answers.clear();
            self.mirror.end_operation();
            self.pending = PendingOperation::Nothing;
            return Ok(Poll::Done(result));
        }
        self.mirror.limit_needs_to_room(&mut self.needs)?;
        self.needs.sort_unstable_by_key(Need::key);
        self.needs.dedup_by_key(|need| need.key());
        Ok(Poll::Waiting)
    }

    /// Gives up the operation that is waiting. A tick's sounds are lost with it.
    pub fn abandon(&mut self) {
        if matches!(
            self.pending,
            PendingOperation::TickDue | PendingOperation::Tick
        ) {
            self.senses.abandon();
        }
        self.answers.clear();
        self.needs.clear();
        self.mirror.end_operation();
        self.pending = PendingOperation::Nothing;
    }

    /// Perceives at the end of tick `now`. Once done, the results are in [`Level::percepts`], and
    /// the value tells whether there was a scan.
    pub fn tick(&mut self, bodies: &[Body], now: u32) -> Result<Poll<bool>, Error> {
        if self.pending != PendingOperation::Tick {
            self.pending = PendingOperation::TickDue;
        }
        self.attempt(bodies, |level| {
            if level.pending != PendingOperation::Tick {
                level.begin_tick(bodies, now);
            }
            let view = view!(level, bodies);
            let is_scan = view.is_scan();
            level.senses.resume(view, &mut round!(level));
            if level.needs.is_empty() {
                level.finish_tick(bodies);
            }
            Ok(Some(is_scan))
        })
    }

    fn begin_tick(&mut self, bodies: &[Body], now: u32) {
        (self.pending, self.now) = (PendingOperation::Tick, now.into());
        self.mirror.advance(self.now);
        if view!(self, bodies).is_scan() {
            self.index.shrink_max_ranges();
        }
        self.senses.begin(view!(self, bodies));
    }

    fn finish_tick(&mut self, bodies: &[Body]) {
        let view = view!(self, bodies);
        self.percepts.clear();
        self.minds.sweep_vacated(view.entities);
        self.senses
            .finish(view, &mut self.minds, &mut self.percepts);
        self.minds.forget_expired(view);
        let changes = self.minds.take_changes(view.entities);
        self.percepts.extend(changes.map(
            |MemoryChange {
                 observer,
                 change,
                 memory,
             }| Percept::Changed {
                observer,
                change,
                memory,
            },
        ));
    }

    /// Neither of the two has to be placed.
    pub fn can_see(
        &mut self,
        bodies: &[Body],
        observer: Slot,
        target: Slot,
    ) -> Result<Poll<bool>, Error> {
        self.attempt(bodies, |level| {
            let view = view!(level, bodies);
            let (observer, target) = (
                view.entities.require(observer)?,
                view.entities.require(target)?,
            );
            let verdict = level
                .senses
                .sight
                .check(view, observer, target)
                .map(|clarity| clarity.is_some());
            Ok(verdict.map_err(|need| level.needs.push(need)).ok())
        })
    }

    /// How clearly the target shows, from 0 to 1: the share of the gain rate that a scan would give.
    pub fn clarity(
        &mut self,
        bodies: &[Body],
        observer: Slot,
        target: Slot,
    ) -> Result<Poll<f64>, Error> {
        self.attempt(bodies, |level| {
            let view = view!(level, bodies);
            let [observer, target] = [observer, target].map(|slot| view.entities.require(slot));
            let verdict = level.senses.sight.check(view, observer?, target?);
            let clarity = verdict.map(|clarity| clarity.unwrap_or(0.0).min(1.0));
            Ok(clarity.map_err(|need| level.needs.push(need)).ok())
        })
    }

    pub fn explain_sight(
        &mut self,
        bodies: &[Body],
        observer: Slot,
        target: Slot,
    ) -> Result<Poll<SightReport>, Error> {
        self.attempt(bodies, |level| {
            let view = view!(level, bodies);
            let report = Sight::explain(
                view,
                view.entities.require(observer)?,
                view.entities.require(target)?,
            );
            Ok(report.map_err(|need| level.needs.push(need)).ok())
        })
    }

    /// Every placed entity that the observer can see, whether it watches it or not.
    pub fn visible_targets(
        &mut self,
        bodies: &[Body],
        observer: Slot,
    ) -> Result<Poll<Vec<Slot>>, Error> {
        self.attempt(bodies, |level| {
            let view = view!(level, bodies);
            view.entities.require(observer)?;
            if std::mem::replace(&mut level.pending, PendingOperation::VisibleTargets)
                != PendingOperation::VisibleTargets
            {
                level.senses.sight.begin_visible_targets(view, observer);
            }
            Ok(Some(
                level
                    .senses
                    .sight
                    .resume_visible_targets(view, &mut round!(level)),
            ))
        })
    }

    /// The latest `count` sounds near a listener, newest first.
    pub fn explain_sounds(
        &mut self,
        bodies: &[Body],
        listener: Slot,
        count: usize,
    ) -> Result<Poll<Vec<SoundReport>>, Error> {
        self.attempt(bodies, |level| {
            let view = view!(level, bodies);
            Ok(Some(level.senses.hearing.explain_recent(
                view,
                view.entities.require(listener)?,
                count,
                &mut level.needs,
            )))
        })
    }

    /// What a listener would make of a sound, without emitting it.
    pub fn try_sound(
        &mut self,
        bodies: &[Body],
        listener: Slot,
        sound: Sound,
        conditions: &ConditionSet,
    ) -> Result<Poll<SoundReport>, Error> {
        self.attempt(bodies, |level| {
            let view = view!(level, bodies);
            level.senses.hearing.explain_trial(
                view,
                view.entities.require(listener)?,
                sound,
                conditions,
                &mut level.needs,
            )
        })
    }

    /// The game's `clip` as far as the mirror knows it. Not an operation: it never waits.
    #[inline]
    pub fn line(&self, segment: &Segment) -> Line {
        Terrain::line(&self.mirror, segment)
    }

    /// [`Level::line`] for many at once, as scans ask. Replaces what `lines` held.
    pub fn lines(&self, segments: &[Segment], lines: &mut Vec<Line>) {
        Terrain::lines(&self.mirror, segments, lines);
    }

    /// Like [`Level::line`], but fills the mirror first. It is unsure of unloaded chunks.
    pub fn mirrored_line(
        &mut self,
        bodies: &[Body],
        segment: &Segment,
    ) -> Result<Poll<Line>, Error> {
        self.attempt(bodies, |level| {
            let terrain = Terrain {
                mirror: &level.mirror,
                answers: &level.answers,
            };
            Ok(match level.line(segment) {
                Line::Unmirrored => {
                    let obstacle = terrain.first_obstacle(segment, NO_SLOT, None);
                    obstacle
                        .map(|_| Line::Unsure)
                        .map_err(|need| level.needs.push(need))
                        .ok()
                }
                line => Some(line),
            })
        })
    }

    /// Where the game's `clip` stops for an observer, which may be [`NO_SLOT`].
    pub fn first_obstacle(
        &mut self,
        bodies: &[Body],
        segment: &Segment,
        observer: Slot,
    ) -> Result<Poll<Option<crate::ray::Obstacle>>, Error> {
        self.attempt(bodies, |level| {
            let terrain = Terrain {
                mirror: &level.mirror,
                answers: &level.answers,
            };
            Ok(terrain
                .first_obstacle(segment, observer, None)
                .map_err(|need| level.needs.push(need))
                .ok())
        })
    }

    pub fn traits<'a>(
        &'a self,
        bodies: &'a [Body],
        slot: Slot,
    ) -> Result<&'a crate::entity::Traits, Error> {
        Ok(self.index.entities(bodies).require(slot)?.traits)
    }
}
