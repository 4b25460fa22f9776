//! Where the spatial index lists a body: in each column that it reaches into.

use glam::{DVec3, IVec2};

use super::{Body, Sphere};
use crate::base::geometry::floor;
use crate::base::{Aabb, Slot};

/// Columns are 16 blocks wide. The host reports a body whenever the columns under its box or feet change.
pub const COLUMN_BITS: u32 = 4;

#[inline]
pub(super) fn column(coordinate: f64) -> i32 {
    floor(coordinate) >> COLUMN_BITS
}

#[inline]
fn column_of(point: DVec3) -> IVec2 {
    IVec2::new(column(point.x), column(point.z))
}

/// A rectangle of columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Area {
    pub min: IVec2,
    pub max: IVec2,
}

impl Area {
    #[inline]
    pub fn under(bounds: &Aabb) -> Self {
        Self {
            min: column_of(bounds.min),
            max: column_of(bounds.max),
        }
    }

    #[inline]
    pub fn around(&Sphere { centre, radius }: &Sphere) -> Self {
        Self {
            min: column_of(centre - radius),
            max: column_of(centre + radius),
        }
    }

    #[inline]
    pub fn size(self) -> i64 {
        (self.max.as_i64vec2() - self.min.as_i64vec2() + 1).element_product()
    }

    pub fn contains(self, column: IVec2) -> bool {
        column.cmpge(self.min).all() && column.cmple(self.max).all()
    }

    #[inline]
    pub fn each_column(self, mut visit: impl FnMut(IVec2)) {
        for x in self.min.x..self.max.x + 1 {
            for z in self.min.y..self.max.y + 1 {
                visit(IVec2::new(x, z));
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Footprint {
    pub area: Area,
    feet: IVec2,
}

impl Footprint {
    #[inline]
    pub fn of(body: &Body) -> Self {
        let (feet, under_box) = (column_of(body.position()), Area::under(&body.bounds()));
        Self {
            area: Area {
                min: under_box.min.min(feet),
                max: under_box.max.max(feet),
            },
            feet,
        }
    }

    #[inline]
    pub fn listing(self, slot: Slot, column: IVec2) -> Listing {
        Listing(slot << 1 | u32::from(self.feet == column))
    }
}

/// A body in one column's list: its slot, above a bit that is set if its feet are there.
#[derive(Clone, Copy)]
pub(super) struct Listing(u32);

impl Listing {
    pub fn without_feet(slot: Slot) -> Self {
        Self(slot << 1)
    }

    #[inline]
    pub fn slot(self) -> Slot {
        self.0 >> 1
    }

    #[inline]
    pub fn has_feet(self) -> bool {
        self.0 & 1 == 1
    }
}
