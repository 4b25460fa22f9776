//! What the engine asks of its host, and the answers that hold for one operation only.

use glam::IVec3;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Aabb, GameHit, Segment, Slot};

/// Something that an operation can't go on without. The host supplies it and calls again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Need {
    /// The blocks of a section, by section coordinates.
    Section(IVec3),
    BlockState(u32),
    /// The boxes of one block whose shape depends on more than its state.
    Shape {
        cell: IVec3,
        observer: Slot,
    },
    Exposure(Slot),
    /// The game's `getVisibilityPercent`.
    Visibility {
        observer: Slot,
        target: Slot,
    },
    /// The first `limit` blocks on the game's own ray, for an observer with [`crate::flags::GAME_RAY`].
    GameRay {
        observer: Slot,
        segment: Segment,
        limit: u32,
    },
    /// Whether another mod hides the target, for an observer with [`crate::flags::SIGHT_HOOKS`].
    SightHooks {
        observer: Slot,
        target: Slot,
    },
}

impl Need {
    /// Equal for equal needs.
    pub(crate) fn key(&self) -> (u8, [i32; 3], [u32; 2], [u64; 6]) {
        match *self {
            Self::Section(at) => (0, at.into(), [0; 2], [0; 6]),
            Self::BlockState(id) => (1, [0; 3], [id, 0], [0; 6]),
            Self::Shape { cell, observer } => (2, cell.into(), [observer, 0], [0; 6]),
            Self::Exposure(slot) => (3, [0; 3], [slot, 0], [0; 6]),
            Self::Visibility { observer, target } => (4, [0; 3], [observer, target], [0; 6]),
            Self::GameRay {
                observer,
                segment,
                limit,
            } => (5, [0; 3], [observer, limit], segment.bits()),
            Self::SightHooks { observer, target } => (6, [0; 3], [observer, target], [0; 6]),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Stance {
    #[default]
    Upright,
    Crouching,
    /// Crawling, swimming or lying.
    Prone,
}

/// How a target shows itself at this moment. Light levels run from 0 to 15.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exposure {
    /// Darkened by night and weather, as is `eye_light`.
    pub feet_light: u8,
    pub eye_light: u8,
    /// The brighter of the light sources in its hands.
    pub held_light: u8,
    pub glowing: bool,
    pub stance: Stance,
}

impl Exposure {
    /// The brighter one, as feet on soul sand or mud are inside an opaque block.
    pub fn light(&self) -> u8 {
        self.feet_light.max(self.eye_light)
    }
}

#[derive(Default)]
pub(crate) struct Answers {
    pub unloaded: FxHashSet<IVec3>,
    pub shapes: FxHashMap<(IVec3, Slot), Vec<Aabb>>,
    pub exposures: FxHashMap<Slot, Exposure>,
    pub visibilities: FxHashMap<(Slot, Slot), f64>,
    pub game_rays: FxHashMap<(Slot, [u64; 6], u32), Vec<GameHit>>,
    pub hidden_by_mods: FxHashMap<(Slot, Slot), bool>,
}

impl Answers {
    pub fn clear(&mut self) {
        self.unloaded.clear();
        self.shapes.clear();
        self.exposures.clear();
        self.visibilities.clear();
        self.game_rays.clear();
        self.hidden_by_mods.clear();
    }

    pub fn exposure(&self, slot: Slot) -> Result<Exposure, Need> {
        self.exposures
            .get(&slot)
            .copied()
            .ok_or(Need::Exposure(slot))
    }

    pub fn visibility(&self, observer: Slot, target: Slot) -> Result<f64, Need> {
        let known = self.visibilities.get(&(observer, target));
        known.copied().ok_or(Need::Visibility { observer, target })
    }

    pub fn shape(&self, cell: IVec3, observer: Slot) -> Result<&[Aabb], Need> {
        let known = self.shapes.get(&(cell, observer));
        known
            .map(Vec::as_slice)
            .ok_or(Need::Shape { cell, observer })
    }

    /// The block at which the game's ray stopped, if it did.
    pub fn game_ray(&self, observer: Slot, segment: Segment) -> Result<Option<IVec3>, Need> {
        let hits = self.game_hits(observer, segment, 1)?;
        Ok(hits.first().map(|hit| hit.cell))
    }

    pub fn game_hits(
        &self,
        observer: Slot,
        segment: Segment,
        limit: u32,
    ) -> Result<&[GameHit], Need> {
        let known = self.game_rays.get(&(observer, segment.bits(), limit));
        known.map(Vec::as_slice).ok_or(Need::GameRay {
            observer,
            segment,
            limit,
        })
    }

    pub fn hidden_by_mods(&self, observer: Slot, target: Slot) -> Result<bool, Need> {
        let known = self.hidden_by_mods.get(&(observer, target));
        known.copied().ok_or(Need::SightHooks { observer, target })
    }
}
