//! Where a sound starts among the blocks, and whether the block that it starts in counts.

use glam::{DVec3, IVec3};

use super::surroundings::Material;
use crate::base::geometry::centre_of;
use crate::base::limits::MAX_COORDINATE;
use crate::base::{Need, Segment, cell_of};
use crate::ray::Terrain;
use crate::voxel::{Shape, local_index};

/// Feet on a slab are on its surface, and count as in it.
const SURFACE_MARGIN: f64 = 1e-3;
/// No line reaches this cell.
const NO_CELL: IVec3 = IVec3::MAX;

#[derive(Clone, Copy, Default)]
pub(super) struct Source {
    pub cell: IVec3,
    /// Halfway up its cell, from where a footstep clears most bumps in the ground.
    pub point: DVec3,
    /// Its cell, unless the sound is made beside the block there, as behind a shut door.
    pub ignored: IVec3,
    /// What leaving the cell costs.
    pub exit: Material,
}

impl Source {
    pub fn at(terrain: Terrain, position: DVec3) -> Result<Self, Need> {
        let cell = cell_of(position);
        let centre = centre_of(cell);
        let open = Self {
            cell,
            point: centre,
            ignored: cell,
            exit: Material::default(),
        };
        // A block's own sounds are made at its very centre.
        if position == centre || position.abs().max_element() > MAX_COORDINATE {
            return Ok(open);
        }
        let Some(section) = terrain.mirror.section(cell >> 4) else {
            let is_unloaded = terrain.answers.unloaded.contains(&(cell >> 4));
            return is_unloaded.then_some(open).ok_or(Need::Section(cell >> 4));
        };
        let class = terrain
            .mirror
            .blocks
            .class(section.class_at(local_index(cell)));
        let point = position.with_y(centre.y);
        let local = point - cell.as_dvec3();
        let boxes = match &class.shape {
            Shape::Fixed(boxes) if !boxes.is_empty() && !class.is_positional => boxes,
            _ => return Ok(open),
        };
        if (boxes.iter()).any(|part| part.inflated(SURFACE_MARGIN).contains(local)) {
            return Ok(open);
        }
        let is_shut =
            |step: IVec3| Segment::new(point, point + step.as_dvec3()).hits_shape(cell, boxes);
        Ok(Self {
            cell,
            point,
            ignored: NO_CELL,
            exit: Material::crossed_from_within(class, is_shut),
        })
    }
}
