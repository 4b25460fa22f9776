//! The 27 cells round one that a sound has reached, each as a bit, and what they are made of.

use glam::IVec3;

use super::search::UNITS_PER_BLOCK;
use super::source::Source;
use super::visited::BRICK_BITS;
use crate::base::set_bits;
use crate::ray::Terrain;
use crate::voxel::{AIR, BlockClass, SOLID, Section, local_index};

pub(super) const OFFSETS: [IVec3; 27] = {
    let (mut offsets, mut i) = ([IVec3::ZERO; 27], 0);
    while i < 27 {
        offsets[i as usize] = IVec3::new(i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1);
        i += 1;
    }
    offsets
};

pub(super) const HERE: usize = 13;
/// The six neighbours that share a face, as bits.
pub(super) const STRAIGHT_STEPS: u32 = 1 << 4 | 1 << 10 | 1 << 12 | 1 << 14 | 1 << 16 | 1 << 22;

/// For each axis, the cells of the middle plane, and how many bits away the next plane is.
const MIDDLE_PLANES: [(u32, u32); 3] = [(0o222_222_222, 1), (0o070_070_070, 3), (0o000_777_000, 9)];

/// As in [`BlockClass::shut_faces`].
#[inline]
fn face_bit(step: IVec3) -> u8 {
    1 << (2 * step.abs().max_position() + usize::from(step.element_sum() > 0))
}

/// The default is open air.
#[derive(Clone, Copy, Default)]
pub(super) struct Material {
    /// Half of a full cube's muffling: it is paid on the way in and again on the way out.
    cost_to_cross: u32,
    shut_faces: u8,
}

impl Material {
    #[inline]
    fn at(terrain: Terrain, section: &Section, cell: IVec3, source: &Source) -> Self {
        match section.class_at(local_index(cell)) {
            AIR => Self::default(),
            _ if cell == source.cell => source.exit,
            class => Self::of(terrain.mirror.blocks.class(class)),
        }
    }

    /// For a sound that starts beside the block in its cell, and so crosses it whole or not at all.
    pub fn crossed_from_within(class: &BlockClass, is_shut: impl Fn(IVec3) -> bool) -> Self {
        let block = Self::of(class);
        let steps = set_bits(STRAIGHT_STEPS).map(|neighbour| OFFSETS[neighbour]);
        Self {
            cost_to_cross: block.cost_to_cross
                * (1 + u32::from(class.shut_faces == BlockClass::ALL_FACES)),
            shut_faces: steps.filter(|&step| is_shut(step)).map(face_bit).sum(),
        }
    }

    /// Whether it is shut on all sides, and muffles more than foliage does.
    #[inline]
    pub fn is_wall(self) -> bool {
        self.shut_faces == BlockClass::ALL_FACES && f64::from(self.cost_to_cross) >= UNITS_PER_BLOCK
    }

    #[inline]
    fn of(class: &BlockClass) -> Self {
        Self {
            cost_to_cross: (class.muffling * UNITS_PER_BLOCK / 2.0) as u32,
            shut_faces: class.shut_faces,
        }
    }

    pub fn cost_towards(self, step: IVec3) -> u32 {
        if self.shut_faces & face_bit(step) != 0 {
            self.cost_to_cross
        } else {
            0
        }
    }
}

/// The cells lie in at most eight bricks, and each brick lies in one section. It serves every cell
/// whose neighbours are in the same bricks.
pub(super) struct Surroundings<'a> {
    terrain: Terrain<'a>,
    source: Source,
    /// The first brick and the last.
    span: [IVec3; 2],
    /// By corner: each brick's place among the visited ones, and its section if that is loaded.
    bricks: [(usize, Option<&'a Section>); 8],
}

impl<'a> Surroundings<'a> {
    pub fn new(terrain: Terrain<'a>, source: Source) -> Self {
        Self {
            terrain,
            source,
            span: [IVec3::MAX; 2],
            bricks: [(0, None); 8],
        }
    }

    #[inline]
    pub fn move_to(
        &mut self,
        cell: IVec3,
        mut find: impl FnMut(IVec3) -> (usize, Option<&'a Section>),
    ) {
        let span @ [low, high] = [(cell - 1) >> BRICK_BITS, (cell + 1) >> BRICK_BITS];
        if std::mem::replace(&mut self.span, span) == span {
            return;
        }
        let spread = low.cmpne(high).bitmask() as usize;
        for corner in 0..8 {
            self.bricks[corner] = if corner & !spread == 0 {
                find(low + (IVec3::splat(corner as i32) >> IVec3::new(0, 1, 2) & 1))
            } else {
                self.bricks[corner & spread]
            };
        }
    }

    #[inline]
    fn corner_of(&self, cell: IVec3) -> usize {
        (cell >> BRICK_BITS).cmpne(self.span[0]).bitmask() as usize % 8
    }

    #[inline]
    pub fn brick_of(&self, cell: IVec3) -> usize {
        self.bricks[self.corner_of(cell)].0
    }

    /// `None` where nothing is loaded.
    #[inline]
    pub fn material(&self, cell: IVec3) -> Option<Material> {
        let section = self.bricks[self.corner_of(cell)].1?;
        Some(Material::at(self.terrain, section, cell, &self.source))
    }

    /// The neighbours that a step reaches through open cells only. Slanting steps have to, or sound
    /// would leak at every seam.
    #[inline]
    pub fn open_ways(&self, cell: IVec3) -> u32 {
        let (occupied, solid) = self.contents(cell);
        let stone = self.terrain.mirror.blocks.class(SOLID);
        let is_plain = Material::of(stone).cost_to_cross > 0
            && (cell - self.source.cell).abs().max_element() > 1;
        let surely = if is_plain { solid } else { 0 };
        let obstructed = set_bits(occupied & !surely).fold(surely, |bits, neighbour| {
            let there = self.material(cell + OFFSETS[neighbour]);
            bits | u32::from(there.is_none_or(|there| there.cost_to_cross > 0)) << neighbour
        });
        let shadowed = MIDDLE_PLANES
            .iter()
            .fold(obstructed, |bits, (plane, apart)| {
                bits | (bits & plane) << apart | (bits & plane) >> apart
            });
        !shadowed & ((1 << OFFSETS.len()) - 1)
    }

    /// The neighbours that are not air or not loaded, and those that are plain full cubes.
    #[inline]
    fn contents(&self, cell: IVec3) -> (u32, u32) {
        (0..9).rfold((0, 0), |(occupied, solid), row| {
            let west = cell + OFFSETS[3 * row];
            let [near, far] = [0, 1].map(|east| {
                let section = self.bricks[self.corner_of(west) & !1 | east].1;
                section.map_or([u16::MAX, 0], |section| section.row(local_index(west)))
            });
            let three = |half: usize| {
                (u32::from(near[half]) | u32::from(far[half]) << 16) >> (west.x & 15) & 7
            };
            (occupied << 3 | three(0), solid << 3 | three(1))
        })
    }
}
