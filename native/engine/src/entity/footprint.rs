//! Where the spatial index lists a body: in each column that it reaches into, and by the tile under
//! its feet.

use glam::{DVec3, IVec2, Vec3Swizzles, Vec4};

use super::{Body, Sphere};
use crate::base::geometry::floor;
use crate::base::{Aabb, Slot};

/// Columns are 16 blocks wide. The host reports a body whenever the columns under it change.
pub const COLUMN_BITS: u32 = 4;
/// A column is four by four tiles. The host also reports a body whose feet enter another tile.
pub const TILE_BITS: u32 = 2;
const TILE_WIDTH: f32 = (1 << TILE_BITS) as f32;
/// Far more than single precision loses within the longest range.
const MARGIN: f64 = 0.01;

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
    tile: IVec2,
}

impl Footprint {
    #[inline]
    pub fn of(body: &Body) -> Self {
        let [x, _, z] = body.feet;
        let (feet, under_box) = (IVec2::new(floor(x), floor(z)), Area::under(&body.bounds()));
        Self {
            area: Area {
                min: under_box.min.min(feet >> COLUMN_BITS),
                max: under_box.max.max(feet >> COLUMN_BITS),
            },
            tile: feet >> TILE_BITS,
        }
    }

    #[inline]
    pub fn listing(self, slot: Slot, column: IVec2) -> Listing {
        if self.tile >> (COLUMN_BITS - TILE_BITS) != column {
            return Listing::without_feet(slot);
        }
        let tile = (self.tile & 3).as_uvec2();
        Listing(slot << Listing::TILE_BITS | tile.y << 2 | tile.x)
    }
}

/// A body in one column's list: its slot, above the number of the tile that holds its feet.
#[derive(Clone, Copy)]
pub(super) struct Listing(u32);

impl Listing {
    const TILE_BITS: u32 = 5;
    const NO_TILE: u32 = 16;

    pub fn without_feet(slot: Slot) -> Self {
        Self(slot << Self::TILE_BITS | Self::NO_TILE)
    }

    #[inline]
    pub fn slot(self) -> Slot {
        self.0 >> Self::TILE_BITS
    }

    #[inline]
    pub fn is_in(self, tiles: Tiles) -> bool {
        u32::from(tiles.0) >> (self.0 % (1 << Self::TILE_BITS)) & 1 == 1
    }
}

/// Some tiles of one column, a bit for each.
#[derive(Clone, Copy)]
pub(super) struct Tiles(u16);

impl Tiles {
    #[inline]
    pub fn reached(sphere: &Sphere, column: IVec2) -> Self {
        // Bodies further out than this are listed at the edge.
        let centre = sphere
            .centre
            .xz()
            .clamp(IVec2::MIN.into(), IVec2::MAX.into());
        let centre = (centre - (column << COLUMN_BITS).as_dvec2()).as_vec2();
        let middles = Vec4::new(0.5, 1.5, 2.5, 3.5) * TILE_WIDTH;
        let squared_gaps = |at: f32| {
            let gaps = ((middles - at).abs() - TILE_WIDTH / 2.0).max(Vec4::ZERO);
            gaps * gaps
        };
        let spare = ((sphere.radius + MARGIN) as f32).powi(2) - squared_gaps(centre.x);
        let rows = squared_gaps(centre.y).to_array();
        Self(rows.iter().rfold(0, |tiles, &row| {
            tiles << 4 | spare.cmpge(Vec4::splat(row)).bitmask() as u16
        }))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 20_000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_sphere_reaches_the_tile_of_feet_on_its_edge_and_none_well_outside(
            origin in prop::sample::select(vec![0.0, -29_999_000.0, 1e12]),
            quarter_blocks in [-80..80, -80..80],
            way in prop_oneof![[-20.0..20.0, -20.0..20.0], [-2048.0..2048.0, -0.1..0.1]],
        ) {
            let [x, z] = quarter_blocks.map(|quarters| origin + f64::from(quarters) / 4.0);
            let body = Body { feet: [x, 0.0, z], ..Body::default() };
            let (column, centre) = (column_of(body.position()), DVec3::new(x + way[0], 0.0, z + way[1]));
            let listing = Footprint::of(&body).listing(7, column);
            let reaches = |radius| listing.is_in(Tiles::reached(&Sphere { centre, radius }, column));
            let distance = centre.distance(body.position());
            prop_assert!(reaches(distance));
            prop_assert!(origin > 0.0 || distance < 6.0 || !reaches(distance - 6.0));
        }
    }
}
