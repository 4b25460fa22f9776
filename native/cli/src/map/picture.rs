//! Puts each thing on the plan and explains it in the legend, so that neither has one without the other.

use std::collections::BTreeMap;
use std::mem::discriminant;

use anyhow::Result;
use aperi_engine::config::Cone;
use aperi_engine::{Obstacle, Slot, SoundOutcome, SoundReport, cell_of};
use aperi_report::drawing::SightLine;
use aperi_report::messages::{Style, counted, number};
use glam::{Vec2, Vec3Swizzles};

use super::canvas::{Canvas, Colour, Pen};
use super::floors::{Column, Footing};
use super::legend::{self, Legend, Mark};
use super::plan::{self, Plan};
use super::senses::{View, Views};
use super::{Area, style};
use crate::scenario::EntityState;
use crate::simulation::Simulation;
use crate::world::World;

const MARGIN: f32 = 20.0;
const SOUNDS_SEARCHED: usize = 32;
const REASONS: [(View, &str); 7] = [
    (View::Visible(1.0), "seen; paler is noticed more slowly"),
    (View::BehindBlocks, "hidden behind blocks"),
    (View::BehindEntity, "hidden behind another entity"),
    (View::InDarkness, "hidden by darkness"),
    (View::InCover, "hidden by foliage or other cover"),
    (View::Inconspicuous, "hidden by stance, disguise or potion"),
    (View::Outside, "out of view (no tint)"),
];

pub struct Picture<'a> {
    area: Area,
    observer: Slot,
    entity: &'a EntityState,
    plan: Plan,
    legend: Legend,
}

fn short_id(id: &str) -> String {
    id.replace("minecraft:", "")
}

fn usual_ground(world: &World, columns: &[Column]) -> Colour {
    let mut counts = BTreeMap::new();
    for column in columns {
        if let Footing::Floor(state) = column.footing {
            *counts.entry(state).or_insert(0) += 1;
        }
    }
    let commonest = counts.into_iter().max_by_key(|&(_, count)| count);
    commonest.map_or(style::NOTHING, |(state, _)| {
        style::floor(&world.blocks.id(state), 0.0)
    })
}

impl<'a> Picture<'a> {
    pub fn new(
        area: Area,
        simulation: &Simulation,
        observer: Slot,
        entity: &'a EntityState,
    ) -> Result<Self> {
        let mut legend = Legend::new()?;
        legend.paragraph(
            0.0,
            &format!("What {} perceives", simulation.name(observer)),
            style::TITLE,
        );
        let place = format!(
            "{} at {}; tick {}",
            short_id(&entity.kind.identity.id),
            Style::Terminal.point(entity.pos),
            simulation.tick
        );
        legend.paragraph(0.0, &place, style::NOTE);
        Ok(Self {
            area,
            observer,
            entity,
            plan: Plan::new(area)?,
            legend,
        })
    }

    pub fn sight(
        &mut self,
        world: &mut World,
        columns: &[Column],
        views: &Views,
        target: Option<&str>,
    ) -> Result<()> {
        self.plan.ground(world, columns);
        self.plan.views(views);
        self.plan.obstacles(world, columns)?;
        self.legend
            .heading(&format!("Here {} would be", target.unwrap_or("a player")));
        // A tint is easier to find on the map when its sample lies on the same ground.
        let ground = usual_ground(world, columns);
        for (view, text) in REASONS {
            if views
                .samples
                .iter()
                .any(|sample| discriminant(sample) == discriminant(&view))
            {
                self.legend
                    .entry(Mark::Tint(ground, style::tint(view)), text);
            }
        }
        let has = |test: fn(Footing) -> bool| columns.iter().any(|column| test(column.footing));
        if has(|footing| matches!(footing, Footing::Wall(_))) {
            self.legend.entry(
                Mark::Patch(style::wall("stone")),
                "in a wall (dark colours)",
            );
        }
        if has(|footing| footing == Footing::Air) && ground != style::NOTHING {
            self.legend
                .entry(Mark::Patch(style::NOTHING), "in mid-air: no floor in reach");
        }
        if has(|footing| footing == Footing::Unloaded) {
            self.legend
                .entry(Mark::Patch(style::UNLOADED), "in an unloaded chunk");
        }
        Ok(())
    }

    pub fn cones(&mut self, simulation: &mut Simulation, cones: &[Cone]) {
        self.legend.heading(if cones.is_empty() {
            "No cone: it is blind or bypassed"
        } else {
            "Cones"
        });
        for &cone in cones {
            self.plan.cone(self.entity.pos, self.entity.yaw, cone);
            let text = simulation.messages().cone(&cone);
            self.legend.entry(Mark::Line(style::CONE), &text);
        }
        if !cones.is_empty() {
            self.legend
                .entry(Mark::Line(style::NEAR_ZONE), "near zone: noticed fastest");
        }
    }

    pub fn begin_hearing(&mut self) {
        self.legend.heading("Heard from within");
    }

    /// `nearby` is the same sound right beside the observer, which tells its full range.
    pub fn earshot(
        &mut self,
        simulation: &mut Simulation,
        heard: &[bool],
        nearby: &SoundReport,
        pen: Pen,
    ) -> Result<()> {
        self.plan.outline(heard, pen);
        let reach = match nearby.result {
            SoundOutcome::Heard(heard) => format!("up to {} blocks", number(heard.range)),
            _ => simulation.messages().sound_outcome(nearby),
        };
        self.legend.entry(
            Mark::Line(pen),
            &format!("{}: {reach}", short_id(&nearby.sound)),
        );
        Ok(())
    }

    pub fn latest_sound(&mut self, simulation: &mut Simulation) -> Result<()> {
        let recent = simulation.recent_sounds(self.observer, SOUNDS_SEARCHED)?;
        if let Some(report) = recent.iter().find(|report| !report.path.is_empty()) {
            self.plan.route(&report.path, style::SOUND_PATH);
            self.plan.cross(report.position, style::SOUND_PATH.colour);
            let text = format!(
                "path of {}, {} ago",
                short_id(&report.sound),
                counted(report.ticks_ago, "tick")
            );
            self.legend.entry(Mark::Line(style::SOUND_PATH), &text);
        }
        Ok(())
    }

    pub fn entities(&mut self, simulation: &mut Simulation) -> Result<()> {
        let (observer, centre) = (self.observer, self.entity.pos);
        let shown = simulation.living_entities().filter(|(slot, entity)| {
            *slot != observer && self.area.index(cell_of(entity.pos).xz()).is_some()
        });
        let mut others: Vec<_> = shown.map(|(slot, entity)| (slot, entity.pos)).collect();
        others.sort_by(|a, b| a.1.distance(centre).total_cmp(&b.1.distance(centre)));
        let memories = simulation.memories(observer);

        self.legend.heading("Entities");
        self.legend
            .entry(Mark::Dot(style::INK), simulation.name(observer));
        let (mut dots, mut unlisted, mut bystanders) = (vec![(centre, style::INK)], 0, 0);
        let mut places = Vec::new();
        for &(slot, pos) in &others {
            let report = simulation.sight(observer, slot)?;
            let memory = memories.iter().find(|memory| memory.slot_hint == slot);
            if !report.scanned && memory.is_none() {
                dots.push((pos, style::BYSTANDER));
                bystanders += 1;
                continue;
            }
            let colour = if report.visible {
                style::SEEN
            } else {
                style::UNSEEN
            };
            dots.push((pos, colour));
            let last_line = report
                .steps
                .last()
                .and_then(|step| SightLine::of(&step.check));
            match last_line {
                _ if report.visible => self.plan.route(&[centre, pos], Pen::solid(colour, 1.5)),
                Some(SightLine {
                    from,
                    to,
                    obstacle: Some(Obstacle::Block { .. }),
                }) => {
                    self.plan.route(&[from, to], Pen::solid(colour, 1.5));
                }
                _ => {}
            }
            let verdict = simulation.messages().sight_verdict(observer, slot, &report);
            let mut text = short_id(&verdict);
            if let Some(memory) = memory {
                text += &format!(
                    "; {} is {}",
                    simulation.name(observer),
                    simulation.messages().alert_level(memory.level)
                );
                let has_left = memory.position.xz().distance(pos.xz()) >= 1.0;
                places.extend((!memory.in_sight && has_left).then_some((slot, memory.position)));
            }
            if self.legend.has_room() {
                self.legend.entry(Mark::Dot(colour), &text)
            } else {
                unlisted += 1
            }
        }
        if bystanders > 0 {
            self.legend
                .entry(Mark::Dot(style::BYSTANDER), "not of a kind that it watches");
        }
        if !places.is_empty() {
            self.legend
                .entry(Mark::Cross(style::SEEN), "last known position");
        }
        if unlisted > 0 {
            self.legend.paragraph(
                0.0,
                &format!("and {unlisted} more: see aperi explain"),
                style::NOTE,
            );
        }

        places
            .iter()
            .for_each(|&(_, pos)| self.plan.cross(pos, style::SEEN));
        dots.into_iter()
            .rev()
            .for_each(|(pos, colour)| self.plan.dot(pos, colour));
        for (slot, pos) in [(observer, centre)].into_iter().chain(others) {
            self.plan.label(pos, simulation.name(slot));
        }
        for (slot, pos) in places {
            self.plan.label(pos, &format!("{}?", simulation.name(slot)));
        }
        Ok(())
    }

    pub fn png(mut self) -> Result<Vec<u8>> {
        self.plan.scale_and_compass();
        let mut page = Canvas::new(
            Vec2::new(
                plan::SIDE + legend::WIDTH + 3.0 * MARGIN,
                plan::SIDE + 2.0 * MARGIN,
            ),
            style::PAPER,
        )?;
        page.paste(&self.plan.canvas, Vec2::splat(MARGIN));
        page.paste(
            &self.legend.canvas,
            Vec2::new(plan::SIDE + 2.0 * MARGIN, MARGIN),
        );
        page.png()
    }
}
