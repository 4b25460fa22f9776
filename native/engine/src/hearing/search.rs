//! One A* search outwards from a sound. It is aimed at one listener after another and keeps what
//! it has found, which stays right because the estimate never overshoots for any of them.

use glam::IVec3;

use super::frontier::{Frontier, Rank};
use super::surroundings::{HERE, OFFSETS, STRAIGHT_STEPS, Surroundings, neighbours_in};
use super::visited::{BRICK_BITS, UNVISITED, Visited};
use crate::Need;
use crate::ray::Terrain;
use crate::voxel::Section;

/// A path over the 26 neighbours is at most this much longer than the straight line.
pub(super) const LATTICE_STRETCH: f64 = 1.13;
/// Costs are whole numbers, so that equal paths tie exactly.
pub(super) const UNITS_PER_BLOCK: f64 = 256.0;
/// By the number of axes that a step moves along.
const STEP_COST: [u32; 4] = [0, 256, 362, 443];
/// Aiming at another listener costs one cell of the budget for this many open ones.
const REAIMED_PER_CELL: usize = 16;

#[derive(Clone, Copy)]
struct Node {
    cell: IVec3,
    cost: u32,
    parent: u32,
    /// Of the step from the parent.
    toll: u32,
    closed: bool,
}

impl Node {
    #[inline]
    fn rank(&self, index: usize, goal: IVec3) -> Rank {
        let left = estimate(self.cell, goal);
        Rank::new(self.cost + left, left, index as u32)
    }
}

#[derive(Default)]
pub(super) struct Search {
    source: IVec3,
    nodes: Vec<Node>,
    visited: Visited,
    open: Frontier,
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
        let mut around = Surroundings::new(terrain, self.source);
        while let Some(rank) = self.open.peek() {
            if rank.total() > limit || self.spent >= self.budget {
                break;
            }
            self.open.pop();
            let node = rank.index();
            if !std::mem::replace(&mut self.nodes[node].closed, true) {
                self.spent += 1;
                self.expand(terrain, &mut around, node, goal);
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
        self.spent += (self.open.len() / REAIMED_PER_CELL) as u32;
        self.open.rank_again(|index| {
            let node = &self.nodes[index];
            (node.rank(index, goal), !node.closed)
        });
    }

    fn expand<'a>(
        &mut self,
        terrain: Terrain<'a>,
        around: &mut Surroundings<'a>,
        parent: usize,
        goal: IVec3,
    ) {
        let Node { cell, cost, .. } = self.nodes[parent];
        around.move_to(cell, |brick| {
            (
                self.visited.brick(brick),
                self.section(terrain, brick >> (4 - BRICK_BITS)),
            )
        });
        let Some(here) = around.material(cell) else {
            return;
        };
        let open = around.open_ways(cell);
        for neighbour in neighbours_in(open & !(1 << HERE) | STRAIGHT_STEPS) {
            let step = OFFSETS[neighbour];
            let toll = if open >> neighbour & 1 == 1 {
                0
            } else if let Some(there) = around.material(cell + step) {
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
            self.offer(node, around.brick_of(cell + step), goal);
        }
    }

    #[inline(always)]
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
        self.open.push(node.rank(*index as usize, goal));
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
