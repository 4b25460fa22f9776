//! The sections of one level that are mirrored, and their comings and goings.

use std::ops::RangeInclusive;

use glam::IVec3;
use rustc_hash::FxHashMap;

use super::blocks::{AIR, BlockTable, ClassId, Shape};
use super::palette::PalettedSection;
use super::section::{CELLS, Section, local_index};
use crate::config::Config;
use crate::limits::{MAX_BLOCK_STATES, MAX_SECTIONS, SECTION_IDLE_TICKS};
use crate::{Aabb, Error, Need};

static BEYOND_BUILD_HEIGHT: Section = Section::empty();
const EVICTION_INTERVAL_TICKS: u64 = 200;

pub(crate) struct Mirror {
    pub blocks: BlockTable,
    sections: FxHashMap<IVec3, Box<Section>>,
    /// Sections that wait for some of their block states to be defined.
    waiting: FxHashMap<IVec3, Vec<u8>>,
    /// Dropped by the engine. The host is told, so that it stops reporting their changes.
    pub released: Vec<IVec3>,
    section_heights: RangeInclusive<i32>,
    /// Rises whenever the answer for some ray may have changed.
    pub version: u64,
    now: u64,
}

impl Mirror {
    pub fn new(config: &Config, section_heights: RangeInclusive<i32>) -> Self {
        Self {
            blocks: BlockTable::new(config),
            sections: FxHashMap::default(),
            waiting: FxHashMap::default(),
            released: Vec::new(),
            section_heights,
            version: 1,
            now: 0,
        }
    }

    /// Starts afresh, since classes depend on the settings and on tags.
    pub fn reset(&mut self, config: &Config) {
        let fresh = Self::new(config, self.section_heights.clone());
        *self = Self {
            version: self.version + 1,
            now: self.now,
            ..fresh
        };
    }

    #[inline]
    pub fn section(&self, at: IVec3) -> Option<&Section> {
        if !self.section_heights.contains(&at.y) {
            return Some(&BEYOND_BUILD_HEIGHT);
        }
        let section = self.sections.get(&at)?;
        section.touch(self.now);
        Some(section)
    }

    pub fn has_room_for(&self, at: IVec3) -> bool {
        self.sections.len() + self.waiting.len() < MAX_SECTIONS || self.sections.contains_key(&at)
    }

    /// Takes the game's bytes for a section; no bytes stand for one of air only.
    pub fn put(&mut self, at: IVec3, bytes: &[u8]) -> Result<(), Error> {
        self.remove(at);
        match self.decode(bytes, &mut Vec::new())? {
            Some(section) => self.insert(at, section),
            None => drop(self.waiting.insert(at, bytes.to_vec())),
        }
        Ok(())
    }

    /// Admits the waiting sections whose states are now known, and asks for those that are not.
    pub fn settle(&mut self, needs: &mut Vec<Need>) -> Result<(), Error> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        for (at, bytes) in std::mem::take(&mut self.waiting) {
            match self.decode(&bytes, needs)? {
                Some(section) => self.insert(at, section),
                None => drop(self.waiting.insert(at, bytes)),
            }
        }
        Ok(())
    }

    fn insert(&mut self, at: IVec3, section: Section) {
        section.touch(self.now);
        self.sections.insert(at, Box::new(section));
    }

    /// Replaces a mirrored section with a fresh copy, without counting that as a use.
    pub fn refresh(&mut self, at: IVec3, bytes: &[u8]) -> Result<(), Error> {
        let last_used = self.sections.get(&at).map(|section| section.last_used());
        match last_used.zip(self.decode(bytes, &mut Vec::new())?) {
            Some((last_used, fresh)) => {
                fresh.touch(last_used);
                self.sections.insert(at, Box::new(fresh));
                self.version += 1;
            }
            None => self.release(at),
        }
        Ok(())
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
        let mut entries = [0; CELLS];
        packed.unpack(&mut entries);
        let classes = if packed.palette.is_empty() {
            entries.map(classify)
        } else {
            if entries.iter().fold(0, |most, &entry| most.max(entry)) as usize
                >= packed.palette.len()
            {
                return Err(Error::Section("an entry points past the palette"));
            }
            let mut by_entry = [AIR; 256];
            by_entry
                .iter_mut()
                .zip(&packed.palette)
                .for_each(|(class, &state)| *class = classify(state));
            entries.map(|entry| by_entry[entry as usize % 256])
        };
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
            Some(class) if self.sections.contains_key(&at) => self.set_class(cell, class),
            // Rare enough that fetching the section again beats a way of its own.
            _ if self.sections.contains_key(&at) || self.waiting.contains_key(&at) => {
                self.release(at)
            }
            _ => {}
        }
    }

    /// Keeps the boxes of a block if they depend on its position alone.
    pub fn learn_shape(&mut self, cell: IVec3, boxes: &[Aabb]) {
        let class = self
            .sections
            .get(&(cell >> 4))
            .map(|section| section.class_at(local_index(cell)));
        if let Some(class) =
            class.filter(|&class| self.blocks.class(class).shape == Shape::Positional)
        {
            let resolved = self.blocks.with_boxes(class, boxes);
            self.set_class(cell, resolved);
        }
    }

    fn set_class(&mut self, cell: IVec3, class: ClassId) {
        if let Some(section) = self.sections.get_mut(&(cell >> 4)) {
            self.version += u64::from(section.set(local_index(cell), class));
        }
    }

    pub fn remove(&mut self, at: IVec3) {
        self.waiting.remove(&at);
        self.version += u64::from(self.sections.remove(&at).is_some());
    }

    fn release(&mut self, at: IVec3) {
        self.remove(at);
        self.released.push(at);
    }

    /// Moves the clock on and evicts. Never called within an operation, which may count on a section.
    pub fn advance(&mut self, now: u64) {
        self.now = now;
        let crowded = self.sections.len() > MAX_SECTIONS * 3 / 4;
        if !crowded && !now.is_multiple_of(EVICTION_INTERVAL_TICKS) {
            return;
        }
        let mut by_age: Vec<_> = self
            .sections
            .iter()
            .map(|(at, section)| (section.last_used(), at.to_array()))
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
        let index = self.sections.len() * size_of::<(IVec3, Box<Section>)>();
        index
            + self
                .sections
                .values()
                .map(|section| section.bytes())
                .sum::<usize>()
    }
}
