//! Checks many pairs at once. A scan that lacks something keeps its open pairs and resumes with those.

use std::time::{Duration, Instant};

use super::box_trees::BoxTrees;
use super::checks::ScanCounters;
use super::job::{Job, ScanBuffers, ScanScope, Sighting};
use super::selection::Selection;
use crate::base::{RadixSort, Slot};
use crate::senses::phases::Round;
use crate::view::LevelView;

/// With fewer pairs than this, waking a worker costs more than it saves.
const PAIRS_WORTH_SHARING: usize = 1200;
const SLOTS_PER_JOB: Slot = 128;

/// Jobs are kept between scans for their buffers.
#[derive(Default)]
pub(crate) struct Scan {
    jobs: Vec<Job>,
    /// The size of the last scan stands in for that of the next.
    expected_pairs: usize,
    selection: Selection,
    box_trees: BoxTrees,
    buffers: ScanBuffers,
    /// Targets, each with an observer.
    players_seen: Vec<(Slot, Slot)>,
    sorter: RadixSort,
    pub elapsed: Duration,
}

impl Scan {
    fn begin(&mut self, view: LevelView, scopes: impl Iterator<Item = ScanScope>) {
        let mut active = 0;
        for scope in scopes {
            if self.jobs.len() == active {
                self.jobs.push(Job::default());
            }
            self.jobs[active].begin(scope);
            active += 1;
        }
        self.jobs.truncate(active);
        if active > 0 {
            self.box_trees = BoxTrees::new(&view.config.entity_occlusion, view.entities);
        }
    }

    pub fn begin_periodic(&mut self, view: LevelView) {
        let ticks_per_scan = u64::from(view.config.performance.vision_scan_rate_ticks.max(1));
        self.selection
            .rebuild(view.entities, view.now / ticks_per_scan);
        let end = if self.selection.is_empty() {
            0
        } else {
            view.entities.slot_count()
        };
        let firsts = (0..end).step_by(SLOTS_PER_JOB as usize);
        let scopes = firsts.map(|first| ScanScope::Mobs(first..end.min(first + SLOTS_PER_JOB)));
        self.begin(view, scopes);
    }

    pub fn begin_for_viewer(&mut self, view: LevelView, observer: Slot) {
        self.begin(view, std::iter::once(ScanScope::Viewer(observer)));
    }

    /// The scan is complete when this adds nothing to `needs`.
    pub fn resume(
        &mut self,
        view: LevelView,
        Round {
            minds,
            workers,
            needs,
        }: &mut Round,
        counters: &mut ScanCounters,
    ) {
        let started = Instant::now();
        let minds = &**minds;
        let is_first_round = self.jobs.first().is_some_and(Job::is_unstarted);
        let open = if is_first_round {
            self.expected_pairs
        } else {
            self.jobs.iter().map(|job| job.open.len()).sum()
        };
        let run = |job: &mut Job, buffers: &mut ScanBuffers| {
            job.run(view, &self.selection, &self.box_trees, minds, buffers)
        };
        if open >= PAIRS_WORTH_SHARING && self.jobs.len() > 1 {
            workers.share(&mut self.jobs, &mut self.buffers, run);
        } else {
            let jobs = self.jobs.iter_mut();
            jobs.for_each(|job| run(job, &mut self.buffers));
        }
        self.expected_pairs = 0;
        for job in &mut self.jobs {
            needs.append(&mut job.needs);
            *counters += std::mem::take(&mut job.counters);
            self.expected_pairs += job.pair_count;
        }
        self.elapsed += started.elapsed();
    }

    /// The sightings of each observer in turn, whichever thread found them.
    pub fn by_observer(&self) -> impl Iterator<Item = &[Sighting]> + Clone {
        let jobs = self.jobs.iter();
        jobs.flat_map(|job| job.sightings.chunk_by(|a, b| a.observer == b.observer))
    }

    /// Observers with their targets, in the order of events: by player, and then by observer.
    pub fn pairs(&mut self) -> impl Iterator<Item = (Slot, Slot)> {
        let all = self.jobs.iter().flat_map(|job| &job.sightings);
        let of_players = all.clone().filter(|seen| seen.is_of_player);
        self.players_seen.clear();
        self.players_seen
            .extend(of_players.map(|seen| (seen.target, seen.observer)));
        self.sorter.sort(&mut self.players_seen);
        let of_players = self.players_seen.iter();
        let of_others = all.filter(|seen| !seen.is_of_player);
        of_players
            .map(|&(target, observer)| (observer, target))
            .chain(of_others.map(|seen| (seen.observer, seen.target)))
    }
}
