//! Who feels whom.

use super::percept::Percept;
use super::phases::{Round, SenseSystem};
use crate::base::limits::MAX_MEMORIES_PER_MOB;
use crate::base::{Aabb, Segment, Slot, set_bits};
use crate::entity::{Entities, EntityRef, Order, Rank, Reach, Target, TargetIndex, flags};
use crate::mind::{Gain, Minds, Sense, Stimulus};
use crate::view::LevelView;

/// Boxes that the game has pushed apart still count as touching.
const MARGIN: f64 = 0.1;
/// How deep in each box the line between them ends, so that it starts in no wall's face.
const DEPTH: f64 = 0.05;

struct TouchReach<'a> {
    entities: Entities<'a>,
    mob: Slot,
    bounds: Aabb,
}

impl Reach for TouchReach<'_> {
    #[inline]
    fn extent(&self, _: bool) -> Aabb {
        self.bounds
    }

    #[inline]
    fn may_contain(&self, _: &Aabb, boxes: &Aabb) -> bool {
        self.bounds.intersects(boxes)
    }

    #[inline]
    fn contains(&self, target: &Target) -> bool {
        self.bounds.intersects(&target.bounds)
            && !self.entities.ride_together(self.mob, target.slot)
    }
}

/// From just inside one box to just inside the other, where they meet.
fn line_between(a: &Aabb, b: &Aabb) -> Segment {
    let contact = (a.min.max(b.min) + a.max.min(b.max)) * 0.5;
    let inside = |bounds: &Aabb| {
        let depth = ((bounds.max - bounds.min) * 0.5).min(glam::DVec3::splat(DEPTH));
        contact.max(bounds.min + depth).min(bounds.max - depth)
    };
    Segment::new(inside(a), inside(b))
}

fn is_in_use(view: LevelView) -> bool {
    view.config.awareness.enabled && view.entities.anyone_feels_touch()
}

/// One tick's contacts, as observers with their targets.
#[derive(Default)]
pub(crate) struct Touch {
    targets: TargetIndex,
    /// A bit for each slot.
    mobs: Vec<u64>,
    nearest: Vec<(Rank, Slot)>,
    /// A block may lie between these.
    open: Vec<(Slot, Slot)>,
    felt: Vec<(Slot, Slot)>,
}

impl Touch {
    /// A mind has no room for more than the nearest.
    fn gather(&mut self, entities: Entities, mob: EntityRef) {
        let reach = TouchReach {
            entities,
            mob: mob.slot,
            bounds: mob.body.bounds().inflated(MARGIN),
        };
        for players in [true, false] {
            let (candidates, found) = (
                self.targets.candidates(mob, players, &reach),
                &mut self.nearest,
            );
            candidates.best(Order::Nearest, MAX_MEMORIES_PER_MOB, |_| true, found);
            // Sorting a few at a time leaves little to do for the whole list.
            found.sort_unstable_by_key(|&(_, target)| target);
            self.open
                .extend(found.iter().map(|&(_, target)| (mob.slot, target)));
        }
    }
}

impl SenseSystem for Touch {
    /// Players are felt on every tick. Other targets are far more, and are felt on scans.
    fn begin(&mut self, view: LevelView) {
        let entities = view.entities;
        self.open.clear();
        self.felt.clear();
        if !is_in_use(view) {
            return;
        }
        let watchers = || entities.watchers().take_while(|_| view.is_scan());
        self.mobs.clear();
        self.mobs
            .resize(entities.slot_count().div_ceil(u64::BITS) as usize, 0);
        let mut mark =
            |slot: Slot| self.mobs[(slot / u64::BITS) as usize] |= 1 << (slot % u64::BITS);
        let body = |slot: Slot| &entities.bodies[slot as usize];
        let players = entities
            .players()
            .map(|slot| body(slot).bounds().inflated(MARGIN));
        entities.each_around(players, |slot| {
            if body(slot).has(flags::MOB) {
                mark(slot);
            }
        });
        watchers().for_each(mark);
        if self.mobs.iter().all(|&word| word == 0) {
            return;
        }
        self.targets.rebuild(entities, watchers(), 0);
        for index in 0..self.mobs.len() {
            for bit in set_bits(self.mobs[index]) {
                let mob = entities.get(index as Slot * u64::BITS + bit as Slot);
                if let Some(mob) = mob.filter(|mob| mob.perceives() && mob.traits.touch) {
                    self.gather(entities, mob);
                }
            }
        }
    }

    fn resume(&mut self, view: LevelView, round: &mut Round) {
        let bounds = |slot: Slot| view.entities.bodies[slot as usize].bounds();
        self.open.retain(|&(mob, target)| {
            let line = line_between(&bounds(mob), &bounds(target));
            match view.terrain.first_obstacle(&line, mob, None) {
                Ok(None) => self.felt.push((mob, target)),
                Ok(Some(_)) => {}
                Err(need) => {
                    round.needs.push(need);
                    return true;
                }
            }
            false
        });
        self.felt.sort_unstable();
    }

    fn next_due_tick(&self, view: LevelView) -> u64 {
        match is_in_use(view) && view.entities.players().next().is_some() {
            true => 0,
            false => u64::MAX,
        }
    }

    fn finish(&mut self, view: LevelView, minds: &mut Minds, _: &mut Vec<Percept>) {
        let gain = Gain::Once {
            amount: view.config.awareness.touch_gain,
            ceiling: 1.0,
        };
        for contacts in self.felt.chunk_by(|a, b| a.0 == b.0) {
            let stimuli = contacts.iter().map(|&(_, target)| {
                Stimulus::of(
                    target,
                    &view.entities.bodies[target as usize],
                    Sense::Touch,
                    gain,
                )
            });
            if let Some(observer) = view.entities.get(contacts[0].0) {
                minds.perceive(observer, view.now, stimuli);
            }
        }
    }
}
