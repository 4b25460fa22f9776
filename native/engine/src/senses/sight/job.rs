//! One thread's share of a scan at a time: the pairs of some observers.

use std::ops::Range;

use super::box_trees::BoxTrees;
use super::checks::{Precheck, ScanCounters, SightChecker, VANILLA_SIGHT_RANGE};
use super::graded::{BodyView, arms_reach};
use super::modifiers::longest_range;
use super::selection::{Selection, SelectionBuffers};
use crate::base::{Need, Segment, Slot};
use crate::entity::{EntityRef, Nearby, flags};
use crate::mind::Minds;
use crate::ray::Line;
use crate::view::LevelView;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Sighting {
    pub observer: Slot,
    pub target: Slot,
    pub is_of_player: bool,
    pub clarity: f64,
}

pub(super) enum ScanScope {
    /// What the mobs in these slots watch.
    Mobs(Range<Slot>),
    /// Everything that this entity may see.
    Viewer(Slot),
}

pub(super) struct OpenPair {
    observer: Slot,
    target: Slot,
    /// Kept while the pair waits for the visibility percent.
    body_view: Option<BodyView>,
}

impl OpenPair {
    fn new(observer: Slot, target: Slot) -> Self {
        Self {
            observer,
            target,
            body_view: None,
        }
    }
}

/// One thread's buffers.
#[derive(Default)]
pub(super) struct ScanBuffers {
    selection: SelectionBuffers,
    /// They hold if their lines are clear.
    pending_sightings: Vec<Sighting>,
    segments: Vec<Segment>,
    lines: Vec<Line>,
}

/// Aligned so that no two threads write to one pair of cache lines.
#[derive(Default)]
#[repr(align(128))]
pub(super) struct Job {
    /// Taken once its pairs have been gathered.
    scope: Option<ScanScope>,
    pub open: Vec<OpenPair>,
    pub pair_count: usize,
    /// By observer, and for each its players first.
    pub sightings: Vec<Sighting>,
    pub needs: Vec<Need>,
    pub counters: ScanCounters,
}

fn add_need(needs: &mut Vec<Need>, need: Need) {
    // An observer's lines mostly lack the same section.
    if needs.last() != Some(&need) {
        needs.push(need);
    }
}

impl Job {
    pub fn begin(&mut self, scope: ScanScope) {
        self.scope = Some(scope);
        self.open.clear();
        self.sightings.clear();
    }

    pub fn is_unstarted(&self) -> bool {
        self.scope.is_some()
    }

    pub fn run(
        &mut self,
        view: LevelView,
        selection: &Selection,
        box_trees: &BoxTrees,
        minds: &Minds,
        buffers: &mut ScanBuffers,
    ) {
        if let Some(scope) = self.scope.take() {
            match scope {
                ScanScope::Mobs(slots) => {
                    let mobs = view.entities.placed(slots);
                    for mob in mobs.filter(|mob| mob.perceives() && mob.traits.sight) {
                        let add = |target| self.open.push(OpenPair::new(mob.slot, target));
                        selection.each_target(view, mob, minds, &mut buffers.selection, add);
                    }
                }
                ScanScope::Viewer(slot) => {
                    let targets = view
                        .entities
                        .get(slot)
                        .map(|viewer| bodies_in_range(view, viewer));
                    let targets = targets.into_iter().flatten();
                    self.open
                        .extend(targets.map(|target| OpenPair::new(slot, target)));
                }
            }
            self.pair_count = self.open.len();
        }
        if !self.open.is_empty() {
            self.check_open_pairs(view, selection, box_trees, buffers);
        }
    }

    fn check_open_pairs(
        &mut self,
        view: LevelView,
        selection: &Selection,
        box_trees: &BoxTrees,
        buffers: &mut ScanBuffers,
    ) {
        let ScanBuffers {
            pending_sightings,
            segments,
            lines,
            ..
        } = buffers;
        let mut checker = SightChecker::new(view);
        checker.occluders.occupancy = Some(&selection.occupancy);
        checker.occluders.box_trees = Some(box_trees);
        let pair_of = |observer, target| view.entities.get(observer).zip(view.entities.get(target));

        pending_sightings.clear();
        segments.clear();
        self.open.retain_mut(|pair| {
            let Some((observer, target)) = pair_of(pair.observer, pair.target) else {
                return false;
            };
            let sighting = |clarity| Sighting {
                observer: observer.slot,
                target: target.slot,
                is_of_player: target.body.has(flags::PLAYER),
                clarity,
            };
            match checker.precheck(observer, target, &mut pair.body_view) {
                Ok(Precheck::Settled(clarity)) => self.sightings.extend(clarity.map(sighting)),
                Ok(Precheck::Along(line, clarity)) => {
                    pending_sightings.push(sighting(clarity));
                    segments.push(line);
                }
                Err(need) => {
                    add_need(&mut self.needs, need);
                    return true;
                }
            }
            false
        });

        checker.mirrored_lines(segments, lines);
        for ((&pending, segment), &line) in pending_sightings.iter().zip(&*segments).zip(&*lines) {
            let Some((observer, target)) = pair_of(pending.observer, pending.target) else {
                continue;
            };
            match checker.finish_line(observer, target, segment, Some(line)) {
                Ok(is_clear) => self.sightings.extend(is_clear.then_some(pending)),
                Err(need) => {
                    add_need(&mut self.needs, need);
                    self.open.push(OpenPair::new(observer.slot, target.slot));
                }
            }
        }
        self.counters += checker.counters;
        self.sightings
            .sort_unstable_by_key(|seen| (seen.observer, !seen.is_of_player, seen.target));
    }
}

/// Every placed body that a viewer's sight may reach.
fn bodies_in_range(view: LevelView, viewer: EntityRef) -> Vec<Slot> {
    let range = if viewer.traits.bypass {
        // Its range is from eyes to eyes, and the search goes by feet.
        const TALLEST: f64 = 32.0;
        VANILLA_SIGHT_RANGE + TALLEST
    } else {
        longest_range(viewer, view.entities.anyone_is_conspicuous())
    };
    let (entities, mut nearby) = (view.entities, Nearby::default());
    let mut slots = entities
        .slots_near(viewer.body.position(), range, &mut nearby)
        .to_vec();
    if let Some(reach) = arms_reach(view.config) {
        let bounds = viewer.body.bounds().inflated(reach);
        entities.each_around(std::iter::once(bounds), |near| slots.push(near));
        slots.sort_unstable();
        slots.dedup();
    }
    slots
}
