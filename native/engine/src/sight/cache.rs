//! Recent answers for lines through the blocks.

use std::hash::BuildHasher;

use parking_lot::Mutex;
use rustc_hash::FxBuildHasher;

use crate::Segment;
use crate::voxel::Changes;

const ENTRIES: usize = 1024;

#[derive(Clone, Copy, Default)]
struct Entry {
    segment: [u64; 6],
    /// Mirror versions start at 1, so an unused entry matches nothing.
    mirror_version: u64,
    stored_at: u64,
    clear: bool,
}

/// Direct-mapped and of fixed size. Scan threads skip an entry that another one holds.
pub(crate) struct LineCache(Box<[Mutex<Entry>]>);

impl LineCache {
    pub fn new() -> Self {
        Self((0..ENTRIES).map(|_| Mutex::default()).collect())
    }

    fn entry(&self, segment: &[u64; 6]) -> &Mutex<Entry> {
        &self.0[FxBuildHasher.hash_one(segment) as usize % ENTRIES]
    }

    pub fn get(&self, line: &Segment, changes: &Changes, now: u64, lifetime: u32) -> Option<bool> {
        let segment = line.bits();
        let entry = self.entry(&segment).try_lock()?;
        let fresh = now.wrapping_sub(entry.stored_at) < u64::from(lifetime);
        (fresh && entry.segment == segment && changes.none_since(entry.mirror_version, line))
            .then_some(entry.clear)
    }

    pub fn put(&self, segment: &Segment, mirror_version: u64, now: u64, clear: bool) {
        let segment = segment.bits();
        if let Some(mut entry) = self.entry(&segment).try_lock() {
            *entry = Entry {
                segment,
                mirror_version,
                stored_at: now,
                clear,
            };
        }
    }
}
