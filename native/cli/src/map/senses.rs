//! Asks the engine what would be seen and heard of a stand-in at each place on the map.

use anyhow::Result;
use aperi_engine::{Check, Obstacle, SightReport, Slot, SoundOutcome};
use glam::{DVec2, DVec3};

use super::Area;
use super::floors::{Column, Footing};
use crate::progress::ProgressBar;
use crate::scenario::{EntityState, Sound};
use crate::simulation::Simulation;

/// About this many sight checks make a picture, whatever its radius.
const SIGHT_SAMPLES: usize = 100_000;
const MOST_SAMPLES_ACROSS_BLOCK: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    /// With the awareness that a second of it gives.
    Visible(f64),
    BehindBlocks,
    BehindEntity,
    InDarkness,
    InCover,
    Inconspicuous,
    Outside,
}

impl View {
    pub fn of(report: &SightReport) -> Self {
        match report.steps.last().map(|step| (&step.check, step.key)) {
            _ if report.visible => Self::Visible(report.awareness_per_second),
            Some((Check::Cover { .. }, _) | (Check::Line { .. }, "gradedSight.coverBlocks")) => {
                Self::InCover
            }
            Some((
                Check::Line {
                    obstacle: Some(Obstacle::Entity { .. }),
                    ..
                },
                _,
            )) => Self::BehindEntity,
            Some((Check::Line { .. }, _)) => Self::BehindBlocks,
            Some((Check::Light { .. } | Check::GradedLight { .. }, _)) => Self::InDarkness,
            Some((Check::Visibility { .. } | Check::Invisibility { .. }, _)) => Self::Inconspicuous,
            _ => Self::Outside,
        }
    }
}

/// Views on a square lattice over the area, row by row.
pub struct Views {
    pub across: usize,
    pub samples: Vec<View>,
}

pub struct Prober<'a, 'b> {
    pub simulation: &'a mut Simulation<'b>,
    pub observer: Slot,
    pub stand_in: EntityState,
}

impl Prober<'_, '_> {
    pub fn move_probe(&mut self, pos: DVec3) -> Result<Slot> {
        self.stand_in.move_to(pos);
        self.simulation.place_probe(self.stand_in.clone())
    }

    pub fn views(&mut self, area: Area, columns: &[Column]) -> Result<Views> {
        let fineness = (SIGHT_SAMPLES / area.len())
            .isqrt()
            .clamp(1, MOST_SAMPLES_ACROSS_BLOCK);
        let across = area.side * fineness;
        let mut progress = ProgressBar::new("Looking", across * across);
        let mut look = |sample: usize| {
            progress.step();
            let (x, z) = (sample % across, sample / across);
            let Column { footing, height } = columns[z / fineness * area.side + x / fineness];
            if matches!(footing, Footing::Wall(_) | Footing::Unloaded) {
                return Ok(View::Outside);
            }
            let at =
                area.corner.as_dvec2() + (DVec2::new(x as f64, z as f64) + 0.5) / fineness as f64;
            let probe = self.move_probe(DVec3::new(at.x, height, at.y))?;
            Ok(View::of(&self.simulation.sight(self.observer, probe)?))
        };
        Ok(Views {
            across,
            samples: (0..across * across).map(&mut look).collect::<Result<_>>()?,
        })
    }

    /// For each column, whether the observer would hear the sound from there.
    pub fn earshot(&mut self, area: Area, columns: &[Column], sound: &Sound) -> Result<Vec<bool>> {
        let mut progress = ProgressBar::new("Listening", area.len());
        let listen = |(index, column): (usize, &Column)| {
            progress.step();
            let at = area.column(index).as_dvec2() + 0.5;
            let probe = self.move_probe(DVec3::new(at.x, column.height, at.y))?;
            let report = self.simulation.try_sound(self.observer, sound, probe)?;
            Ok(matches!(report.result, SoundOutcome::Heard(_)))
        };
        columns.iter().enumerate().map(listen).collect()
    }
}
