//! Writes a save's terrain for the headless host: `export_terrain SAVE OUT`.
//!
//! The file is big-endian, for Java's `DataInputStream`. `utf` is what `readUTF` reads, and
//! `boxes` is an int count, then six doubles for each: minX, minY, minZ, maxX, maxY, maxZ.
//!
//! ```text
//! int   0x41505431 ("APT1")
//! int   state count; for each, in rising order of id, air (0) always among them:
//!     int    the game's state id (24135 and up for blocks that 1.20.1 does not have)
//!     utf    name with properties, as in minecraft:oak_log[axis=y]
//!     boxes  at 0, 0, 0 for no entity
//!     byte   light emission
//!     byte   light levels lost on entering it
//!     int    tag count; an utf for each, as in minecraft:wool
//! int   count of blocks whose shape depends on position; for each:
//!     int x, y, z
//!     boxes  relative to the block's corner
//! int   chunk count; for each:
//!     int      chunk x, z
//!     boolean  whether it has a sky (if so, sky light is 15 above its sections)
//!     int      section count; for each, from the bottom up:
//!         int    section y
//!         int    palette size; an int state id for each
//!         short  4096 palette indices, left out when the palette has one entry
//!         light  block light
//!         light  sky light at noon
//! ```
//!
//! Cells are in the order `y << 8 | z << 4 | x`. `light` is one byte: a level from 0 to 15 that
//! every cell has, or -1 followed by 2048 bytes with even cells in the low four bits.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use aperi_cli::game::blocks::{AIR, Blocks, StateId, vanilla};
use aperi_cli::game::daylight::NOON;
use aperi_cli::game::shapes::{self, BlockBox};
use aperi_cli::save::{CELLS, Chunk, Save, cell_offset};
use aperi_cli::world::World;
use clap::Parser;
use glam::{IVec2, IVec3};

#[derive(Parser)]
struct Arguments {
    save: PathBuf,
    out: PathBuf,
    /// Keep only this many chunks, those nearest to 0, 0
    #[arg(long)]
    max_chunks: Option<usize>,
}

#[derive(Default)]
struct Output(Vec<u8>);

impl Output {
    fn int(&mut self, value: i32) {
        self.0.extend(value.to_be_bytes());
    }

    fn list<T>(
        &mut self,
        items: impl ExactSizeIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        self.int(items.len() as i32);
        items.for_each(|item| write(self, item));
    }

    fn utf(&mut self, text: &str) {
        self.0.extend((text.len() as u16).to_be_bytes());
        self.0.extend(text.bytes());
    }

    fn boxes(&mut self, boxes: &[BlockBox]) {
        self.list(boxes.iter(), |out, sides| {
            out.0
                .extend(sides.iter().flat_map(|side| side.to_be_bytes()))
        });
    }

    fn state(&mut self, blocks: &Blocks, state: StateId) {
        let light = blocks.light_properties(state);
        self.int(state as i32);
        self.utf(&blocks.name(state));
        self.boxes(&blocks.boxes(state, IVec3::ZERO, None));
        self.0.extend([light.emission, light.opacity]);
        self.list(blocks.tags(state).iter(), |out, tag| out.utf(tag));
    }

    fn light(&mut self, levels: impl Iterator<Item = u8>) {
        let levels: Vec<_> = levels.collect();
        if levels.iter().all(|&level| level == levels[0]) {
            self.0.push(levels[0]);
        } else {
            self.0.push(u8::MAX);
            self.0
                .extend(levels.chunks(2).map(|pair| pair[0] | pair[1] << 4));
        }
    }

    fn chunk(&mut self, world: &mut World, at: IVec2, chunk: &Chunk) -> Result<()> {
        self.int(at.x);
        self.int(at.y);
        self.0.push(chunk.has_sky.into());
        self.int(chunk.sections.len() as i32);
        for (&y, section) in &chunk.sections {
            self.int(y);
            self.list(section.palette.iter(), |out, &state| out.int(state as i32));
            self.0
                .extend(section.cells.iter().flat_map(|index| index.to_be_bytes()));
            let light = cells(at, y).map(|pos| match &chunk.light {
                Some(saved) => Ok(saved.at(pos)),
                None => world.computed_light(pos, false),
            });
            let light = light.collect::<Result<Vec<_>>>()?;
            self.light(light.iter().map(|levels| levels.block));
            self.light(light.iter().map(|levels| levels.sky));
        }
        Ok(())
    }
}

fn cells(chunk: IVec2, section_y: i32) -> impl Iterator<Item = IVec3> {
    let corner = IVec3::new(chunk.x, section_y, chunk.y) * 16;
    (0..CELLS).map(move |cell| corner + cell_offset(cell))
}

fn main() -> ExitCode {
    let Err(error) = export(&Arguments::parse()) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn export(arguments: &Arguments) -> Result<()> {
    let save = Save::open(&arguments.save)?;
    let mut world = World::new(Some(save.clone()), Blocks::default(), NOON);
    let (mut chunks, mut states, mut offset_blocks) =
        (Vec::new(), BTreeSet::from([AIR]), Vec::new());
    let is_offset = |state: StateId| shapes::depends_on_position(vanilla(state));
    let mut positions: Vec<_> = save.chunk_positions().collect();
    positions.sort_by_key(|at| at.abs().max_element());
    for at in positions {
        if Some(chunks.len()) == arguments.max_chunks {
            break;
        }
        let Some(chunk) = save.chunk(at, &mut world.blocks)? else {
            continue;
        };
        for (&y, section) in &chunk.sections {
            states.extend(&section.palette);
            let offset: Vec<_> = section
                .palette
                .iter()
                .copied()
                .filter(|&state| is_offset(state))
                .collect();
            if !offset.is_empty() {
                let placed = cells(at, y)
                    .enumerate()
                    .map(|(cell, pos)| (pos, section.state(cell)));
                offset_blocks.extend(placed.filter(|(_, state)| offset.contains(state)));
            }
        }
        chunks.push((at, chunk));
    }
    ensure!(!chunks.is_empty(), "the save has no finished chunks");
    let blocks = &world.blocks;
    let unknown = blocks.guessed().count();
    if unknown > 0 {
        eprintln!("warning: blocks of mods, of {unknown} kinds, were treated as full cubes");
    }

    let mut out = Output(b"APT1".to_vec());
    out.list(states.into_iter(), |out, state| out.state(blocks, state));
    out.list(offset_blocks.into_iter(), |out, (pos, state)| {
        pos.to_array()
            .into_iter()
            .for_each(|coordinate| out.int(coordinate));
        out.boxes(&blocks.boxes(state, pos, None));
    });
    out.int(chunks.len() as i32);
    for (at, chunk) in &chunks {
        out.chunk(&mut world, *at, chunk)?;
    }
    std::fs::write(&arguments.out, out.0)
        .with_context(|| format!("cannot write {}", arguments.out.display()))
}
