//! A spatial index: columns of the world, each listing the bodies that reach into it.

use glam::{DVec3, IVec2};
use rustc_hash::FxHashMap;

use super::{Body, Nearby, Slot, Sphere};
use crate::geometry::{Aabb, Segment, floor};
use crate::warm::warm;

/// Columns are 16 blocks wide. The host reports a body whenever the columns under it change.
pub(crate) const GRID_CELL_BITS: u32 = 4;
const CELL_WIDTH: f64 = (1 << GRID_CELL_BITS) as f64;
/// A body over more columns than this is listed once, and looked at by every search.
const MAX_FOOTPRINT: i64 = 25;
/// A column with more bodies than this is packed, and scans take care not to be quadratic in it.
const PACKED: usize = 128;

#[inline]
fn column(coordinate: f64) -> i32 {
    floor(coordinate) >> GRID_CELL_BITS
}

#[inline]
fn column_of(point: DVec3) -> IVec2 {
    IVec2::new(column(point.x), column(point.z))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Footprint {
    min: IVec2,
    max: IVec2,
}

impl Footprint {
    pub fn of(body: &Body) -> Self {
        let (feet, bounds) = (column_of(body.position()), body.bounds());
        Self {
            min: column_of(bounds.min).min(feet),
            max: column_of(bounds.max).max(feet),
        }
    }

    fn around(centre: DVec3, radius: f64) -> Self {
        Self {
            min: column_of(centre - radius),
            max: column_of(centre + radius),
        }
    }

    fn area(self) -> i64 {
        (self.max.as_i64vec2() - self.min.as_i64vec2() + 1).element_product()
    }

    fn contains(self, column: IVec2) -> bool {
        column.cmpge(self.min).all() && column.cmple(self.max).all()
    }

    /// A bit for each axis on which the column is not the first.
    #[inline]
    fn later_axes(self, column: IVec2) -> u32 {
        column.cmpgt(self.min).bitmask()
    }

    fn columns(self) -> impl Iterator<Item = IVec2> {
        (self.min.x..self.max.x + 1)
            .flat_map(move |x| (self.min.y..self.max.y + 1).map(move |z| IVec2::new(x, z)))
    }
}

/// A body in one column's list: its slot, above a bit for each axis on which an earlier column
/// lists it too.
#[derive(Clone, Copy)]
struct Listing(u32);

impl Listing {
    const AXIS_BITS: u32 = 2;

    #[inline]
    fn slot(self) -> Slot {
        self.0 >> Self::AXIS_BITS
    }

    #[inline]
    fn is_first(self) -> bool {
        self.0.trailing_zeros() >= Self::AXIS_BITS
    }
}

/// The bodies that reach into one column.
pub(crate) struct Listed<'a>(std::slice::Iter<'a, Listing>);

impl Iterator for Listed<'_> {
    type Item = Slot;

    #[inline]
    fn next(&mut self) -> Option<Slot> {
        self.0.next().map(|listing| listing.slot())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Listed<'_> {}

#[derive(Default)]
pub(super) struct Grid {
    columns: FxHashMap<IVec2, Vec<Listing>>,
    sprawling: Vec<Listing>,
}

impl Grid {
    pub fn insert(&mut self, slot: Slot, footprint: Footprint) {
        if footprint.area() > MAX_FOOTPRINT {
            return self.sprawling.push(Listing(slot << Listing::AXIS_BITS));
        }
        for column in footprint.columns() {
            let listing = Listing(slot << Listing::AXIS_BITS | footprint.later_axes(column));
            self.columns.entry(column).or_default().push(listing);
        }
    }

    pub fn remove(&mut self, slot: Slot, footprint: Footprint) {
        let take_from = |listings: &mut Vec<Listing>| {
            let place = listings.iter().position(|listing| listing.slot() == slot);
            place.map(|place| listings.remove(place));
            listings.is_empty()
        };
        if footprint.area() > MAX_FOOTPRINT {
            take_from(&mut self.sprawling);
            return;
        }
        for column in footprint.columns() {
            if self.columns.get_mut(&column).is_some_and(take_from) {
                self.columns.remove(&column);
            }
        }
    }

    pub fn packed_columns(&self) -> impl Iterator<Item = (IVec2, Listed<'_>)> {
        let packed = self
            .columns
            .iter()
            .filter(|(_, listings)| listings.len() > PACKED);
        packed.map(|(column, listings)| (*column, Listed(listings.iter())))
    }

    /// How many bodies a search round `centre` would meet in packed columns.
    pub fn packed_near(&self, centre: DVec3, radius: f64) -> usize {
        let mut count = 0;
        self.each_column(Footprint::around(centre, radius), |_, listings| {
            count += if listings.len() > PACKED {
                listings.len()
            } else {
                0
            }
        });
        count
    }

    /// Replaces what `nearby` holds with the bodies whose feet may be in each sphere.
    ///
    /// Little of this is in cache after the game's tick. So each pass goes over all the spheres, and
    /// has no branch that waits for what it loads.
    pub fn search(&self, bodies: &[Body], spheres: &[Sphere], nearby: &mut Nearby) {
        let area = |sphere: &Sphere| Footprint::around(sphere.centre, sphere.radius);
        for sphere in spheres {
            self.each_column(area(sphere), |_, listings| {
                warm(listings.first().map(|listing| listing.0))
            });
        }
        let Nearby { slots, ends } = nearby;
        slots.clear();
        ends.clear();
        for area in spheres.iter().map(area) {
            slots.extend(self.sprawling.iter().map(|listing| listing.0));
            self.each_column(area, |column, listings| {
                // What is left of the axis bits marks a body that an earlier column has given.
                let kept = !0 << Listing::AXIS_BITS | area.later_axes(column);
                slots.extend(listings.iter().map(|listing| listing.0 & kept));
            });
            ends.push(slots.len());
        }
        let (slots, mut start, mut count) = (slots.as_mut_slice(), 0, 0);
        for (&Sphere { centre, radius }, end) in spheres.iter().zip(ends) {
            // Rounding can't carry a body in range past this margin.
            let reach = radius * radius * 1.000_001;
            for index in start..*end {
                let listing = Listing(slots[index]);
                let feet = bodies[listing.slot() as usize].position();
                slots[count] = listing.slot();
                count += usize::from((feet.distance_squared(centre) <= reach) & listing.is_first());
            }
            start = std::mem::replace(end, count);
        }
    }

    /// Visits, maybe more than once, each body whose box may reach between two corners.
    #[inline]
    pub fn each_listed(&self, &Aabb { min, max }: &Aabb, mut visit: impl FnMut(Slot)) {
        Listed(self.sprawling.iter()).for_each(&mut visit);
        let area = Footprint {
            min: column_of(min),
            max: column_of(max),
        };
        self.each_column(area, |_, listings| {
            Listed(listings.iter()).for_each(&mut visit)
        });
    }

    #[inline]
    fn each_column(&self, area: Footprint, mut visit: impl FnMut(IVec2, &[Listing])) {
        if area.area() > self.columns.len() as i64 {
            let within = self
                .columns
                .iter()
                .filter(|(column, _)| area.contains(**column));
            within.for_each(|(column, slots)| visit(*column, slots));
        } else {
            for x in area.min.x..area.max.x + 1 {
                for z in area.min.y..area.max.y + 1 {
                    let column = IVec2::new(x, z);
                    self.columns
                        .get(&column)
                        .inspect(|listings| visit(column, listings));
                }
            }
        }
    }

    /// Has `find` search each column that a segment of bounded length crosses, then the sprawling bodies.
    #[inline]
    pub fn find_along(
        &self,
        segment: &Segment,
        mut find: impl FnMut(Option<IVec2>, Listed) -> Option<Slot>,
    ) -> Option<Slot> {
        const MARGIN: f64 = 1e-4;
        let Segment { from, to } = *segment;
        let (west, east) = if from.x <= to.x {
            (from, to)
        } else {
            (to, from)
        };
        let slope = (east.x - west.x > MARGIN).then(|| (east.z - west.z) / (east.x - west.x));
        for x in column(west.x - MARGIN)..column(east.x + MARGIN) + 1 {
            let (z0, z1) = slope.map_or((west.z, east.z), |slope| {
                let z_at = |x: f64| west.z + (x.clamp(west.x, east.x) - west.x) * slope;
                (
                    z_at(f64::from(x) * CELL_WIDTH - MARGIN),
                    z_at(f64::from(x + 1) * CELL_WIDTH + MARGIN),
                )
            });
            for z in column(z0.min(z1) - MARGIN)..column(z0.max(z1) + MARGIN) + 1 {
                if let Some(found) = self
                    .columns
                    .get(&IVec2::new(x, z))
                    .and_then(|listings| find(Some(IVec2::new(x, z)), Listed(listings.iter())))
                {
                    return Some(found);
                }
            }
        }
        find(None, Listed(self.sprawling.iter()))
    }
}
