//! What the game's own ray meets that no section on the line holds, such as the hull of a ship.

use glam::IVec3;

use super::{Obstacle, Terrain};
use crate::base::{GameHit, Need, Segment, Slot};
use crate::voxel::Shape;

/// A line that meets this many blocks counts as blocked.
const MAX_HITS: u32 = 64;

impl Terrain<'_> {
    /// Adds to the `cover` of our own walk that of the blocks which it has not `counted`, and
    /// tells `passed` of each.
    pub fn game_cover(
        &self,
        segment: &Segment,
        observer: Slot,
        mut cover: f64,
        counted: &[IVec3],
        mut passed: impl FnMut(IVec3, f64),
    ) -> Result<Result<f64, Obstacle>, Need> {
        // Each hit costs the game a ray, and most lines are settled by the first.
        let mut hits = self.answers.game_hits(observer, *segment, 1)?;
        if let [first] = hits
            && (counted.contains(&first.cell) || self.cover_of(first)? < 1.0)
        {
            hits = self.answers.game_hits(observer, *segment, MAX_HITS)?;
        }
        for (index, hit) in hits.iter().enumerate() {
            if counted.contains(&hit.cell) {
                continue;
            }
            let share = self.cover_of(hit)?;
            // The ray does not tell where it leaves a block, but where it enters the next.
            let depth = match hits.get(index + 1) {
                Some(next) if share < 1.0 => (next.distance - hit.distance).clamp(0.0, 1.0),
                _ => 1.0,
            };
            cover += share * depth;
            passed(hit.cell, share);
            if cover >= 1.0 {
                return Ok(Err(Obstacle::Block { cell: hit.cell }));
            }
        }
        Ok(if hits.len() < MAX_HITS as usize {
            Ok(cover)
        } else {
            Err(Obstacle::Limit)
        })
    }

    fn cover_of(&self, hit: &GameHit) -> Result<f64, Need> {
        let blocks = &self.mirror.blocks;
        let class = blocks.class_of(hit.state);
        let class = blocks.class(class.ok_or(Need::BlockState(hit.state))?);
        Ok(match &class.shape {
            // Then it is not the block that has stopped the ray.
            Shape::Fixed(boxes) if boxes.is_empty() => 1.0,
            _ => class.cover,
        })
    }
}
