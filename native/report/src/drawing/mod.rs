//! Where the lines of a drawing lie in the world, for `/aperioculos show` and `aperi map`.

pub mod particles;

use aperi_engine::{Check, DVec3, Obstacle, view_vector};

/// A flat cut through a cone of sight.
#[derive(Clone, Copy, Debug)]
pub struct ConeSection {
    pub apex: DVec3,
    forward: DVec3,
    sideways: DVec3,
    /// In radians.
    half_angle: f64,
}

impl ConeSection {
    /// From the observer's right to its left. Angles are in degrees.
    pub fn across(apex: DVec3, yaw: f32, pitch: f32, half_angle: f64) -> Self {
        let (sin, cos) = f64::from(yaw).to_radians().sin_cos();
        Self {
            apex,
            forward: view_vector(yaw, pitch),
            sideways: DVec3::new(cos, 0.0, sin),
            half_angle: half_angle.to_radians(),
        }
    }

    /// The cut at a right angle to this one.
    pub fn upright(self, half_angle: f64) -> Self {
        Self {
            half_angle: half_angle.to_radians(),
            sideways: self.forward.cross(self.sideways),
            ..self
        }
    }

    /// `share` runs from 0 at one edge to 1 at the other.
    pub fn on_arc(&self, radius: f64, share: f64) -> DVec3 {
        let (sin, cos) = (self.half_angle * (2.0 * share - 1.0)).sin_cos();
        self.apex + self.forward * (radius * cos) + self.sideways * (radius * sin)
    }

    pub fn arc_length(&self, radius: f64) -> f64 {
        2.0 * self.half_angle * radius
    }

    /// A cone that goes all the way round has none.
    pub fn has_edges(&self) -> bool {
        self.half_angle < std::f64::consts::PI
    }
}

/// A line of sight, cut off at the block that stopped it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SightLine {
    pub from: DVec3,
    pub to: DVec3,
    pub obstacle: Option<Obstacle>,
}

impl SightLine {
    /// `None` for a check that is no line.
    pub fn of(check: &Check) -> Option<Self> {
        let &Check::Line {
            from,
            mut to,
            obstacle,
            ..
        } = check
        else {
            return None;
        };
        if let Some(Obstacle::Block { cell } | Obstacle::Unloaded { cell }) = obstacle {
            let direction = (to - from).normalize_or_zero();
            to = from + direction * (cell.as_dvec3() + 0.5 - from).dot(direction);
        }
        Some(Self { from, to, obstacle })
    }
}
