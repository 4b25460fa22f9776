//! Checks many pairs at once. A scan that lacks something keeps its open pairs and resumes with those.

use std::time::{Duration, Instant};

use super::job::{Desk, Job, Sighting, Subject};
use super::{Huddles, Scene, Tally};
use crate::entity::Crowd;
use crate::limits::{MAX_PACKED_CANDIDATES_PER_SCAN, MAX_WATCHED_MOBS};
use crate::workers::Workers;
use crate::{Need, Slot};

/// With fewer pairs than this, waking a worker costs more than it saves.
const PAIRS_WORTH_SHARING: usize = 1200;

/// Watchers that would search packed columns take turns, in as few groups as fit the limit.
fn thin_near_packed_columns(crowd: Crowd, watchers: &mut Vec<Slot>, scan_number: usize) {
    let cost = |&slot: &Slot| {
        crowd.member(slot).map_or(0, |mob| {
            crowd.packed_near(mob.body.position(), mob.traits.sight_range(mob.body))
        })
    };
    let costs: Vec<_> = watchers.iter().map(cost).collect();
    let groups = costs
        .iter()
        .sum::<usize>()
        .div_ceil(MAX_PACKED_CANDIDATES_PER_SCAN);
    let (mut costs, mut spent) = (costs.into_iter(), 0);
    watchers.retain(|_| {
        let (cost, group) = (
            costs.next().unwrap_or(0),
            spent / MAX_PACKED_CANDIDATES_PER_SCAN,
        );
        spent += cost;
        cost == 0 || group == scan_number % groups
    });
}

/// Jobs are kept between scans for their buffers.
#[derive(Default)]
pub(crate) struct Scan {
    jobs: Vec<Job>,
    /// The size of the last scan stands in for that of the next.
    expected_pairs: usize,
    huddles: Huddles,
    desk: Desk,
    pub spent: Duration,
}

impl Scan {
    fn begin(&mut self, subjects: impl Iterator<Item = Subject>) {
        let mut active = 0;
        for subject in subjects {
            if self.jobs.len() == active {
                self.jobs.push(Job::default());
            }
            self.jobs[active].begin(subject);
            active += 1;
        }
        self.jobs.truncate(active);
    }

    pub fn begin_periodic(&mut self, scene: Scene) {
        let crowd = scene.crowd;
        let budget = scene.config.performance.max_mob_pairs_per_scan as usize;
        let watcher_count = crowd.watchers().len().max(1);
        let quota = (budget / watcher_count).clamp(1, MAX_WATCHED_MOBS);
        // With more watchers than pairs to spend, they take turns.
        let scan_number =
            scene.now / u64::from(scene.config.performance.vision_scan_rate_ticks.max(1));
        let first = (scan_number as usize).wrapping_mul(budget) % watcher_count;
        let watchers = crowd.watchers().enumerate().filter(|&(index, slot)| {
            (index + watcher_count - first) % watcher_count < budget
                && crowd
                    .member(slot)
                    .is_some_and(|mob| mob.perceives() && mob.traits.sight)
        });
        let mut watchers: Vec<_> = watchers.map(|(_, slot)| slot).collect();
        if crowd.packed_columns().next().is_some() {
            thin_near_packed_columns(crowd, &mut watchers, scan_number as usize);
        }
        let watchers = watchers
            .into_iter()
            .map(|slot| Subject::Watcher { slot, quota });
        self.begin(crowd.players().map(Subject::Player).chain(watchers));
        if !self.jobs.is_empty() {
            self.huddles = Huddles::new(&scene.config.entity_occlusion, crowd);
        }
    }

    pub fn begin_for_viewer(&mut self, scene: Scene, observer: Slot) {
        self.huddles = Huddles::new(&scene.config.entity_occlusion, scene.crowd);
        self.begin(std::iter::once(Subject::Viewer(observer)));
    }

    /// The scan is complete when this adds nothing to `needs`.
    pub fn resume(
        &mut self,
        scene: Scene,
        workers: &mut Workers,
        needs: &mut Vec<Need>,
        tally: &mut Tally,
    ) {
        let started = Instant::now();
        let scene = Scene {
            huddles: Some(&self.huddles),
            ..scene
        };
        self.desk.outlines.clear();
        let is_first_round = self.jobs.first().is_some_and(Job::is_fresh);
        let open = if is_first_round {
            self.expected_pairs
        } else {
            self.jobs.iter().map(|job| job.open.len()).sum()
        };
        if open >= PAIRS_WORTH_SHARING && self.jobs.len() > 1 {
            workers.share(&mut self.jobs, &mut self.desk, |job, desk| {
                job.run(scene, desk)
            });
        } else {
            self.jobs
                .iter_mut()
                .for_each(|job| job.run(scene, &mut self.desk));
        }
        self.expected_pairs = 0;
        for job in &mut self.jobs {
            needs.append(&mut job.needs);
            *tally += std::mem::take(&mut job.tally);
            self.expected_pairs += job.pair_count;
        }
        self.spent += started.elapsed();
    }

    /// By player and then by watcher, whichever thread found them.
    pub fn sightings(&self) -> impl Iterator<Item = &Sighting> + Clone {
        self.jobs.iter().flat_map(|job| &job.sightings)
    }
}
