//! Which targets a mob checks in a scan. Nothing beyond its own reach has a say in that.

use std::cell::OnceCell;

use glam::DVec3;

use super::graded::{PLAYER_WIDTH, ROUNDING, arms_reach};
use super::modifiers::longest_range;
use crate::base::limits::{MAX_CHECKS_PER_BLOCK, MAX_CHECKS_PER_MOB, MIN_CHECKS_PER_MOB};
use crate::base::{Aabb, Slot, cell_of};
use crate::entity::{
    Candidates, Entities, EntityRef, Occupancy, Order, Rank, Reach, Target, TargetIndex,
    view_vector,
};
use crate::mind::Minds;
use crate::view::LevelView;

/// More than rounding can part these quick tests from the exact checks.
const SLACK: f64 = 1e-9;
/// The length of the game's view vector is 1 only to about four digits.
const COSINE_SLACK: f64 = 1e-3;

/// Holds every target that the observer could see if nothing hid it, and few more.
struct SightReach<'a> {
    observer: EntityRef<'a>,
    /// For plain targets, and for conspicuous ones.
    ranges: [f64; 2],
    /// Between two boxes; `None` without graded sight.
    arms_gap: Option<f64>,
    /// Most mobs have nobody in range.
    facing: OnceCell<DVec3>,
}

impl<'a> SightReach<'a> {
    #[inline]
    fn new(view: LevelView, observer: EntityRef<'a>) -> Self {
        let range = |conspicuous| longest_range(observer, conspicuous) + SLACK;
        let gap = arms_reach(view.config).map(|reach| (reach + ROUNDING - PLAYER_WIDTH).max(0.0));
        Self {
            observer,
            ranges: [range(false), range(true)],
            arms_gap: gap.map(|gap| gap + SLACK),
            facing: OnceCell::new(),
        }
    }

    #[inline]
    fn is_at_arms_length(&self, bounds: &Aabb) -> bool {
        self.arms_gap
            .is_some_and(|gap| self.observer.body.bounds().gap_squared(bounds) <= gap * gap)
    }

    #[inline]
    fn faces(&self, point: DVec3) -> bool {
        let EntityRef { body, traits, .. } = self.observer;
        let facing = self
            .facing
            .get_or_init(|| view_vector(body.yaw, body.pitch));
        let way = point - body.eyes();
        facing.dot(way) >= (traits.least_cosine - COSINE_SLACK) * way.length()
    }
}

impl Reach for SightReach<'_> {
    #[inline]
    fn extent(&self, for_conspicuous: bool) -> Aabb {
        let body = self.observer.body;
        let in_range =
            Aabb::at(body.position()).inflated(self.ranges[usize::from(for_conspicuous)]);
        (self.arms_gap).map_or(in_range, |gap| {
            body.bounds().inflated(gap).joined(&in_range)
        })
    }

    #[inline]
    fn may_contain(&self, feet: &Aabb, boxes: &Aabb) -> bool {
        feet.distance_squared(self.observer.body.position()) <= self.ranges[0].powi(2)
            || self.is_at_arms_length(boxes)
    }

    #[inline]
    fn may_contain_conspicuous(&self, feet: &Aabb) -> bool {
        feet.distance_squared(self.observer.body.position()) <= self.ranges[1].powi(2)
    }

    #[inline]
    fn contains(&self, target: &Target) -> bool {
        let feet = self.observer.body.position();
        let range_squared = self.ranges[usize::from(target.is_conspicuous)].powi(2);
        (target.feet.distance_squared(feet) <= range_squared && self.faces(target.eyes))
            || self.is_at_arms_length(&target.bounds)
    }
}

/// One thread's buffers.
#[derive(Default)]
pub(super) struct SelectionBuffers {
    slots: Vec<Slot>,
    ranked: Vec<(Rank, Slot)>,
}

/// Valid for one scan.
#[derive(Default)]
pub(super) struct Selection {
    targets: TargetIndex,
    pub occupancy: Occupancy,
}

impl Selection {
    pub fn rebuild(&mut self, entities: Entities, scan_number: u64) {
        self.targets
            .rebuild(entities, entities.watchers(), scan_number);
        self.occupancy = Occupancy::default();
    }

    pub fn is_empty(&self) -> bool {
        self.targets.is_empty()
    }

    /// Players and other targets have a limit each, so that no herd can keep a player waiting.
    #[inline]
    pub fn each_target(
        &self,
        view: LevelView,
        observer: EntityRef,
        minds: &Minds,
        buffers: &mut SelectionBuffers,
        mut visit: impl FnMut(Slot),
    ) {
        let reach = SightReach::new(view, observer);
        for players in [true, false] {
            let candidates = self.targets.candidates(observer, players, &reach);
            if !candidates.all(MIN_CHECKS_PER_MOB, &mut buffers.slots) {
                self.choose_within_limit(view.entities, observer, &candidates, minds, buffers);
            }
            buffers.slots.iter().copied().for_each(&mut visit);
        }
    }

    /// Past the limit, half of it goes to the nearest and half to the rest in turn. What the mob
    /// remembers is checked as well, so no memory ever goes by a check that was left out.
    fn choose_within_limit(
        &self,
        entities: Entities,
        observer: EntityRef,
        candidates: &Candidates<SightReach>,
        minds: &Minds,
        SelectionBuffers { slots, ranked }: &mut SelectionBuffers,
    ) {
        let (limit, feet) = (self.limit(entities, observer), observer.body.position());
        if limit > MIN_CHECKS_PER_MOB && candidates.all(limit, slots) {
            return;
        }
        slots.clear();
        candidates.best(Order::Nearest, limit / 2, |_| true, ranked);
        slots.extend(ranked.iter().map(|&(_, slot)| slot));
        let last_near = ranked.iter().map(|&(rank, _)| rank).max();
        let is_further = |target: &Target| Some(Order::Nearest.rank(target, feet)) > last_near;
        candidates.best(Order::Turn, limit - limit / 2, is_further, ranked);
        slots.extend(ranked.iter().map(|&(_, slot)| slot));
        let known = minds.targets_of(observer.slot).into_iter();
        slots.extend(known.filter_map(|uuid| candidates.find(entities, uuid)));
        slots.sort_unstable();
        slots.dedup();
    }

    /// Mobs that stand in one block share its checks, which bounds the cost of a pile by its size
    /// on the ground.
    fn limit(&self, entities: Entities, observer: EntityRef) -> usize {
        let sharers = self
            .occupancy
            .at(entities, cell_of(observer.body.position()))
            .max(1);
        (MAX_CHECKS_PER_BLOCK / sharers).clamp(MIN_CHECKS_PER_MOB, MAX_CHECKS_PER_MOB)
    }
}
