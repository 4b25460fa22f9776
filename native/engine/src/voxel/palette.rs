//! The bytes that the game's `PalettedContainer.write` gives for a section's block states.

use super::section::CELLS;
use crate::base::Error;

/// Wider entries are state ids, not indices into a palette.
const MAX_PALETTE_BITS: usize = 8;

pub(super) struct PalettedSection<'a> {
    bits: usize,
    /// Empty when the entries are state ids.
    pub palette: Vec<u32>,
    longs: &'a [[u8; 8]],
}

impl<'a> PalettedSection<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Error> {
        let (&bits, mut rest) = bytes.split_first().ok_or(Error::Section("it is empty"))?;
        let bits = usize::from(bits);
        let palette_length = match bits {
            0 => 1,
            1..=MAX_PALETTE_BITS => match read_var_int(&mut rest)? {
                length if (1..=1 << bits).contains(&length) => length,
                _ => {
                    return Err(Error::Section(
                        "the palette's length does not fit the entry width",
                    ));
                }
            },
            9..=32 => 0,
            _ => return Err(Error::Section("entries are wider than 32 bits")),
        };
        let palette = (0..palette_length)
            .map(|_| read_var_int(&mut rest))
            .collect::<Result<_, _>>()?;
        let long_count = long_count(bits);
        if read_var_int(&mut rest)? as usize != long_count || rest.len() != long_count * 8 {
            return Err(Error::Section(
                "the data's length does not fit the entry width",
            ));
        }
        Ok(Self {
            bits,
            palette,
            longs: rest.as_chunks().0,
        })
    }

    /// Writes what `lookup` makes of each cell's entry: a palette index or, without one, a state id.
    #[inline]
    pub fn unpack<T: Copy>(&self, cells: &mut [T; CELLS], mut lookup: impl FnMut(u32) -> T) {
        // The usual widths are spelt out, so that their loops are unrolled.
        match self.bits {
            0 => cells.fill(lookup(0)),
            4 => self.unpack_with_width(4, cells, lookup),
            5 => self.unpack_with_width(5, cells, lookup),
            6 => self.unpack_with_width(6, cells, lookup),
            bits => self.unpack_with_width(bits, cells, lookup),
        }
    }

    #[inline(always)]
    fn unpack_with_width<T>(&self, bits: usize, cells: &mut [T], mut lookup: impl FnMut(u32) -> T) {
        let mut fill = |group: &mut [T], long: &[u8; 8]| {
            let long = u64::from_be_bytes(*long);
            for (index, cell) in group.iter_mut().enumerate() {
                *cell = lookup((long >> (index * bits) & u64::MAX >> (64 - bits)) as u32);
            }
        };
        let mut groups = cells.chunks_exact_mut(64 / bits);
        for (group, long) in groups.by_ref().zip(self.longs) {
            fill(group, long);
        }
        self.longs
            .last()
            .inspect(|long| fill(groups.into_remainder(), long));
    }
}

fn long_count(bits: usize) -> usize {
    64usize
        .checked_div(bits)
        .map_or(0, |per_long| CELLS.div_ceil(per_long))
}

fn read_var_int(bytes: &mut &[u8]) -> Result<u32, Error> {
    let mut value = 0;
    for shift in (0..32).step_by(7) {
        let byte = bytes
            .split_off_first()
            .ok_or(Error::Section("it is cut off"))?;
        value |= u32::from(byte & 0x7f) << shift;
        if byte & 0x80 == 0 {
            return Ok(value);
        }
    }
    Err(Error::Section("a number is longer than five bytes"))
}

fn write_var_int(bytes: &mut Vec<u8>, mut value: u32) {
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8);
}

/// Packs state ids, indexed `y << 8 | z << 4 | x`, for a host that has no game to do it.
pub fn encode_section(states: &[u32; CELLS]) -> Vec<u8> {
    let mut palette = states.to_vec();
    palette.sort_unstable();
    palette.dedup();
    let width_of = |greatest: u32| (u32::BITS - greatest.leading_zeros()) as usize;
    let bits = match width_of(palette.len() as u32 - 1) {
        0 => 0,
        bits @ 1..=MAX_PALETTE_BITS => bits.max(4),
        _ => width_of(palette[palette.len() - 1]),
    };

    let mut bytes = vec![bits as u8];
    let indexed = bits <= MAX_PALETTE_BITS;
    if indexed {
        if bits > 0 {
            write_var_int(&mut bytes, palette.len() as u32);
        }
        palette
            .iter()
            .for_each(|&state| write_var_int(&mut bytes, state));
    }
    write_var_int(&mut bytes, long_count(bits) as u32);
    if let Some(per_long) = 64usize.checked_div(bits) {
        let entry = |&state: &u32| {
            if indexed {
                palette.partition_point(|&p| p < state) as u64
            } else {
                state.into()
            }
        };
        for group in states.chunks(per_long) {
            bytes.extend(
                group
                    .iter()
                    .rfold(0, |long, state| long << bits | entry(state))
                    .to_be_bytes(),
            );
        }
    }
    bytes
}
