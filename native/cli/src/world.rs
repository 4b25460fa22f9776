//! The blocks and light of a running scenario: a save or endless air, under the scenario's fills.

use anyhow::Result;
use glam::{IVec2, IVec3, Vec3Swizzles};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::blocks::{AIR, Blocks, StateId};
use crate::game::daylight;
use crate::save::{CELLS, Chunk, Save, cell_index};

/// The light everywhere in a scenario without a save.
const VOID_LIGHT: u8 = 15;

/// The blocks from `min` to `max`, inclusive.
#[derive(Clone, Copy, Debug)]
pub struct Fill {
    pub min: IVec3,
    pub max: IVec3,
    pub state: StateId,
}

impl Fill {
    fn cells_in(&self, section: IVec3) -> impl Iterator<Item = IVec3> + use<> {
        let (min, max) = (self.min.max(section * 16), self.max.min(section * 16 + 15));
        let size = (max - min + 1).max(IVec3::ZERO);
        (0..size.element_product())
            .map(move |i| min + IVec3::new(i % size.x, i / size.x / size.z, i / size.x % size.z))
    }
}

pub struct World {
    pub blocks: Blocks,
    save: Option<Save>,
    sky_darkening: u8,
    chunks: FxHashMap<IVec2, Option<Chunk>>,
    unloaded: FxHashSet<IVec2>,
    /// Kept as a list and laid over a section when it is first needed, so a huge fill costs nothing.
    fills: Vec<Fill>,
    /// The sections that have been needed. One of a single state has one entry.
    sections: FxHashMap<IVec3, Vec<StateId>>,
}

impl World {
    pub fn new(save: Option<Save>, blocks: Blocks, day_time: u32) -> Self {
        Self {
            blocks,
            save,
            sky_darkening: daylight::sky_darkening(day_time),
            chunks: FxHashMap::default(),
            unloaded: FxHashSet::default(),
            fills: Vec::new(),
            sections: FxHashMap::default(),
        }
    }

    fn saved_chunk(&mut self, at: IVec2) -> Result<Option<&Chunk>> {
        let Some(save) = &self.save else {
            return Ok(None);
        };
        if !self.chunks.contains_key(&at) {
            self.chunks.insert(at, save.chunk(at, &mut self.blocks)?);
        }
        Ok(self.chunks[&at].as_ref())
    }

    pub fn is_loaded(&mut self, chunk: IVec2) -> Result<bool> {
        Ok(!self.unloaded.contains(&chunk)
            && (self.save.is_none() || self.saved_chunk(chunk)?.is_some()))
    }

    pub fn set_loaded(&mut self, chunk: IVec2, loaded: bool) {
        if loaded {
            self.unloaded.remove(&chunk);
        } else {
            self.unloaded.insert(chunk);
        }
    }

    /// The states of a section in [`cell_index`] order, or just one if all are the same.
    pub fn section(&mut self, at: IVec3) -> Result<&[StateId]> {
        if !self.sections.contains_key(&at) {
            let mut states = match self
                .saved_chunk(at.xz())?
                .and_then(|chunk| chunk.sections.get(&at.y))
            {
                Some(saved) => (0..saved.cells.len().max(1))
                    .map(|cell| saved.state(cell))
                    .collect(),
                None => vec![AIR],
            };
            self.fills
                .iter()
                .for_each(|fill| lay(fill, at, &mut states));
            self.sections.insert(at, states);
        }
        Ok(&self.sections[&at])
    }

    pub fn state(&mut self, pos: IVec3) -> Result<StateId> {
        let states = self.section(pos >> 4)?;
        Ok(states[cell_index(pos) % states.len()])
    }

    /// Gives the filled cells of those sections that have been asked for: no one else needs telling.
    pub fn fill(&mut self, fill: Fill) -> Vec<IVec3> {
        self.fills.push(fill);
        let mut cells = Vec::new();
        for (&at, states) in &mut self.sections {
            lay(&fill, at, states);
            cells.extend(fill.cells_in(at));
        }
        cells
    }

    /// As the save has it at this time of day. Fills neither cast shadows nor shine.
    pub fn light(&mut self, pos: IVec3) -> Result<u8> {
        let darkening = self.sky_darkening;
        let saved = |chunk: &Chunk| {
            chunk
                .block_light(pos)
                .max(chunk.sky_light(pos).saturating_sub(darkening))
        };
        Ok(self.saved_chunk(pos.xz() >> 4)?.map_or(VOID_LIGHT, saved))
    }
}

fn lay(fill: &Fill, section: IVec3, states: &mut Vec<StateId>) {
    for cell in fill.cells_in(section) {
        states.resize(CELLS, states[0]);
        states[cell_index(cell)] = fill.state;
    }
}
