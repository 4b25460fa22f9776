//! Any bytes as a section. What is accepted must hold the blocks that a plain reading gives.

use aperi_wire::{codes, input};

use crate::bridge::{Bridge, is_air};

/// The most that a section's 4,096 entries take.
const MAX_DATA_BYTES: usize = 4096 * 4;

/// An odd first byte has the data cut or padded to the length that the header states, which random
/// bytes seldom meet.
pub fn sections(bytes: &[u8]) -> bool {
    let Some((mode, section)) = bytes.split_first() else {
        return false;
    };
    let mut section = section.to_vec();
    if let Some(header) = Header::read(&section).filter(|_| mode % 2 == 1) {
        section.resize(header.length + (header.longs * 8).min(MAX_DATA_BYTES), 0);
    }
    let mut bridge = Bridge::open("performance.threads = 1", Vec::new());
    if bridge.tell(input::Section::default(), &section).is_err() {
        return false;
    }
    for cell in (usize::from(*mode)..4096).step_by(61) {
        let to = [cell & 15, cell >> 8, cell >> 4 & 15].map(|part| part as f64 + 0.5);
        let from = to.map(|part| part - 0.25);
        bridge.tell(input::Line { from, to }, &[]).unwrap();
        let is_clear = bridge.finish().unwrap() == Some(codes::LINE_CLEAR);
        let state = Header::read(&section).map_or(0, |header| header.state(&section, cell));
        assert_eq!(is_clear, is_air(state), "cell {cell} holds state {state}");
    }
    true
}

struct Header {
    bits: usize,
    palette: Vec<u32>,
    longs: usize,
    length: usize,
}

impl Header {
    fn read(section: &[u8]) -> Option<Self> {
        let mut rest = section.iter();
        let bits = usize::from(*rest.next()?);
        let mut number = || {
            let length = rest.clone().take(5).position(|byte| byte & 0x80 == 0)? + 1;
            let groups = rest.by_ref().take(length).zip((0..).step_by(7));
            Some(groups.fold(0, |sum, (byte, shift)| {
                sum | u32::from(byte & 0x7f) << shift
            }))
        };
        let entries = match bits {
            0 => 1,
            1..=8 => number()?,
            _ => 0,
        };
        let palette = (0..entries).map(|_| number()).collect::<Option<_>>()?;
        let longs = number()? as usize;
        let length = section.len() - rest.len();
        Some(Self {
            bits,
            palette,
            longs,
            length,
        })
    }

    fn state(&self, section: &[u8], cell: usize) -> u32 {
        let Some(per_long) = 64_usize.checked_div(self.bits) else {
            return self.palette[0];
        };
        let long = section[self.length..].as_chunks().0[cell / per_long];
        let entry = (u64::from_be_bytes(long) >> (cell % per_long * self.bits)) % (1 << self.bits);
        if self.palette.is_empty() {
            entry as u32
        } else {
            self.palette[entry as usize]
        }
    }
}
