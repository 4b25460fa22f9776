//! What a `[[block]]` table says of one block state.

use std::hash::{Hash, Hasher};

use serde::Deserialize;

use crate::scenario::format;
use crate::scenario::values::{Corners, Id, Integer};

const FULL_CUBE: [f64; 6] = [0.0, 0.0, 0.0, 1.0, 1.0, 1.0];
const OPAQUE: i32 = 15;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct BlockDescription {
    pub boxes: Vec<[f64; 6]>,
    /// Whether the game gives it a shape by position or observer.
    pub varies: bool,
    /// This and `opacity` are left out for a capture, which states each entity's light.
    pub light: Option<i32>,
    pub opacity: Option<i32>,
}

// JSON has no NaN.
impl Eq for BlockDescription {}

impl Hash for BlockDescription {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for side in self.boxes.as_flattened() {
            // Adding makes -0 the 0 that it equals.
            (side + 0.0).to_bits().hash(hasher);
        }
    }
}

impl BlockDescription {
    pub(super) fn table(&self, name: String) -> format::Block {
        let usual_opacity = if self.boxes == [FULL_CUBE] { OPAQUE } else { 0 };
        let unless = |level: Option<i32>, usual| {
            level
                .map(Integer::saturating)
                .filter(|level| level.0 != usual)
        };
        format::Block {
            name: name.into(),
            boxes: Some(self.boxes.iter().copied().map(Corners).collect()),
            varies: self.varies,
            light: unless(self.light, 0),
            opacity: unless(self.opacity, usual_opacity),
            ..Default::default()
        }
    }
}

pub(super) fn tags(tags: &[String]) -> Option<Vec<Id>> {
    Some(tags.iter().cloned().map(Id).collect())
}
