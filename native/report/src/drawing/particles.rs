//! One frame of `/aperioculos show`: an observer's sight lines, sound paths and cones, as dots.

use aperi_engine::config::Cone;
use aperi_engine::{Body, DVec3, SightReport, SoundOutcome, SoundReport};
use serde::Serialize;

use super::{ConeSection, SightLine};

const MAX_PARTICLES: usize = 600;
const MAX_PARTICLES_PER_STROKE: usize = 32;
const MAX_SOUNDS: usize = 3;
const SOUND_TICKS: u64 = 60;
const SPACING: f64 = 0.5;

/// Red, green and blue, from 0 to 1.
type Colour = [f32; 3];

const CLEAR: Colour = [0.2, 1.0, 0.2];
const BLOCKED: Colour = [1.0, 0.1, 0.1];
const UNNOTICED: Colour = [0.5, 0.5, 0.5];
const HEARD: Colour = [0.2, 0.7, 1.0];
const FAR: Colour = [1.0, 1.0, 0.3];
const NEAR: Colour = [1.0, 0.55, 0.0];

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Particle {
    pub colour: Colour,
    pub at: DVec3,
}

pub struct ParticleFrame<'a> {
    observer: &'a Body,
    particles: Vec<Particle>,
}

impl<'a> ParticleFrame<'a> {
    pub fn new(observer: &'a Body) -> Self {
        Self {
            observer,
            particles: Vec::new(),
        }
    }

    pub fn add_sight(&mut self, target: &Body, report: &SightReport) {
        let unblocked = if report.visible { CLEAR } else { UNNOTICED };
        let lines = report
            .steps
            .iter()
            .filter_map(|step| SightLine::of(&step.check));
        if lines.clone().next().is_none() {
            self.line(unblocked, self.observer.eyes(), target.eyes());
        }
        for line in lines {
            self.line(
                line.obstacle.map_or(unblocked, |_| BLOCKED),
                line.from,
                line.to,
            );
        }
    }

    /// Of those given, newest first, it draws the latest few that were heard.
    pub fn add_sounds(&mut self, sounds: &[SoundReport]) {
        let drawn = sounds.iter().filter(|sound| {
            sound.ticks_ago <= SOUND_TICKS && matches!(sound.result, SoundOutcome::Heard(_))
        });
        for leg in drawn
            .take(MAX_SOUNDS)
            .flat_map(|sound| sound.path.windows(2))
        {
            self.line(HEARD, leg[0], leg[1]);
        }
    }

    /// Its cut across the view, and its far end from top to bottom.
    pub fn add_cone(&mut self, cone: &Cone) {
        let body = self.observer;
        let across = ConeSection::across(body.eyes(), body.yaw, body.pitch, cone.half_angle);
        self.arc(NEAR, across, cone.near);
        self.arc(FAR, across, cone.far);
        let height = cone.vertical_half_angle.unwrap_or(cone.half_angle);
        self.arc(FAR, across.upright(height), cone.far);
        if across.has_edges() {
            for edge in [1.0, 0.0] {
                self.line(FAR, across.apex, across.on_arc(cone.far, edge));
            }
        }
    }

    /// Thinned evenly, so that a crowded frame still has every stroke.
    pub fn finish(self) -> Vec<Particle> {
        let all = self.particles.len();
        let kept = all.min(MAX_PARTICLES);
        (0..kept)
            .map(|index| self.particles[index * all / kept])
            .collect()
    }

    fn arc(&mut self, colour: Colour, section: ConeSection, radius: f64) {
        self.stroke(colour, section.arc_length(radius), |share| {
            section.on_arc(radius, share)
        });
    }

    fn line(&mut self, colour: Colour, from: DVec3, to: DVec3) {
        self.stroke(colour, from.distance(to), |share| {
            from + (to - from) * share
        });
    }

    fn stroke(&mut self, colour: Colour, length: f64, along: impl Fn(f64) -> DVec3) {
        let count = ((length / SPACING).ceil() as usize).min(MAX_PARTICLES_PER_STROKE);
        self.particles.extend((0..count).map(|index| Particle {
            colour,
            at: along((index as f64 + 0.5) / count as f64),
        }));
    }
}
