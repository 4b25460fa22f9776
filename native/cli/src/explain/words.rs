//! The engine's reports in plain words.

use anyhow::Result;
use aperi_engine::{
    BodyPoint, Check, Ineligible, Obstacle, SightReport, SoundOutcome, SoundReport, Stance, Step,
};
use glam::DVec3;
use serde::Serialize;

use crate::simulation::Simulation;

/// At most two decimals, and none that are zero.
pub fn number(value: f64) -> String {
    ((value * 100.0).round() / 100.0 + 0.0).to_string()
}

pub fn point(point: DVec3) -> String {
    point.to_array().map(number).join(", ")
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The name that a level or a sense has in the output of `aperi run`.
pub fn name_of(variant: impl Serialize) -> String {
    serde_json::json!(variant)
        .as_str()
        .unwrap_or_default()
        .to_owned()
}

fn obstacle(simulation: &mut Simulation, obstacle: Obstacle) -> Result<String> {
    Ok(match obstacle {
        Obstacle::Block { cell } => {
            let world = &mut simulation.game.world;
            let state = world.state(cell)?;
            format!(
                "{} at {}",
                world.blocks.id(state).escape_debug(),
                point(cell.as_dvec3())
            )
        }
        Obstacle::Unloaded { cell } => {
            format!("the unloaded chunk {}, {}", cell.x >> 4, cell.z >> 4)
        }
        Obstacle::Entity { slot } => format!("the body of {}", simulation.name(slot)),
        Obstacle::Mod => "another mod".to_owned(),
        Obstacle::Limit => "the limit on a line's length".to_owned(),
    })
}

fn ineligibility(problem: Option<Ineligible>) -> &'static str {
    match problem {
        None => "the observer has eyes, and the target is real and alive",
        Some(Ineligible::SameEntity) => "the observer is the target",
        Some(Ineligible::ObserverDead) => "the observer is dead",
        Some(Ineligible::ObserverBlind) => "the observer is blind",
        Some(Ineligible::TargetDead) => "the target is dead",
        Some(Ineligible::TargetSpectator) => "the target is a spectator",
        Some(Ineligible::TargetFake) => "the target is a fake player",
    }
}

/// The name of a check, and what it found.
pub fn step(simulation: &mut Simulation, step: &Step) -> Result<(&'static str, String)> {
    let leaves = |factor: f64, distance: f64, range: f64| {
        format!(
            "leaves {}% of the range: {} blocks, for a distance of {}",
            number(factor * 100.0),
            number(range),
            number(distance)
        )
    };
    Ok(match step.check {
        Check::Eligibility { problem } => ("eligible", ineligibility(problem).to_owned()),
        Check::Bypass => (
            "bypass",
            "only blocks count, as without this mod".to_owned(),
        ),
        Check::Invisibility {
            invisible: false, ..
        } => ("invisibility", "the target is not invisible".to_owned()),
        Check::Invisibility { glowing, .. } => (
            "invisibility",
            format!(
                "the target is invisible{}",
                if glowing { ", but glows" } else { "" }
            ),
        ),
        Check::ArmsReach { distance, reach } => (
            "arm's reach",
            format!(
                "{} blocks away, within a reach of {}",
                number(distance),
                number(reach)
            ),
        ),
        Check::Range { distance, range } => (
            "range",
            format!(
                "{} blocks away, and the range is {}",
                number(distance),
                number(range)
            ),
        ),
        Check::Cone { angle, half_angle } => (
            "cone",
            format!(
                "{}° from where the head points, and the cone reaches {}°",
                number(angle),
                number(half_angle)
            ),
        ),
        Check::Light {
            light,
            night_vision: true,
            ..
        } => (
            "light",
            format!("light {light}, and the observer has night vision"),
        ),
        Check::Light {
            light,
            hides_from,
            hides_to,
            ..
        } => (
            "light",
            format!("light {light}, and the stealth band is {hides_from} to {hides_to}"),
        ),
        Check::GradedLight {
            light,
            held_light,
            night_vision,
            factor,
            distance,
            range,
        } => {
            let held = if held_light > 0 {
                format!(" with {held_light} in hand")
            } else {
                String::new()
            };
            let eyes = if night_vision {
                " under night vision"
            } else {
                ""
            };
            (
                "light",
                format!(
                    "light {light}{held}{eyes} {}",
                    leaves(factor, distance, range)
                ),
            )
        }
        Check::Visibility {
            stance,
            factor,
            distance,
            range,
        } => {
            let stance = if stance == Stance::Upright {
                String::new()
            } else {
                format!(" ({})", name_of(stance))
            };
            (
                "visibility",
                format!("its look{stance} {}", leaves(factor, distance, range)),
            )
        }
        Check::Cover {
            factor,
            distance,
            range,
        } => (
            "cover",
            format!("cover {}", leaves(factor, distance, range)),
        ),
        Check::GlowsThroughWalls => ("line", "the target glows through walls".to_owned()),
        Check::Line {
            to,
            point: end,
            obstacle: found,
            ref crossings,
            ..
        } => {
            let mut text = match found {
                Some(found) => format!("blocked by {}", obstacle(simulation, found)?),
                None => format!("clear to {}", point(to)),
            };
            let passed: Vec<_> = crossings
                .iter()
                .filter(|crossing| {
                    found
                        != Some(Obstacle::Block {
                            cell: crossing.cell,
                        })
                })
                .collect();
            if let Some(first) = passed.first() {
                let first = obstacle(simulation, Obstacle::Block { cell: first.cell })?;
                text += &format!(", through {first}");
                if passed.len() > 1 {
                    text += &format!(" and {} more", passed.len() - 1);
                }
            }
            let name = match end {
                BodyPoint::Knees => "line, knees",
                BodyPoint::Chest => "line, chest",
                BodyPoint::Eyes => "line, eyes",
            };
            (name, text)
        }
    })
}

/// One sentence for a whole sight check.
pub fn verdict(simulation: &mut Simulation, report: &SightReport) -> Result<String> {
    match report.steps.last() {
        Some(last) if !report.visible => Ok(format!("hidden: {}", step(simulation, last)?.1)),
        _ => Ok("visible".to_owned()),
    }
}

pub fn sound_outcome(simulation: &mut Simulation, report: &SoundReport) -> Result<String> {
    let away = format!("{} blocks away", number(report.distance));
    let reason = match report.result {
        SoundOutcome::Heard(heard) => {
            let mut text = format!("heard: {away}, and it carries {}", number(heard.range));
            if heard.path_length > heard.distance || heard.muffling > 0.0 {
                text += &format!("; its path is {} long", number(heard.path_length));
            }
            if heard.muffling > 0.0 {
                text += &format!(", and blocks take {} more", number(heard.muffling));
            }
            return Ok(text);
        }
        SoundOutcome::NotMonitored => "mobs do not listen for it".to_owned(),
        SoundOutcome::Silenced => "its range is 0".to_owned(),
        SoundOutcome::FromSpectator => "a spectator made it".to_owned(),
        SoundOutcome::Dampened => "wool or its maker dampens it".to_owned(),
        SoundOutcome::Merged { .. } => return Ok("counted as one with another sound".to_owned()),
        SoundOutcome::OverCap => "the observer had too many other sounds round it".to_owned(),
        SoundOutcome::OverLimit => "the level was past its limit of sounds".to_owned(),
        SoundOutcome::HeardThen => {
            return Ok("heard: though it would not be from here and now".to_owned());
        }
        SoundOutcome::MissedThen => "though it would be from here and now".to_owned(),
        SoundOutcome::NotAListener => "the observer is dead, bypassed or no mob".to_owned(),
        SoundOutcome::Deaf => "the observer is deaf".to_owned(),
        SoundOutcome::OwnSound => "the observer made it".to_owned(),
        SoundOutcome::TooFar { range } => format!("{away}, and it carries {}", number(range)),
        SoundOutcome::Occluded {
            range,
            obstacle: found,
        } => {
            format!(
                "{away}, and behind {} it carries {}",
                obstacle(simulation, found)?,
                number(range)
            )
        }
        SoundOutcome::Muffled { range } => format!(
            "{away}, and every way there costs more than its range of {}",
            number(range)
        ),
    };
    Ok(format!("not heard: {reason}"))
}
