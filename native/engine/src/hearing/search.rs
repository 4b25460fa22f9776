//! One A* search outwards from a sound. It is aimed at one listener after another and keeps what
//! it has found, which stays right because the estimate never overshoots for any of them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use glam::IVec3;
use rustc_hash::FxHashMap;

use crate::Need;
use crate::ray::Terrain;
use crate::voxel::{AIR, local_index};

/// A path over the 26 neighbours is at most this much longer than the straight line.
pub(super) const LATTICE_STRETCH: f64 = 1.13;
/// Costs are whole numbers, so that equal paths tie exactly.
const UNITS_PER_BLOCK: f64 = 256.0;
/// By the number of axes that a step moves along.
const STEP_COST: [u32; 4] = [0, 256, 362, 443];
/// Aiming at another listener costs one cell of the budget for this many open ones.
const REAIMED_PER_CELL: usize = 16;

const fn offset(neighbour: usize) -> IVec3 {
    let i = neighbour as i32;
    IVec3::new(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1)
}

const HERE: usize = 13;

/// For each neighbour, the cells that a step to it brushes past, as bits.
const SWEPT: [u32; 27] = {
    const fn between(part: i32, whole: i32) -> bool {
        part == 0 || part == whole
    }
    let mut swept = [0; 27];
    let mut pair = 0;
    while pair < 27 * 27 {
        let (to, via) = (offset(pair / 27), offset(pair % 27));
        if between(via.x, to.x) && between(via.y, to.y) && between(via.z, to.z) {
            swept[pair / 27] |= 1 << (pair % 27);
        }
        pair += 1;
    }
    swept
};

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

    fn toll_towards(self, step: IVec3) -> u32 {
        let face = 2 * step.abs().max_position() + usize::from(step.element_sum() > 0);
        if self.shut_faces >> face & 1 == 1 {
            self.toll
        } else {
            0
        }
    }
}

struct Node {
    cell: IVec3,
    cost: u32,
    parent: u32,
    /// Of the step from the parent.
    toll: u32,
    closed: bool,
}

#[derive(Default)]
pub(super) struct Search {
    source: IVec3,
    nodes: Vec<Node>,
    by_cell: FxHashMap<IVec3, u32>,
    /// Least total first, then nearest to the goal.
    open: BinaryHeap<Reverse<(u32, u32, u32)>>,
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
        if !self.nodes.is_empty() {
            // Clearing a table costs its capacity, which one loud sound can make large.
            let usual = self.nodes.len().max(1024);
            self.nodes.clear();
            self.by_cell.clear();
            self.by_cell.shrink_to(usual);
            self.open.clear();
        }
    }

    /// The node of `goal`, if a path to it costs at most `limit` blocks and the budget lasts.
    pub fn reach(&mut self, terrain: Terrain, goal: IVec3, limit: f64) -> Option<usize> {
        if let Some(&node) = self
            .by_cell
            .get(&goal)
            .filter(|&&node| self.nodes[node as usize].closed)
        {
            return Some(node as usize);
        }
        let too_far =
            self.source.as_dvec3().distance(goal.as_dvec3()) > crate::limits::MAX_RAY_LENGTH;
        let outside = self.source.as_dvec3().abs().max_element() > crate::limits::MAX_COORDINATE;
        if self.spent >= self.budget || too_far || outside {
            return None;
        }
        self.aim_at(goal);
        let limit = (limit * UNITS_PER_BLOCK) as u32;
        while let Some(&Reverse((total, _, node))) = self.open.peek() {
            if total > limit || self.spent >= self.budget {
                break;
            }
            self.open.pop();
            if !std::mem::replace(&mut self.nodes[node as usize].closed, true) {
                self.spent += 1;
                self.expand(terrain, node, goal);
                if self.nodes[node as usize].cell == goal {
                    return Some(node as usize);
                }
            }
        }
        None
    }

    fn aim_at(&mut self, goal: IVec3) {
        if self.nodes.is_empty() {
            self.offer(
                Node {
                    cell: self.source,
                    cost: 0,
                    parent: 0,
                    toll: 0,
                    closed: false,
                },
                goal,
            );
            return;
        }
        let mut entries = std::mem::take(&mut self.open).into_vec();
        self.spent += (entries.len() / REAIMED_PER_CELL) as u32;
        entries.retain_mut(|Reverse((total, left, node))| {
            let node = &self.nodes[*node as usize];
            *left = estimate(node.cell, goal);
            *total = node.cost + *left;
            !node.closed
        });
        self.open = entries.into();
    }

    fn expand(&mut self, terrain: Terrain, parent: u32, goal: IVec3) {
        let Node { cell, cost, .. } = self.nodes[parent as usize];
        let around: [_; 27] =
            std::array::from_fn(|neighbour| self.material(terrain, cell + offset(neighbour)));
        let Some(here) = around[HERE] else { return };
        let obstructed = around.iter().rfold(0, |bits, material| {
            bits << 1 | u32::from(material.is_none_or(|m| m.toll > 0))
        });
        for (neighbour, there) in around.into_iter().enumerate() {
            let step = offset(neighbour);
            let axes = step.abs().element_sum() as usize;
            let toll = match (axes, there) {
                (1, Some(there)) => here.toll_towards(step) + there.toll_towards(-step),
                // Slanting steps go through open cells only, or sound would leak at every seam.
                (2 | 3, _) if obstructed & SWEPT[neighbour] == 0 => 0,
                _ => continue,
            };
            let cost = cost
                .saturating_add(STEP_COST[axes] + toll)
                .min(u32::MAX / 2);
            self.offer(
                Node {
                    cell: cell + step,
                    cost,
                    parent,
                    toll,
                    closed: false,
                },
                goal,
            );
        }
    }

    fn offer(&mut self, node: Node, goal: IVec3) {
        let (cost, left) = (node.cost, estimate(node.cell, goal));
        let index = match self.by_cell.entry(node.cell) {
            Entry::Vacant(entry) => {
                self.nodes.push(node);
                *entry.insert(self.nodes.len() as u32 - 1)
            }
            Entry::Occupied(entry) => {
                let known = &mut self.nodes[*entry.get() as usize];
                if known.closed || known.cost <= cost {
                    return;
                }
                *known = node;
                *entry.get()
            }
        };
        self.open.push(Reverse((cost + left, left, index)));
    }

    /// `None` where nothing is loaded.
    fn material(&mut self, terrain: Terrain, cell: IVec3) -> Option<Material> {
        let at = cell >> 4;
        let Some(section) = terrain.mirror.section(at) else {
            if !terrain.answers.unloaded.contains(&at) && !self.missing.contains(&Need::Section(at))
            {
                self.missing.push(Need::Section(at));
            }
            return None;
        };
        let class = section.class_at(local_index(cell));
        if class == AIR || cell == self.source {
            return Some(Material::OPEN);
        }
        let class = terrain.mirror.blocks.class(class);
        Some(Material {
            toll: (class.muffling * UNITS_PER_BLOCK / 2.0) as u32,
            shut_faces: class.shut_faces,
        })
    }

    /// The cells back to the source, each with the muffling of the step to the next.
    pub fn path_from(&self, node: usize) -> impl Iterator<Item = (IVec3, f64)> {
        let back = |&index: &usize| (index != 0).then(|| self.nodes[index].parent as usize);
        let nodes = std::iter::successors(Some(node), back).map(|index| &self.nodes[index]);
        nodes.map(|node| (node.cell, f64::from(node.toll) / UNITS_PER_BLOCK))
    }
}
