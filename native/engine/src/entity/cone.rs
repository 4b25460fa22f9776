//! Where a head points, and the cones round that direction.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use glam::DVec3;

use super::EntityRef;
use crate::config::Cone;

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

#[derive(Clone, Copy, Debug)]
pub(crate) struct PreparedCone {
    pub cone: Cone,
    pub least_cosine: f64,
}

impl PreparedCone {
    pub fn new(cone: Cone) -> Self {
        Self {
            cone,
            least_cosine: cone.half_angle.to_radians().cos() - EDGE_TOLERANCE,
        }
    }

    /// 1 within `near`, falling to 0 at `far`; `None` outside the cone.
    #[inline]
    fn clarity(&self, distance: f64, cosine: f64) -> Option<f64> {
        let Cone { near, far, .. } = self.cone;
        let within = distance <= far && cosine >= self.least_cosine;
        within.then(|| {
            if distance <= near {
                1.0
            } else {
                1.0 - (distance - near) / (far - near)
            }
        })
    }
}

/// Where a target is, as an observer has it.
#[derive(Clone, Copy)]
pub(crate) struct Bearing {
    /// Feet to feet.
    pub distance: f64,
    /// Of the angle between the view and the eye-to-eye direction.
    pub cosine: f64,
}

impl Bearing {
    #[inline]
    pub fn new(observer: EntityRef, target_eyes: DVec3, distance: f64) -> Self {
        let view = view_vector(observer.body.yaw, observer.body.pitch);
        let towards = target_eyes - observer.body.eyes();
        let lengths = (view.length_squared() * towards.length_squared()).sqrt();
        Self {
            distance,
            cosine: if lengths == 0.0 {
                1.0
            } else {
                (view.dot(towards) / lengths).clamp(-1.0, 1.0)
            },
        }
    }

    /// The clarity in the best of the observer's cones, with their ranges scaled down.
    #[inline]
    pub fn clarity(&self, observer: EntityRef, range_factor: f64) -> Option<f64> {
        let distance = self.distance / range_factor;
        match &observer.traits.prepared_cones {
            Some(prepared_cones) => prepared_cones
                .iter()
                .filter_map(|prepared| prepared.clarity(distance, self.cosine))
                .reduce(f64::max),
            None => observer
                .traits
                .default_cone(observer.body)
                .clarity(distance, self.cosine),
        }
    }

    pub fn degrees(&self) -> f64 {
        self.cosine.acos().to_degrees()
    }
}
