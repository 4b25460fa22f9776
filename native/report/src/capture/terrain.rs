//! The sections that a capture's verdicts depend on, as a scenario's blocks and fills.

use std::collections::{BTreeSet, HashMap};

use aperi_engine::config::Identity;
use aperi_engine::{DVec3, IVec3, cell_of};
use serde::Deserialize;

use super::block::{BlockDescription, tags};
use crate::command::GameView;
use crate::scenario::format;
use crate::scenario::values::BlockPosition;
use crate::scenario::writer::Writer;

const MAX_SECTIONS: usize = 256;
const LINE_MARGIN: f64 = 2.0;
const CELLS: usize = 4096;

#[derive(Clone, Debug, Deserialize)]
pub struct SectionBlock {
    pub identity: Identity,
    pub description: BlockDescription,
}

#[derive(Clone, Debug, Deserialize)]
pub struct SectionFacts {
    pub palette: Vec<SectionBlock>,
    /// Indices into the palette, along X, then Z, then Y. Air is -1.
    pub cells: Vec<i16>,
}

#[derive(Default)]
pub(super) struct CapturedTerrain {
    sections: BTreeSet<[i32; 3]>,
}

impl CapturedTerrain {
    /// Returns whether there was room for it, here and below.
    pub fn include_around(&mut self, centre: DVec3, radius: f64) -> bool {
        self.include(sections_around(centre, radius))
    }

    pub fn include_line(&mut self, from: DVec3, to: DVec3) -> bool {
        let direction = (to - from).normalize_or_zero();
        let points =
            (0..=from.distance(to) as u16).map(|along| from + direction * f64::from(along));
        self.include(points.flat_map(|point| sections_around(point, LINE_MARGIN)))
    }

    /// All of them or none.
    fn include(&mut self, more: impl Iterator<Item = [i32; 3]>) -> bool {
        let mut sections = self.sections.clone();
        for section in more {
            if sections.insert(section) && sections.len() > MAX_SECTIONS {
                return false;
            }
        }
        self.sections = sections;
        true
    }

    pub fn write(&self, file: &mut Writer, game: &mut GameView) {
        let (mut unloaded, mut blocks) = (BTreeSet::new(), BlockTables::default());
        let mut fills = Vec::new();
        for at in self.sections.iter().copied().map(IVec3::from) {
            let Some(Some(section)) = game.facts.sections.get(at) else {
                unloaded.insert([at.x, at.z]);
                continue;
            };
            let numbers: Vec<_> = section
                .palette
                .iter()
                .map(|block| blocks.number(block))
                .collect();
            let cells = std::array::from_fn(|cell| {
                numbers
                    .get(usize::try_from(*section.cells.get(cell)?).ok()?)
                    .copied()
            });
            fills.extend(cuboids(cells).map(|(first, last, number)| format::Fill {
                from: position(at, first),
                to: position(at, last),
                block: blocks.tables[number].name.clone(),
            }));
        }
        file.list("unloaded", unloaded);
        file.list("block", blocks.tables);
        file.list("fill", fills);
    }
}

#[derive(Default)]
struct BlockTables {
    numbers: HashMap<(String, Vec<String>, BlockDescription), usize>,
    tables: Vec<format::Block>,
}

impl BlockTables {
    fn number(
        &mut self,
        SectionBlock {
            identity,
            description,
        }: &SectionBlock,
    ) -> usize {
        let key = (
            identity.id.clone(),
            identity.tags.clone(),
            description.clone(),
        );
        *self.numbers.entry(key).or_insert_with(|| {
            let number = self.tables.len();
            self.tables.push(format::Block {
                tags: tags(&identity.tags),
                ..description.table(format!("{}[{number}]", identity.id))
            });
            number
        })
    }
}

fn sections_around(centre: DVec3, radius: f64) -> impl Iterator<Item = [i32; 3]> {
    let [low, high]: [IVec3; 2] = [centre - radius, centre + radius].map(|at| cell_of(at) >> 4);
    (low.x..=high.x).flat_map(move |x| {
        (low.z..=high.z).flat_map(move |z| (low.y..=high.y).map(move |y| [x, y, z]))
    })
}

fn position(section: IVec3, cell: usize) -> BlockPosition {
    let within = [cell & 15, cell >> 8, cell >> 4 & 15].map(|axis| axis as i32);
    BlockPosition(section * 16 + IVec3::from(within))
}

/// Each one's first cell, last cell and block. It is grown along X, then Z, then Y, for as long as
/// the blocks are alike.
fn cuboids(mut cells: [Option<usize>; CELLS]) -> impl Iterator<Item = (usize, usize, usize)> {
    (0..CELLS).filter_map(move |first| {
        let block = cells[first]?;
        let mut members = vec![first];
        for shift in [0, 4, 8] {
            let layer = members.clone();
            for depth in 1..16 - (first >> shift & 15) {
                let next = layer.iter().map(|cell| cell + (depth << shift));
                if !next.clone().all(|cell| cells[cell] == Some(block)) {
                    break;
                }
                members.extend(next);
            }
        }
        members.iter().for_each(|&cell| cells[cell] = None);
        Some((first, *members.last()?, block))
    })
}
