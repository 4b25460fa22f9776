//! A chunk's blocks and light, decoded from its NBT.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, ensure};
use aperi_engine::config::quote;
use fastnbt::{ByteArray, LongArray, Value};
use glam::{IVec2, IVec3};
use serde::Deserialize;

use super::SavedLight;
use super::nbt::check_structure;
use crate::game::blocks::{AIR, Blocks, StateId, vanilla};
use crate::game::full_id;

pub const CELLS: usize = 4096;
const DATA_VERSION_1_18: i32 = 2860;
const DATA_VERSION_1_20_1: i32 = 3465;
const BIOMES_WITHOUT_SKY: [&str; 10] = [
    "minecraft:basalt_deltas",
    "minecraft:crimson_forest",
    "minecraft:end_barrens",
    "minecraft:end_highlands",
    "minecraft:end_midlands",
    "minecraft:nether_wastes",
    "minecraft:small_end_islands",
    "minecraft:soul_sand_valley",
    "minecraft:the_end",
    "minecraft:warped_forest",
];

/// The place of a block within its section: x changes fastest, then z, then y.
pub fn cell_index(pos: IVec3) -> usize {
    ((pos.y & 15) << 8 | (pos.z & 15) << 4 | pos.x & 15) as usize
}

/// The inverse of [`cell_index`], from the section's corner.
pub fn cell_offset(cell: usize) -> IVec3 {
    let cell = cell as i32;
    IVec3::new(cell & 15, cell >> 8, cell >> 4 & 15)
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

    fn has_blocks(&self) -> bool {
        // A palette may list states that are gone, and `vanilla` gives air for a mod's.
        let is_block = |state: StateId| {
            !vanilla(state).is_air() || StateId::from(vanilla(state).to_raw()) != state
        };
        let is_block: Vec<_> = self.palette.iter().copied().map(is_block).collect();
        match &self.cells[..] {
            [] => is_block[0],
            cells => cells.iter().any(|&index| is_block[usize::from(index)]),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Chunk {
    /// By section y.
    pub sections: BTreeMap<i32, Section>,
    /// `None` if the game would work it out anew, as after an upgrade or with Starlight.
    pub light: Option<SavedLight>,
    /// False in the nether and the end.
    pub has_sky: bool,
    /// Where it says that it is.
    pub(super) position: Option<IVec2>,
}

#[derive(Deserialize)]
struct VersionNbt {
    #[serde(rename = "DataVersion")]
    version: i32,
}

#[derive(Deserialize)]
struct ChunkNbt {
    #[serde(rename = "DataVersion", default)]
    version: i32,
    #[serde(rename = "xPos")]
    x: Option<i32>,
    #[serde(rename = "zPos")]
    z: Option<i32>,
    #[serde(rename = "Status", default)]
    status: String,
    #[serde(rename = "isLightOn", default)]
    is_lit: bool,
    below_zero_retrogen: Option<RetrogenNbt>,
    #[serde(default)]
    sections: Vec<SectionNbt>,
    #[serde(default)]
    block_entities: Vec<BlockEntityNbt>,
}

/// Marks a chunk from before 1.18 that has been upgraded, but not yet extended below y = 0.
#[derive(Deserialize)]
struct RetrogenNbt {
    target_status: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct SectionNbt {
    y: i8,
    #[serde(rename = "block_states")]
    block_states: Option<StatesNbt>,
    #[serde(rename = "biomes")]
    biomes: Option<BiomesNbt>,
    block_light: Option<ByteArray>,
    sky_light: Option<ByteArray>,
}

#[derive(Deserialize)]
struct BiomesNbt {
    palette: Vec<String>,
}

/// A mod's block entity may hold anything under these names.
#[derive(Deserialize)]
struct BlockEntityNbt {
    id: Option<Value>,
    x: Option<Value>,
    y: Option<Value>,
    z: Option<Value>,
    #[serde(rename = "blockState")]
    block_state: Option<Value>,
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

impl StateNbt {
    fn resolve(&self, blocks: &mut Blocks) -> StateId {
        let properties = self.properties.iter();
        blocks.saved(
            &self.name,
            properties.map(|(key, value)| (key.as_str(), value.as_str())),
        )
    }
}

impl BlockEntityNbt {
    /// The place and the state of the block, if this is one that a piston is moving there.
    fn moving_block(&self) -> Option<(IVec3, StateNbt)> {
        self.id
            .as_ref()?
            .as_str()
            .filter(|&id| id == "minecraft:piston")?;
        let [x, y, z] =
            [&self.x, &self.y, &self.z].map(|axis| axis.as_ref()?.as_i64()?.try_into().ok());
        let state = fastnbt::from_value(self.block_state.as_ref()?).ok()?;
        Some((IVec3::new(x?, y?, z?), state))
    }
}

impl ChunkNbt {
    fn parse(nbt: &[u8]) -> Result<Self> {
        check_structure(nbt).context("its NBT is damaged")?;
        let saved: Self = fastnbt::from_bytes(nbt).or_else(|error| {
            // Another version's layout is no damage.
            if let Ok(VersionNbt { version }) = fastnbt::from_bytes(nbt) {
                check_version(version)?;
            }
            Err(anyhow!("its NBT is damaged: {}", quote(&error.to_string())))
        })?;
        check_version(saved.version).map(|()| saved)
    }

    fn is_finished(&self) -> bool {
        // An upgrade gives a full chunk the status before `full` as its target, by either name.
        let was_full = |retrogen: &RetrogenNbt| {
            let target = full_id(&retrogen.target_status);
            ["minecraft:heightmaps", "minecraft:spawn", "minecraft:full"].contains(&target.as_str())
        };
        full_id(&self.status) == "minecraft:full"
            || self.below_zero_retrogen.as_ref().is_some_and(was_full)
    }

    fn has_biome_without_sky(&self) -> bool {
        let biomes = self.sections.iter().flat_map(|section| &section.biomes);
        biomes
            .flat_map(|biomes| &biomes.palette)
            .any(|biome| BIOMES_WITHOUT_SKY.contains(&biome.as_str()))
    }
}

fn check_version(version: i32) -> Result<()> {
    ensure!(
        version >= DATA_VERSION_1_18,
        "it was saved before 1.18 (data version {version}); use Optimize World in the game first"
    );
    ensure!(
        version <= DATA_VERSION_1_20_1,
        "it was saved by a Minecraft newer than 1.20.1 (data version {version}); \
         saves of 1.18 to 1.20.1 can be read"
    );
    Ok(())
}

impl Chunk {
    /// `None` if the game has not finished generating it.
    pub fn decode(nbt: &[u8], blocks: &mut Blocks) -> Result<Option<Self>> {
        let saved = ChunkNbt::parse(nbt)?;
        if !saved.is_finished() {
            return Ok(None);
        }
        let mut chunk = Self {
            position: saved.x.zip(saved.z).map(IVec2::from),
            has_sky: !saved.is_lit && !saved.has_biome_without_sky(),
            ..Self::default()
        };
        let mut light = SavedLight::default();
        for section in saved.sections {
            let y = section.y.into();
            if let Some(states) = section.block_states {
                let states = unpack(states, blocks).with_context(|| format!("section {y}"))?;
                chunk.sections.insert(y, states);
            }
            light.add_section(y, section.block_light, section.sky_light)?;
        }
        chunk.has_sky |= light.has_sky();
        if saved.below_zero_retrogen.is_some() {
            chunk.fill_below_zero(blocks);
        } else if saved.is_lit {
            let with_blocks = chunk
                .sections
                .iter()
                .filter(|(_, section)| section.has_blocks());
            light.add_dark_layers(with_blocks.map(|(&y, _)| y));
            chunk.light = Some(light);
        }
        for (pos, state) in saved
            .block_entities
            .iter()
            .filter_map(BlockEntityNbt::moving_block)
        {
            chunk.set_state(pos, state.resolve(blocks));
        }
        Ok(Some(chunk))
    }

    pub fn state(&self, pos: IVec3) -> StateId {
        self.sections
            .get(&(pos.y >> 4))
            .map_or(AIR, |section| section.state(cell_index(pos)))
    }

    fn set_state(&mut self, pos: IVec3, state: StateId) {
        let Some(Section { palette, cells }) = self.sections.get_mut(&(pos.y >> 4)) else {
            return;
        };
        let index = palette.iter().position(|&known| known == state);
        let index = index.unwrap_or_else(|| {
            palette.push(state);
            palette.len() - 1
        });
        if palette.len() > 1 {
            cells.resize(CELLS, 0);
            cells[cell_index(pos)] = index as u16;
        }
    }

    /// The game will generate rock there, with caves that cannot be known yet.
    fn fill_below_zero(&mut self, blocks: &mut Blocks) {
        let rock = Section {
            palette: vec![blocks.saved("minecraft:deepslate", std::iter::empty())],
            cells: Vec::new(),
        };
        for y in -4..0 {
            if !self.sections.get(&y).is_some_and(Section::has_blocks) {
                self.sections.insert(y, rock.clone());
            }
        }
    }
}

fn unpack(states: StatesNbt, blocks: &mut Blocks) -> Result<Section> {
    let count = states.palette.len();
    ensure!(
        (1..=CELLS).contains(&count),
        "its palette has {count} entries"
    );
    let palette = states
        .palette
        .iter()
        .map(|state| state.resolve(blocks))
        .collect();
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
