//! The tick and the queries. Each changes nothing that can be observed until it has all it needs.

use super::{Level, PendingOperation, Poll};
use crate::ray::Terrain;
use crate::sight::{LevelView, SightChecker};
use crate::{
    Body, Error, Line, Memory, NO_SLOT, Need, Percept, Segment, SightReport, Slot, Sound,
    SoundReport,
};

/// Borrows only the fields that checks read, which leaves the others free to change.
macro_rules! view {
    ($level:ident, $bodies:expr) => {
        LevelView {
            config: &$level.config,
            entities: $level.index.entities($bodies),
            terrain: Terrain {
                mirror: &$level.mirror,
                answers: &$level.answers,
            },
            box_trees: None,
            now: $level.now,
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
        self.mirror.settle(&mut self.needs)?;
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
        self.mirror.fit(&mut self.needs)?;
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
            self.sounds.discard();
        }
        self.answers.clear();
        self.needs.clear();
        self.mirror.end_operation();
        self.pending = PendingOperation::Nothing;
    }

    /// Perceives at the end of tick `now`. Once done, the results are in [`Level::percepts`], and
    /// the value tells whether there was a scan.
    pub fn tick(&mut self, bodies: &[Body], now: u32) -> Result<Poll<bool>, Error> {
        let is_scan = now.is_multiple_of(self.config.performance.vision_scan_rate_ticks);
        if self.pending != PendingOperation::Tick {
            self.pending = PendingOperation::TickDue;
        }
        self.attempt(bodies, |level| {
            if level.pending != PendingOperation::Tick {
                level.begin_tick(bodies, now, is_scan);
            }
            let view = view!(level, bodies);
            if is_scan {
                level.scan.resume(
                    view,
                    &|mob| level.minds.targets_of(mob),
                    &mut level.workers,
                    &mut level.needs,
                    &mut level.counters,
                );
            }
            level.touches.resume(view, &mut level.needs);
            level.sounds.resume_delivery(view, &mut level.needs);
            if level.needs.is_empty() {
                level.finish_tick(bodies, is_scan);
            }
            Ok(Some(is_scan))
        })
    }

    fn begin_tick(&mut self, bodies: &[Body], now: u32, is_scan: bool) {
        (self.pending, self.now) = (PendingOperation::Tick, now.into());
        self.mirror.advance(self.now);
        self.sounds.begin_delivery(view!(self, bodies));
        if is_scan {
            self.index.shrink_max_ranges();
            self.scan.begin_periodic(view!(self, bodies));
        }
        self.touches.begin(view!(self, bodies), is_scan);
    }

    fn finish_tick(&mut self, bodies: &[Body], is_scan: bool) {
        let view = view!(self, bodies);
        self.percepts.clear();
        self.minds.sweep_vacated(view.entities);
        if is_scan {
            self.scans += 1;
            let spotted = |(observer, target)| Percept::Spotted { observer, target };
            self.percepts.extend(self.scan.pairs().map(spotted));
            self.minds.apply_scan(view, self.scan.by_observer());
        }
        self.minds.hear(view, self.sounds.settle_delivery(view));
        self.sounds.finish_delivery(view, &mut self.percepts);
        self.minds.feel(view, &self.touches);
        self.minds.forget_expired(view);
        self.minds.take_changes(view.entities, &mut self.percepts);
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
            let mut checker = SightChecker::new(view);
            let verdict = checker.check(
                view.entities.require(observer)?,
                view.entities.require(target)?,
            );
            level.counters += checker.counters;
            Ok(verdict
                .map(|clarity| clarity.is_some())
                .map_err(|need| level.needs.push(need))
                .ok())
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
            let report = SightChecker::explain(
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
                level.viewer_scan.begin_for_viewer(view, observer);
            }
            level.viewer_scan.resume(
                view,
                &|mob| level.minds.targets_of(mob),
                &mut level.workers,
                &mut level.needs,
                &mut level.counters,
            );
            let sightings = level.viewer_scan.by_observer().flatten();
            let mut targets: Vec<_> = sightings.map(|seen| seen.target).collect();
            targets.sort_unstable();
            Ok(Some(targets))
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
            Ok(Some(level.sounds.explain_recent(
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
    ) -> Result<Poll<SoundReport>, Error> {
        self.attempt(bodies, |level| {
            let view = view!(level, bodies);
            level.sounds.explain_trial(
                view,
                view.entities.require(listener)?,
                sound,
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
    ) -> Result<Poll<Option<crate::Obstacle>>, Error> {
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

    /// What a mob knows, the most pressing target first.
    pub fn recall(&self, observer: Slot) -> Vec<Memory> {
        self.minds.recall(observer, self.now)
    }

    pub fn traits<'a>(
        &'a self,
        bodies: &'a [Body],
        slot: Slot,
    ) -> Result<&'a crate::Traits, Error> {
        Ok(self.index.entities(bodies).require(slot)?.traits)
    }
}
