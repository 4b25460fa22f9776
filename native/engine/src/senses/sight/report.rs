//! The steps of a sight check, as the check itself records them.

use glam::{DVec3, IVec3};

use crate::base::Stance;
use crate::ray::Obstacle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ineligible {
    SameEntity,
    ObserverDead,
    ObserverBlind,
    TargetDead,
    TargetSpectator,
    TargetFake,
}

/// A see-through or covering block on a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    pub cell: IVec3,
    pub cover: f64,
}

/// Where on the target a line ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyPoint {
    Knees,
    Chest,
    Eyes,
}

/// Distances are in blocks and angles in degrees.
#[derive(Clone, Debug, PartialEq)]
pub enum Check {
    Eligibility {
        problem: Option<Ineligible>,
    },
    /// Only the line of blocks is checked for this observer.
    Bypass,
    Invisibility {
        invisible: bool,
        glowing: bool,
    },
    /// A modifier that holds, or the visibility attribute. The later steps count it in.
    Modifier {
        name: String,
        sight_range: f64,
        gain: f64,
        light: u8,
    },
    /// So near that cones, light and visibility are waived. `distance` is the gap between the two
    /// boxes, plus the width of a player.
    ArmsReach {
        distance: f64,
        reach: f64,
    },
    Range {
        distance: f64,
        range: f64,
    },
    /// `half_angle` is that of the widest cone that reaches the target.
    Cone {
        angle: f64,
        half_angle: f64,
    },
    /// For a cone with a vertical half angle. `angle` counts only sideways.
    SplitCone {
        angle: f64,
        half_angle: f64,
        vertical_angle: f64,
        vertical_half_angle: f64,
    },
    Light {
        light: u8,
        hides_from: u8,
        hides_to: u8,
        night_vision: bool,
    },
    /// In the graded checks, `range` is what is left of the range once `factor` has been applied.
    GradedLight {
        light: u8,
        held_light: u8,
        night_vision: bool,
        factor: f64,
        distance: f64,
        range: f64,
    },
    Visibility {
        stance: Stance,
        factor: f64,
        distance: f64,
        range: f64,
    },
    Cover {
        factor: f64,
        distance: f64,
        range: f64,
    },
    GlowsThroughWalls,
    SeesThroughWalls {
        distance: f64,
        range: f64,
    },
    /// Graded sight has a line for each body point, and one that passes is enough.
    Line {
        from: DVec3,
        to: DVec3,
        point: BodyPoint,
        obstacle: Option<Obstacle>,
        crossings: Vec<Crossing>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub check: Check,
    pub passed: bool,
    /// The setting or attribute that governs the check; empty where there is none.
    pub key: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SightReport {
    pub visible: bool,
    /// Whether scans look for this target. They do only for a mob that watches its kind.
    pub scanned: bool,
    pub awareness_per_second: f64,
    pub profiles: Vec<String>,
    /// In order. When the target is hidden, the last one says why.
    pub steps: Vec<Step>,
}

/// Where a check records its steps. Scans pass `()`, which compiles the records away.
pub(crate) trait StepLog {
    const ENABLED: bool;

    fn push(&mut self, step: Step);

    #[inline]
    fn note(&mut self, passed: bool, key: &'static str, check: impl FnOnce() -> Check) -> bool {
        if Self::ENABLED {
            self.push(Step {
                check: check(),
                passed,
                key,
            });
        }
        passed
    }
}

impl StepLog for () {
    const ENABLED: bool = false;

    fn push(&mut self, _: Step) {}
}

impl StepLog for Vec<Step> {
    const ENABLED: bool = true;

    fn push(&mut self, step: Step) {
        Vec::push(self, step);
    }
}
