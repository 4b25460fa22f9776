//! One A* search outwards from a sound. It is aimed at one listener after another and keeps what
//! it has found, which stays right because the estimate never overshoots for any of them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::IVec3;

use super::visited::{BRICK_BITS, UNVISITED, Visited};
use crate::Need;
use crate::ray::Terrain;
use crate::voxel::{AIR, Section, local_index};

/// A path over the 26 neighbours is at most this much longer than the straight line.
pub(super) const LATTICE_STRETCH: f64 = 1.13;
/// Costs are whole numbers, so that equal paths tie exactly.
const UNITS_PER_BLOCK: f64 = 256.0;
/// By the number of axes that a step moves along.
const STEP_COST: [u32; 4] = [0, 256, 362, 443];
/// Aiming at another listener costs one cell of the budget for this many open ones.
const REAIMED_PER_CELL: usize = 16;

const OFFSETS: [IVec3; 27] = {
    let (mut offsets, mut i) = ([IVec3::ZERO; 27], 0);
    while i < 27 {
        offsets[i as usize] = IVec3::new(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1);
        i += 1;
    }
    offsets
};

const HERE: usize = 13;
/// The six neighbours that share a face, as bits.
const STRAIGHT_STEPS: u32 = 1 << 4 | 1 << 10 | 1 << 12 | 1 << 14 | 1 << 16 | 1 << 22;

/// For each neighbour, the cells that a step to it brushes past, as bits.
const SWEPT: [u32; 27] = {
    const fn between(part: i32, whole: i32) -> bool {
        part == 0 || part == whole
    }
    let mut swept = [0; 27];
    let mut pair = 0;
    while pair < 27 * 27 {
        let (to, via) = (OFFSETS[pair / 27], OFFSETS[pair % 27]);
        if between(via.x, to.x) && between(via.y, to.y) && between(via.z, to.z) {
            swept[pair / 27] |= 1 << (pair % 27);
        }
        pair += 1;
    }
    swept
};

#[inline]
fn neighbours_where(holds: impl Fn(usize) -> bool) -> u32 {
    (0..27).rfold(0, |bits, neighbour| bits << 1 | u32::from(holds(neighbour)))
}

#[inline]
fn neighbours_in(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        first
    })
}

#[derive(Clone, Copy)]
struct Material {
    /// Half of a full cube's muffling: it is paid on the way in and again on the way out.
    toll: u32,
    shut_faces: u8,
}

impl Material {
    const OPEN: Self = Self {
        toll: 0,
        shut_faces: 0,
    };

    #[inline]
    fn at(terrain: Terrain, section: &Section, cell: IVec3, source: IVec3) -> Self {
        let class = section.class_at(local_index(cell));
        if class == AIR || cell == source {
            return Self::OPEN;
        }
        let class = terrain.mirror.blocks.class(class);
        Self {
            toll: (class.muffling * UNITS_PER_BLOCK / 2.0) as u32,
            shut_faces: class.shut_faces,
        }
    }

    fn toll_towards(self, step: IVec3) -> u32 {
        let face = 2 * step.abs().max_position() + usize::from(step.element_sum() > 0);
        if self.shut_faces >> face & 1 == 1 {
            self.toll
        } else {
            0
        }
    }
}

#[derive(Clone, Copy)]
struct Node {
    cell: IVec3,
    cost: u32,
    parent: u32,
    /// Of the step from the parent.
    toll: u32,
    closed: bool,
}

/// An open node: least total first, then nearest to the goal. One number compares without branches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u128);

impl Rank {
    fn of(index: u32, node: &Node, goal: IVec3) -> Self {
        let left = estimate(node.cell, goal);
        Self(u128::from(node.cost + left) << 64 | u128::from(left) << 32 | u128::from(index))
    }

    fn total(self) -> u32 {
        (self.0 >> 64) as u32
    }

    fn index(self) -> usize {
        self.0 as u32 as usize
    }
}

#[derive(Default)]
pub(super) struct Search {
    source: IVec3,
    nodes: Vec<Node>,
    visited: Visited,
    open: BinaryHeap<Reverse<Rank>>,
    budget: u32,
    pub spent: u32,
    /// Sections that it took for walls. With any, its results don't count.
    pub missing: Vec<Need>,
}

fn estimate(from: IVec3, to: IVec3) -> u32 {
    let apart = (to - from).abs().as_uvec3();
    let (most, least) = (apart.max_element(), apart.min_element());
    let middle = apart.element_sum() - most - least;
    least * STEP_COST[3] + (middle - least) * STEP_COST[2] + (most - middle) * STEP_COST[1]
}

impl Search {
    pub fn begin(&mut self, source: IVec3, budget: u32) {
        (self.source, self.budget, self.spent) = (source, budget, 0);
        self.missing.clear();
        self.nodes.clear();
        self.visited.clear();
        self.open.clear();
    }

    /// The node of `goal`, if a path to it costs at most `limit` blocks and the budget lasts.
    pub fn reach(&mut self, terrain: Terrain, goal: IVec3, limit: f64) -> Option<usize> {
        let known = self.visited.get(goal);
        if let Some(node) = known.filter(|&node| self.nodes[node].closed) {
            return Some(node);
        }
        let too_far =
            self.source.as_dvec3().distance(goal.as_dvec3()) > crate::limits::MAX_RAY_LENGTH;
        let outside = self.source.as_dvec3().abs().max_element() > crate::limits::MAX_COORDINATE;
        if self.spent >= self.budget || too_far || outside {
            return None;
        }
        self.aim_at(goal);
        let limit = (limit * UNITS_PER_BLOCK) as u32;
        while let Some(&Reverse(rank)) = self.open.peek() {
            if rank.total() > limit || self.spent >= self.budget {
                break;
            }
            self.open.pop();
            let node = rank.index();
            if !std::mem::replace(&mut self.nodes[node].closed, true) {
                self.spent += 1;
                self.expand(terrain, node, goal);
                if self.nodes[node].cell == goal {
                    return Some(node);
                }
            }
        }
        None
    }

    fn aim_at(&mut self, goal: IVec3) {
        if self.nodes.is_empty() {
            let start = Node {
                cell: self.source,
                cost: 0,
                parent: 0,
                toll: 0,
                closed: false,
            };
            let brick = self.visited.brick(self.source >> BRICK_BITS);
            return self.offer(start, brick, goal);
        }
        let mut ranks = std::mem::take(&mut self.open).into_vec();
        self.spent += (ranks.len() / REAIMED_PER_CELL) as u32;
        ranks.retain_mut(|Reverse(rank)| {
            let node = &self.nodes[rank.index()];
            *rank = Rank::of(rank.index() as u32, node, goal);
            !node.closed
        });
        self.open = ranks.into();
    }

    fn expand(&mut self, terrain: Terrain, parent: usize, goal: IVec3) {
        let Node { cell, cost, .. } = self.nodes[parent];
        // The 27 cells lie in at most eight bricks, and each brick lies in one section.
        let (low, high) = ((cell - 1) >> BRICK_BITS, (cell + 1) >> BRICK_BITS);
        let spread = low.cmpne(high).bitmask() as usize;
        let (mut bricks, mut sections) = ([0; 8], [None; 8]);
        for corner in (0..8).filter(|corner| corner & !spread == 0) {
            let brick = low + (IVec3::splat(corner as i32) >> IVec3::new(0, 1, 2) & 1);
            bricks[corner] = self.visited.brick(brick);
            sections[corner] = self.section(terrain, brick >> (4 - BRICK_BITS));
        }
        let corner_of = |cell: IVec3| (cell >> BRICK_BITS).cmpne(low).bitmask() as usize;
        let source = self.source;
        let material = |cell| {
            Some(Material::at(
                terrain,
                sections[corner_of(cell)]?,
                cell,
                source,
            ))
        };

        let Some(here) = material(cell) else { return };
        // Which cells are air can't be predicted, so they are ruled out without a branch first.
        let occupied = neighbours_where(|neighbour| {
            let there = cell + OFFSETS[neighbour];
            sections[corner_of(there)].is_none_or(|section| section.is_occupied(local_index(there)))
        });
        let obstructed = neighbours_in(occupied).fold(0, |bits, neighbour| {
            let there = material(cell + OFFSETS[neighbour]);
            bits | u32::from(there.is_none_or(|there| there.toll > 0)) << neighbour
        });
        // Slanting steps go through open cells only, or sound would leak at every seam.
        let open = neighbours_where(|neighbour| obstructed & SWEPT[neighbour] == 0);
        for neighbour in neighbours_in(open & !(1 << HERE) | STRAIGHT_STEPS) {
            let step = OFFSETS[neighbour];
            let toll = if open >> neighbour & 1 == 1 {
                0
            } else if let Some(there) = material(cell + step) {
                here.toll_towards(step) + there.toll_towards(-step)
            } else {
                continue;
            };
            let length = STEP_COST[step.abs().element_sum() as usize];
            let node = Node {
                cell: cell + step,
                cost: cost.saturating_add(length + toll).min(u32::MAX / 2),
                parent: parent as u32,
                toll,
                closed: false,
            };
            self.offer(node, bricks[corner_of(cell + step)], goal);
        }
    }

    #[inline]
    fn offer(&mut self, node: Node, brick: usize, goal: IVec3) {
        let index = self.visited.entry(brick, node.cell);
        if *index == UNVISITED {
            *index = self.nodes.len() as u32;
            self.nodes.push(node);
        } else {
            let known = &mut self.nodes[*index as usize];
            if known.closed | (known.cost <= node.cost) {
                return;
            }
            *known = node;
        }
        self.open.push(Reverse(Rank::of(*index, &node, goal)));
    }

    /// `None` where nothing is loaded.
    fn section<'a>(&mut self, terrain: Terrain<'a>, at: IVec3) -> Option<&'a Section> {
        let section = terrain.mirror.section(at);
        if section.is_none()
            && !terrain.answers.unloaded.contains(&at)
            && !self.missing.contains(&Need::Section(at))
        {
            self.missing.push(Need::Section(at));
        }
        section
    }

    /// The cells back to the source, each with the muffling of the step to the next.
    pub fn path_from(&self, node: usize) -> impl Iterator<Item = (IVec3, f64)> {
        let back = |&index: &usize| (index != 0).then(|| self.nodes[index].parent as usize);
        let nodes = std::iter::successors(Some(node), back).map(|index| &self.nodes[index]);
        nodes.map(|node| (node.cell, f64::from(node.toll) / UNITS_PER_BLOCK))
    }
}
