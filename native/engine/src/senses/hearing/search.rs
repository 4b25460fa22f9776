//! An A* search over the cells round a sound. It can be aimed at one goal after another and keeps
//! what it has found, which saves work and changes no path.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::select_unpredictable;

use glam::IVec3;

use super::source::Source;
use super::surroundings::{HERE, OFFSETS, STRAIGHT_STEPS, Surroundings, opposite};
use super::visited::{BRICK_BITS, UNVISITED, Visited, index_in_brick};
use crate::base::limits::{MAX_COORDINATE, MAX_RAY_LENGTH};
use crate::base::{Need, set_bits};
use crate::ray::Terrain;
use crate::voxel::Section;

/// A path over the 26 neighbours is at most this much longer than the straight line.
pub(super) const LATTICE_STRETCH: f64 = 1.13;
/// Costs are whole numbers, so that equal paths tie exactly.
pub(super) const UNITS_PER_BLOCK: f64 = 256.0;
/// By the number of axes that a step moves along.
const STEP_COST: [u32; 4] = [0, 256, 362, 443];
/// By neighbour.
const STEP_LENGTHS: [u32; 27] = {
    let (mut lengths, mut neighbour) = ([0; 27], 0);
    while neighbour < 27 {
        let IVec3 { x, y, z } = OFFSETS[neighbour];
        lengths[neighbour] = STEP_COST[(x * x + y * y + z * z) as usize];
        neighbour += 1;
    }
    lengths
};
/// Dearer paths count as this dear, so that no sum overflows.
const MAX_COST: u32 = u32::MAX / 2;
const QUICK_ESTIMATE_WEIGHT: u32 = 2;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Strategy {
    /// The cheapest path, and always the same one among equals.
    #[default]
    Exact,
    /// Presses on towards one goal, through no wall of more than one block, for so many cells.
    Quick { cells: u32 },
}

/// A cell of a path, with the muffling of the step to the next.
#[derive(Clone, Copy)]
pub(super) struct PathCell {
    pub cell: IVec3,
    pub muffling: f64,
}

impl PathCell {
    pub fn reverse(path: &mut [Self]) {
        let mut before = 0.0;
        for step in path.iter_mut() {
            std::mem::swap(&mut step.muffling, &mut before);
        }
        path.reverse();
    }
}

#[derive(Clone, Copy, Default)]
struct Node {
    cell: IVec3,
    cost: u32,
    parent: u32,
    /// Of the step from the parent.
    muffling: u32,
    /// Which of the parent's neighbours it is.
    step: u8,
    closed: bool,
}

/// Least total first, then nearest to the goal. One number compares without branches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Priority(u128);

impl Priority {
    fn new(total: u32, left: u32, index: u32) -> Self {
        Self(u128::from(total) << 64 | u128::from(left) << 32 | u128::from(index))
    }

    fn total(self) -> u32 {
        (self.0 >> 64) as u32
    }

    fn index(self) -> usize {
        self.0 as u32 as usize
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Heuristic {
    goal: IVec3,
    weight: u32,
}

impl Heuristic {
    #[inline]
    fn rank(self, node: &Node, index: usize) -> Priority {
        let left = estimate(node.cell, self.goal);
        Priority::new(node.cost + self.weight * left, left, index as u32)
    }
}

#[derive(Default)]
pub(super) struct Search {
    start: IVec3,
    source: Source,
    strategy: Strategy,
    heuristic: Heuristic,
    nodes: Vec<Node>,
    visited: Visited,
    open: BinaryHeap<Reverse<Priority>>,
    cells_left: u32,
    /// Counts up over all searches.
    pub cells_searched: u64,
    /// Sections that it took for walls. With any, its results don't count.
    pub missing: Vec<Need>,
}

#[inline]
fn estimate(from: IVec3, to: IVec3) -> u32 {
    let apart = (to - from).abs().as_uvec3();
    let (most, least) = (apart.max_element(), apart.min_element());
    let middle = apart.element_sum() - most - least;
    least * STEP_COST[3] + (middle - least) * STEP_COST[2] + (most - middle) * STEP_COST[1]
}

/// How far a step strays from the straight line. Of equally cheap steps to a cell the least wins,
/// whichever is found first.
#[inline]
fn tie_break_key(start: IVec3, node: &Node) -> u64 {
    let step = OFFSETS[usize::from(node.step)];
    let astray = step.cross(node.cell - start).length_squared();
    (astray as u64) << 8 | (step + 1).dot(IVec3::new(9, 3, 1)) as u64
}

impl Search {
    pub fn begin(&mut self, start: IVec3, source: Source, strategy: Strategy) {
        (self.start, self.source, self.strategy) = (start, source, strategy);
        (self.cells_left, self.heuristic.weight) = match strategy {
            Strategy::Exact => (u32::MAX, 1),
            Strategy::Quick { cells } => (cells, QUICK_ESTIMATE_WEIGHT),
        };
        self.missing.clear();
        self.nodes.clear();
        self.visited.clear();
        self.open.clear();
    }

    /// The node of `goal`, if the search finds a path to it that costs at most `limit` blocks.
    pub fn find_goal(&mut self, terrain: Terrain, goal: IVec3, limit: f64) -> Option<usize> {
        let start = self.start.as_dvec3();
        let limit = (limit * UNITS_PER_BLOCK) as u32;
        if start.distance(goal.as_dvec3()) > MAX_RAY_LENGTH
            || start.abs().max_element() > MAX_COORDINATE
            || estimate(self.start, goal) > limit
        {
            return None;
        }
        self.aim_at(goal);
        let mut found = (self.visited.get(goal)).filter(|&node| self.nodes[node].closed);
        let mut around = Surroundings::new(terrain, self.source);
        while let Some(&Reverse(rank)) = self.open.peek().filter(|_| self.cells_left > 0) {
            let last_total = match (found, self.strategy) {
                (None, _) => limit.saturating_mul(self.heuristic.weight),
                // Every path of equal cost has to be seen, or earlier goals would decide among them.
                (Some(node), Strategy::Exact) => self.nodes[node].cost.min(limit),
                (Some(_), Strategy::Quick { .. }) => break,
            };
            if rank.total() > last_total {
                break;
            }
            self.open.pop();
            let node = rank.index();
            if !std::mem::replace(&mut self.nodes[node].closed, true) {
                self.cells_left -= 1;
                self.cells_searched += 1;
                self.expand(terrain, &mut around, node);
                if self.nodes[node].cell == goal {
                    found = Some(node);
                }
            }
        }
        found.filter(|&node| self.nodes[node].cost <= limit)
    }

    fn aim_at(&mut self, goal: IVec3) {
        let is_new = std::mem::replace(&mut self.heuristic.goal, goal) != goal;
        if self.nodes.is_empty() {
            let start = Node {
                cell: self.start,
                ..Node::default()
            };
            let brick = self.visited.brick(self.start >> BRICK_BITS);
            self.relax(start, (brick, index_in_brick(self.start)));
        } else if is_new {
            let mut open = std::mem::take(&mut self.open).into_vec();
            open.retain_mut(|Reverse(rank)| {
                let node = &self.nodes[rank.index()];
                *rank = self.heuristic.rank(node, rank.index());
                !node.closed
            });
            self.open = open.into();
        }
    }

    fn expand<'a>(&mut self, terrain: Terrain<'a>, around: &mut Surroundings<'a>, parent: usize) {
        let Node { cell, cost, .. } = self.nodes[parent];
        around.move_to(cell, |brick| {
            (
                self.visited.brick(brick),
                self.section(terrain, brick >> (4 - BRICK_BITS)),
            )
        });
        let Some(here) = around.material(HERE) else {
            return;
        };
        let stays_out_of_walls = self.strategy != Strategy::Exact && here.is_wall();
        let open = around.open_neighbours();
        let cost_of = |neighbour: usize, muffling: u32| {
            cost.saturating_add(STEP_LENGTHS[neighbour] + muffling)
                .min(MAX_COST)
        };
        // Most neighbours have a cheaper path already, and no branch could guess which.
        let worthwhile =
            set_bits(open & !(1 << HERE) | STRAIGHT_STEPS).fold(0, |bits, neighbour| {
                let index = *self.visited.entry(around.place_of(neighbour));
                let is_new = index == UNVISITED;
                let known = self.nodes[select_unpredictable(is_new, parent, index as usize)].cost;
                bits | u32::from(is_new | (cost_of(neighbour, 0) <= known)) << neighbour
            });
        for neighbour in set_bits(worthwhile) {
            let muffling = if open >> neighbour & 1 == 1 {
                0
            } else {
                match around.material(neighbour) {
                    Some(there) if !(stays_out_of_walls && there.is_wall()) => {
                        here.cost_towards(neighbour) + there.cost_towards(opposite(neighbour))
                    }
                    _ => continue,
                }
            };
            let node = Node {
                cell: cell + OFFSETS[neighbour],
                cost: cost_of(neighbour, muffling),
                parent: parent as u32,
                muffling,
                step: neighbour as u8,
                closed: false,
            };
            self.relax(node, around.place_of(neighbour));
        }
    }

    #[inline(always)]
    fn relax(&mut self, node: Node, place: (usize, usize)) {
        let index = self.visited.entry(place);
        if *index == UNVISITED {
            *index = self.nodes.len() as u32;
            self.nodes.push(node);
        } else {
            let known = &mut self.nodes[*index as usize];
            if known.cost == node.cost
                && tie_break_key(self.start, &node) < tie_break_key(self.start, known)
            {
                (known.parent, known.muffling, known.step) =
                    (node.parent, node.muffling, node.step);
            }
            if known.closed | (known.cost <= node.cost) {
                return;
            }
            *known = node;
        }
        self.open
            .push(Reverse(self.heuristic.rank(&node, *index as usize)));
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

    /// The way back to the start.
    pub fn path_from(&self, node: usize) -> impl Iterator<Item = PathCell> {
        let back = |&index: &usize| (index != 0).then(|| self.nodes[index].parent as usize);
        let nodes = std::iter::successors(Some(node), back).map(|index| &self.nodes[index]);
        nodes.map(|node| PathCell {
            cell: node.cell,
            muffling: f64::from(node.muffling) / UNITS_PER_BLOCK,
        })
    }
}
