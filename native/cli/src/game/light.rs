//! What blocks do to light.

use glam::{DVec3, IVec3};
use valence_generated::block::{BlockKind, BlockState, PropName, PropValue};

use super::shapes::{self, BlockBox, FULL_CUBE};

pub const FULL_LIGHT: u8 = 15;

/// Each is followed or preceded by its opposite, so that is at `index ^ 1`.
pub const SIDES: [IVec3; 6] = [
    IVec3::NEG_X,
    IVec3::X,
    IVec3::NEG_Y,
    IVec3::Y,
    IVec3::NEG_Z,
    IVec3::Z,
];
pub const DOWN: usize = 2;

/// The two levels of a place, with the sky's as at noon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Light {
    pub block: u8,
    pub sky: u8,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct LightProperties {
    pub emission: u8,
    /// Levels lost on entering the block, where that is more than the usual one.
    pub opacity: u8,
    /// For each of [`SIDES`], a bit for each quarter of that face that stops light.
    covered_quarters: [u8; 6],
}

impl LightProperties {
    /// `shading` is the shape of a partial block whose faces stop light, such as a slab.
    pub fn new(emission: u8, opacity: u8, shading: &[BlockBox]) -> Self {
        Self {
            emission,
            opacity,
            covered_quarters: std::array::from_fn(|side| covered_quarters(shading, side)),
        }
    }

    pub fn of_vanilla(state: BlockState) -> Self {
        let boxes = shapes::at_origin(state);
        let opacity = vanilla_opacity(state, boxes == [FULL_CUBE]);
        let shading = match state.to_kind() {
            _ if opacity == FULL_LIGHT => Vec::new(),
            // It looks one layer higher than it collides.
            BlockKind::Snow => {
                let layers = state.get(PropName::Layers).and_then(PropValue::to_u16);
                let height = f64::from(layers.unwrap_or(1)) / 8.0;
                vec![[0.0, 0.0, 0.0, 1.0, height, 1.0]]
            }
            kind if has_shading_faces(kind) => boxes,
            _ => Vec::new(),
        };
        Self::new(state.luminance(), opacity, &shading)
    }

    /// Whether the two blocks together close the face between them. `next` lies at `SIDES[side]`.
    pub fn is_sealed_from(self, next: Self, side: usize) -> bool {
        self.covered_quarters[side] | next.covered_quarters[side ^ 1] == 0b1111
    }
}

fn covered_quarters(boxes: &[BlockBox], side: usize) -> u8 {
    const INSET: f64 = 1.0 / 64.0;
    let axis = side / 2;
    let is_covered = |quarter: &usize| {
        // Two opposite corners of the quarter.
        [INSET, 0.5 - INSET].into_iter().all(|along| {
            let mut point = DVec3::ZERO;
            point[axis] = [INSET, 1.0 - INSET][side % 2];
            point[(axis + 1) % 3] = along + 0.5 * (quarter & 1) as f64;
            point[(axis + 2) % 3] = along + 0.5 * (quarter >> 1) as f64;
            boxes
                .iter()
                .any(|sides| (0..3).all(|i| (sides[i]..=sides[i + 3]).contains(&point[i])))
        })
    };
    (0..4).filter(is_covered).map(|quarter| 1 << quarter).sum()
}

fn has_shading_faces(kind: BlockKind) -> bool {
    use BlockKind::*;
    kind.to_str().ends_with("_slab")
        || kind.to_str().ends_with("_stairs")
        || matches!(
            kind,
            Farmland
                | DirtPath
                | DaylightDetector
                | EnchantingTable
                | EndPortalFrame
                | Lectern
                | Piston
                | StickyPiston
                | PistonHead
                | SculkSensor
                | CalibratedSculkSensor
                | SculkShrieker
                | Stonecutter
        )
}

fn vanilla_opacity(state: BlockState, is_full_cube: bool) -> u8 {
    use BlockKind::*;
    let holds_water = state.get(PropName::Waterlogged) == Some(PropValue::True);
    match state.to_kind() {
        TintedGlass | SoulSand | Mud => FULL_LIGHT,
        Snow if state.get(PropName::Layers) == Some(PropValue::_8) => FULL_LIGHT,
        Glass | Barrier | Light => 0,
        kind if kind.to_str().ends_with("_stained_glass") => 0,
        _ if is_full_cube && state.is_opaque() => FULL_LIGHT,
        Water | Lava | BubbleColumn | Kelp | KelpPlant | Seagrass | TallSeagrass | Cobweb
        | ChorusPlant | EndGateway | HoneyBlock | PowderSnow | SculkShrieker => 1,
        SculkVein if has_no_face(state) => 1,
        _ => u8::from(is_full_cube || holds_water),
    }
}

/// A vein on no face has the outline of a whole block.
fn has_no_face(state: BlockState) -> bool {
    let mut properties = state.to_kind().props().iter();
    properties.all(|&name| state.get(name) == Some(PropValue::False))
}
