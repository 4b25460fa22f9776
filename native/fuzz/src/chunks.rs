//! Any bytes as the NBT of a saved chunk. Every cell of one that is accepted can be read.

use aperi_cli::game::blocks::Blocks;
use aperi_cli::save::{CELLS, Chunk};

use crate::text::check_printable;

pub fn chunks(bytes: &[u8]) -> bool {
    let mut blocks = Blocks::default();
    let chunk = Chunk::decode(bytes, &mut blocks);
    match &chunk {
        Ok(Some(chunk)) => {
            for section in chunk.sections.values() {
                assert!((0..CELLS).all(|cell| section.palette.contains(&section.state(cell))));
            }
        }
        Ok(None) => {}
        Err(error) => check_printable(&format!("{error:#}")),
    }
    chunk.is_ok()
}
