//! The latest sounds that each mob has heard, whoever made them.

use glam::DVec3;

use super::Sound;
use crate::base::limits::LATEST_SOUNDS_PER_MOB;
use crate::base::{Slot, Uuid, preload};
use crate::senses::percept::Heard;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RememberedSound {
    pub definition: u32,
    pub position: DVec3,
    pub cause: Option<Uuid>,
    /// How far this listener could have heard it.
    pub range: f64,
    /// The share of its range that was left when it arrived.
    pub loudness: f64,
    pub age: u32,
}

/// One cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Entry {
    position: DVec3,
    /// Zero for none.
    cause: Uuid,
    range: f64,
    loudness: f64,
    tick: u32,
    definition: u32,
}

/// Where a mob's next sound goes.
#[derive(Clone, Copy, Default)]
struct Cursor {
    tick: u32,
    written_in_tick: u8,
    next: u8,
    len: u8,
}

#[derive(Default)]
pub(crate) struct LatestSounds {
    cursors: Vec<Cursor>,
    rings: Vec<[Entry; LATEST_SOUNDS_PER_MOB]>,
    /// By definition: the first tick in which its number meant what it means now.
    defined_since: Vec<u32>,
}

impl LatestSounds {
    /// Where one tick brings more than there is room for, the loudest stay.
    #[inline]
    pub(super) fn add(&mut self, listener: Slot, tick: u64, sound: &Sound, heard: &Heard) {
        let (index, tick) = (listener as usize, tick as u32);
        if self.cursors.len() <= index {
            self.cursors.resize(index + 1, Cursor::default());
            self.rings.resize(index + 1, Default::default());
        }
        let entry = Entry {
            position: sound.position,
            cause: sound.cause.map_or(Uuid::default(), |cause| cause.uuid),
            range: heard.range,
            loudness: (1.0 - (heard.path_length + heard.muffling) / heard.range).max(0.0),
            tick,
            definition: sound.definition,
        };
        let (cursor, ring) = (&mut self.cursors[index], &mut self.rings[index]);
        if std::mem::replace(&mut cursor.tick, tick) != tick {
            cursor.written_in_tick = 0;
        }
        let capacity = ring.len() as u8;
        if cursor.written_in_tick < capacity {
            ring[usize::from(cursor.next)] = entry;
            cursor.next = (cursor.next + 1) % capacity;
            cursor.len = capacity.min(cursor.len + 1);
            cursor.written_in_tick += 1;
        } else if let Some(faintest) = ring
            .iter_mut()
            .min_by(|a, b| a.loudness.total_cmp(&b.loudness))
            && faintest.loudness < entry.loudness
        {
            *faintest = entry;
        }
    }

    /// Loads the place of a listener's next sound: see [`preload`].
    #[inline]
    pub(super) fn preload(&self, listener: Slot) {
        if let Some(cursor) = self.cursors.get(listener as usize) {
            preload(self.rings[listener as usize][usize::from(cursor.next)].tick);
        }
    }

    /// The newest first, and within a tick the loudest.
    pub fn recall(&self, listener: Slot, now: u64, memory_ticks: u32) -> Vec<RememberedSound> {
        let is_still_defined = |entry: &&Entry| {
            let since = self.defined_since.get(entry.definition as usize);
            since.is_none_or(|&since| since <= entry.tick)
        };
        let remembered = |entry: &Entry| RememberedSound {
            definition: entry.definition,
            position: entry.position,
            cause: Some(entry.cause).filter(|&cause| cause != Uuid::default()),
            range: entry.range,
            loudness: entry.loudness,
            age: (now as u32).saturating_sub(entry.tick),
        };
        let entries = self.entries(listener).iter().filter(is_still_defined);
        let mut sounds: Vec<_> = entries
            .map(remembered)
            .filter(|sound| sound.age < memory_ticks)
            .collect();
        sounds.sort_by(|a, b| a.age.cmp(&b.age).then(b.loudness.total_cmp(&a.loudness)));
        sounds
    }

    fn entries(&self, listener: Slot) -> &[Entry] {
        let cursor = self.cursors.get(listener as usize);
        cursor.map_or(&[], |cursor| {
            &self.rings[listener as usize][..cursor.len.into()]
        })
    }

    /// Drops the sounds of one cause, or all.
    pub fn forget(&mut self, listener: Slot, cause: Option<Uuid>) {
        let entries = self.entries(listener).iter().copied();
        let mut kept: Vec<_> = entries
            .filter(|entry| cause.is_some_and(|cause| cause != entry.cause))
            .collect();
        kept.sort_by_key(|entry| entry.tick);
        if let Some(cursor) = self.cursors.get_mut(listener as usize) {
            self.rings[listener as usize][..kept.len()].copy_from_slice(&kept);
            *cursor = Cursor {
                next: (kept.len() % LATEST_SOUNDS_PER_MOB) as u8,
                len: kept.len() as u8,
                ..Cursor::default()
            };
        }
    }

    /// The host has given a number to another sound, from this tick on.
    pub(super) fn redefined(&mut self, definition: u32, tick: u64) {
        let index = definition as usize;
        if self.defined_since.len() <= index {
            self.defined_since.resize(index + 1, 0);
        }
        self.defined_since[index] = tick as u32;
    }
}
