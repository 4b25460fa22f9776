//! Sixteen blocks cubed, as bit masks with a side table.

use std::sync::atomic::{AtomicU32, Ordering};

use glam::IVec3;

use super::blocks::{AIR, ClassId, SOLID};
use super::store::{MISSING, SectionId};

pub(crate) const CELLS: usize = 4096;
const WORDS: usize = CELLS / 64;
const ROWS: usize = CELLS / 16;
const OCCUPIED_BIT: u32 = 1;
const SOLID_BIT: u32 = 1 << 16;

#[inline]
pub(crate) fn local_index(cell: IVec3) -> usize {
    ((cell.y & 15) << 8 | (cell.z & 15) << 4 | (cell.x & 15)) as usize
}

/// A bit for each cell whose class is greater than `class`.
#[inline]
fn mask_above(class: ClassId, cells: &[ClassId; 64]) -> u64 {
    // Multiplying by this gathers the low bits of eight bytes in the top one.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut flags = [0; 64];
    for (flag, &cell) in flags.iter_mut().zip(cells) {
        *flag = u8::from(cell > class);
    }
    flags.as_chunks().0.iter().rfold(0, |mask, &bytes| {
        mask << 8 | u64::from_le_bytes(bytes).wrapping_mul(GATHER) >> 56
    })
}

#[repr(C, align(64))]
pub(crate) struct Section {
    /// A word for each row along X: the low half marks cells that are not [`AIR`], the high half
    /// those that are [`SOLID`]. It must stay first, as the quick walk gathers from here.
    rows: [u32; ROWS],
    /// The sections around it, by [`super::store::link_index`], padded for vector loads.
    pub links: [SectionId; 30],
    /// A tick. It shares its cache line with the links.
    last_used: AtomicU32,
    side_table: Option<Box<SideTable>>,
}

/// The classes of the cells that are neither [`AIR`] nor [`SOLID`], in cell order.
struct SideTable {
    listed: [u64; WORDS],
    listed_before: [u16; WORDS],
    classes: Vec<ClassId>,
}

impl SideTable {
    fn empty() -> Box<Self> {
        Box::new(Self {
            listed: [0; WORDS],
            listed_before: [0; WORDS],
            classes: Vec::new(),
        })
    }

    /// Where the cell's class is or would go, and whether it is there.
    #[inline]
    fn locate(&self, index: usize) -> (usize, bool) {
        let (word, bit) = (self.listed[index / 64], 1 << (index % 64));
        let rank =
            usize::from(self.listed_before[index / 64]) + (word & (bit - 1)).count_ones() as usize;
        (rank, word & bit != 0)
    }

    fn recount(&mut self) {
        let mut total = 0;
        for (before, word) in self.listed_before.iter_mut().zip(&self.listed) {
            *before = total;
            total += word.count_ones() as u16;
        }
    }
}

impl Section {
    pub const fn empty() -> Self {
        Self {
            rows: [0; ROWS],
            links: [MISSING; 30],
            side_table: None,
            last_used: AtomicU32::new(0),
        }
    }

    /// Occupied everywhere, by no class.
    pub fn full() -> Self {
        Self {
            rows: [0xffff * OCCUPIED_BIT; ROWS],
            ..Self::empty()
        }
    }

    pub fn from_classes(classes: &[ClassId; CELLS]) -> Self {
        let mut section = Self::empty();
        for (word, group) in classes.as_chunks::<64>().0.iter().enumerate() {
            let occupied = mask_above(AIR, group);
            let mut solid = occupied;
            if group.iter().fold(AIR, |all, &cell| all | cell) > SOLID {
                let table = section.side_table.get_or_insert_with(SideTable::empty);
                let mut listed = mask_above(SOLID, group);
                table.listed[word] = listed;
                solid &= !listed;
                while listed != 0 {
                    table.classes.push(group[listed.trailing_zeros() as usize]);
                    listed &= listed - 1;
                }
            }
            for (row, shift) in section.rows[4 * word..].iter_mut().zip([0, 16, 32, 48]) {
                let part = |mask: u64| u32::from((mask >> shift) as u16);
                *row = part(occupied) * OCCUPIED_BIT + part(solid) * SOLID_BIT;
            }
        }
        if let Some(table) = &mut section.side_table {
            table.recount();
            table.classes.shrink_to_fit();
        }
        section
    }

    #[inline]
    pub fn is_occupied(&self, index: usize) -> bool {
        self.bits_at(index) & OCCUPIED_BIT != 0
    }

    #[inline]
    pub fn word_of(&self, index: usize) -> &u32 {
        &self.rows[index / 16 % ROWS]
    }

    /// Of the row along X that holds a cell: a bit for each occupied cell, and for each solid one.
    #[inline]
    pub fn row(&self, index: usize) -> [u16; 2] {
        let word = *self.word_of(index);
        [word as u16, (word / SOLID_BIT) as u16]
    }

    #[inline]
    fn bits_at(&self, index: usize) -> u32 {
        self.word_of(index) >> (index % 16) & (OCCUPIED_BIT | SOLID_BIT)
    }

    #[inline]
    pub fn class_at(&self, index: usize) -> ClassId {
        match (self.bits_at(index), &self.side_table) {
            (OCCUPIED_BIT, Some(table)) => table.classes[table.locate(index).0],
            (0, _) => AIR,
            _ => SOLID,
        }
    }

    /// Returns whether the cell changed.
    pub fn set(&mut self, index: usize, class: ClassId) -> bool {
        let before = self.class_at(index);
        if before == class {
            return false;
        }
        let (word, bit) = (index / 64, 1 << (index % 64));
        let bits = u32::from(class != AIR) * OCCUPIED_BIT + u32::from(class == SOLID) * SOLID_BIT;
        self.rows[index / 16] ^= (self.bits_at(index) ^ bits) << (index % 16);
        if before > SOLID || class > SOLID {
            let table = self.side_table.get_or_insert_with(SideTable::empty);
            let (rank, listed) = table.locate(index);
            table.classes.splice(
                rank..rank + usize::from(listed),
                (class > SOLID).then_some(class),
            );
            table.listed[word] = table.listed[word] & !bit | if class > SOLID { bit } else { 0 };
            table.recount();
        }
        true
    }

    #[inline]
    pub fn mark_used(&self, now: u64) {
        // Reading first keeps the cache line shared between scan threads.
        if self.last_used() != now {
            self.last_used.store(now as u32, Ordering::Relaxed);
        }
    }

    #[inline]
    pub fn last_used(&self) -> u64 {
        self.last_used.load(Ordering::Relaxed).into()
    }

    pub fn side_bytes(&self) -> usize {
        let side = |table: &SideTable| {
            size_of::<SideTable>() + table.classes.capacity() * size_of::<ClassId>()
        };
        self.side_table.as_deref().map_or(0, side)
    }
}
