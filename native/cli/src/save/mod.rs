//! Reads the terrain of a Java Edition save, 1.18 to 1.20.1, one chunk at a time.

mod chunk;
mod folder;
mod light;
mod nbt;
mod region;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use aperi_engine::config::quote;
use glam::IVec2;

pub use chunk::{CELLS, Chunk, Section, cell_index, cell_offset};
pub use light::SavedLight;

use crate::game::blocks::Blocks;

const CHUNKS_ACROSS_REGION: i32 = 32;

#[derive(Clone, Debug)]
pub struct Save {
    folder: PathBuf,
    regions: Vec<IVec2>,
    is_nether_or_end: bool,
}

impl Save {
    /// Opens the folder that holds `region/`: a save, or one of its dimensions such as `DIM-1`.
    pub fn open(save: &Path) -> Result<Self> {
        let folder = save.join("region");
        if !folder.is_dir() {
            bail!(folder::why_not_a_save(save));
        }
        let listing = fs::read_dir(&folder).context("cannot list the save's region folder")?;
        let mut regions: Vec<_> = listing
            .filter_map(|entry| region_position(entry.ok()?.file_name().to_str()?))
            .collect();
        ensure!(
            !regions.is_empty(),
            "the region folder of {} holds no region files (r.X.Z.mca)",
            quote(&save.to_string_lossy())
        );
        regions.sort_by_key(|region| region.to_array());
        Ok(Self {
            folder,
            regions,
            is_nether_or_end: save.ends_with("DIM-1") || save.ends_with("DIM1"),
        })
    }

    /// Every chunk position that the save has room for.
    pub fn chunk_positions(&self) -> impl Iterator<Item = IVec2> {
        let side = CHUNKS_ACROSS_REGION;
        self.regions.iter().flat_map(move |&region| {
            (0..side * side).map(move |slot| region * side + IVec2::new(slot % side, slot / side))
        })
    }

    /// The chunk at these chunk coordinates; `None` if the game has not finished generating it.
    pub fn chunk(&self, at: IVec2, blocks: &mut Blocks) -> Result<Option<Chunk>> {
        let region = at.div_euclid(IVec2::splat(CHUNKS_ACROSS_REGION));
        if !self.regions.contains(&region) {
            return Ok(None);
        }
        let file = self.folder.join(format!("r.{}.{}.mca", region.x, region.y));
        self.read_chunk(&file, at, blocks)
            .with_context(|| format!("{}: cannot read chunk {}, {}", file.display(), at.x, at.y))
    }

    fn read_chunk(&self, file: &Path, at: IVec2, blocks: &mut Blocks) -> Result<Option<Chunk>> {
        let nbt = region::chunk_nbt(file, at)?;
        let Some(mut chunk) = nbt.map_or(Ok(None), |nbt| Chunk::decode(&nbt, blocks))? else {
            return Ok(None);
        };
        if let Some(own) = chunk.position.filter(|&own| own != at) {
            bail!(
                "the chunk in its place is {}, {}: the region file was renamed or is damaged",
                own.x,
                own.y
            );
        }
        chunk.has_sky &= !self.is_nether_or_end;
        Ok(Some(chunk))
    }
}

fn region_position(file_name: &str) -> Option<IVec2> {
    let (x, z) = file_name
        .strip_prefix("r.")?
        .strip_suffix(".mca")?
        .split_once('.')?;
    let position = IVec2::new(x.parse().ok()?, z.parse().ok()?);
    position
        .checked_mul(IVec2::splat(CHUNKS_ACROSS_REGION * 16))
        .map(|_| position)
}
