//! Which slots are in the level, and the searches over them.

use std::collections::BTreeSet;
use std::ops::Range;

use glam::{DVec3, IVec2};

use super::footprint::Footprint;
use super::grid::{ColumnSlots, Grid};
use super::kinds::{Kind, Kinds};
use super::{Body, KindFacts, Nearby, Sphere, Traits, flags};
use crate::base::limits::MAX_RIDING_DEPTH;
use crate::base::{Aabb, Error, NO_SLOT, Segment, Slot};
use crate::config::Config;

/// What the level as a whole needs to know of one body.
#[derive(Clone, Copy, Default, PartialEq)]
struct SenseRanges {
    hearing: f64,
    touch: bool,
    is_conspicuous: bool,
}

impl SenseRanges {
    fn widened(self, other: Self) -> Self {
        Self {
            hearing: self.hearing.max(other.hearing),
            touch: self.touch | other.touch,
            is_conspicuous: self.is_conspicuous | other.is_conspicuous,
        }
    }
}

#[derive(Clone, Copy)]
struct Placement {
    footprint: Footprint,
    senses: SenseRanges,
    is_player: bool,
    is_watcher: bool,
}

pub(crate) struct EntityIndex {
    kinds: Kinds,
    grid: Grid,
    placements: Vec<Option<Placement>>,
    players: BTreeSet<Slot>,
    /// Mobs that watch more than players.
    watchers: BTreeSet<Slot>,
    /// No mob's senses reach further, which bounds every search. It may be too wide for a while.
    max_ranges: SenseRanges,
    max_ranges_may_shrink: bool,
    kinds_changed: bool,
}

impl EntityIndex {
    pub fn new() -> Self {
        Self {
            kinds: Kinds::new(),
            grid: Grid::default(),
            placements: Vec::new(),
            players: BTreeSet::new(),
            watchers: BTreeSet::new(),
            max_ranges: SenseRanges::default(),
            max_ranges_may_shrink: false,
            kinds_changed: false,
        }
    }

    pub fn define_kind(&mut self, id: u32, facts: KindFacts, config: &Config) -> Result<(), Error> {
        self.kinds_changed |= self.kinds.0.get(id).is_some();
        self.kinds.define(id, facts, config)
    }

    pub fn configure(&mut self, config: &Config) {
        self.kinds.configure(config);
        self.kinds_changed = true;
    }

    /// Adds a body, or takes note that it has moved or its slow values have changed.
    pub fn place(&mut self, bodies: &[Body], slot: Slot) -> Result<(), Error> {
        let EntityRef { body, traits, .. } = self.entities(bodies).require(slot)?;
        let perceives = body.has(flags::MOB) && !traits.bypass;
        let senses = SenseRanges {
            hearing: if perceives {
                traits.hearing_multiplier(body)
            } else {
                0.0
            },
            touch: perceives && traits.touch,
            is_conspicuous: body.has(flags::CONSPICUOUS),
        };
        let (is_player, is_watcher) = (body.has(flags::PLAYER), perceives && traits.watches_mobs);
        let footprint = Footprint::of(body);

        let index = slot as usize;
        if self.placements.len() <= index {
            self.placements.resize(index + 1, None);
        }
        let before = self.placements[index].replace(Placement {
            footprint,
            senses,
            is_player,
            is_watcher,
        });
        match before {
            Some(before) => self.grid.relocate(slot, before.footprint, footprint),
            None => self.grid.insert(slot, footprint),
        }
        self.max_ranges = self.max_ranges.widened(senses);
        self.max_ranges_may_shrink |= before.is_some_and(|before| before.senses != senses);
        let roles = (is_player, is_watcher);
        if before.is_some_and(|before| (before.is_player, before.is_watcher) == roles) {
            return Ok(());
        }
        for (set, belongs) in [
            (&mut self.players, is_player),
            (&mut self.watchers, is_watcher),
        ] {
            if belongs {
                set.insert(slot);
            } else {
                set.remove(&slot);
            }
        }
        Ok(())
    }

    /// [`Self::place`] for bodies that have only moved. Those that have left since are skipped.
    pub fn update_moved(&mut self, bodies: &[Body], slots: impl Iterator<Item = Slot>) {
        for slot in slots {
            if let Some(Some(placement)) = self.placements.get_mut(slot as usize)
                && let Some(body) = bodies.get(slot as usize)
            {
                let before = std::mem::replace(&mut placement.footprint, Footprint::of(body));
                self.grid.relocate(slot, before, placement.footprint);
            }
        }
    }

    pub fn remove(&mut self, slot: Slot) {
        if let Some(placement) = self
            .placements
            .get_mut(slot as usize)
            .and_then(Option::take)
        {
            self.grid.remove(slot, placement.footprint);
            self.players.remove(&slot);
            self.watchers.remove(&slot);
            self.max_ranges_may_shrink = true;
        }
    }

    /// Must come before any search: it checks that every placed slot is in the table.
    pub fn prepare(&mut self, bodies: &[Body]) -> Result<(), Error> {
        Error::check_below(
            "slot",
            self.placements.len() as u64,
            bodies.len() as u64 + 1,
        )?;
        if std::mem::take(&mut self.kinds_changed) {
            for slot in 0..self.placements.len() {
                if self.placements[slot].is_some() {
                    self.place(bodies, slot as Slot)?;
                }
            }
        }
        Ok(())
    }

    /// Whether [`Self::prepare`] has yet to apply new traits.
    pub fn has_stale_kinds(&self) -> bool {
        self.kinds_changed
    }

    /// Narrows the searches again after keen mobs have left.
    pub fn shrink_max_ranges(&mut self) {
        if std::mem::take(&mut self.max_ranges_may_shrink) {
            let all = self
                .placements
                .iter()
                .flatten()
                .map(|placement| placement.senses);
            self.max_ranges = all.fold(SenseRanges::default(), SenseRanges::widened);
        }
    }

    pub fn count(&self) -> usize {
        self.placements.iter().flatten().count()
    }

    pub fn entities<'a>(&'a self, bodies: &'a [Body]) -> Entities<'a> {
        Entities {
            index: self,
            bodies,
        }
    }
}

/// A body with its kind looked up.
#[derive(Clone, Copy)]
pub(crate) struct EntityRef<'a> {
    pub slot: Slot,
    pub body: &'a Body,
    pub traits: &'a Traits,
    kind: &'a Kind,
}

impl EntityRef<'_> {
    /// Whether it gets events and keeps memories.
    #[inline]
    pub fn perceives(&self) -> bool {
        self.body.has(flags::MOB) && !self.body.has(flags::DEAD) && !self.traits.bypass
    }

    /// Mobs walk to what they remember, so it has to be somewhere.
    #[inline]
    pub fn can_be_remembered(&self) -> bool {
        !self.body.has(flags::UNREAL) && self.body.position().is_finite()
    }

    #[inline]
    pub fn watches(&self, target_kind: u32) -> bool {
        self.kind.watches(target_kind)
    }
}

/// The index together with the host's table, for the length of one call.
#[derive(Clone, Copy)]
pub(crate) struct Entities<'a> {
    index: &'a EntityIndex,
    pub bodies: &'a [Body],
}

impl<'a> Entities<'a> {
    #[inline]
    pub fn get(&self, slot: Slot) -> Option<EntityRef<'a>> {
        let body = self.bodies.get(slot as usize)?;
        let kind = self.index.kinds.0.get(body.kind)?;
        Some(EntityRef {
            slot,
            body,
            traits: &kind.traits,
            kind,
        })
    }

    pub fn require(&self, slot: Slot) -> Result<EntityRef<'a>, Error> {
        self.get(slot)
            .ok_or_else(|| match self.bodies.get(slot as usize) {
                Some(body) => Error::Undefined {
                    what: "entity kind",
                    id: body.kind,
                },
                None => Error::Undefined {
                    what: "slot",
                    id: slot,
                },
            })
    }

    pub fn is_placed(&self, slot: Slot) -> bool {
        matches!(self.index.placements.get(slot as usize), Some(Some(_)))
    }

    pub fn players(&self) -> impl Iterator<Item = Slot> + 'a {
        self.index.players.iter().copied()
    }

    pub fn watchers(&self) -> impl ExactSizeIterator<Item = Slot> + 'a {
        self.index.watchers.iter().copied()
    }

    /// Every placed slot is below this.
    pub fn slot_count(&self) -> Slot {
        self.index.placements.len() as Slot
    }

    #[inline]
    pub fn placed(self, slots: Range<Slot>) -> impl Iterator<Item = EntityRef<'a>> {
        let placed = slots.filter(move |&slot| self.is_placed(slot));
        placed.filter_map(move |slot| self.get(slot))
    }

    pub fn max_hearing_multiplier(&self) -> f64 {
        self.index.max_ranges.hearing
    }

    pub fn anyone_feels_touch(&self) -> bool {
        self.index.max_ranges.touch
    }

    pub fn anyone_is_conspicuous(&self) -> bool {
        self.index.max_ranges.is_conspicuous
    }

    pub fn search(&self, spheres: &[Sphere], nearby: &mut Nearby) {
        self.index.grid.search(self.bodies, spheres, nearby);
    }

    /// In no fixed order, each slot with its feet within `radius`, or barely outside.
    #[inline]
    pub fn slots_near(self, centre: DVec3, radius: f64, nearby: &mut Nearby) -> &[Slot] {
        self.search(&[Sphere { centre, radius }], nearby);
        nearby.of(0)
    }

    /// Visits, maybe more than once, each body whose box overlaps one of `boxes`, and some near them.
    #[inline]
    pub fn each_around(&self, boxes: impl Iterator<Item = Aabb>, visit: impl FnMut(Slot)) {
        self.index.grid.each_around(self.bodies, boxes, visit);
    }

    #[inline]
    pub fn find_along(
        &self,
        segment: &Segment,
        find: impl FnMut(Option<IVec2>, ColumnSlots) -> Option<Slot>,
    ) -> Option<Slot> {
        self.index.grid.find_along(segment, find)
    }

    pub fn packed_columns(&self) -> impl Iterator<Item = (IVec2, ColumnSlots<'a>)> + 'a {
        self.index.grid.packed_columns()
    }

    /// Whether one carries the other, directly or not.
    #[inline]
    pub fn ride_together(&self, a: Slot, b: Slot) -> bool {
        let beneath = |slot: &Slot| self.bodies.get(*slot as usize).map(|body| body.vehicle);
        let carries = |mount: Slot, rider: Slot| {
            beneath(&rider) != Some(NO_SLOT)
                && std::iter::successors(beneath(&rider), beneath)
                    .take(MAX_RIDING_DEPTH)
                    .any(|slot| slot == mount)
        };
        carries(a, b) || carries(b, a)
    }
}
