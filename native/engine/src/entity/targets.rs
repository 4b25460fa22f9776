//! Trees over the bodies that mobs watch, so that a mob finds the few that come first without
//! meeting all the others.

use std::ops::Range;
use std::sync::OnceLock;

use glam::DVec3;
use rustc_hash::FxHashMap;

use super::rectangles::{Rectangle, Rectangles};
use super::{Entities, EntityRef, flags};
use crate::base::{Aabb, Slot, Uuid};

const LEAF_SIZE: usize = 12;

#[derive(Clone, Copy)]
pub(crate) struct Target {
    pub slot: Slot,
    kind: u32,
    is_player: bool,
    pub is_conspicuous: bool,
    pub feet: DVec3,
    pub eyes: DVec3,
    pub bounds: Aabb,
    /// Of the UUID. It breaks ties, which neither slots nor the order of listing may do.
    digest: u64,
    /// Low when it is this target's turn.
    turn: u64,
}

/// The targets that one sense of one mob could reach.
pub(crate) trait Reach {
    /// Meets the feet or the box of each target that it holds, or of each plain one.
    fn extent(&self, for_conspicuous: bool) -> Aabb;

    /// False only if it holds none of the targets whose feet and boxes lie within these.
    fn may_contain(&self, feet: &Aabb, boxes: &Aabb) -> bool;

    /// The same for conspicuous targets, where the sense reaches further for those.
    #[inline]
    fn may_contain_conspicuous(&self, _feet: &Aabb) -> bool {
        false
    }

    fn contains(&self, target: &Target) -> bool;
}

#[derive(Clone, Copy)]
pub(crate) enum Order {
    Nearest,
    /// Every target comes first in some scan, and all come early equally often.
    Turn,
}

/// A target's place in an [`Order`]: the lower, the earlier.
pub(crate) type Rank = (u64, u64);

impl Order {
    #[inline]
    pub fn rank(self, target: &Target, centre: DVec3) -> Rank {
        match self {
            // The bits of numbers that are not negative sort as the numbers do.
            Self::Nearest => (
                target.feet.distance_squared(centre).to_bits(),
                target.digest,
            ),
            Self::Turn => (target.turn, 0),
        }
    }

    #[inline]
    fn least_rank(self, node: &Node, centre: DVec3) -> Rank {
        match self {
            Self::Nearest => (
                node.feet.distance_squared(centre).to_bits(),
                node.least_digest,
            ),
            Self::Turn => (node.least_turn, 0),
        }
    }
}

struct Node {
    feet: Aabb,
    boxes: Aabb,
    /// Under both.
    rectangle: Rectangle,
    least_digest: u64,
    least_turn: u64,
    has_conspicuous: bool,
    targets: Range<usize>,
    halves: Option<[usize; 2]>,
}

/// The targets of one kind.
struct Tree {
    kind: u32,
    is_of_players: bool,
    root: usize,
}

/// Valid until a body moves.
#[derive(Default)]
pub(crate) struct TargetIndex {
    targets: Vec<Target>,
    /// Under the feet and the box of each target.
    rectangles: Rectangles,
    nodes: Vec<Node>,
    trees: Vec<Tree>,
    by_uuid: OnceLock<FxHashMap<Uuid, usize>>,
}

/// Spreads the bits, so that UUIDs that count up take turns as evenly as random ones.
fn digest_of([high, low]: Uuid) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(ODD);
    mix(mix(mix(high) ^ low)).rotate_left(32)
}

impl TargetIndex {
    /// Takes the players, and the other bodies that any of `watchers` watches.
    pub fn rebuild(
        &mut self,
        entities: Entities,
        watchers: impl Iterator<Item = Slot>,
        scan_number: u64,
    ) {
        let mut watchers: Vec<_> = watchers.filter_map(|slot| entities.get(slot)).collect();
        watchers.sort_unstable_by_key(|mob| mob.body.kind);
        watchers.dedup_by_key(|mob| mob.body.kind);
        let slot_count = if watchers.is_empty() {
            0
        } else {
            entities.slot_count()
        };
        let others = entities.placed(0..slot_count).filter(|other| {
            !other.body.has(flags::PLAYER)
                && watchers.iter().any(|mob| mob.watches(other.body.kind))
        });
        let players = entities.players().filter_map(|slot| entities.get(slot));
        let real = players.chain(others).filter(EntityRef::can_be_remembered);
        self.targets.clear();
        self.targets
            .extend(real.map(|EntityRef { slot, body, .. }| {
                let digest = digest_of(body.uuid);
                Target {
                    slot,
                    kind: body.kind,
                    is_player: body.has(flags::PLAYER),
                    is_conspicuous: body.has(flags::CONSPICUOUS),
                    feet: body.position(),
                    eyes: body.eyes(),
                    bounds: body.bounds(),
                    digest,
                    turn: digest.wrapping_add(scan_number).reverse_bits(),
                }
            }));

        let group = |target: &Target| (target.is_player, target.kind);
        self.targets.sort_unstable_by_key(group);
        self.nodes.clear();
        self.trees.clear();
        self.by_uuid.take();
        let mut first = 0;
        for targets in self.targets.chunk_by_mut(|a, b| group(a) == group(b)) {
            let (is_of_players, kind) = group(&targets[0]);
            self.trees.push(Tree {
                kind,
                is_of_players,
                root: build_tree(&mut self.nodes, targets, first),
            });
            first += targets.len();
        }
        let under =
            |target: &Target| Rectangle::under(&target.bounds.joined(&Aabb::at(target.feet)));
        self.rectangles.set(self.targets.iter().map(under));
    }

    pub fn is_empty(&self) -> bool {
        self.targets.is_empty()
    }

    /// The players, or else the other targets, that an observer watches within a reach.
    #[inline]
    pub fn candidates<'a, R: Reach>(
        &'a self,
        observer: EntityRef<'a>,
        players: bool,
        reach: &'a R,
    ) -> Candidates<'a, R> {
        Candidates {
            index: self,
            observer,
            players,
            reach,
        }
    }
}

/// Adds the node for `targets`, which start at `first` among all, and returns its place.
fn build_tree(nodes: &mut Vec<Node>, targets: &mut [Target], first: usize) -> usize {
    let mut node = Node {
        feet: Aabb::NOWHERE,
        boxes: Aabb::NOWHERE,
        rectangle: Rectangle::under(&Aabb::NOWHERE),
        least_digest: u64::MAX,
        least_turn: u64::MAX,
        has_conspicuous: false,
        targets: first..first + targets.len(),
        halves: None,
    };
    for target in &*targets {
        node.feet = node.feet.joined(&Aabb::at(target.feet));
        node.boxes = node.boxes.joined(&target.bounds);
        node.least_digest = node.least_digest.min(target.digest);
        node.least_turn = node.least_turn.min(target.turn);
        node.has_conspicuous |= target.is_conspicuous;
    }
    node.rectangle = Rectangle::under(&node.boxes.joined(&node.feet));
    if targets.len() > LEAF_SIZE {
        let (axis, middle) = (
            (node.feet.max - node.feet.min).max_position(),
            targets.len() / 2,
        );
        targets.select_nth_unstable_by(middle, |a, b| a.feet[axis].total_cmp(&b.feet[axis]));
        let (low, high) = targets.split_at_mut(middle);
        node.halves = Some([
            build_tree(nodes, low, first),
            build_tree(nodes, high, first + middle),
        ]);
    }
    nodes.push(node);
    nodes.len() - 1
}

pub(crate) struct Candidates<'a, R> {
    index: &'a TargetIndex,
    observer: EntityRef<'a>,
    players: bool,
    reach: &'a R,
}

/// The lowest ranks met so far, with some that have yet to be weeded out.
struct BestTargets<'a> {
    found: &'a mut Vec<(Rank, Slot)>,
    count: usize,
    /// No later rank can be among the first `count`.
    last: Rank,
}

impl BestTargets<'_> {
    fn trim(&mut self) {
        if self.found.len() > self.count {
            self.last = self.found.select_nth_unstable(self.count - 1).1.0;
            self.found.truncate(self.count);
        }
    }
}

impl<R: Reach> Candidates<'_, R> {
    #[inline]
    fn is_wanted(&self, kind: u32, is_player: bool) -> bool {
        is_player == self.players && self.observer.watches(kind)
    }

    #[inline]
    fn roots(&self) -> impl Iterator<Item = &Node> {
        let trees = self.index.trees.iter();
        trees
            .filter(|tree| self.is_wanted(tree.kind, tree.is_of_players))
            .map(|tree| &self.index.nodes[tree.root])
    }

    #[inline]
    fn may_contain(&self, node: &Node) -> bool {
        self.reach.may_contain(&node.feet, &node.boxes)
            || node.has_conspicuous && self.reach.may_contain_conspicuous(&node.feet)
    }

    #[inline]
    fn contains(&self, target: &Target) -> bool {
        self.reach.contains(target) && target.slot != self.observer.slot
    }

    /// Replaces `slots` with them all and returns true, unless there are more than `limit`.
    #[inline]
    pub fn all(&self, limit: usize, slots: &mut Vec<Slot>) -> bool {
        slots.clear();
        self.roots().all(|root| {
            let extent = Rectangle::under(&self.reach.extent(root.has_conspicuous));
            !root.rectangle.overlaps(extent) || self.collect(root, extent, limit, slots)
        })
    }

    fn collect(&self, node: &Node, extent: Rectangle, limit: usize, slots: &mut Vec<Slot>) -> bool {
        if let Some(halves) = node
            .halves
            .filter(|_| node.targets.len() > Rectangles::MAX_STRETCH)
        {
            return halves.iter().all(|&half| {
                let half = &self.index.nodes[half];
                !(half.rectangle.overlaps(extent) && self.may_contain(half))
                    || self.collect(half, extent, limit, slots)
            });
        }
        (self
            .index
            .rectangles
            .overlapping(node.targets.clone(), extent))
        .all(|index| {
            let target = &self.index.targets[index];
            if self.contains(target) {
                slots.push(target.slot);
            }
            slots.len() <= limit
        })
    }

    /// Replaces `found` with the first `count`, at least 1, of those that `admits` lets in. They
    /// come in no fixed order.
    pub fn best(
        &self,
        order: Order,
        count: usize,
        admits: impl Fn(&Target) -> bool,
        found: &mut Vec<(Rank, Slot)>,
    ) {
        found.clear();
        let mut best = BestTargets {
            found,
            count,
            last: (u64::MAX, u64::MAX),
        };
        for root in self.roots() {
            self.collect_best(root, order, &admits, &mut best);
        }
        best.trim();
    }

    fn collect_best(
        &self,
        node: &Node,
        order: Order,
        admits: &impl Fn(&Target) -> bool,
        best: &mut BestTargets,
    ) {
        if !self.may_contain(node) {
            return;
        }
        let centre = self.observer.body.position();
        if let Some(halves) = node.halves {
            let [a, b] = halves.map(|half| {
                let half = &self.index.nodes[half];
                (order.least_rank(half, centre), half)
            });
            for (least, half) in if a.0 <= b.0 { [a, b] } else { [b, a] } {
                if least <= best.last {
                    self.collect_best(half, order, admits, best);
                }
            }
            return;
        }
        for target in &self.index.targets[node.targets.clone()] {
            let rank = order.rank(target, centre);
            if rank <= best.last && self.contains(target) && admits(target) {
                best.found.push((rank, target.slot));
            }
        }
        if best.found.len() >= best.count + best.count / 2 {
            best.trim();
        }
    }

    /// The one with this UUID, if it is among them.
    pub fn find(&self, entities: Entities, uuid: Uuid) -> Option<Slot> {
        let targets = &self.index.targets;
        let by_uuid = self.index.by_uuid.get_or_init(|| {
            let uuids = targets
                .iter()
                .map(|target| entities.bodies[target.slot as usize].uuid);
            uuids.zip(0..).collect()
        });
        let target = &targets[*by_uuid.get(&uuid)?];
        (self.is_wanted(target.kind, target.is_player) && self.contains(target))
            .then_some(target.slot)
    }
}
