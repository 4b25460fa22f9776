//! Sight's part in a tick, and its queries.

use std::time::Duration;

use super::SightReport;
use super::checks::{ScanCounters, SightChecker};
use super::job::Sighting;
use super::scan::Scan;
use crate::base::{Need, Slot};
use crate::entity::EntityRef;
use crate::mind::{Gain, Minds, Sense, Stimulus};
use crate::senses::percept::Percept;
use crate::senses::phases::{Round, SenseSystem};
use crate::view::LevelView;

#[derive(Default)]
pub(crate) struct Sight {
    scan: Scan,
    viewer_scan: Scan,
    counters: ScanCounters,
    pub scans: u64,
}

impl SenseSystem for Sight {
    fn begin(&mut self, view: LevelView) {
        if view.is_scan() {
            self.scan.begin_periodic(view);
        }
    }

    fn resume(&mut self, view: LevelView, round: &mut Round) {
        if view.is_scan() {
            self.scan.resume(view, round, &mut self.counters);
        }
    }

    fn finish(&mut self, view: LevelView, minds: &mut Minds, percepts: &mut Vec<Percept>) {
        if !view.is_scan() {
            return;
        }
        self.scans += 1;
        let spotted = |(observer, target)| Percept::Spotted { observer, target };
        percepts.extend(self.scan.pairs().map(spotted));

        let body = |seen: &Sighting| &view.entities.bodies[seen.target as usize];
        let by_observer = self
            .scan
            .by_observer()
            .filter(|_| view.config.awareness.enabled);
        minds.preload(
            by_observer
                .clone()
                .flatten()
                .map(|seen| (seen.observer, body(seen).uuid)),
        );
        for sightings in by_observer {
            let stimuli = sightings.iter().map(|seen| {
                let gain = Gain::Sustained {
                    clarity: seen.clarity,
                };
                Stimulus::of(seen.target, body(seen), Sense::Sight, gain)
            });
            if let Some(observer) = view.entities.get(sightings[0].observer) {
                minds.perceive(observer, view.now, stimuli);
            }
        }
        minds.finish_scan(view);
    }

    fn next_due_tick(&self, view: LevelView) -> u64 {
        (view.now + 1)
            .next_multiple_of(view.config.performance.vision_scan_rate_ticks.max(1).into())
    }
}

impl Sight {
    /// `None` when the target is hidden, else how clearly it shows.
    #[inline]
    pub fn check(
        &mut self,
        view: LevelView,
        observer: EntityRef,
        target: EntityRef,
    ) -> Result<Option<f64>, Need> {
        let mut checker = SightChecker::new(view);
        let verdict = checker.check(observer, target);
        self.counters += checker.counters;
        verdict
    }

    pub fn explain(
        view: LevelView,
        observer: EntityRef,
        target: EntityRef,
    ) -> Result<SightReport, Need> {
        SightChecker::explain(view, observer, target)
    }

    pub fn begin_visible_targets(&mut self, view: LevelView, observer: Slot) {
        self.viewer_scan.begin_for_viewer(view, observer);
    }

    /// The list is complete when the round has no needs.
    pub fn resume_visible_targets(&mut self, view: LevelView, round: &mut Round) -> Vec<Slot> {
        self.viewer_scan.resume(view, round, &mut self.counters);
        self.viewer_scan.pairs().map(|(_, target)| target).collect()
    }

    pub fn rays(&self) -> u64 {
        self.counters.rays
    }

    pub fn scan_time(&self) -> Duration {
        self.scan.elapsed
    }
}
