//! The blocks and light of a running scenario: a save or endless air, under the scenario's fills.

use anyhow::Result;
use aperi_engine::config::Weather;
use glam::{IVec2, IVec3, Vec3Swizzles};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::blocks::{AIR, Blocks, StateId};
use crate::game::daylight;
use crate::game::light::{FULL_LIGHT, Light, LightProperties};
use crate::lighting::{Lighting, Terrain};
use crate::save::{CELLS, Chunk, Save, cell_index};

/// The light everywhere in a scenario without a save.
const VOID_LIGHT: u8 = FULL_LIGHT;
/// The lowest and the highest section of the overworld.
const USUAL_SECTIONS: [i32; 2] = [-4, 19];

/// The blocks from `min` to `max`, inclusive.
#[derive(Clone, Copy, Debug)]
pub struct Fill {
    pub min: IVec3,
    pub max: IVec3,
    pub state: StateId,
}

impl Fill {
    fn can_change_light_in(&self, chunk: IVec2) -> bool {
        let (min, max): (IVec2, IVec2) = (self.min.xz() >> 4, self.max.xz() >> 4);
        min.cmple(chunk + 1).all() && max.cmpge(chunk - 1).all()
    }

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
    day_time: u32,
    sky_darkening: u8,
    chunks: FxHashMap<IVec2, Option<Chunk>>,
    unloaded: FxHashSet<IVec2>,
    /// Kept as a list and laid over a section when it is first needed, so a huge fill costs nothing.
    fills: Vec<Fill>,
    /// The sections that have been needed. One of a single state has one entry.
    sections: FxHashMap<IVec3, Vec<StateId>>,
    light_without_fills: Lighting,
    light_with_fills: Lighting,
}

impl World {
    pub fn new(save: Option<Save>, blocks: Blocks, day_time: u32) -> Self {
        Self {
            blocks,
            save,
            day_time,
            sky_darkening: daylight::sky_darkening(day_time, Weather::Clear),
            chunks: FxHashMap::default(),
            unloaded: FxHashSet::default(),
            fills: Vec::new(),
            sections: FxHashMap::default(),
            light_without_fills: Lighting::default(),
            light_with_fills: Lighting::default(),
        }
    }

    pub fn darken_for(&mut self, weather: Weather) {
        self.sky_darkening = daylight::sky_darkening(self.day_time, weather);
    }

    pub fn saved_chunk(&mut self, at: IVec2) -> Result<Option<&Chunk>> {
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
            let states = self.read_section(at, true)?;
            self.sections.insert(at, states);
        }
        Ok(&self.sections[&at])
    }

    fn read_section(&mut self, at: IVec3, with_fills: bool) -> Result<Vec<StateId>> {
        let chunk = self.saved_chunk(at.xz())?;
        let mut states = match chunk.and_then(|chunk| chunk.sections.get(&at.y)) {
            Some(saved) => (0..saved.cells.len().max(1))
                .map(|cell| saved.state(cell))
                .collect(),
            None => vec![AIR],
        };
        if with_fills {
            self.fills
                .iter()
                .for_each(|fill| apply_fill(fill, at, &mut states));
        }
        Ok(states)
    }

    pub fn state(&mut self, pos: IVec3) -> Result<StateId> {
        let states = self.section(pos >> 4)?;
        Ok(states[cell_index(pos) % states.len()])
    }

    /// Gives the filled cells of those sections that have been asked for: no one else needs telling.
    pub fn fill(&mut self, fill: Fill) -> Vec<IVec3> {
        self.fills.push(fill);
        self.light_with_fills = Lighting::default();
        let mut cells = Vec::new();
        for (&at, states) in &mut self.sections {
            apply_fill(&fill, at, states);
            cells.extend(fill.cells_in(at));
        }
        cells
    }

    /// At this time of day.
    pub fn light(&mut self, pos: IVec3) -> Result<u8> {
        let levels = self.light_at_noon(pos)?;
        let brighter = |Light { block, sky }| block.max(sky.saturating_sub(self.sky_darkening));
        Ok(levels.map_or(VOID_LIGHT, brighter))
    }

    /// The saved levels, unless there are none or fills change them. `None` outside the save.
    pub fn light_at_noon(&mut self, pos: IVec3) -> Result<Option<Light>> {
        let at = pos.xz() >> 4;
        let Some(chunk) = self.saved_chunk(at)? else {
            return Ok(None);
        };
        let saved = chunk.light.as_ref().map(|light| light.at(pos));
        let near_fill = self.fills.iter().any(|fill| fill.can_change_light_in(at));
        let Some(saved) = saved else {
            return self.computed_light(pos, near_fill).map(Some);
        };
        if !near_fill {
            return Ok(Some(saved));
        }
        let (before, after) = (
            self.computed_light(pos, false)?,
            self.computed_light(pos, true)?,
        );
        let changed = |saved, before, after| if before == after { saved } else { after };
        Ok(Some(Light {
            block: changed(saved.block, before.block, after.block),
            sky: changed(saved.sky, before.sky, after.sky),
        }))
    }

    /// From the blocks alone.
    pub fn computed_light(&mut self, pos: IVec3, with_fills: bool) -> Result<Light> {
        let mut lighting = std::mem::take(self.lighting(with_fills));
        let light = lighting.at(
            &mut WorldTerrain {
                world: self,
                with_fills,
            },
            pos,
        );
        *self.lighting(with_fills) = lighting;
        light
    }

    fn lighting(&mut self, with_fills: bool) -> &mut Lighting {
        if with_fills {
            &mut self.light_with_fills
        } else {
            &mut self.light_without_fills
        }
    }
}

struct WorldTerrain<'a> {
    world: &'a mut World,
    with_fills: bool,
}

impl Terrain for WorldTerrain<'_> {
    fn section(&mut self, at: IVec3) -> Result<Vec<LightProperties>> {
        if self.world.saved_chunk(at.xz())?.is_none() {
            return Ok(vec![LightProperties::new(0, FULL_LIGHT, &[])]);
        }
        let states = self.world.read_section(at, self.with_fills)?;
        let mut known = FxHashMap::default();
        let mut cells = Vec::with_capacity(states.len());
        for run in states.chunk_by(|a, b| a == b) {
            let properties = known
                .entry(run[0])
                .or_insert_with(|| self.world.blocks.light_properties(run[0]));
            cells.resize(cells.len() + run.len(), *properties);
        }
        Ok(cells)
    }

    fn sections_under_sky(&mut self, chunk: IVec2) -> Result<Option<[i32; 2]>> {
        let widen = |[lowest, highest]: [i32; 2], &y: &i32| [lowest.min(y), highest.max(y)];
        let chunk = self.world.saved_chunk(chunk)?.filter(|chunk| chunk.has_sky);
        Ok(chunk.map(|chunk| chunk.sections.keys().fold(USUAL_SECTIONS, widen)))
    }
}

fn apply_fill(fill: &Fill, section: IVec3, states: &mut Vec<StateId>) {
    for cell in fill.cells_in(section) {
        states.resize(CELLS, states[0]);
        states[cell_index(cell)] = fill.state;
    }
}
