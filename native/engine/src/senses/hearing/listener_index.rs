//! Finds who is near which of a tick's sounds, without pairing each sound of a crowd with each mob.

use std::ops::Range;

use glam::{DVec3, IVec3};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::queued::QueuedSound;
use super::ranking::Ranking;
use crate::base::limits::{MAX_RANGE, MAX_SOUND_PAIRS_PER_TICK, MIN_HEARD_PER_MOB};
use crate::base::{Slot, cell_of};
use crate::entity::{Entities, EntityRef, Nearby, Sphere};

/// Sounds in one cube of 8 blocks share a search for listeners.
const CLUSTER_BITS: i32 = 3;
/// The listeners of this many clusters are found together.
const CLUSTERS_PER_SEARCH: usize = 32;

struct Cluster {
    /// A stretch of [`ListenerIndex::sounds`].
    sounds: Range<usize>,
    reach: Sphere,
    by_player: bool,
    addressee: Option<Slot>,
}

/// A block, the bits of a hearing multiplier, and the clusters in reach.
type RankingKey = (IVec3, u64, SmallVec<[u32; 8]>);

#[derive(Default)]
pub(super) struct ListenerIndex {
    /// Indices into the queue, cluster by cluster.
    sounds: Vec<u32>,
    clusters: Vec<Cluster>,
    /// Each listener with each cluster that may reach it, in order.
    pairs: Vec<(Slot, u32)>,
    shared_rankings: FxHashMap<RankingKey, Ranking>,
    short_ranking: Ranking,
    nearby: Nearby,
}

impl ListenerIndex {
    /// Marks the sounds that [`MAX_SOUND_PAIRS_PER_TICK`] leaves out.
    pub fn find(&mut self, entities: Entities, queued: &mut [QueuedSound]) {
        self.form_clusters(entities, queued);
        self.shared_rankings.clear();
        self.pairs.clear();
        let mut allowance = MAX_SOUND_PAIRS_PER_TICK;
        for (batch, clusters) in self.clusters.chunks_mut(CLUSTERS_PER_SEARCH).enumerate() {
            let mut spheres = [Sphere::default(); CLUSTERS_PER_SEARCH];
            for (sphere, cluster) in spheres.iter_mut().zip(&*clusters) {
                *sphere = cluster.reach;
            }
            if allowance > 0 {
                entities.search(&spheres[..clusters.len()], &mut self.nearby);
            }
            for (place, cluster) in clusters.iter_mut().enumerate() {
                let mut addressee = cluster.addressee.filter(|&slot| entities.is_placed(slot));
                let listeners = match cluster.addressee {
                    _ if allowance == 0 => &mut [],
                    Some(_) => addressee.as_mut_slice(),
                    None => self.nearby.of(place),
                };
                let affordable = allowance.div_ceil(listeners.len().max(1));
                let end = cluster.sounds.end.min(cluster.sounds.start + affordable);
                for &index in &self.sounds[end..cluster.sounds.end] {
                    queued[index as usize].over_limit = true;
                }
                cluster.sounds.end = end;
                allowance = allowance.saturating_sub(listeners.len() * cluster.sounds.len());
                let number = (batch * CLUSTERS_PER_SEARCH + place) as u32;
                self.pairs
                    .extend(listeners.iter().map(|&slot| (slot, number)));
            }
        }
        self.pairs.sort_unstable();
    }

    /// Orders them so that players' sounds, and then the cheapest, are the last to be left out.
    fn form_clusters(&mut self, entities: Entities, queued: &[QueuedSound]) {
        let at = |index: &u32| &queued[*index as usize];
        let key = |index: &u32| {
            let QueuedSound {
                sound, by_player, ..
            } = at(index);
            let cube = cell_of(sound.position) >> CLUSTER_BITS;
            (cube.to_array(), *by_player, sound.addressee)
        };
        self.sounds.clear();
        (self.sounds).extend((0..queued.len() as u32).filter(|index| at(index).merged.is_none()));
        self.sounds.sort_unstable_by(|a, b| {
            let louder = || at(b).loudness.most.total_cmp(&at(a).loudness.most);
            key(a).cmp(&key(b)).then_with(louder)
        });
        self.clusters.clear();
        let mut start = 0;
        for members in self.sounds.chunk_by(|a, b| key(a) == key(b)) {
            let loudest = at(&members[0]);
            let positions = members.iter().map(|index| at(index).sound.position);
            let (min, max) = positions.fold((DVec3::MAX, DVec3::MIN), |(min, max), position| {
                (min.min(position), max.max(position))
            });
            let range = match loudest.sound.addressee {
                Some(_) => 0.0,
                None => MAX_RANGE.min(loudest.loudness.most * entities.max_hearing_multiplier()),
            };
            self.clusters.push(Cluster {
                sounds: start..start + members.len(),
                reach: Sphere {
                    centre: min + (max - min) / 2.0,
                    radius: range + min.distance(max) / 2.0,
                },
                by_player: loudest.by_player,
                addressee: loudest.sound.addressee,
            });
            start += members.len();
        }
        self.clusters.sort_unstable_by_key(|cluster| {
            let cost = cluster.reach.radius * cluster.sounds.len() as f64;
            (!cluster.by_player, cost.to_bits())
        });
    }

    /// Visits each body that a sound may reach, by slot. `cap` is `maxHeardPerTick`.
    pub fn each_listener<'a>(
        &mut self,
        entities: Entities<'a>,
        queued: &[QueuedSound],
        cap: usize,
        mut visit: impl FnMut(EntityRef<'a>, &Ranking),
    ) {
        for pairs in self.pairs.chunk_by(|a, b| a.0 == b.0) {
            let Some(listener) = entities.get(pairs[0].0) else {
                continue;
            };
            let block = cell_of(listener.body.position());
            let multiplier = listener.traits.hearing_multiplier(listener.body);
            let numbers = pairs.iter().map(|&(_, number)| number);
            let stretches = (numbers.clone())
                .map(|number| &self.sounds[self.clusters[number as usize].sounds.clone()]);
            let is_long = stretches.clone().map(<[u32]>::len).sum::<usize>() > MIN_HEARD_PER_MOB;
            let rank = |ranking: &mut Ranking| {
                ranking.rank(queued, stretches.flatten().copied(), block, multiplier);
                ranking.set_quotas(cap, block, entities, &mut self.nearby);
            };
            if is_long {
                let key = (block, multiplier.to_bits(), numbers.collect());
                let ranking = self.shared_rankings.entry(key).or_insert_with(|| {
                    let mut ranking = Ranking::default();
                    rank(&mut ranking);
                    ranking
                });
                visit(listener, ranking);
            } else {
                rank(&mut self.short_ranking);
                visit(listener, &self.short_ranking);
            }
        }
    }
}
