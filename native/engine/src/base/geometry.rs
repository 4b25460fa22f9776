//! Boxes and segments.

use glam::{DVec3, IVec3};

/// The game's tolerance wherever a ray meets a box.
pub(crate) const EPSILON: f64 = 1e-7;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aabb {
    pub min: DVec3,
    pub max: DVec3,
}

impl Aabb {
    pub const UNIT: Self = Self {
        min: DVec3::ZERO,
        max: DVec3::ONE,
    };

    /// Holds nothing, and leaves a box as it is when joined to it.
    pub(crate) const NOWHERE: Self = Self {
        min: DVec3::INFINITY,
        max: DVec3::NEG_INFINITY,
    };

    pub(crate) fn at(point: DVec3) -> Self {
        Self {
            min: point,
            max: point,
        }
    }

    /// From `minX, minY, minZ, maxX, maxY, maxZ`.
    pub fn from_array([x0, y0, z0, x1, y1, z1]: [f64; 6]) -> Self {
        Self {
            min: DVec3::new(x0, y0, z0),
            max: DVec3::new(x1, y1, z1),
        }
    }

    pub fn to_array(self) -> [f64; 6] {
        [
            self.min.x, self.min.y, self.min.z, self.max.x, self.max.y, self.max.z,
        ]
    }

    pub fn volume(&self) -> f64 {
        (self.max - self.min).element_product()
    }

    /// Lower bounds are inclusive, upper ones not, as in the game.
    #[inline]
    pub fn contains(&self, point: DVec3) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn intersects(&self, other: &Self) -> bool {
        self.min.cmplt(other.max).all() && self.max.cmpgt(other.min).all()
    }

    #[inline]
    pub(crate) fn joined(&self, other: &Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
        }
    }

    /// The square of the shortest distance between the two.
    #[inline]
    pub(crate) fn gap_squared(&self, other: &Self) -> f64 {
        let gaps = (self.min - other.max).max(other.min - self.max);
        gaps.max(DVec3::ZERO).length_squared()
    }

    #[inline]
    pub(crate) fn distance_squared(&self, point: DVec3) -> f64 {
        self.gap_squared(&Self::at(point))
    }

    pub fn inflated(&self, margin: f64) -> Self {
        Self {
            min: self.min - margin,
            max: self.max + margin,
        }
    }

    #[inline]
    pub fn moved(&self, offset: DVec3) -> Self {
        Self {
            min: self.min + offset,
            max: self.max + offset,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub from: DVec3,
    pub to: DVec3,
}

impl Segment {
    #[inline]
    pub fn new(from: DVec3, to: DVec3) -> Self {
        Self { from, to }
    }

    #[inline]
    pub fn delta(&self) -> DVec3 {
        self.to - self.from
    }

    /// Identifies the segment exactly, for matching answers to questions.
    #[inline]
    pub(crate) fn bits(&self) -> [u64; 6] {
        let Self { from, to } = self;
        [from.x, from.y, from.z, to.x, to.y, to.z].map(f64::to_bits)
    }

    /// Whether the segment passes in through a face. Mirrors the game's `AABB.clip`.
    #[inline]
    pub(crate) fn enters(&self, bounds: &Aabb) -> bool {
        let delta = self.delta();
        let (low, high) = (bounds.min - EPSILON, bounds.max + EPSILON);
        let through_face = |axis: usize, across: [usize; 2]| {
            let face = if delta[axis] > 0.0 {
                bounds.min[axis]
            } else {
                bounds.max[axis]
            };
            let t = (face - self.from[axis]) / delta[axis];
            let within = |other: usize| {
                let at = self.from[other] + t * delta[other];
                (low[other] < at) & (at < high[other])
            };
            // No short circuits: which face is hit can't be predicted.
            (delta[axis].abs() > EPSILON)
                & (0.0 < t)
                & (t < 1.0)
                & within(across[0])
                & within(across[1])
        };
        through_face(0, [1, 2]) | through_face(1, [0, 2]) | through_face(2, [0, 1])
    }

    /// A rough test, far cheaper than [`Self::enters`]: true only if the segment stays outside a
    /// box, as it does where their spans part or the box lies to one side as seen from above.
    #[inline]
    pub(crate) fn misses(&self, bounds: &Aabb) -> bool {
        let half_way = self.delta() * 0.5;
        let reach = half_way.abs();
        let half = (bounds.max - bounds.min) * 0.5;
        let centre = (bounds.min + bounds.max) * 0.5 - (self.from + half_way);
        let across = (centre.x * half_way.z - centre.z * half_way.x).abs();
        centre.abs().cmpgt(half + reach).any() | (across > half.x * reach.z + half.z * reach.x)
    }

    /// How much of the segment lies in a cell that it crosses, in blocks.
    pub(crate) fn length_within(&self, cell: IVec3) -> f64 {
        let (delta, corner) = (self.delta(), cell.as_dvec3() - self.from);
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for axis in (0..3).filter(|&axis| delta[axis] != 0.0) {
            let [a, b] = [0.0, 1.0].map(|side| (corner[axis] + side) / delta[axis]);
            (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
        }
        (leaves - enters).max(0.0) * delta.length()
    }

    /// Whether the segment hits the shape of a block. Mirrors the game's `VoxelShape.clip`.
    #[inline]
    pub(crate) fn hits_shape(&self, cell: IVec3, boxes: &[Aabb]) -> bool {
        let delta = self.delta();
        let corner = cell.as_dvec3();
        let just_inside = self.from + delta * 0.001 - corner;
        delta.length_squared() >= EPSILON
            && boxes
                .iter()
                .any(|part| self.enters(&part.moved(corner)) || part.contains(just_inside))
    }
}

/// Rounds down without the library call that `f64::floor` is on a baseline x86-64 build.
#[inline]
pub(crate) fn floor(value: f64) -> i32 {
    let truncated = value as i32;
    truncated.saturating_sub(i32::from(value < f64::from(truncated)))
}

/// The block that holds a point.
#[inline]
pub fn cell_of(point: DVec3) -> IVec3 {
    IVec3::new(floor(point.x), floor(point.y), floor(point.z))
}

pub(crate) fn centre_of(cell: IVec3) -> DVec3 {
    cell.as_dvec3() + 0.5
}
