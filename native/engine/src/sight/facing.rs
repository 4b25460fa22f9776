//! A rough look at the cones, which spares the exact one most targets behind an observer's back.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use glam::DVec3;

use crate::Body;

const STEPS: usize = 256;
/// Both angles are rounded to a step, which moves the view vector by under 0.018.
const COSINE_MARGIN: f64 = 0.03;
/// Past this the game's own single-precision angles grow coarse.
const MAX_DEGREES: f32 = 100_000.0;
/// Adding it leaves a rounded whole number in a float's low bits.
const ROUNDER: f32 = (3 << 22) as f32;

static SINES: LazyLock<[f32; STEPS]> =
    LazyLock::new(|| std::array::from_fn(|step| (step as f64 * TAU / STEPS as f64).sin() as f32));

/// False only where the cosine between the view and the way to `point` is below `least_cosine`.
#[inline]
pub(super) fn may_face(observer: &Body, point: DVec3, least_cosine: f64) -> bool {
    let sines = &*SINES;
    let sin_cos = |degrees: f32| {
        let step = (degrees * (STEPS as f32 / 360.0) + ROUNDER).to_bits() as usize;
        [step, step + STEPS / 4].map(|step| f64::from(sines[step % STEPS]))
    };
    let Body { yaw, pitch, .. } = *observer;
    let ([sin_yaw, cos_yaw], [sin_pitch, cos_pitch]) = (sin_cos(-yaw), sin_cos(pitch));
    let way = point - observer.eyes();
    let ahead = (way.x * sin_yaw + way.z * cos_yaw) * cos_pitch - way.y * sin_pitch;
    let (length, is_precise) = (way.length(), yaw.abs() + pitch.abs() < MAX_DEGREES);
    !(is_precise & length.is_normal() & (ahead < (least_cosine - COSINE_MARGIN) * length))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::view_vector;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 20_000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn it_rules_out_what_is_well_outside_a_cone_and_nothing_on_its_edge(
            yaw in prop_oneof![-720f32..720.0, -1e5f32..1e5, -1e9f32..1e9],
            pitch in -90f32..90.0,
            way in [-40.0..40.0, -40.0..40.0, -40.0..40.0],
        ) {
            let (body, point) = (Body { yaw, pitch, ..Body::default() }, DVec3::from(way));
            let cosine = view_vector(yaw, pitch).normalize().dot(point.normalize());
            prop_assert!(may_face(&body, point, cosine));
            prop_assert!(may_face(&body, body.eyes(), 1.0));
            prop_assert!(yaw.abs() > 9e4 || !may_face(&body, point, cosine + 0.05));
        }
    }
}
