//! Whether one listener hears one sound. Delivery and explanations both come here.

use glam::DVec3;

use super::Sound;
use super::paths::PathFinder;
use super::source::Source;
use crate::base::limits::MAX_RANGE;
use crate::base::{Need, Segment};
use crate::entity::{EntityRef, flags};
use crate::ray::{Obstacle, Opacity, Terrain};
use crate::senses::percept::Heard;
use crate::view::LevelView;

const OCCLUDED_RANGE_FACTOR: f64 = 0.5;
/// How far above a listener a roof still muffles thunder.
const SKY_HEIGHT: f64 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SoundOutcome {
    Heard(Heard),
    NotMonitored,
    /// Its range is 0.
    Silenced,
    FromSpectator,
    Dampened,
    /// Counted as one with a repeat of it, or else with its game event or played sound.
    Merged {
        repeat: bool,
    },
    /// The listener had more sounds round it in that tick than it could attend to.
    OverCap,
    /// The level had more sounds in that tick than its limit.
    OverLimit,
    /// It was heard, but would not be now: the listener or the blocks have changed.
    HeardThen,
    /// It was not heard, but would be now.
    MissedThen,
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

impl SoundOutcome {
    /// Whether blocks took from it, so that a way round them might do better.
    pub(super) fn is_muffled(&self) -> bool {
        match self {
            Self::Heard(heard) => heard.muffling > 0.0,
            Self::Muffled { .. } => true,
            _ => false,
        }
    }
}

/// How far the sound carries for this listener, or why it could not hear it even in the open.
#[inline]
pub(super) fn range_for(
    listener: EntityRef,
    sound: &Sound,
    loudness: f64,
) -> Result<f64, SoundOutcome> {
    let addressed =
        sound.addressee.is_some() && !listener.body.has(flags::UNREAL) && !listener.traits.bypass;
    if !listener.perceives() && !addressed {
        return Err(SoundOutcome::NotAListener);
    }
    if !listener.traits.hearing {
        return Err(SoundOutcome::Deaf);
    }
    // A slot may have changed hands since an old sound, so the cheap test alone won't do.
    if sound
        .cause
        .is_some_and(|cause| cause.slot == listener.slot && cause.uuid == listener.body.uuid)
    {
        return Err(SoundOutcome::OwnSound);
    }
    let range = (loudness * listener.traits.hearing_multiplier(listener.body)).min(MAX_RANGE);
    let distance = listener.body.position().distance(sound.position);
    if range > 0.0 && distance <= range {
        Ok(range)
    } else {
        Err(SoundOutcome::TooFar { range })
    }
}

/// What arrives along the straight line. Fills in `source` if blocks matter.
#[inline(always)]
pub(super) fn listen_straight(
    view: LevelView,
    listener: EntityRef,
    sound: &Sound,
    is_thunder: bool,
    source: &mut Option<Source>,
    range: f64,
) -> Result<SoundOutcome, Need> {
    let heard = in_the_open(listener, sound, range);
    if view.config.sound.propagation || view.config.hearing.enable_vibration_occlusion {
        through_blocks(view, listener, sound, is_thunder, source, heard)
    } else {
        Ok(SoundOutcome::Heard(heard))
    }
}

/// What the blocks on the straight line leave of what would be `heard` in the open.
fn through_blocks(
    view: LevelView,
    listener: EntityRef,
    sound: &Sound,
    is_thunder: bool,
    source: &mut Option<Source>,
    mut heard: Heard,
) -> Result<SoundOutcome, Need> {
    let (config, terrain, range) = (view.config, view.terrain, heard.range);
    let source = match source {
        Some(source) => source,
        None => source.insert(Source::at(terrain, sound.position)?),
    };
    let ears = listener.body.eyes();
    if config.sound.propagation {
        let spare = range - heard.distance;
        let muffling_to = |point: DVec3| {
            let line = Segment::new(ears, point);
            match Terrain::quick_line(terrain.mirror, &line, Opacity::Plain) {
                Some(true) => Ok(0.0),
                _ => terrain.muffling(&line, source.ignored, spare),
            }
        };
        heard.muffling = muffling_to(source.point)?;
        if is_thunder && heard.muffling > 0.0 {
            heard.muffling = heard
                .muffling
                .min(muffling_to(ears + DVec3::Y * SKY_HEIGHT)?);
        }
        if heard.muffling > spare {
            return Ok(SoundOutcome::Muffled { range });
        }
    } else {
        let line = Segment::new(ears, sound.position);
        if let Some(obstacle) =
            terrain.first_obstacle(&line, listener.slot, Some(source.ignored))?
        {
            heard.range *= OCCLUDED_RANGE_FACTOR;
            if heard.distance > heard.range {
                let range = heard.range;
                return Ok(SoundOutcome::Occluded { range, obstacle });
            }
        }
    }
    Ok(SoundOutcome::Heard(heard))
}

/// The better of a muffled `straight` outcome and a way round, or `None` if it adds to `needs`.
pub(super) fn listen_by_detour(
    view: LevelView,
    paths: &mut PathFinder,
    listener: EntityRef,
    sound: &Sound,
    straight: SoundOutcome,
    needs: &mut Vec<Need>,
) -> Option<SoundOutcome> {
    let (range, to_beat) = match straight {
        SoundOutcome::Heard(heard) => (heard.range, heard.muffling),
        SoundOutcome::Muffled { range } => (range, f64::INFINITY),
        _ => return Some(straight),
    };
    let (mut heard, ears) = (in_the_open(listener, sound, range), listener.body.eyes());
    let needs_before = needs.len();
    let Some(route) = paths.find_detour(view.terrain, ears, range - heard.distance, to_beat, needs)
    else {
        return (needs.len() == needs_before).then_some(straight);
    };
    heard.path_length += route.detour;
    heard.muffling = route.muffling;
    if let Some(turn) = paths.turns.first() {
        heard.direction = (turn - ears).normalize_or(heard.direction);
    }
    Some(SoundOutcome::Heard(heard))
}

#[inline]
fn in_the_open(listener: EntityRef, sound: &Sound, range: f64) -> Heard {
    let distance = listener.body.position().distance(sound.position);
    Heard {
        range,
        distance,
        path_length: distance,
        muffling: 0.0,
        direction: (sound.position - listener.body.eyes()).normalize_or_zero(),
    }
}
