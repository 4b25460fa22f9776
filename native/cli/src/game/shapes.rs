//! Collision shapes, with those that depend on where a block is or on who looks.

use glam::IVec3;
use valence_generated::block::{BlockKind, BlockState, PropName, PropValue};

/// `[minX, minY, minZ, maxX, maxY, maxZ]`, relative to the block's corner.
pub type BlockBox = [f64; 6];

pub const FULL_CUBE: BlockBox = [0.0, 0.0, 0.0, 1.0, 1.0, 1.0];

/// The plate at the foot of hanging scaffolding.
const SCAFFOLDING_FOOT: BlockBox = [0.0, 0.0, 0.0, 1.0, 0.125, 1.0];

/// What the game asks of the entity that a ray belongs to.
#[derive(Clone, Copy, Debug)]
pub struct CollisionContext {
    pub feet_y: f64,
    pub crouching: bool,
    pub walks_on_powder_snow: bool,
}

impl CollisionContext {
    fn is_above(self, y: i32) -> bool {
        self.feet_y > f64::from(y) - f64::from(1e-5_f32)
    }

    fn stands_over(self, block: IVec3) -> bool {
        self.is_above(block.y + 1) && !self.crouching
    }
}

/// How far a block may sit off its cell's centre, for those that do and have a shape.
fn offset_limit(state: BlockState) -> Option<f64> {
    match state.to_kind() {
        BlockKind::Bamboo => Some(0.25),
        BlockKind::PointedDripstone => Some(0.125),
        _ => None,
    }
}

pub fn depends_on_position(state: BlockState) -> bool {
    offset_limit(state).is_some()
}

pub fn depends_on_entity(state: BlockState) -> bool {
    matches!(
        state.to_kind(),
        BlockKind::Scaffolding | BlockKind::PowderSnow
    )
}

/// The boxes at 0, 0, 0 when no entity asks.
pub fn at_origin(state: BlockState) -> Vec<BlockBox> {
    let shapes = state.collision_shapes();
    shapes
        .map(|shape| {
            let (min, max) = (shape.min(), shape.max());
            [min.x, min.y, min.z, max.x, max.y, max.z]
        })
        .collect()
}

pub fn at(state: BlockState, pos: IVec3, context: Option<CollisionContext>) -> Vec<BlockBox> {
    if let Some(limit) = offset_limit(state) {
        // At the origin the offset is at its negative limit on both axes.
        let [dx, dz] = column_offsets(pos).map(|offset| offset.clamp(-limit, limit));
        let (x, z) = (|x: f64| x + limit + dx, |z: f64| z + limit + dz);
        let boxes = at_origin(state).into_iter();
        return boxes
            .map(|b| [x(b[0]), b[1], z(b[2]), x(b[3]), b[4], z(b[5])])
            .collect();
    }
    match (state.to_kind(), context) {
        (BlockKind::Scaffolding, Some(context)) if !context.stands_over(pos) => {
            let hangs = state.get(PropName::Bottom) == Some(PropValue::True)
                && state.get(PropName::Distance) != Some(PropValue::_0);
            if hangs && context.is_above(pos.y) {
                vec![SCAFFOLDING_FOOT]
            } else {
                Vec::new()
            }
        }
        (BlockKind::PowderSnow, Some(context))
            if context.walks_on_powder_snow && context.stands_over(pos) =>
        {
            vec![FULL_CUBE]
        }
        _ => at_origin(state),
    }
}

/// The x and z offsets, each within ±0.25, that the game derives from a column's coordinates.
fn column_offsets(pos: IVec3) -> [f64; 2] {
    let mixed = i64::from(pos.x.wrapping_mul(3_129_871)) ^ (i64::from(pos.z) * 116_129_781);
    let hash = mixed.wrapping_mul(mixed.wrapping_mul(42_317_861).wrapping_add(11));
    [16, 24].map(|shift| f64::from((hash >> shift & 15) as f32 / 15.0) / 2.0 - 0.25)
}
