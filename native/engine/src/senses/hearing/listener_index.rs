//! Finds who is near which of a tick's sounds, without pairing each sound of a crowd with each mob.

use std::ops::Range;

use glam::{DVec3, IVec3};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::queued::QueuedSound;
use super::ranking::Ranking;
use crate::base::limits::{MAX_RANGE, MAX_SOUND_PAIRS_PER_TICK, MIN_HEARD_PER_MOB};
use crate::base::{RadixSort, Slot, cell_of};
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

/// A cube, whether players made the sounds, and their addressee.
type ClusterKey = ([i32; 3], bool, Option<Slot>);

/// A block, the bits of a hearing multiplier, and the clusters in reach.
type RankingKey = (IVec3, u64, SmallVec<[u32; 8]>);

/// The sounds that may reach one listener.
pub(super) enum NearbySounds<'a> {
    One(u32),
    Ranked(&'a Ranking),
}

#[derive(Default)]
pub(super) struct ListenerIndex {
    /// Indices into the queue, cluster by cluster.
    sounds: Vec<(ClusterKey, u32)>,
    clusters: Vec<Cluster>,
    /// Each listener that is not done yet with each cluster that may reach it, in order.
    pairs: Vec<(Slot, u32)>,
    sorter: RadixSort,
    shared_rankings: FxHashMap<RankingKey, Ranking>,
    short_ranking: Ranking,
    spheres: Vec<Sphere>,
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
            if allowance > 0 {
                self.spheres.clear();
                self.spheres
                    .extend(clusters.iter().map(|cluster| cluster.reach));
                entities.search(&self.spheres, &mut self.nearby);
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
                for &(_, index) in &self.sounds[end..cluster.sounds.end] {
                    queued[index as usize].over_limit = true;
                }
                cluster.sounds.end = end;
                allowance = allowance.saturating_sub(listeners.len() * cluster.sounds.len());
                let number = (batch * CLUSTERS_PER_SEARCH + place) as u32;
                self.pairs
                    .extend(listeners.iter().map(|&slot| (slot, number)));
            }
        }
        self.sorter.sort(&mut self.pairs);
    }

    /// Orders them so that players' sounds, and then the cheapest, are the last to be left out.
    fn form_clusters(&mut self, entities: Entities, queued: &[QueuedSound]) {
        let at = |&(_, index): &(ClusterKey, u32)| &queued[index as usize];
        let key = |queued: &QueuedSound| {
            let cube = cell_of(queued.sound.position) >> CLUSTER_BITS;
            (cube.to_array(), queued.by_player, queued.sound.addressee)
        };
        let unmerged = queued
            .iter()
            .zip(0..)
            .filter(|(queued, _)| queued.merged.is_none());
        self.sounds.clear();
        self.sounds
            .extend(unmerged.map(|(queued, index)| (key(queued), index)));
        self.sounds.sort_unstable_by(|a, b| {
            let louder = || at(b).loudness.most.total_cmp(&at(a).loudness.most);
            a.0.cmp(&b.0).then_with(louder)
        });
        self.clusters.clear();
        let mut start = 0;
        for members in self.sounds.chunk_by(|a, b| a.0 == b.0) {
            let loudest = at(&members[0]);
            let positions = members.iter().map(|member| at(member).sound.position);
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
        if self.sounds.len() * entities.slot_count() as usize >= MAX_SOUND_PAIRS_PER_TICK {
            self.clusters.sort_unstable_by_key(|cluster| {
                let cost = cluster.reach.radius * cluster.sounds.len() as f64;
                (!cluster.by_player, cost.to_bits())
            });
        }
    }

    /// Visits each body that a sound may reach, by slot. Those for which `visit` returns false are
    /// visited again by the next call. `cap` is `maxHeardPerTick`.
    #[inline]
    pub fn each_listener<'a>(
        &mut self,
        entities: Entities<'a>,
        queued: &[QueuedSound],
        cap: usize,
        mut visit: impl FnMut(EntityRef<'a>, NearbySounds) -> bool,
    ) {
        let (mut pairs, mut unfinished) = (std::mem::take(&mut self.pairs), Vec::new());
        for own in pairs.chunk_by(|a, b| a.0 == b.0) {
            let Some(listener) = entities.get(own[0].0) else {
                continue;
            };
            let stretch = &self.clusters[own[0].1 as usize].sounds;
            let sounds = match (own.len(), stretch.len()) {
                (1, 1) => NearbySounds::One(self.sounds[stretch.start].1),
                _ => NearbySounds::Ranked(self.ranking(entities, queued, cap, listener, own)),
            };
            if !visit(listener, sounds) {
                unfinished.extend_from_slice(own);
            }
        }
        pairs.clear();
        pairs.append(&mut unfinished);
        self.pairs = pairs;
    }

    #[inline(never)]
    fn ranking(
        &mut self,
        entities: Entities,
        queued: &[QueuedSound],
        cap: usize,
        listener: EntityRef,
        pairs: &[(Slot, u32)],
    ) -> &Ranking {
        let numbers = pairs.iter().map(|&(_, number)| number);
        let sounds_of = |number: u32| &self.sounds[self.clusters[number as usize].sounds.clone()];
        let block = cell_of(listener.body.position());
        let multiplier = listener.traits.hearing_multiplier(listener.body);
        let stretches = numbers.clone().map(sounds_of);
        let is_long = stretches.clone().map(<[_]>::len).sum::<usize>() > MIN_HEARD_PER_MOB;
        let rank = |ranking: &mut Ranking| {
            let candidates = stretches.flatten().map(|&(_, index)| index);
            ranking.rank(queued, candidates, block, multiplier);
            ranking.set_quotas(cap, block, entities, &mut self.nearby);
        };
        if !is_long {
            rank(&mut self.short_ranking);
            return &self.short_ranking;
        }
        let key = (block, multiplier.to_bits(), numbers.collect());
        self.shared_rankings.entry(key).or_insert_with(|| {
            let mut ranking = Ranking::default();
            rank(&mut ranking);
            ranking
        })
    }
}
