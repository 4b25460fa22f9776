//! The sections of one level that are mirrored, and their comings and goings.

use std::ops::RangeInclusive;

use glam::IVec3;
use rustc_hash::{FxHashMap, FxHashSet};

use super::blocks::{AIR, BlockTable, ClassId, Shape, UNDEFINED};
use super::palette::PalettedSection;
use super::section::{CELLS, Section, local_index};
use super::store::{MISSING, SectionStore};
use crate::base::limits::{MAX_BLOCK_STATES, MAX_SECTIONS, SECTION_IDLE_TICKS};
use crate::base::{Aabb, Error, Need};
use crate::config::Config;

const EVICTION_INTERVAL_TICKS: u64 = 200;
/// The sections that a round may ask for after the first refill, and at the least after later ones.
/// Even the longest lines fit the mirror when only so many are followed at once.
const SECTIONS_PER_ROUND: RangeInclusive<usize> = 8..=128;
/// Over sixteen million sections for one operation: it will never end.
const MAX_REFILLS: u64 = 512;

pub(crate) struct Mirror {
    pub blocks: BlockTable,
    sections: SectionStore,
    /// Sections that wait for some of their block states to be defined.
    waiting: FxHashMap<IVec3, Vec<u8>>,
    /// Dropped by the engine. The host is told, so that it stops reporting their changes.
    pub released: Vec<IVec3>,
    /// How often the operation under way has had to empty the mirror.
    refills: u32,
    now: u64,
}

impl Mirror {
    pub fn new(config: &Config, section_heights: RangeInclusive<i32>) -> Self {
        Self {
            blocks: BlockTable::new(config),
            sections: SectionStore::new(section_heights),
            waiting: FxHashMap::default(),
            released: Vec::new(),
            refills: 0,
            now: 0,
        }
    }

    /// Starts afresh, since classes depend on the settings and on tags.
    pub fn reset(&mut self, config: &Config) {
        self.blocks = BlockTable::new(config);
        self.sections = SectionStore::new(self.sections.heights.clone());
        self.waiting.clear();
        self.released.clear();
    }

    #[inline]
    pub fn section(&self, at: IVec3) -> Option<&Section> {
        let id = self.sections.id(at);
        let section = (id != MISSING).then(|| &self.sections.slab()[usize::from(id)])?;
        section.mark_used(self.now);
        Some(section)
    }

    #[cfg(target_arch = "x86_64")]
    #[inline]
    pub fn store(&self) -> &SectionStore {
        &self.sections
    }

    #[cfg(target_arch = "x86_64")]
    #[inline]
    pub fn now(&self) -> u64 {
        self.now
    }

    fn room(&self) -> usize {
        MAX_SECTIONS.saturating_sub(self.sections.len() + self.waiting.len())
    }

    pub fn has_room_for(&self, at: IVec3) -> bool {
        self.room() > 0 || self.sections.get(at).is_some()
    }

    /// Leaves among a round's needs only the sections that there is room for, the earliest first.
    /// A full mirror is emptied, and the operation goes on with fewer lines at a time.
    pub fn limit_needs_to_room(&mut self, needs: &mut Vec<Need>) -> Result<(), Error> {
        if self.refills == 0 && needs.len() <= self.room() {
            return Ok(());
        }
        if self.room() == 0 && needs.iter().any(|need| matches!(need, Need::Section(_))) {
            Error::check_below("refill of the mirror", self.refills.into(), MAX_REFILLS)?;
            self.refills += 1;
            let all: Vec<_> = self.sections.last_uses().map(|(_, at)| at).collect();
            all.into_iter().for_each(|at| self.release(at));
        }
        let per_round = match self.refills {
            0 => usize::MAX,
            refills => {
                (SECTIONS_PER_ROUND.end() / refills as usize).max(*SECTIONS_PER_ROUND.start())
            }
        };
        let (allowed, mut asked) = (per_round.min(self.room()), FxHashSet::default());
        needs.retain(|need| match *need {
            Need::Section(at) => asked.len() < allowed && asked.insert(at),
            _ => true,
        });
        Ok(())
    }

    pub fn end_operation(&mut self) {
        self.refills = 0;
    }

    /// Takes the game's bytes for a section; no bytes stand for one of air only.
    pub fn put(&mut self, at: IVec3, bytes: &[u8]) -> Result<(), Error> {
        // A host may send it again by itself, which is no use of it.
        let last_used = self.sections.get(at).map_or(self.now, Section::last_used);
        self.remove(at);
        // A host that heard of an earlier release now would stop reporting this copy's changes.
        self.released.retain(|&other| other != at);
        match self.decode(bytes, &mut Vec::new())? {
            Some(section) => self.insert(at, section, last_used),
            None => drop(self.waiting.insert(at, bytes.to_vec())),
        }
        Ok(())
    }

    /// Admits the waiting sections whose states are now known, and asks for those that are not.
    pub fn decode_waiting(&mut self, needs: &mut Vec<Need>) -> Result<(), Error> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        for (at, bytes) in std::mem::take(&mut self.waiting) {
            match self.decode(&bytes, needs)? {
                Some(section) => self.insert(at, section, self.now),
                None => drop(self.waiting.insert(at, bytes)),
            }
        }
        Ok(())
    }

    fn insert(&mut self, at: IVec3, section: Section, last_used: u64) {
        section.mark_used(last_used);
        self.sections.insert(at, section);
    }

    /// Gives `None`, and adds to `needs`, when states are undefined.
    fn decode(&self, bytes: &[u8], needs: &mut Vec<Need>) -> Result<Option<Section>, Error> {
        if bytes.is_empty() {
            return Ok(Some(Section::empty()));
        }
        let packed = PalettedSection::parse(bytes)?;
        let mut undefined = Vec::new();
        let mut classify = |state: u32| {
            self.blocks.class_of(state).unwrap_or_else(|| {
                undefined.push(state);
                AIR
            })
        };
        let mut classes = [AIR; CELLS];
        if packed.palette.is_empty() {
            packed.unpack(&mut classes, classify);
        } else {
            let mut by_entry = [UNDEFINED; 256];
            by_entry
                .iter_mut()
                .zip(&packed.palette)
                .for_each(|(class, &state)| *class = classify(state));
            packed.unpack(&mut classes, |entry| by_entry[entry as usize % 256]);
            if classes
                .iter()
                .fold(false, |any, &class| any | (class == UNDEFINED))
            {
                return Err(Error::Section("an entry points past the palette"));
            }
        }
        undefined.sort_unstable();
        undefined.dedup();
        let Some(&greatest) = undefined.last() else {
            return Ok(Some(Section::from_classes(&classes)));
        };
        Error::check_below("block state", greatest.into(), MAX_BLOCK_STATES.into())?;
        needs.extend(undefined.into_iter().map(Need::BlockState));
        Ok(None)
    }

    pub fn set_block(&mut self, cell: IVec3, state: u32) {
        let at = cell >> 4;
        match self.blocks.class_of(state) {
            Some(class) if self.sections.get(at).is_some() => self.set_class(cell, class),
            // Rare enough that fetching the section again beats a way of its own.
            _ if self.sections.get(at).is_some() || self.waiting.contains_key(&at) => {
                self.release(at)
            }
            _ => {}
        }
    }

    /// Keeps the boxes of a block if they depend on its position alone.
    pub fn learn_shape(&mut self, cell: IVec3, boxes: &[Aabb]) {
        let class = self
            .sections
            .get(cell >> 4)
            .map(|section| section.class_at(local_index(cell)));
        if let Some(class) =
            class.filter(|&class| self.blocks.class(class).shape == Shape::Positional)
        {
            let resolved = self.blocks.with_boxes(class, boxes);
            self.set_class(cell, resolved);
        }
    }

    fn set_class(&mut self, cell: IVec3, class: ClassId) {
        if let Some(section) = self.sections.get_mut(cell >> 4) {
            section.set(local_index(cell), class);
        }
    }

    pub fn remove(&mut self, at: IVec3) {
        self.waiting.remove(&at);
        self.sections.remove(at);
    }

    fn release(&mut self, at: IVec3) {
        self.remove(at);
        self.released.push(at);
    }

    fn is_crowded(&self) -> bool {
        self.sections.len() > MAX_SECTIONS * 3 / 4
    }

    /// The next tick in which [`Self::advance`] may evict.
    pub fn next_eviction(&self) -> u64 {
        match self.is_crowded() {
            true => self.now + 1,
            false => (self.now + 1).next_multiple_of(EVICTION_INTERVAL_TICKS),
        }
    }

    /// Moves the clock on and evicts.
    pub fn advance(&mut self, now: u64) {
        self.now = now;
        let crowded = self.is_crowded();
        if !crowded && !now.is_multiple_of(EVICTION_INTERVAL_TICKS) {
            return;
        }
        let mut by_age: Vec<_> = self
            .sections
            .last_uses()
            .map(|(last_used, at)| (last_used, at.to_array()))
            .collect();
        by_age.sort_unstable();
        let idle = by_age
            .partition_point(|(last_used, _)| now.saturating_sub(*last_used) > SECTION_IDLE_TICKS);
        let surplus = if crowded {
            by_age.len() - MAX_SECTIONS / 2
        } else {
            0
        };
        for &(_, at) in &by_age[..idle.max(surplus)] {
            self.release(at.into());
        }
    }

    pub fn section_count(&self) -> usize {
        self.sections.len()
    }

    pub fn bytes(&self) -> usize {
        self.sections.bytes()
    }
}
