//! Where a head points, and the cones round that direction.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use glam::{DVec3, Vec3Swizzles};

use super::{Body, EntityRef};
use crate::config::{Cone, ConeKeys};

/// Keeps a target that is exactly on a cone's edge inside it, whatever the rounding.
const EDGE_TOLERANCE: f64 = 1e-9;

/// The game's sine table of 65,536 steps, as two small ones whose angles add up.
static SINES: LazyLock<[[(f64, f64); 256]; 2]> = LazyLock::new(|| {
    [256.0, 65_536.0].map(|steps| std::array::from_fn(|i| (i as f64 * TAU / steps).sin_cos()))
});

#[inline]
fn sin_cos(degrees: f32) -> (f32, f32) {
    let [coarse, fine] = &*SINES;
    let sine = |step: f32| {
        let [high, low] = (step as i32 as u16).to_be_bytes().map(usize::from);
        (coarse[high].0 * fine[low].1 + coarse[high].1 * fine[low].0) as f32
    };
    let step = degrees * (std::f32::consts::PI / 180.0) * 10_430.378;
    (sine(step), sine(step + 16_384.0))
}

/// The game's `getViewVector`. Its length is 1 only to about four digits.
#[inline]
pub fn view_vector(yaw: f32, pitch: f32) -> DVec3 {
    let ((sin_yaw, cos_yaw), (sin_pitch, cos_pitch)) = (sin_cos(-yaw), sin_cos(pitch));
    DVec3::new(
        (sin_yaw * cos_pitch).into(),
        (-sin_pitch).into(),
        (cos_yaw * cos_pitch).into(),
    )
}

/// A cone as a kind of entity has it, with a range that may be each body's own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PreparedCone {
    near: Option<f64>,
    pub far: Option<f64>,
    half_angle: f64,
    vertical_half_angle: Option<f64>,
    /// No direction within the cone has a smaller one.
    pub least_cosine: f64,
}

impl PreparedCone {
    pub fn new(keys: &ConeKeys, default_half_angle: f64) -> Self {
        let half_angle = keys.half_angle.unwrap_or(default_half_angle);
        let widest = keys.vertical_half_angle.map_or(half_angle, |_| 180.0);
        Self {
            near: keys.near,
            far: keys.far,
            half_angle,
            vertical_half_angle: keys.vertical_half_angle,
            least_cosine: widest.to_radians().cos() - EDGE_TOLERANCE,
        }
    }

    #[inline]
    pub fn with_range(&self, own_range: f64) -> Cone {
        let far = self.far.unwrap_or(own_range);
        Cone {
            near: self.near.map_or(far / 3.0, |near| near.min(far)),
            far,
            half_angle: self.half_angle,
            vertical_half_angle: self.vertical_half_angle,
        }
    }

    #[inline]
    fn faces(&self, observer: &Body, bearing: &Bearing) -> bool {
        let Some(vertical_half_angle) = self.vertical_half_angle else {
            return bearing.cosine >= self.least_cosine;
        };
        let (sideways, vertical) = bearing.split_degrees(observer);
        sideways <= self.half_angle + EDGE_TOLERANCE
            && vertical <= vertical_half_angle + EDGE_TOLERANCE
    }
}

/// Where a target is, as an observer has it.
#[derive(Clone, Copy)]
pub(crate) struct Bearing {
    /// Feet to feet.
    pub distance: f64,
    /// From eyes to eyes.
    towards: DVec3,
    /// Of the angle between that and the view.
    cosine: f64,
}

impl Bearing {
    #[inline]
    pub fn new(observer: EntityRef, target_eyes: DVec3, distance: f64) -> Self {
        let view = view_vector(observer.body.yaw, observer.body.pitch);
        let towards = target_eyes - observer.body.eyes();
        let lengths = (view.length_squared() * towards.length_squared()).sqrt();
        Self {
            distance,
            towards,
            cosine: if lengths == 0.0 {
                1.0
            } else {
                (view.dot(towards) / lengths).clamp(-1.0, 1.0)
            },
        }
    }

    /// The observer's cones whose angles hold the target, at whatever distance.
    #[inline]
    pub fn facing_cones<'a>(&'a self, observer: EntityRef<'a>) -> impl Iterator<Item = Cone> + 'a {
        let EntityRef { body, traits, .. } = observer;
        let facing = traits
            .prepared_cones
            .iter()
            .filter(|cone| cone.faces(body, self));
        facing.map(|cone| cone.with_range(traits.own_range(body)))
    }

    /// In the best of the observer's cones, with their ranges scaled: 1 within `near`, falling to 0
    /// at `far`. `None` outside them all.
    #[inline]
    pub fn clarity(&self, observer: EntityRef, range_factor: f64) -> Option<f64> {
        let distance = self.distance / range_factor;
        let reaching = self
            .facing_cones(observer)
            .filter(|cone| distance <= cone.far);
        let clarity = |Cone { near, far, .. }| match distance <= near {
            true => 1.0,
            false => 1.0 - (distance - near) / (far - near),
        };
        reaching.map(clarity).reduce(f64::max)
    }

    pub fn degrees(&self) -> f64 {
        self.cosine.acos().to_degrees()
    }

    /// How far the target is from where the head points: sideways, and up or down.
    pub fn split_degrees(&self, observer: &Body) -> (f64, f64) {
        let (level, ahead) = (self.towards.xz(), view_vector(observer.yaw, 0.0).xz());
        // Straight above or below, this is 0.
        let sideways = ahead.perp_dot(level).atan2(ahead.dot(level) + 0.0);
        let elevation = self.towards.y.atan2(level.length()).to_degrees();
        (
            sideways.to_degrees().abs(),
            (elevation + f64::from(observer.pitch)).abs(),
        )
    }
}
