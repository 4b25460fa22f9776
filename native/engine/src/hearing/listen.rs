//! Whether one listener hears one sound. Delivery and explanations both come here.

use glam::DVec3;
use serde::Serialize;

use super::sound::Silence;
use super::travel::Travel;
use super::{Origin, Sound};
use crate::entity::Member;
use crate::geometry::{Segment, cell_of};
use crate::limits::MAX_RANGE;
use crate::sight::Scene;
use crate::{Need, Obstacle, Slot, flags};

const OCCLUDED_RANGE_FACTOR: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Heard {
    /// After the listener's multiplier, and after occlusion.
    pub range: f64,
    /// Straight from the listener's feet.
    pub distance: f64,
    /// Equal to `distance` unless the sound went round something.
    pub path_length: f64,
    /// Range lost in materials on the way.
    pub muffling: f64,
    /// From the listener's ears to where the sound seemed to come from; of length 1, or 0.
    pub direction: DVec3,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(
    tag = "outcome",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum SoundOutcome {
    Heard(Heard),
    NotMonitored,
    /// Its range is 0.
    Silenced,
    FromSpectator,
    Dampened,
    /// Counted as one with another sound.
    Merged,
    /// The tick's cap was reached before all its listeners were served.
    OverCap,
    /// Dead, bypassed, or not a mob.
    NotAListener,
    Deaf,
    OwnSound,
    TooFar {
        range: f64,
    },
    /// `range` is the halved one.
    Occluded {
        range: f64,
        obstacle: Obstacle,
    },
    /// No way through the blocks leaves any of `range`.
    Muffled {
        range: f64,
    },
}

impl From<Silence> for SoundOutcome {
    fn from(silence: Silence) -> Self {
        match silence {
            Silence::NotMonitored => Self::NotMonitored,
            Silence::Spectator => Self::FromSpectator,
            Silence::Dampened => Self::Dampened,
            Silence::NoRange => Self::Silenced,
        }
    }
}

/// A recent sound, judged for a listener where it stands now.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SoundReport {
    pub sound: String,
    pub origin: Origin,
    pub position: DVec3,
    /// Who made it, if that is a living entity and still in the level.
    pub cause: Option<Slot>,
    pub ticks_ago: u64,
    pub distance: f64,
    /// The range for a multiplier of 1; 0 for a sound that nobody can hear.
    pub loudness: f64,
    pub multiplier: f64,
    pub result: SoundOutcome,
    /// The setting that governs the outcome; empty where there is none.
    pub key: &'static str,
    /// From the listener's ears to the source; empty unless it is heard.
    pub path: Vec<DVec3>,
}

#[inline]
pub(super) fn listen(
    scene: Scene,
    travel: &mut Travel,
    listener: Member,
    sound: &Sound,
    loudness: f64,
) -> Result<SoundOutcome, Need> {
    let addressed =
        sound.addressee.is_some() && !listener.body.has(flags::UNREAL) && !listener.traits.bypass;
    if !listener.perceives() && !addressed {
        return Ok(SoundOutcome::NotAListener);
    }
    if !listener.traits.hearing {
        return Ok(SoundOutcome::Deaf);
    }
    // A slot may have changed hands since an old sound, so the cheap test alone won't do.
    if sound
        .cause
        .is_some_and(|cause| cause.slot == listener.slot && cause.uuid == listener.body.uuid)
    {
        return Ok(SoundOutcome::OwnSound);
    }
    let range = (loudness * listener.traits.hearing_multiplier(listener.body)).min(MAX_RANGE);
    let distance = listener.body.position().distance(sound.position);
    if !(range > 0.0 && distance <= range) {
        return Ok(SoundOutcome::TooFar { range });
    }

    let ears = listener.body.eyes();
    let direction = (sound.position - ears).normalize_or_zero();
    let mut heard = Heard {
        range,
        distance,
        path_length: distance,
        muffling: 0.0,
        direction,
    };
    if scene.config.sound.propagation {
        let Some(route) = travel.route(scene.terrain, ears, range - distance)? else {
            return Ok(SoundOutcome::Muffled { range });
        };
        heard.path_length += route.detour;
        heard.muffling = route.muffling;
        heard.direction = route
            .last_turn
            .map_or(direction, |turn| (turn - ears).normalize_or(direction));
    } else if scene.config.hearing.enable_vibration_occlusion {
        let line = Segment::new(ears, sound.position);
        if let Some(obstacle) =
            scene
                .terrain
                .first_obstacle(&line, listener.slot, Some(cell_of(sound.position)))?
        {
            heard.range *= OCCLUDED_RANGE_FACTOR;
            if distance > heard.range {
                return Ok(SoundOutcome::Occluded {
                    range: heard.range,
                    obstacle,
                });
            }
        }
    }
    Ok(SoundOutcome::Heard(heard))
}
