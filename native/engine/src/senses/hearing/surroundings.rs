//! The 27 cells round one that a sound has reached, each as a bit, and what they are made of.

use glam::{IVec3, UVec3};

use super::search::UNITS_PER_BLOCK;
use super::source::Source;
use super::visited::{BRICK_BITS, index_in_brick};
use crate::base::set_bits;
use crate::ray::Terrain;
use crate::voxel::{BlockClass, SOLID, Section, local_index};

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

/// The neighbour on the other side.
#[inline]
pub(super) fn opposite(neighbour: usize) -> usize {
    2 * HERE - neighbour
}

/// For a neighbour that shares a face, its bit in [`BlockClass::shut_faces`].
#[inline]
fn face_bit(neighbour: usize) -> u8 {
    const BITS: [u8; 27] = {
        let (mut bits, mut axis) = ([0; 27], 0);
        while axis < 3 {
            let apart = MIDDLE_PLANES[axis].1 as usize;
            (bits[HERE - apart], bits[HERE + apart]) = (1 << (2 * axis), 2 << (2 * axis));
            axis += 1;
        }
        bits
    };
    BITS[neighbour]
}

/// The default is open air.
#[derive(Clone, Copy, Default)]
pub(super) struct Material {
    /// Half of a full cube's muffling: it is paid on the way in and again on the way out.
    cost_to_cross: u32,
    shut_faces: u8,
}

impl Material {
    /// For a sound that starts beside the block in its cell, and so crosses it whole or not at all.
    pub fn crossed_from_within(class: &BlockClass, is_shut: impl Fn(IVec3) -> bool) -> Self {
        let block = Self::of(class);
        let shut = set_bits(STRAIGHT_STEPS).filter(|&neighbour| is_shut(OFFSETS[neighbour]));
        Self {
            cost_to_cross: block.cost_to_cross
                * (1 + u32::from(class.shut_faces == BlockClass::ALL_FACES)),
            shut_faces: shut.map(face_bit).sum(),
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

    #[inline]
    pub fn cost_towards(self, neighbour: usize) -> u32 {
        if self.shut_faces & face_bit(neighbour) != 0 {
            self.cost_to_cross
        } else {
            0
        }
    }
}

/// Where a cell is kept: the corner of its brick, above its index there, above that in its section.
/// Each axis has bits of its own, so the address of a cell is the sum of three parts.
#[derive(Clone, Copy, Default)]
struct Address(u32);

impl Address {
    const BRICK_SHIFT: u32 = 12;
    const CORNER_SHIFT: u32 = Self::BRICK_SHIFT + 3 * BRICK_BITS as u32;

    /// Along one axis, for the cell before this one, itself and the next.
    #[inline(always)]
    fn parts(cell: IVec3, axis: usize) -> [u32; 3] {
        let part = |coordinate: i32| {
            let along = IVec3::AXES[axis] * coordinate;
            let is_second = coordinate >> BRICK_BITS != (cell[axis] - 1) >> BRICK_BITS;
            u32::from(is_second) << axis << Self::CORNER_SHIFT
                | (index_in_brick(along) as u32) << Self::BRICK_SHIFT
                | local_index(along) as u32
        };
        [part(cell[axis] - 1), part(cell[axis]), part(cell[axis] + 1)]
    }

    #[inline]
    fn corner(self) -> usize {
        (self.0 >> Self::CORNER_SHIFT) as usize % 8
    }

    #[inline]
    fn in_brick(self) -> usize {
        ((self.0 % (1 << Self::CORNER_SHIFT)) >> Self::BRICK_SHIFT) as usize
    }

    #[inline]
    fn in_section(self) -> usize {
        self.0 as usize % (1 << Self::BRICK_SHIFT)
    }
}

/// The cells lie in at most eight bricks, and each brick lies in one section.
pub(super) struct Surroundings<'a> {
    terrain: Terrain<'a>,
    source: Source,
    /// What a plain full cube is made of.
    stone: Material,
    /// The first brick and the last.
    span: [IVec3; 2],
    /// By corner: each brick's place among the visited ones, and its section if that is loaded.
    bricks: [(usize, Option<&'a Section>); 8],
    addresses: [Address; 27],
    /// The neighbours that are not air or not loaded.
    occupied: u32,
    /// Those that are plain full cubes.
    solid: u32,
    /// The one in which the sound is made, if any.
    source_bit: u32,
}

impl<'a> Surroundings<'a> {
    pub fn new(terrain: Terrain<'a>, source: Source) -> Self {
        Self {
            terrain,
            source,
            stone: Material::of(terrain.mirror.blocks.class(SOLID)),
            span: [IVec3::MAX; 2],
            bricks: [(0, None); 8],
            addresses: Default::default(),
            occupied: 0,
            solid: 0,
            source_bit: 0,
        }
    }

    #[inline]
    pub fn move_to(
        &mut self,
        cell: IVec3,
        find: impl FnMut(IVec3) -> (usize, Option<&'a Section>),
    ) {
        let span = [(cell - 1) >> BRICK_BITS, (cell + 1) >> BRICK_BITS];
        if std::mem::replace(&mut self.span, span) != span {
            self.find_bricks(find);
        }
        let (x, y, z) = (
            Address::parts(cell, 0),
            Address::parts(cell, 1),
            Address::parts(cell, 2),
        );
        let (mut occupied, mut solid) = (0, 0);
        for (row, addresses) in self
            .addresses
            .as_chunks_mut()
            .0
            .iter_mut()
            .enumerate()
            .rev()
        {
            let across = y[row % 3] + z[row / 3];
            *addresses = [
                Address(x[0] + across),
                Address(x[1] + across),
                Address(x[2] + across),
            ];
            let bits_of = |address: Address| {
                let section = self.bricks[address.corner()].1;
                section.map_or([u16::MAX, 0], |section| section.row(address.in_section()))
            };
            let (west, east) = (bits_of(addresses[0]), bits_of(addresses[2]));
            let three = |half: usize| {
                (u32::from(west[half]) | u32::from(east[half]) << 16) >> ((cell.x - 1) & 15) & 7
            };
            (occupied, solid) = (occupied << 3 | three(0), solid << 3 | three(1));
        }
        let from_corner = (self.source.cell - cell + 1).as_uvec3();
        self.source_bit = match from_corner.max_element() < 3 {
            true => 1 << from_corner.dot(UVec3::new(1, 3, 9)),
            false => 0,
        };
        (self.occupied, self.solid) = (occupied, solid & !self.source_bit);
    }

    fn find_bricks(&mut self, mut find: impl FnMut(IVec3) -> (usize, Option<&'a Section>)) {
        let [low, high] = self.span;
        let spread = low.cmpne(high).bitmask() as usize;
        for corner in (0..8).filter(|corner| corner & !spread == 0) {
            self.bricks[corner] =
                find(low + (IVec3::splat(corner as i32) >> IVec3::new(0, 1, 2) & 1));
        }
    }

    /// The place of a neighbour's brick among the visited ones, and its own within that.
    #[inline]
    pub fn place_of(&self, neighbour: usize) -> (usize, usize) {
        let address = self.addresses[neighbour];
        (self.bricks[address.corner()].0, address.in_brick())
    }

    /// `None` where nothing is loaded.
    #[inline(always)]
    pub fn material(&self, neighbour: usize) -> Option<Material> {
        let is_among = |bits: u32| bits >> neighbour & 1 == 1;
        if !is_among(self.occupied) {
            return Some(Material::default());
        }
        if is_among(self.solid) {
            return Some(self.stone);
        }
        let address = self.addresses[neighbour];
        let class = self.bricks[address.corner()]
            .1?
            .class_at(address.in_section());
        Some(match is_among(self.source_bit) {
            true => self.source.exit,
            false => Material::of(self.terrain.mirror.blocks.class(class)),
        })
    }

    /// The neighbours that a step reaches through open cells only. Slanting steps have to, or sound
    /// would leak at every seam.
    #[inline]
    pub fn open_neighbours(&self) -> u32 {
        let surely = if self.stone.cost_to_cross > 0 {
            self.solid
        } else {
            0
        };
        let obstructed = set_bits(self.occupied & !self.solid).fold(surely, |bits, neighbour| {
            let there = self.material(neighbour);
            bits | u32::from(there.is_none_or(|there| there.cost_to_cross > 0)) << neighbour
        });
        let shadowed = MIDDLE_PLANES
            .iter()
            .fold(obstructed, |bits, (plane, apart)| {
                bits | (bits & plane) << apart | (bits & plane) >> apart
            });
        !shadowed & ((1 << OFFSETS.len()) - 1)
    }
}
