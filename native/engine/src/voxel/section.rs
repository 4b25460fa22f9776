//! Sixteen blocks cubed, as bit masks with a side table.

use std::sync::atomic::{AtomicU64, Ordering};

use glam::IVec3;

use super::blocks::{AIR, ClassId, SOLID};
use super::store::{MISSING, SectionId};

pub(crate) const CELLS: usize = 4096;
const WORDS: usize = CELLS / 64;

#[inline]
pub(crate) fn local_index(cell: IVec3) -> usize {
    ((cell.y & 15) << 8 | (cell.z & 15) << 4 | (cell.x & 15)) as usize
}

#[repr(C, align(64))]
pub(crate) struct Section {
    /// Cells that are not [`AIR`]. It must stay first: the quick walk gathers from here.
    occupied: [u64; WORDS],
    /// The sections around it, by [`super::store::link_index`], padded for vector loads.
    pub links: [SectionId; 32],
    side_table: Option<Box<SideTable>>,
    last_used: AtomicU64,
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
            occupied: [0; WORDS],
            links: [MISSING; 32],
            side_table: None,
            last_used: AtomicU64::new(0),
        }
    }

    pub fn full() -> Self {
        Self {
            occupied: [u64::MAX; WORDS],
            ..Self::empty()
        }
    }

    pub fn from_classes(classes: &[ClassId; CELLS]) -> Self {
        let mut section = Self::empty();
        for (word, group) in classes.as_chunks::<64>().0.iter().enumerate() {
            let mask_above = |class| {
                group
                    .iter()
                    .rfold(0, |mask, &cell| mask << 1 | u64::from(cell > class))
            };
            section.occupied[word] = mask_above(AIR);
            if group.iter().fold(AIR, |all, &cell| all | cell) > SOLID {
                let table = section.side_table.get_or_insert_with(SideTable::empty);
                table.listed[word] = mask_above(SOLID);
                table
                    .classes
                    .extend(group.iter().filter(|&&cell| cell > SOLID));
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
        self.occupied[index / 64 % WORDS] >> (index % 64) & 1 != 0
    }

    #[inline]
    pub fn class_at(&self, index: usize) -> ClassId {
        if !self.is_occupied(index) {
            return AIR;
        }
        match self
            .side_table
            .as_deref()
            .map(|table| (table, table.locate(index)))
        {
            Some((table, (rank, true))) => table.classes[rank],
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
        self.occupied[word] = self.occupied[word] & !bit | if class == AIR { 0 } else { bit };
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
    pub fn touch(&self, now: u64) {
        // Reading first keeps the cache line shared between scan threads.
        if self.last_used() != now {
            self.last_used.store(now, Ordering::Relaxed);
        }
    }

    #[inline]
    pub fn last_used(&self) -> u64 {
        self.last_used.load(Ordering::Relaxed)
    }

    pub fn side_bytes(&self) -> usize {
        let side = |table: &SideTable| {
            size_of::<SideTable>() + table.classes.capacity() * size_of::<ClassId>()
        };
        self.side_table.as_deref().map_or(0, side)
    }
}
