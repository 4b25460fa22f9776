//! How much the time of day and the weather take from sky light.

use std::f64::consts::{PI, TAU};

use aperi_engine::config::Weather;

pub const NOON: u32 = 6000;
const TICKS_PER_DAY: f64 = 24000.0;
const DARKEST: f64 = 11.0;
/// The share of daylight that rain leaves, and that thunder leaves of the rest.
const OVERCAST: f64 = 11.0 / 16.0;
const MOON_PHASES: u32 = 8;

pub fn moon_phase(day_time: u32) -> u8 {
    (day_time / TICKS_PER_DAY as u32 % MOON_PHASES) as u8
}

/// Levels to subtract from sky light: 0 by day, 11 at night.
pub fn sky_darkening(day_time: u32, weather: Weather) -> u8 {
    let since_noon = ((f64::from(day_time) - f64::from(NOON)) / TICKS_PER_DAY).rem_euclid(1.0);
    // The sun lingers near noon: a third of its motion is eased.
    let eased = (1.0 - (since_noon * PI).cos()) / 2.0;
    let sun_height = (TAU * (2.0 * since_noon + eased) / 3.0).cos();
    let clouds = match weather {
        Weather::Clear => 1.0,
        Weather::Rain => OVERCAST,
        Weather::Thunder => OVERCAST * OVERCAST,
    };
    (DARKEST * (1.0 - clouds * (0.5 + 2.0 * sun_height).clamp(0.0, 1.0))) as u8
}

#[cfg(test)]
mod tests {
    use super::{NOON, Weather, sky_darkening};

    #[test]
    fn follows_the_day() {
        let times = [0, 6000, 12000, 13000, 13700, 18000, 23000, 24000 + 18000];
        let levels = times.map(|time| sky_darkening(time, Weather::Clear));
        assert_eq!(levels, [0, 0, 0, 6, 11, 11, 6, 11]);
    }

    #[test]
    fn follows_the_weather() {
        let levels = [Weather::Rain, Weather::Thunder].map(|sky| sky_darkening(NOON, sky));
        assert_eq!(levels, [3, 5]);
    }
}
