//! A chunk's blocks and light, decoded from its NBT.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, ensure};
use aperi_engine::config::quote;
use fastnbt::{ByteArray, LongArray};
use glam::IVec3;
use serde::Deserialize;

use super::nbt::check_outline;
use crate::game::blocks::{AIR, Blocks, StateId};
use crate::game::full_id;

pub const CELLS: usize = 4096;
const DATA_VERSION_1_18: i32 = 2860;

/// The place of a block within its section: x changes fastest, then z, then y.
pub fn cell_index(pos: IVec3) -> usize {
    ((pos.y & 15) << 8 | (pos.z & 15) << 4 | pos.x & 15) as usize
}

/// 16³ blocks.
#[derive(Clone, Debug)]
pub struct Section {
    pub palette: Vec<StateId>,
    /// Palette indices in [`cell_index`] order; empty when the palette has one entry.
    pub cells: Vec<u16>,
}

impl Section {
    pub fn state(&self, cell: usize) -> StateId {
        self.palette[self.cells.get(cell).map_or(0, |&index| index.into())]
    }
}

/// Light levels by section y, two to a byte.
type LightLayers = BTreeMap<i32, Vec<u8>>;

#[derive(Clone, Debug, Default)]
pub struct Chunk {
    /// By section y.
    pub sections: BTreeMap<i32, Section>,
    block_light: LightLayers,
    sky_light: LightLayers,
}

#[derive(Deserialize)]
struct ChunkNbt {
    #[serde(rename = "DataVersion", default)]
    version: i32,
    #[serde(rename = "Status", default)]
    status: String,
    #[serde(default)]
    sections: Vec<SectionNbt>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct SectionNbt {
    y: i8,
    #[serde(rename = "block_states")]
    block_states: Option<StatesNbt>,
    block_light: Option<ByteArray>,
    sky_light: Option<ByteArray>,
}

#[derive(Deserialize)]
struct StatesNbt {
    palette: Vec<StateNbt>,
    data: Option<LongArray>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct StateNbt {
    name: String,
    #[serde(default)]
    properties: BTreeMap<String, String>,
}

impl Chunk {
    /// `None` if the game has not finished generating it.
    pub fn decode(nbt: &[u8], blocks: &mut Blocks) -> Result<Option<Self>> {
        check_outline(nbt).context("its NBT is damaged")?;
        let saved: ChunkNbt = fastnbt::from_bytes(nbt)
            .map_err(|error| anyhow!("its NBT is damaged: {}", quote(&error.to_string())))?;
        ensure!(
            saved.version >= DATA_VERSION_1_18,
            "it was saved before 1.18 (data version {}); use Optimize World in the game first",
            saved.version
        );
        if full_id(&saved.status) != "minecraft:full" {
            return Ok(None);
        }
        let mut chunk = Self::default();
        for section in saved.sections {
            let y = section.y.into();
            if let Some(states) = section.block_states {
                chunk.sections.insert(
                    y,
                    unpack(states, blocks).with_context(|| format!("section {y}"))?,
                );
            }
            let layers = [
                (section.block_light, &mut chunk.block_light),
                (section.sky_light, &mut chunk.sky_light),
            ];
            for (levels, layers) in layers {
                let Some(levels) = levels else { continue };
                ensure!(
                    levels.len() == CELLS / 2,
                    "section {y} has {} bytes of light",
                    levels.len()
                );
                layers.insert(y, levels.iter().map(|&pair| pair as u8).collect());
            }
        }
        Ok(Some(chunk))
    }

    pub fn state(&self, pos: IVec3) -> StateId {
        self.sections
            .get(&(pos.y >> 4))
            .map_or(AIR, |section| section.state(cell_index(pos)))
    }

    pub fn block_light(&self, pos: IVec3) -> u8 {
        self.block_light
            .get(&(pos.y >> 4))
            .map_or(0, |levels| nibble(levels, pos))
    }

    /// False in the nether and the end.
    pub fn has_sky(&self) -> bool {
        !self.sky_light.is_empty()
    }

    /// Sky light at noon. A section that stores none repeats the floor of the next one above.
    pub fn sky_light(&self, pos: IVec3) -> u8 {
        match self.sky_light.range(pos.y >> 4..).next() {
            Some((&y, levels)) if y == pos.y >> 4 => nibble(levels, pos),
            Some((_, levels)) => nibble(levels, pos.with_y(0)),
            None if self.has_sky() => 15,
            None => 0,
        }
    }
}

fn nibble(levels: &[u8], pos: IVec3) -> u8 {
    let cell = cell_index(pos);
    levels[cell / 2] >> (cell % 2 * 4) & 15
}

fn unpack(states: StatesNbt, blocks: &mut Blocks) -> Result<Section> {
    let count = states.palette.len();
    ensure!(
        (1..=CELLS).contains(&count),
        "its palette has {count} entries"
    );
    let resolve = |entry: &StateNbt| {
        blocks.saved(
            &entry.name,
            entry
                .properties
                .iter()
                .map(|(key, value)| (key.as_str(), value.as_str())),
        )
    };
    let palette = states.palette.iter().map(resolve).collect();
    if count == 1 {
        return Ok(Section {
            palette,
            cells: Vec::new(),
        });
    }
    let bits = count.next_power_of_two().ilog2().max(4) as usize;
    let per_word = 64 / bits;
    let words = states.data.context("its blocks are missing")?;
    ensure!(
        words.len() == CELLS.div_ceil(per_word),
        "its blocks do not fit its palette"
    );
    let index = |cell: usize| {
        (words[cell / per_word] >> (cell % per_word * bits) & ((1 << bits) - 1)) as u16
    };
    let cells: Vec<_> = (0..CELLS).map(index).collect();
    ensure!(
        cells.iter().all(|&index| usize::from(index) < count),
        "a block is not in its palette"
    );
    Ok(Section { palette, cells })
}
