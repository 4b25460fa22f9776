//! The mirrored sections in one slab, each linked to those around it, so that a walk looks up one.

use std::ops::RangeInclusive;

use glam::IVec3;
use rustc_hash::FxHashMap;

use super::section::Section;

/// A place in the slab.
pub(crate) type SectionId = u16;
/// Stands for every section that is not mirrored. All its cells are occupied, so that a walk notices.
pub(crate) const MISSING: SectionId = 0;
/// Stands for every section above or below the build height. It has no links.
pub(crate) const BEYOND_BUILD_HEIGHT: SectionId = 1;
const STAND_INS: usize = 2;
const LINKS: usize = 27;

/// The place among a section's links of the one that lies `offset` away, by -1 to 1 on each axis.
#[inline]
pub(crate) fn link_index(offset: IVec3) -> usize {
    (13 + offset.x + 3 * offset.z + 9 * offset.y) as usize
}

fn offsets() -> impl Iterator<Item = IVec3> {
    (0..LINKS as i32).map(|i| IVec3::new(i % 3, i / 9, i / 3 % 3) - 1)
}

pub(crate) struct SectionStore {
    slab: Vec<Section>,
    ids: FxHashMap<IVec3, SectionId>,
    free: Vec<SectionId>,
    pub heights: RangeInclusive<i32>,
}

impl SectionStore {
    pub fn new(heights: RangeInclusive<i32>) -> Self {
        Self {
            slab: vec![Section::full(), Section::empty()],
            ids: FxHashMap::default(),
            free: Vec::new(),
            heights,
        }
    }

    /// Never empty.
    #[inline]
    pub fn slab(&self) -> &[Section] {
        &self.slab
    }

    #[inline]
    pub fn id(&self, at: IVec3) -> SectionId {
        if !self.heights.contains(&at.y) {
            return BEYOND_BUILD_HEIGHT;
        }
        self.ids.get(&at).copied().unwrap_or(MISSING)
    }

    pub fn get(&self, at: IVec3) -> Option<&Section> {
        Some(&self.slab[usize::from(*self.ids.get(&at)?)])
    }

    pub fn get_mut(&mut self, at: IVec3) -> Option<&mut Section> {
        Some(&mut self.slab[usize::from(*self.ids.get(&at)?)])
    }

    pub fn len(&self) -> usize {
        self.ids.len()
    }

    /// Each section's position, and when a walk last came to it or to one that is linked to it.
    pub fn last_uses(&self) -> impl Iterator<Item = (u64, IVec3)> {
        self.ids.iter().map(|(&at, &id)| {
            let around = self.slab[usize::from(id)].links[..LINKS]
                .iter()
                .filter(|&&link| usize::from(link) >= STAND_INS);
            let uses = around.map(|&link| self.slab[usize::from(link)].last_used());
            (uses.max().unwrap_or(0), at)
        })
    }

    /// The caller keeps the number of sections within what a [`SectionId`] holds.
    pub fn insert(&mut self, at: IVec3, section: Section) {
        let known = self.ids.get(&at).copied();
        let id = known.or_else(|| self.free.pop()).unwrap_or_else(|| {
            if self.slab.len() == self.slab.capacity() {
                self.slab.reserve_exact(self.slab.len() / 4 + 16);
            }
            self.slab.push(Section::empty());
            (self.slab.len() - 1) as SectionId
        });
        self.slab[usize::from(id)] = section;
        self.ids.insert(at, id);
        for offset in offsets() {
            self.slab[usize::from(id)].links[link_index(offset)] = self.id(at.wrapping_add(offset));
        }
        self.relink_neighbours(at, id);
    }

    /// Returns whether the section was there.
    pub fn remove(&mut self, at: IVec3) -> bool {
        let Some(id) = self.ids.remove(&at) else {
            return false;
        };
        self.relink_neighbours(at, id);
        self.slab[usize::from(id)] = Section::empty();
        self.free.push(id);
        if self.ids.is_empty() {
            *self = Self::new(self.heights.clone());
        }
        true
    }

    /// Has the sections that `holder` links to link to whatever is now `at` its position.
    fn relink_neighbours(&mut self, at: IVec3, holder: SectionId) {
        let (current, links) = (self.id(at), self.slab[usize::from(holder)].links);
        for offset in offsets() {
            let neighbour = usize::from(links[link_index(offset)]);
            if neighbour >= STAND_INS {
                self.slab[neighbour].links[link_index(-offset)] = current;
            }
        }
    }

    /// With the room that the slab and the index keep in reserve.
    pub fn bytes(&self) -> usize {
        if self.ids.is_empty() {
            return 0;
        }
        self.slab.capacity() * size_of::<Section>()
            + self.ids.capacity() * size_of::<(IVec3, SectionId)>()
            + self.slab.iter().map(Section::side_bytes).sum::<usize>()
    }
}
