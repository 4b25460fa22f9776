//! What the host has said of the needs. It holds for one operation only.

use glam::IVec3;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Aabb, ConditionSet, Need, Segment, Slot};

/// A block on the game's ray.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameHit {
    /// For a ship, where the block is stored: far from the line.
    pub cell: IVec3,
    pub state: u32,
    /// From the start of the line.
    pub distance: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stance {
    #[default]
    Upright,
    Crouching,
    /// Crawling, swimming or lying.
    Prone,
}

/// How a target shows itself at this moment. Light levels run from 0 to 15.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Exposure {
    /// Darkened by night and weather, as is `eye_light`.
    pub feet_light: u8,
    pub eye_light: u8,
    /// The brighter of the light sources in its hands.
    pub held_light: u8,
    pub glowing: bool,
    pub stance: Stance,
    /// Those of `Purpose::SightTarget` that hold.
    pub conditions: ConditionSet,
    /// Read only for a body with the flag `OWN_VISIBILITY`.
    pub visibility_attribute: f64,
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

    pub fn exposure(&self, slot: Slot) -> Result<&Exposure, Need> {
        self.exposures.get(&slot).ok_or(Need::Exposure(slot))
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
