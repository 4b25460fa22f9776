//! A spatial index: columns of the world, each listing the bodies that reach into it.

use glam::IVec2;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::footprint::{Area, COLUMN_BITS, Footprint, Listing, column};
use super::{Body, Nearby, Sphere};
use crate::base::{Aabb, Segment, Slot};

const COLUMN_WIDTH: f64 = (1 << COLUMN_BITS) as f64;
/// A body over more columns than this is listed once, and looked at by every search.
const MAX_FOOTPRINT: i64 = 25;
/// A column with more bodies than this is packed, and scans take care not to be quadratic in it.
const PACKED: usize = 128;

/// With its key, a list that is held in place fills two cache lines.
type Listings = SmallVec<[Listing; 28]>;

/// The bodies that reach into one column.
pub(crate) struct ColumnSlots<'a>(std::slice::Iter<'a, Listing>);

impl Iterator for ColumnSlots<'_> {
    type Item = Slot;

    #[inline]
    fn next(&mut self) -> Option<Slot> {
        self.0.next().map(|listing| listing.slot())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for ColumnSlots<'_> {}

#[derive(Default)]
pub(super) struct Grid {
    columns: FxHashMap<IVec2, Listings>,
    oversized: Vec<Listing>,
}

impl Grid {
    pub fn insert(&mut self, slot: Slot, footprint: Footprint) {
        if footprint.area.size() > MAX_FOOTPRINT {
            return self.oversized.push(Listing::without_feet(slot));
        }
        footprint.area.each_column(|column| {
            let listings = self.columns.entry(column).or_default();
            listings.push(footprint.listing(slot, column));
        });
    }

    pub fn remove(&mut self, slot: Slot, footprint: Footprint) {
        if footprint.area.size() > MAX_FOOTPRINT {
            return self.oversized.retain(|listing| listing.slot() != slot);
        }
        footprint.area.each_column(|column| {
            if let Some((listings, place)) = self.find(slot, column) {
                listings.remove(place);
                if listings.is_empty() {
                    self.columns.remove(&column);
                }
            }
        });
    }

    pub fn relocate(&mut self, slot: Slot, from: Footprint, to: Footprint) {
        if from.area != to.area {
            self.remove(slot, from);
            self.insert(slot, to);
        } else if from != to && to.area.size() <= MAX_FOOTPRINT {
            to.area.each_column(|column| {
                if let Some((listings, place)) = self.find(slot, column) {
                    listings[place] = to.listing(slot, column);
                }
            });
        }
    }

    #[inline]
    fn find(&mut self, slot: Slot, column: IVec2) -> Option<(&mut Listings, usize)> {
        let listings = self.columns.get_mut(&column)?;
        let place = listings.iter().position(|listing| listing.slot() == slot)?;
        Some((listings, place))
    }

    pub fn packed_columns(&self) -> impl Iterator<Item = (IVec2, ColumnSlots<'_>)> {
        let packed = self
            .columns
            .iter()
            .filter(|(_, listings)| listings.len() > PACKED);
        packed.map(|(column, listings)| (*column, ColumnSlots(listings.iter())))
    }

    /// Replaces what `nearby` holds with the bodies whose feet may be in each sphere.
    ///
    /// Little of this is in cache after the game's tick. So each pass goes over all the spheres, and
    /// has no branch that waits for what it loads.
    pub fn search(&self, bodies: &[Body], spheres: &[Sphere], nearby: &mut Nearby) {
        let Nearby { slots, ends } = nearby;
        let (mut columns, mut listed) = (SmallVec::<[_; 128]>::new(), 0);
        ends.clear();
        for sphere in spheres {
            self.each_column(Area::around(sphere), |_, listings| {
                columns.push(listings);
                listed += listings.len();
            });
            ends.push(columns.len());
        }
        slots.resize(listed + spheres.len() * self.oversized.len(), 0);
        let (slots, mut start, mut count) = (slots.as_mut_slice(), 0, 0);
        for end in ends.iter_mut() {
            for slot in ColumnSlots(self.oversized.iter()) {
                slots[count] = slot;
                count += 1;
            }
            for &listings in &columns[start..*end] {
                for listing in listings {
                    slots[count] = listing.slot();
                    count += usize::from(listing.has_feet());
                }
            }
            start = std::mem::replace(end, count);
        }
        (start, count) = (0, 0);
        for (&Sphere { centre, radius }, end) in spheres.iter().zip(ends) {
            // Rounding can't carry a body in range past this margin.
            let reach = radius * radius * 1.000_001;
            for index in start..*end {
                let slot = slots[index];
                let feet = bodies[slot as usize].position();
                slots[count] = slot;
                count += usize::from(feet.distance_squared(centre) <= reach);
            }
            start = std::mem::replace(end, count);
        }
    }

    /// Visits, maybe more than once, each body whose box overlaps one of `boxes`, and all that share
    /// a packed column with one.
    #[inline]
    pub fn each_around(
        &self,
        bodies: &[Body],
        boxes: impl Iterator<Item = Aabb>,
        mut visit: impl FnMut(Slot),
    ) {
        let mut packed_done = SmallVec::<[IVec2; 8]>::new();
        for bounds in boxes {
            let overlaps = |slot: &Slot| bodies[*slot as usize].bounds().intersects(&bounds);
            ColumnSlots(self.oversized.iter())
                .filter(overlaps)
                .for_each(&mut visit);
            self.each_column(Area::under(&bounds), |column, listings| {
                if listings.len() <= PACKED {
                    ColumnSlots(listings.iter())
                        .filter(overlaps)
                        .for_each(&mut visit);
                } else if !packed_done.contains(&column) {
                    packed_done.push(column);
                    ColumnSlots(listings.iter()).for_each(&mut visit);
                }
            });
        }
    }

    #[inline]
    fn each_column<'a>(&'a self, area: Area, mut visit: impl FnMut(IVec2, &'a [Listing])) {
        if area.size() > self.columns.len() as i64 {
            let within = self
                .columns
                .iter()
                .filter(|(column, _)| area.contains(**column));
            within.for_each(|(column, slots)| visit(*column, slots));
        } else {
            area.each_column(|column| {
                let listings = self.columns.get(&column);
                listings.inspect(|listings| visit(column, listings));
            });
        }
    }

    /// Has `find` search each column that a segment of bounded length crosses, then the oversized bodies.
    #[inline]
    pub fn find_along(
        &self,
        segment: &Segment,
        mut find: impl FnMut(Option<IVec2>, ColumnSlots) -> Option<Slot>,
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
                    z_at(f64::from(x) * COLUMN_WIDTH - MARGIN),
                    z_at(f64::from(x + 1) * COLUMN_WIDTH + MARGIN),
                )
            });
            for z in column(z0.min(z1) - MARGIN)..column(z0.max(z1) + MARGIN) + 1 {
                if let Some(found) = self
                    .columns
                    .get(&IVec2::new(x, z))
                    .and_then(|listings| find(Some(IVec2::new(x, z)), ColumnSlots(listings.iter())))
                {
                    return Some(found);
                }
            }
        }
        if self.oversized.is_empty() {
            return None;
        }
        find(None, ColumnSlots(self.oversized.iter()))
    }
}
