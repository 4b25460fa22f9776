//! The light that the game has stored with a chunk.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use fastnbt::ByteArray;
use glam::IVec3;

use super::{CELLS, cell_index};
use crate::game::light::{FULL_LIGHT, Light};

/// Light levels by section y, two to a byte. An empty layer is dark.
type Layers = BTreeMap<i32, Vec<u8>>;

#[derive(Clone, Debug, Default)]
pub struct SavedLight {
    block: Layers,
    sky: Layers,
}

impl SavedLight {
    pub(super) fn add_section(
        &mut self,
        y: i32,
        block: Option<ByteArray>,
        sky: Option<ByteArray>,
    ) -> Result<()> {
        for (levels, layers) in [(block, &mut self.block), (sky, &mut self.sky)] {
            let Some(levels) = levels else { continue };
            ensure!(
                levels.len() == CELLS / 2,
                "section {y} has {} bytes of light",
                levels.len()
            );
            layers.insert(y, levels.iter().map(|&pair| pair as u8).collect());
        }
        Ok(())
    }

    /// The game keeps sky light in and beside each section that has blocks, and does not save a
    /// layer that no light has entered. So there a missing layer is dark.
    pub(super) fn add_dark_layers(&mut self, sections_with_blocks: impl Iterator<Item = i32>) {
        let Some((&top, _)) = self.sky.last_key_value() else {
            return;
        };
        for y in sections_with_blocks.flat_map(|y| y - 1..=top.min(y + 1)) {
            self.sky.entry(y).or_default();
        }
    }

    pub(super) fn has_sky(&self) -> bool {
        !self.sky.is_empty()
    }

    /// Far from any block, sky light is that of the floor of the next layer above.
    pub fn at(&self, pos: IVec3) -> Light {
        let block = self.block.get(&(pos.y >> 4));
        Light {
            block: block.map_or(0, |levels| nibble(levels, pos)),
            sky: match self.sky.range(pos.y >> 4..).next() {
                Some((&y, levels)) if y == pos.y >> 4 => nibble(levels, pos),
                Some((_, levels)) => nibble(levels, pos.with_y(0)),
                None if self.has_sky() => FULL_LIGHT,
                None => 0,
            },
        }
    }
}

fn nibble(levels: &[u8], pos: IVec3) -> u8 {
    let cell = cell_index(pos);
    levels
        .get(cell / 2)
        .map_or(0, |pair| pair >> (cell % 2 * 4) & 15)
}
