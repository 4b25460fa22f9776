//! Checks the outline of NBT. The parser recurses without a limit, and trusts the lengths it reads.

use anyhow::{Context, Result, bail, ensure};

/// The game's own limit.
const MAX_DEPTH: usize = 512;

const END: u8 = 0;
const STRING: u8 = 8;

pub fn check_structure(mut nbt: &[u8]) -> Result<()> {
    let [tag] = take(&mut nbt)?;
    skip(&mut nbt, STRING, 0)?;
    skip(&mut nbt, tag, 0)
}

fn skip(rest: &mut &[u8], tag: u8, depth: usize) -> Result<()> {
    ensure!(depth <= MAX_DEPTH, "it nests past the limit of {MAX_DEPTH}");
    let bytes = match tag {
        1 => 1,
        2 => 2,
        3 | 5 => 4,
        4 | 6 => 8,
        7 => count(rest)?,
        11 => count(rest)?.saturating_mul(4),
        12 => count(rest)?.saturating_mul(8),
        STRING => u16::from_be_bytes(take(rest)?).into(),
        9 => return skip_list(rest, depth + 1),
        10 => return skip_compound(rest, depth + 1),
        other => bail!("{other} is not the number of a kind of value"),
    };
    rest.split_off(..bytes).context("it is cut short")?;
    Ok(())
}

fn skip_list(rest: &mut &[u8], depth: usize) -> Result<()> {
    let [tag] = take(rest)?;
    (0..count(rest)?).try_for_each(|_| skip(rest, tag, depth))
}

fn skip_compound(rest: &mut &[u8], depth: usize) -> Result<()> {
    loop {
        let [tag] = take(rest)?;
        if tag == END {
            return Ok(());
        }
        skip(rest, STRING, depth)?;
        skip(rest, tag, depth)?;
    }
}

fn count(rest: &mut &[u8]) -> Result<usize> {
    Ok(u32::from_be_bytes(take(rest)?) as usize)
}

fn take<const N: usize>(rest: &mut &[u8]) -> Result<[u8; N]> {
    let (taken, after) = rest.split_first_chunk().context("it is cut short")?;
    *rest = after;
    Ok(*taken)
}
