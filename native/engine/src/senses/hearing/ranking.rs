//! The order in which a mob attends to the sounds round it, and how many it can take in.

use std::cmp::Ordering;

use glam::{DVec3, IVec3};

use super::queued::QueuedSound;
use crate::base::geometry::centre_of;
use crate::base::limits::{
    MAX_HEARD_PER_BLOCK, MAX_UNCRAMMED, MIN_HEARD_PER_MOB, SOUNDS_TRIED_PER_HEARD,
};
use crate::entity::{Entities, EntityRef, Nearby};

/// No point of a block is further from its centre.
const BLOCK_RADIUS: f64 = 0.87;
/// The mobs this near to a listener share `maxHeardPerTick` with it.
const HERD_RADIUS: f64 = 16.0;
/// Players come first, but every fourth place goes to another sound, so neither kind masks the other.
const OTHERS_EVERY: usize = 4;

/// For one mob and tick.
#[derive(Clone, Copy, Default)]
pub(super) struct Quotas {
    /// How many sounds it can hear.
    pub all: usize,
    /// Once it has heard this many, it ignores the footsteps of mobs that it does not watch.
    pub footsteps: usize,
}

impl Quotas {
    /// No budget keeps a mob from its only sound.
    pub const ONE: Self = Self {
        all: 1,
        footsteps: 1,
    };
}

/// Sounds by the range that they have left at the centre of a block, so that the mobs in it can
/// share one ranking.
#[derive(Default)]
pub(super) struct Ranking {
    players: Vec<(f64, u32)>,
    others: Vec<(f64, u32)>,
    pub quotas: Quotas,
}

impl Ranking {
    pub fn rank(
        &mut self,
        sounds: &[QueuedSound],
        candidates: impl Iterator<Item = u32>,
        block: IVec3,
        multiplier: f64,
    ) {
        let centre = centre_of(block);
        self.players.clear();
        self.others.clear();
        for index in candidates {
            let queued = &sounds[index as usize];
            let left = queued.loudness.most * multiplier - centre.distance(queued.sound.position);
            if left >= -BLOCK_RADIUS {
                let list = match queued.by_player {
                    true => &mut self.players,
                    false => &mut self.others,
                };
                list.push((left, index));
            }
        }
        let order = |a: &(f64, u32), b: &(f64, u32)| {
            let tie = || break_tie(sounds, a.1, b.1);
            b.0.total_cmp(&a.0).then_with(tie)
        };
        let kept = MAX_HEARD_PER_BLOCK * SOUNDS_TRIED_PER_HEARD;
        for list in [&mut self.players, &mut self.others] {
            if list.len() > kept {
                list.select_nth_unstable_by(kept, order);
                list.truncate(kept);
            }
            list.sort_unstable_by(order);
        }
    }

    /// Sets the quotas from `maxHeardPerTick`. Mobs are counted only where that could matter.
    pub fn set_quotas(
        &mut self,
        cap: usize,
        block: IVec3,
        entities: Entities,
        nearby: &mut Nearby,
    ) {
        let sounds = self.players.len() + self.others.len();
        self.quotas.all = cap.min(MAX_HEARD_PER_BLOCK);
        if sounds > MIN_HEARD_PER_MOB {
            let sharers = count_listeners(entities.occupants(block, nearby));
            self.quotas.all = cap.min(match sharers {
                ..=MAX_UNCRAMMED => MAX_HEARD_PER_BLOCK / sharers,
                _ => MIN_HEARD_PER_MOB,
            });
        }
        self.quotas.footsteps = cap;
        if sounds > 1 && !self.others.is_empty() && sounds * entities.bodies.len() > cap {
            let herd = entities
                .slots_near(centre_of(block), HERD_RADIUS, nearby)
                .iter();
            let sharers = count_listeners(herd.filter_map(|&slot| entities.get(slot)));
            self.quotas.footsteps = (cap / sharers).max(1);
        }
    }

    /// The sounds for which `range_of` has a range, most pressing first.
    #[inline]
    pub fn in_order(
        &self,
        range_of: impl Fn(u32) -> Option<f64>,
    ) -> impl Iterator<Item = (u32, f64)> {
        let (mut players, mut others) = (self.players.iter(), self.others.iter());
        (1..).map_while(move |place: usize| {
            loop {
                let &(_, index) = match place % OTHERS_EVERY {
                    0 => others.next().or_else(|| players.next()),
                    _ => players.next().or_else(|| others.next()),
                }?;
                if let Some(range) = range_of(index) {
                    return Some((index, range));
                }
            }
        })
    }
}

/// At least 1, as an addressee need not be a mob.
fn count_listeners<'a>(entities: impl Iterator<Item = EntityRef<'a>>) -> usize {
    entities.filter(EntityRef::perceives).count().max(1)
}

/// By place and maker, as the order of emission follows the order of the level's entities.
fn break_tie(sounds: &[QueuedSound], a: u32, b: u32) -> Ordering {
    let bits = |position: DVec3| position.to_array().map(f64::to_bits);
    let key = |index: u32| {
        let sound = &sounds[index as usize].sound;
        (
            bits(sound.position),
            sound.cause.map(|cause| cause.uuid),
            index,
        )
    };
    key(a).cmp(&key(b))
}
