//! Works out light from blocks by the game's rules, for places whose saved light is missing or stale.

use std::collections::VecDeque;
use std::rc::Rc;

use anyhow::Result;
use glam::{IVec2, IVec3, Vec3Swizzles};
use rustc_hash::FxHashMap;

use crate::game::light::{DOWN, FULL_LIGHT, Light, LightProperties, SIDES};
use crate::save::{CELLS, cell_index, cell_offset};

/// Light travels less than a section, so a section's own depends on three along each axis.
const SPAN: i32 = 48;
const MAX_CACHED_SECTIONS: usize = 2048;

pub trait Terrain {
    /// In [`cell_index`] order, or just one if all are the same.
    fn section(&mut self, at: IVec3) -> Result<Vec<LightProperties>>;

    /// The y of a chunk's lowest and highest section, or `None` if no sky shines on it.
    fn sections_under_sky(&mut self, chunk: IVec2) -> Result<Option<[i32; 2]>>;
}

struct Section {
    cells: Vec<LightProperties>,
    lamps: Vec<usize>,
}

impl Section {
    fn at(&self, pos: IVec3) -> LightProperties {
        self.cells[cell_index(pos) % self.cells.len()]
    }
}

/// Holds what it has worked out, so it serves only while the terrain stays as it is.
#[derive(Default)]
pub struct Lighting {
    sections: FxHashMap<IVec3, Rc<Section>>,
    /// For each column of a chunk, the lowest y that the sky reaches undimmed.
    sky_floors: FxHashMap<IVec2, Rc<[i32; 256]>>,
    levels: FxHashMap<IVec3, Vec<Light>>,
}

impl Lighting {
    pub fn at(&mut self, terrain: &mut impl Terrain, pos: IVec3) -> Result<Light> {
        let section = pos >> 4;
        if let Some(levels) = self.levels.get(&section) {
            return Ok(levels[cell_index(pos)]);
        }
        if self.sections.len() > MAX_CACHED_SECTIONS {
            self.sections.clear();
            self.levels.clear();
        }
        let levels = self.neighbourhood(terrain, section)?.centre_levels();
        Ok(self.levels.entry(section).or_insert(levels)[cell_index(pos)])
    }

    fn neighbourhood(&mut self, terrain: &mut impl Terrain, at: IVec3) -> Result<Neighbourhood> {
        let corner = at - 1;
        let sections = (0..27)
            .map(|i| self.section(terrain, corner + IVec3::new(i % 3, i / 9, i / 3 % 3)))
            .collect::<Result<_>>()?;
        let sky_floors = (0..9)
            .map(|i| self.sky_floors(terrain, corner.xz() + IVec2::new(i % 3, i / 3)))
            .collect::<Result<_>>()?;
        Ok(Neighbourhood {
            bottom: corner.y * 16,
            sections,
            sky_floors,
        })
    }

    fn section(&mut self, terrain: &mut impl Terrain, at: IVec3) -> Result<Rc<Section>> {
        if let Some(section) = self.sections.get(&at) {
            return Ok(section.clone());
        }
        let cells = terrain.section(at)?;
        let lamps = (0..CELLS).filter(|cell| cells[cell % cells.len()].emission > 0);
        let lamps = lamps.collect();
        let section = Rc::new(Section { cells, lamps });
        Ok(self.sections.entry(at).or_insert(section).clone())
    }

    fn sky_floors(&mut self, terrain: &mut impl Terrain, chunk: IVec2) -> Result<Rc<[i32; 256]>> {
        if let Some(floors) = self.sky_floors.get(&chunk) {
            return Ok(floors.clone());
        }
        let mut floors = [i32::MAX; 256];
        if let Some([lowest, highest]) = terrain.sections_under_sky(chunk)? {
            let sections = (lowest..=highest)
                .map(|y| self.section(terrain, chunk.extend(y).xzy()))
                .collect::<Result<Vec<_>>>()?;
            floors = std::array::from_fn(|column| sky_floor(&sections, lowest, column));
        }
        Ok(self
            .sky_floors
            .entry(chunk)
            .or_insert(floors.into())
            .clone())
    }
}

fn sky_floor(sections: &[Rc<Section>], lowest: i32, column: usize) -> i32 {
    let mut above = LightProperties::default();
    for (index, section) in sections.iter().enumerate().rev() {
        for y in (0..16).rev() {
            let block = section.at(cell_offset(column).with_y(y));
            if block.opacity > 0 || above.is_sealed_from(block, DOWN) {
                return (lowest + index as i32) * 16 + y + 1;
            }
            above = block;
        }
    }
    i32::MIN
}

/// A section and the 26 around it. Positions count from its lowest corner.
struct Neighbourhood {
    bottom: i32,
    sections: Vec<Rc<Section>>,
    sky_floors: Vec<Rc<[i32; 256]>>,
}

impl Neighbourhood {
    fn centre_levels(&self) -> Vec<Light> {
        let (block, sky) = (self.block_light(), self.sky_light());
        let centre = (0..CELLS).map(|cell| index(cell_offset(cell) + 16));
        centre
            .map(|cell| Light {
                block: block[cell],
                sky: sky[cell],
            })
            .collect()
    }

    fn block(&self, pos: IVec3) -> LightProperties {
        self.sections[((pos.y >> 4) * 9 + (pos.z >> 4) * 3 + (pos.x >> 4)) as usize].at(pos)
    }

    fn block_light(&self) -> Vec<u8> {
        let (mut levels, mut lamps) = (vec![0; SPAN.pow(3) as usize], VecDeque::new());
        for (i, section) in (0..).zip(&self.sections) {
            for &cell in &section.lamps {
                let pos = IVec3::new(i % 3, i / 9, i / 3 % 3) * 16 + cell_offset(cell);
                levels[index(pos)] = section.at(pos).emission;
                lamps.push_back(pos);
            }
        }
        self.spread(levels, lamps)
    }

    fn sky_light(&self) -> Vec<u8> {
        let floor = |x: i32, z: i32| {
            let (x, z) = (x.clamp(0, SPAN - 1), z.clamp(0, SPAN - 1));
            let chunk = &self.sky_floors[((z >> 4) * 3 + (x >> 4)) as usize];
            let floor = chunk[cell_index(IVec3::new(x, 0, z))];
            floor.saturating_sub(self.bottom).clamp(0, SPAN)
        };
        let (mut levels, mut edge) = (vec![0; SPAN.pow(3) as usize], VecDeque::new());
        for (x, z) in (0..SPAN * SPAN).map(|column| (column % SPAN, column / SPAN)) {
            let own = floor(x, z);
            (own..SPAN).for_each(|y| levels[index(IVec3::new(x, y, z))] = FULL_LIGHT);
            // Above the floors of the columns around, there is nothing left to light.
            let around = [(x - 1, z), (x + 1, z), (x, z - 1), (x, z + 1)];
            let top = around
                .iter()
                .fold(own + 1, |top, &(x, z)| top.max(floor(x, z)));
            edge.extend((own..top.min(SPAN)).map(|y| IVec3::new(x, y, z)));
        }
        self.spread(levels, edge)
    }

    fn spread(&self, mut levels: Vec<u8>, mut queue: VecDeque<IVec3>) -> Vec<u8> {
        while let Some(pos) = queue.pop_front() {
            let level = levels[index(pos)];
            let steps_to_centre = (pos - pos.clamp(IVec3::splat(16), IVec3::splat(31))).abs();
            // This also keeps its neighbours within the neighbourhood.
            if i32::from(level) <= steps_to_centre.element_sum().max(1) {
                continue;
            }
            let block = self.block(pos);
            for (side, &step) in SIDES.iter().enumerate() {
                let (next, entered) = (pos + step, self.block(pos + step));
                let left = level.saturating_sub(entered.opacity.max(1));
                if left > levels[index(next)] && !block.is_sealed_from(entered, side) {
                    levels[index(next)] = left;
                    queue.push_back(next);
                }
            }
        }
        levels
    }
}

fn index(pos: IVec3) -> usize {
    ((pos.x * SPAN + pos.z) * SPAN + pos.y) as usize
}
