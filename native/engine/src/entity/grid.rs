//! A spatial index: columns of the world, each listing the bodies that reach into it.

use glam::{DVec3, IVec2};
use rustc_hash::FxHashMap;

use super::{Body, Slot};
use crate::geometry::{Segment, floor};

/// Columns are 8 blocks wide. The host reports a body whenever the columns under it change.
pub(crate) const GRID_CELL_BITS: u32 = 3;
const CELL_WIDTH: f64 = (1 << GRID_CELL_BITS) as f64;
/// A body over more columns than this is listed once, and looked at by every search.
const MAX_FOOTPRINT: i64 = 64;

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

    fn columns(self) -> impl Iterator<Item = IVec2> {
        (self.min.x..self.max.x + 1)
            .flat_map(move |x| (self.min.y..self.max.y + 1).map(move |z| IVec2::new(x, z)))
    }
}

#[derive(Default)]
pub(super) struct Grid {
    columns: FxHashMap<IVec2, Vec<Slot>>,
    sprawling: Vec<Slot>,
}

impl Grid {
    pub fn insert(&mut self, slot: Slot, footprint: Footprint) {
        if footprint.area() > MAX_FOOTPRINT {
            return self.sprawling.push(slot);
        }
        footprint
            .columns()
            .for_each(|column| self.columns.entry(column).or_default().push(slot));
    }

    pub fn remove(&mut self, slot: Slot, footprint: Footprint) {
        if footprint.area() > MAX_FOOTPRINT {
            return self.sprawling.retain(|&other| other != slot);
        }
        for column in footprint.columns() {
            if let Some(slots) = self.columns.get_mut(&column) {
                slots.retain(|&other| other != slot);
                if slots.is_empty() {
                    self.columns.remove(&column);
                }
            }
        }
    }

    /// Visits once, in no fixed order, each body whose feet may be within `radius` of `centre`.
    #[inline]
    pub fn each_near<'a>(
        &self,
        bodies: &'a [Body],
        centre: DVec3,
        radius: f64,
        mut visit: impl FnMut(Slot, &'a Body),
    ) {
        let mut visit_listed = |slots: &[Slot], column: Option<IVec2>| {
            for &slot in slots {
                let body = &bodies[slot as usize];
                // Rounding can't carry a body in range past this margin.
                if body.position().distance_squared(centre) <= radius * radius * 1.000_001
                    && column.is_none_or(|column| column == column_of(body.position()))
                {
                    visit(slot, body);
                }
            }
        };
        visit_listed(&self.sprawling, None);
        self.each_column(Footprint::around(centre, radius), |column, slots| {
            visit_listed(slots, Some(column))
        });
    }

    /// Visits, maybe more than once, each body whose box may reach between two corners.
    pub fn each_overlapping(&self, min: DVec3, max: DVec3, mut visit: impl FnMut(Slot)) {
        self.sprawling.iter().copied().for_each(&mut visit);
        let area = Footprint {
            min: column_of(min),
            max: column_of(max),
        };
        self.each_column(area, |_, slots| slots.iter().copied().for_each(&mut visit));
    }

    #[inline]
    fn each_column(&self, area: Footprint, mut visit: impl FnMut(IVec2, &[Slot])) {
        if area.area() > self.columns.len() as i64 {
            let within = self
                .columns
                .iter()
                .filter(|(column, _)| area.contains(**column));
            within.for_each(|(column, slots)| visit(*column, slots));
        } else {
            let listed = area
                .columns()
                .filter_map(|column| Some((column, self.columns.get(&column)?)));
            listed.for_each(|(column, slots)| visit(column, slots));
        }
    }

    /// Some body that passes `test`, among those whose columns a segment of bounded length crosses.
    #[inline]
    pub fn find_along(
        &self,
        segment: &Segment,
        mut test: impl FnMut(Slot) -> bool,
    ) -> Option<Slot> {
        const MARGIN: f64 = 1e-4;
        let mut find = |slots: &[Slot]| slots.iter().copied().find(|&slot| test(slot));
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
                    .and_then(|slots| find(slots))
                {
                    return Some(found);
                }
            }
        }
        find(&self.sprawling)
    }
}
