//! One thread's share of a scan at a time: the pairs round one entity.

use super::checks::Glance;
use super::facing::may_face;
use super::outlines::Outlines;
use super::{Looker, Scene, Tally};
use crate::entity::{Member, Nearby};
use crate::limits::MAX_WATCHED_MOBS;
use crate::sift::sift;
use crate::{Line, NO_SLOT, Need, Segment, Slot, flags};

const PAIRS_WORTH_OUTLINES: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sighting {
    pub observer: Slot,
    pub target: Slot,
    pub clarity: f64,
}

#[derive(Clone, Copy)]
pub(super) enum Subject {
    /// Every mob that may see this player.
    Player(Slot),
    /// The nearest non-players that this mob watches.
    Watcher { slot: Slot, quota: usize },
    /// Everything that this entity may see.
    Viewer(Slot),
}

/// One thread's buffers.
#[derive(Default)]
pub(super) struct Desk {
    nearby: Nearby,
    pub outlines: Outlines,
    /// Sightings that hold if their lines are clear.
    hopes: Vec<Sighting>,
    segments: Vec<Segment>,
    lines: Vec<Line>,
}

/// Aligned so that no two threads write to one pair of cache lines.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Job {
    /// Taken once its pairs have been gathered.
    subject: Option<Subject>,
    pub open: Vec<(Slot, Slot)>,
    pub pair_count: usize,
    pub sightings: Vec<Sighting>,
    pub needs: Vec<Need>,
    pub tally: Tally,
}

impl Job {
    pub fn begin(&mut self, subject: Subject) {
        self.subject = Some(subject);
        self.open.clear();
        self.sightings.clear();
    }

    pub fn is_fresh(&self) -> bool {
        self.subject.is_some()
    }

    pub fn run(&mut self, scene: Scene, desk: &mut Desk) {
        if let Some(subject) = self.subject.take() {
            self.gather(scene, subject, &mut desk.nearby);
            self.pair_count = self.open.len();
        }
        let mut looker = Looker::new(scene);
        looker.outlines = (self.open.len() >= PAIRS_WORTH_OUTLINES).then_some(&mut desk.outlines);
        let members =
            |observer, target| scene.crowd.member(observer).zip(scene.crowd.member(target));

        desk.hopes.clear();
        desk.segments.clear();
        self.open.retain(|&(observer, target)| {
            let Some((observing, observed)) = members(observer, target) else {
                return false;
            };
            let sighting = |clarity| Sighting {
                observer,
                target,
                clarity,
            };
            match looker.glance(observing, observed) {
                Ok(Glance::Settled(clarity)) => self.sightings.extend(clarity.map(sighting)),
                Ok(Glance::Along(line, clarity)) => {
                    desk.hopes.push(sighting(clarity));
                    desk.segments.push(line);
                }
                Err(need) => {
                    self.needs.push(need);
                    return true;
                }
            }
            false
        });

        looker.mirrored_lines(&desk.segments, &mut desk.lines);
        for ((&hope, segment), &line) in desk.hopes.iter().zip(&desk.segments).zip(&desk.lines) {
            let Some((observer, target)) = members(hope.observer, hope.target) else {
                continue;
            };
            match looker.finish_line(observer, target, segment, Some(line)) {
                Ok(is_clear) => self.sightings.extend(is_clear.then_some(hope)),
                Err(need) => {
                    self.needs.push(need);
                    self.open.push((hope.observer, hope.target));
                }
            }
        }
        self.tally += looker.tally;
        self.sightings
            .sort_unstable_by_key(|sighting| (sighting.observer, sighting.target));
    }

    fn gather(&mut self, scene: Scene, subject: Subject, nearby: &mut Nearby) {
        let (Subject::Player(slot) | Subject::Watcher { slot, .. } | Subject::Viewer(slot)) =
            subject;
        let Some(member) = scene.crowd.member(slot) else {
            return;
        };
        let graded = &scene.config.graded_sight;
        let arms_reach = if graded.enabled {
            graded.arms_reach
        } else {
            0.0
        };
        let reach = |observer: Member| observer.traits.sight_range(observer.body).max(arms_reach);
        let centre = member.body.position();
        match subject {
            Subject::Player(_) => {
                let radius = scene.crowd.longest_sight().max(arms_reach);
                let around = scene.crowd.slots_near(centre, radius, nearby);
                self.open.extend(around.iter().map(|&mob| (mob, slot)));
                let is_within = |mob: Member, range: f64| {
                    mob.body.position().distance_squared(centre) <= (range + 0.01).powi(2)
                };
                sift(&mut self.open, |&mut (mob, _)| {
                    scene.crowd.member(mob).is_some_and(|mob| {
                        is_within(mob, reach(mob))
                            & (mob.perceives() && mob.watches(member.body.kind))
                    })
                });
                let eyes = member.body.eyes();
                sift(&mut self.open, |&mut (mob, _)| {
                    scene.crowd.member(mob).is_some_and(|mob| {
                        is_within(mob, arms_reach)
                            | may_face(mob.body, eyes, mob.traits.least_cosine)
                    })
                });
            }
            Subject::Viewer(_) => {
                let targets = scene.crowd.near(centre, reach(member), nearby);
                self.open.extend(targets.map(|target| (slot, target.slot)));
            }
            Subject::Watcher { quota, .. } => {
                let mut looker = Looker::new(scene);
                // Sorted by distance. In a crowd, most are too far to need a look at the cones.
                let nearest = &mut [(f64::INFINITY, NO_SLOT); MAX_WATCHED_MOBS][..quota];
                for target in scene.crowd.near(centre, reach(member), nearby) {
                    let candidate = (target.body.position().distance_squared(centre), target.slot);
                    if candidate < nearest[quota - 1]
                        && target.slot != slot
                        && !target.body.has(flags::PLAYER | flags::UNREAL)
                        && member.watches(target.body.kind)
                        && (candidate.0.sqrt() <= arms_reach
                            || looker.within_cones(member, target).is_some())
                    {
                        let place = nearest.partition_point(|other| *other < candidate);
                        nearest[place..].rotate_right(1);
                        nearest[place] = candidate;
                    }
                }
                let found = nearest.iter().filter(|(_, target)| *target != NO_SLOT);
                self.open.extend(found.map(|&(_, target)| (slot, target)));
            }
        }
    }
}
