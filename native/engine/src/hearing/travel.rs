//! The cheapest way from one sound to each of its listeners.

use glam::{DVec3, IVec3};

use super::search::{LATTICE_STRETCH, Search};
use crate::Need;
use crate::geometry::{Segment, cell_of, centre_of};
use crate::ray::{Sight, Terrain};

pub(super) struct Route {
    /// How much longer it is than the straight line.
    pub detour: f64,
    pub muffling: f64,
    /// The turn nearest to the listener.
    pub last_turn: Option<DVec3>,
}

#[derive(Default)]
pub(super) struct Travel {
    source: IVec3,
    pub search: Search,
    /// The turns of the latest route, from the listener to the source.
    pub turns: Vec<DVec3>,
}

impl Travel {
    pub fn begin(&mut self, source: DVec3, cell_budget: u32) {
        self.source = cell_of(source);
        self.turns.clear();
        self.search.begin(self.source, cell_budget);
    }

    /// The cheapest route whose detour and muffling together are at most `spare`.
    pub fn route(
        &mut self,
        terrain: Terrain,
        ears: DVec3,
        spare: f64,
    ) -> Result<Option<Route>, Need> {
        self.turns.clear();
        // From the middle of its cell, a footstep clears most bumps in the ground.
        let source = centre_of(self.source);
        let line = Segment::new(ears, source);
        let muffling = match Terrain::quick_line(terrain.mirror, &line, Sight::Plain) {
            Some(true) => 0.0,
            _ => terrain.muffling(&line, self.source, spare)?,
        };
        let straight = (muffling <= spare).then_some(Route {
            detour: 0.0,
            muffling,
            last_turn: None,
        });
        if muffling == 0.0 {
            return Ok(straight);
        }

        let direct = ears.distance(source);
        let worth_trying = (direct + muffling.min(spare) + 1.0) * LATTICE_STRETCH;
        let Some(found) = self.search.reach(terrain, cell_of(ears), worth_trying) else {
            return Ok(straight);
        };
        let (length, lost) = self.pull_taut(terrain, ears, found)?;
        let detour = (length - direct).max(0.0);
        if detour + lost > spare || detour + lost >= muffling {
            self.turns.clear();
            return Ok(straight);
        }
        Ok(Some(Route {
            detour,
            muffling: lost,
            last_turn: self.turns.first().copied(),
        }))
    }

    /// Straightens the open stretches of a path of cells. Gives its length and its muffling.
    fn pull_taut(
        &mut self,
        terrain: Terrain,
        ears: DVec3,
        found: usize,
    ) -> Result<(f64, f64), Need> {
        let (mut anchor, mut previous) = (ears, ears);
        let (mut length, mut lost, mut lost_on_last_step) = (0.0, 0.0, 0.0);
        for (cell, lost_on_next_step) in self.search.path_from(found) {
            let point = centre_of(cell);
            let in_view = lost_on_last_step == 0.0
                && terrain.muffling(&Segment::new(anchor, point), self.source, 0.0)? == 0.0;
            if !in_view && previous != anchor {
                length += anchor.distance(previous);
                // Ears are in the first cell, so its centre says nothing of a direction.
                if cell_of(previous) != cell_of(ears) {
                    self.turns.push(previous);
                }
                anchor = previous;
            }
            previous = point;
            lost += lost_on_next_step;
            lost_on_last_step = lost_on_next_step;
        }
        Ok((length + anchor.distance(previous), lost))
    }
}
