//! Ways round from one sound to its listeners. Each is the same whoever else is listening.

use std::f64::consts::PI;

use glam::{DVec3, IVec3};

use super::search::{LATTICE_STRETCH, PathCell, Search, Strategy};
use super::source::Source;
use crate::base::geometry::centre_of;
use crate::base::{Need, Segment, cell_of};
use crate::config::SoundTravel;
use crate::ray::Terrain;

/// A quick search gets one part in this many of `maxCellsPerSound`.
const QUICK_SEARCH_SHARE: u32 = 16;
/// Sounds are made on the ground, so what they reach is about half a ball.
const HALF_BALL: f64 = 2.0 / 3.0 * PI;

/// About the most cells that the searches for a sound of this range visit.
pub(super) fn max_cells(rules: &SoundTravel, range: f64) -> u32 {
    ((HALF_BALL * range.powi(3)) as u32).min(rules.max_cells_per_sound)
}

pub(super) struct Route {
    /// How much longer it is than the straight line.
    pub detour: f64,
    pub muffling: f64,
}

#[derive(Default)]
pub(super) struct PathFinder {
    source: Source,
    /// Finds the cheapest path among those that cost at most `exact_reach`, for all listeners.
    exact: Search,
    exact_reach: f64,
    /// Finds a good path beyond that, for one listener's cell at a time.
    quick: Search,
    quick_cells: u32,
    quick_ears: Option<IVec3>,
    /// The latest path, from the listener to the source.
    path: Vec<PathCell>,
    /// The turns of the latest route, from the listener to the source.
    pub turns: Vec<DVec3>,
}

impl PathFinder {
    pub fn begin(&mut self, source: Source, rules: &SoundTravel) {
        self.source = source;
        self.exact_reach = (f64::from(rules.max_cells_per_sound) / HALF_BALL).cbrt();
        self.exact.begin(source.cell, source, Strategy::Exact);
        self.quick_cells = rules.max_cells_per_sound / QUICK_SEARCH_SHARE;
        self.quick_ears = None;
    }

    /// A route whose detour and muffling together are at most `spare`, and less than `to_beat`.
    /// It counts only if nothing was added to `needs`.
    pub fn find_detour(
        &mut self,
        terrain: Terrain,
        ears: DVec3,
        spare: f64,
        to_beat: f64,
        needs: &mut Vec<Need>,
    ) -> Option<Route> {
        let direct = ears.distance(self.source.point);
        let worth_trying = (direct + to_beat.min(spare) + 1.0) * LATTICE_STRETCH;
        if !self.find_path(terrain, cell_of(ears), worth_trying, needs) {
            return None;
        }
        let straightened = self.straighten(terrain, ears);
        let (length, muffling) = straightened.map_err(|need| needs.push(need)).ok()?;
        let detour = (length - direct).max(0.0);
        if detour + muffling > spare || detour + muffling >= to_beat {
            self.turns.clear();
            return None;
        }
        Some(Route { detour, muffling })
    }

    /// A greater `limit` never changes which path is found, so a louder sound loses no listener.
    fn find_path(
        &mut self,
        terrain: Terrain,
        ears: IVec3,
        limit: f64,
        needs: &mut Vec<Need>,
    ) -> bool {
        self.path.clear();
        let found = self
            .exact
            .find_goal(terrain, ears, limit.min(self.exact_reach));
        if !self.exact.missing.is_empty() {
            needs.extend(&self.exact.missing);
            return false;
        }
        if let Some(node) = found {
            self.path.extend(self.exact.path_from(node));
            return true;
        }
        if limit <= self.exact_reach {
            return false;
        }
        // A quick search is good at leaving a cave and poor at entering one, so it starts low.
        let from_ears = ears.y < self.source.cell.y;
        let (start, goal) = match from_ears {
            true => (ears, self.source.cell),
            false => (self.source.cell, ears),
        };
        if self.quick_ears.replace(ears) != Some(ears) {
            let cells = self.quick_cells;
            self.quick
                .begin(start, self.source, Strategy::Quick { cells });
        }
        let found = self.quick.find_goal(terrain, goal, limit);
        needs.extend(&self.quick.missing);
        let Some(node) = found.filter(|_| self.quick.missing.is_empty()) else {
            return false;
        };
        self.path.extend(self.quick.path_from(node));
        if from_ears {
            PathCell::reverse(&mut self.path);
        }
        true
    }

    /// Straightens the open stretches of the path. Gives its length and its muffling.
    fn straighten(&mut self, terrain: Terrain, ears: DVec3) -> Result<(f64, f64), Need> {
        self.turns.clear();
        let (mut anchor, mut previous) = (ears, ears);
        let (mut length, mut lost, mut lost_on_last_step) = (0.0, 0.0, 0.0);
        for &PathCell { cell, muffling } in &self.path {
            let point = match cell == self.source.cell {
                true => self.source.point,
                false => centre_of(cell),
            };
            let in_view = lost_on_last_step == 0.0
                && terrain.muffling(&Segment::new(anchor, point), self.source.ignored, 0.0)? == 0.0;
            if !in_view && previous != anchor {
                length += anchor.distance(previous);
                // Ears are in the first cell, so its centre says nothing of a direction.
                if cell_of(previous) != cell_of(ears) {
                    self.turns.push(previous);
                }
                anchor = previous;
            }
            previous = point;
            lost += muffling;
            lost_on_last_step = muffling;
        }
        Ok((length + anchor.distance(previous), lost))
    }

    pub fn cells_searched(&self) -> u64 {
        self.exact.cells_searched + self.quick.cells_searched
    }
}
