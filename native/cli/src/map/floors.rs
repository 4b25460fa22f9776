//! Chooses one floor for each column, so that a map shows the observer's own cave, storey or hillside.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use anyhow::Result;
use aperi_engine::{Aabb, cell_of};
use glam::{DVec3, IVec2, IVec3, Vec3Swizzles};

use super::Area;
use crate::game::blocks::{StateId, vanilla};
use crate::progress::ProgressBar;
use crate::world::World;

const HEADROOM: f64 = 1.8;
const HIGHEST_STEP: f64 = 1.25;
const DEEPEST_DROP: i32 = 24;
/// Half the width of the upright shaft in which a body must fit. It misses a door at the edge.
const SHAFT: f64 = 0.3;
/// In steps. A way round that is shorter than this decides the floor behind a wall.
const COST_OF_WALL: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footing {
    Floor(StateId),
    /// Nothing to stand on within reach, as in a scenario without a world.
    Air,
    Wall(StateId),
    Unloaded,
}

#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub footing: Footing,
    /// Of the feet of someone here.
    pub height: f64,
}

/// Spreads out from `start` along walkable ground first, and through walls only after that.
pub fn find_floors(world: &mut World, area: Area, start: DVec3) -> Result<Vec<Column>> {
    let mut progress = ProgressBar::new("Reading terrain", area.len());
    let first = cell_of(start).xz();
    let mut columns = vec![None; area.len()];
    let mut offers = vec![(first, column(world, first, start.y)?)];
    let mut cheapest = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((cost, offer))) = cheapest.pop() {
        let (at, here) = offers[offer];
        let Some(open @ None) = area.index(at).map(|index| &mut columns[index]) else {
            continue;
        };
        *open = Some(here);
        progress.step();
        for next in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|step| at + step) {
            if area
                .index(next)
                .is_some_and(|index| columns[index].is_none())
            {
                let there = column(world, next, here.height)?;
                let effort = match there.footing {
                    Footing::Floor(_) => 1 + 2 * (there.height - here.height).abs() as u32,
                    _ => COST_OF_WALL,
                };
                cheapest.push(Reverse((cost + effort, offers.len())));
                offers.push((next, there));
            }
        }
    }
    Ok(columns.into_iter().flatten().collect())
}

/// The boxes of a block in world coordinates. Water and lava count as something to be on.
pub fn solids(world: &mut World, cell: IVec3) -> Result<(StateId, Vec<Aabb>)> {
    let state = world.state(cell)?;
    let boxes = world
        .blocks
        .boxes(state, cell, None)
        .into_iter()
        .map(Aabb::from_array);
    let surface = vanilla(state).is_liquid().then_some(Aabb {
        min: DVec3::ZERO,
        max: DVec3::new(1.0, 0.01, 1.0),
    });
    let covered = vanilla(world.state(cell + IVec3::Y)?).is_liquid();
    Ok((
        state,
        boxes
            .chain(surface.filter(|_| !covered))
            .map(|part| part.moved(cell.as_dvec3()))
            .collect(),
    ))
}

/// Where someone who comes from `height` ends up in a column.
fn column(world: &mut World, at: IVec2, height: f64) -> Result<Column> {
    if !world.is_loaded(at >> 4)? {
        return Ok(Column {
            footing: Footing::Unloaded,
            height,
        });
    }
    let centre = at.as_dvec2() + 0.5;
    let in_shaft = |part: &Aabb| {
        part.min.xz().cmplt(centre + SHAFT).all() && part.max.xz().cmpgt(centre - SHAFT).all()
    };
    let level = height.floor() as i32;
    let (mut ceiling, mut in_the_way) = (f64::INFINITY, None);
    for y in (level - DEEPEST_DROP..=level + 3).rev() {
        let (state, mut parts) = solids(world, at.extend(y).xzy())?;
        parts.retain(in_shaft);
        let Some(top) = parts.iter().map(|part| part.max.y).reduce(f64::max) else {
            continue;
        };
        if top <= height + HIGHEST_STEP && ceiling - top >= HEADROOM {
            return Ok(Column {
                footing: Footing::Floor(state),
                height: top,
            });
        }
        ceiling = parts.iter().map(|part| part.min.y).fold(ceiling, f64::min);
        if ceiling < height + HEADROOM {
            in_the_way = in_the_way.or(Some(state));
        }
        // What lies under the ground that one stands on is another storey.
        if ceiling < height + 0.5 {
            break;
        }
    }
    Ok(Column {
        footing: in_the_way.map_or(Footing::Air, Footing::Wall),
        height,
    })
}
