//! How much the time of day takes from sky light, in clear weather.

use std::f64::consts::{PI, TAU};

pub const NOON: u32 = 6000;
const TICKS_PER_DAY: f64 = 24000.0;
const DARKEST: f64 = 11.0;

/// Levels to subtract from sky light: 0 by day, 11 at night.
pub fn sky_darkening(day_time: u32) -> u8 {
    let since_noon = ((f64::from(day_time) - f64::from(NOON)) / TICKS_PER_DAY).rem_euclid(1.0);
    // The sun lingers near noon: a third of its motion is eased.
    let eased = (1.0 - (since_noon * PI).cos()) / 2.0;
    let sun_height = (TAU * (2.0 * since_noon + eased) / 3.0).cos();
    (DARKEST * (0.5 - 2.0 * sun_height).clamp(0.0, 1.0)) as u8
}

#[cfg(test)]
mod tests {
    use super::sky_darkening;

    #[test]
    fn follows_the_day() {
        let times = [0, 6000, 12000, 13000, 13700, 18000, 23000, 24000 + 18000];
        assert_eq!(times.map(sky_darkening), [0, 0, 0, 6, 11, 11, 6, 11]);
    }
}
