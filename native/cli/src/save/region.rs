//! The Anvil container: where a chunk's bytes are, and how they are compressed.

use std::fs::File;
use std::io::{ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use flate2::read::{GzDecoder, ZlibDecoder};
use glam::IVec2;

const SECTOR_BYTES: u64 = 4096;
const HEADER_SECTORS: u64 = 2;
const MAX_CHUNK_BYTES: u64 = 64 << 20;
/// Set in the compression byte of a chunk so large that it has a file of its own.
const EXTERNAL: u8 = 0x80;

/// The uncompressed NBT of a chunk, or `None` if the region has none there.
pub fn chunk_nbt(path: &Path, at: IVec2) -> Result<Option<Vec<u8>>> {
    let mut file = File::open(path)?;
    // The game leaves empty files for regions that it only looked at.
    if file.metadata()?.len() == 0 {
        return Ok(None);
    }
    let slot = (at.x & 31) + (at.y & 31) * 32;
    let location = u32::from_be_bytes(bytes_at(&mut file, slot as u64 * 4)?);
    if location == 0 {
        return Ok(None);
    }
    let sector = u64::from(location >> 8);
    ensure!(sector >= HEADER_SECTORS, "the file's header is damaged");
    let [length @ .., compression] = bytes_at::<5>(&mut file, sector * SECTOR_BYTES)?;
    let stored = if compression & EXTERNAL == 0 {
        file.take(u32::from_be_bytes(length).saturating_sub(1).into())
    } else {
        let name = format!("c.{}.{}.mcc", at.x, at.y);
        File::open(path.with_file_name(&name))
            .context(name)?
            .take(u64::MAX)
    };
    let plain: Box<dyn Read> = match compression & !EXTERNAL {
        1 => Box::new(GzDecoder::new(stored)),
        2 => Box::new(ZlibDecoder::new(stored)),
        3 => Box::new(stored),
        4 => bail!(
            "it is compressed with LZ4, which only Minecraft 1.20.5 and later and some servers write; \
             saves of 1.18 to 1.20.1 can be read"
        ),
        other => bail!("compression {other} is none of those of 1.18 to 1.20.1"),
    };
    let mut nbt = Vec::new();
    plain
        .take(MAX_CHUNK_BYTES + 1)
        .read_to_end(&mut nbt)
        .context("its data is damaged")?;
    ensure!(
        nbt.len() as u64 <= MAX_CHUNK_BYTES,
        "it is over the limit of {} MiB",
        MAX_CHUNK_BYTES >> 20
    );
    Ok(Some(nbt))
}

fn bytes_at<const N: usize>(file: &mut File, offset: u64) -> Result<[u8; N]> {
    let mut bytes = [0; N];
    file.seek(SeekFrom::Start(offset))?;
    match file.read_exact(&mut bytes) {
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => bail!("the file is cut short"),
        outcome => Ok(outcome.map(|()| bytes)?),
    }
}
