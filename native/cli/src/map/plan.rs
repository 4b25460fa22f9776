//! The map proper: terrain from above with north up, and the senses drawn over it.

use anyhow::Result;
use aperi_engine::config::Cone;
use aperi_report::drawing::ConeSection;
use glam::{DVec2, DVec3, IVec2, Vec2, Vec3Swizzles};

use super::canvas::{Canvas, Colour, Pen};
use super::floors::{Column, Footing, solids};
use super::senses::Views;
use super::{Area, style};
use crate::world::World;

pub const SIDE: f32 = 780.0;
/// Boxes between these heights above the floor are drawn as obstacles.
const BODY_SPAN: (f64, f64) = (0.6, 1.8);

pub struct Plan {
    pub canvas: Canvas,
    area: Area,
    /// The corners of the labels so far, which later ones keep clear of.
    labels: Vec<(Vec2, Vec2)>,
}

impl Plan {
    pub fn new(area: Area) -> Result<Self> {
        Ok(Self {
            canvas: Canvas::new(Vec2::splat(SIDE), style::NOTHING)?,
            area,
            labels: Vec::new(),
        })
    }

    fn pixels_per_block(&self) -> f32 {
        SIDE / self.area.side as f32
    }

    pub fn pixel(&self, at: DVec2) -> Vec2 {
        (at - self.area.corner.as_dvec2()).as_vec2() * self.pixels_per_block()
    }

    fn fill_area(&mut self, min: DVec2, max: DVec2, colour: Colour) {
        self.canvas
            .rectangle(self.pixel(min), self.pixel(max), colour);
    }

    pub fn ground(&mut self, world: &World, columns: &[Column]) {
        for (index, column) in columns.iter().enumerate() {
            let at = self.area.column(index);
            let rise_from = |step: IVec2| {
                self.area
                    .index(at - step)
                    .map_or(0.0, |other| column.height - columns[other].height)
            };
            let colour = match column.footing {
                Footing::Floor(state) => style::floor(
                    &world.blocks.id(state),
                    (rise_from(IVec2::X) + rise_from(IVec2::Y)) as f32,
                ),
                Footing::Wall(_) | Footing::Air => style::NOTHING,
                Footing::Unloaded => style::UNLOADED,
            };
            self.fill_area(at.as_dvec2(), at.as_dvec2() + 1.0, colour);
        }
    }

    pub fn views(&mut self, views: &Views) {
        let size = SIDE / views.across as f32;
        for (index, &view) in views.samples.iter().enumerate() {
            let at = Vec2::new((index % views.across) as f32, (index / views.across) as f32);
            self.canvas
                .rectangle(at * size, (at + 1.0) * size, style::tint(view));
        }
    }

    /// Whatever is at body height, in its true outline: walls, but also doors, panes and fences.
    pub fn obstacles(&mut self, world: &mut World, columns: &[Column]) -> Result<()> {
        for (index, column) in columns
            .iter()
            .enumerate()
            .filter(|(_, column)| column.footing != Footing::Unloaded)
        {
            let at = self.area.column(index);
            if let Footing::Wall(state) = column.footing {
                self.fill_area(
                    at.as_dvec2(),
                    at.as_dvec2() + 1.0,
                    style::floor(&world.blocks.id(state), -3.0),
                );
            }
            let (low, high) = (column.height + BODY_SPAN.0, column.height + BODY_SPAN.1);
            for y in low.floor() as i32..=high.floor() as i32 {
                let (state, parts) = solids(world, at.extend(y).xzy())?;
                for part in parts
                    .iter()
                    .filter(|part| part.max.y > low && part.min.y < high)
                {
                    self.fill_area(
                        part.min.xz(),
                        part.max.xz(),
                        style::wall(&world.blocks.id(state)),
                    );
                }
            }
        }
        Ok(())
    }

    /// Draws the edge of the columns that are `inside`.
    pub fn outline(&mut self, inside: &[bool], pen: Pen) {
        for at in (0..inside.len())
            .filter(|&index| inside[index])
            .map(|index| self.area.column(index))
            .collect::<Vec<_>>()
        {
            for step in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                if self
                    .area
                    .index(at + step)
                    .is_some_and(|beside| !inside[beside])
                {
                    let middle = at.as_dvec2() + 0.5 + step.as_dvec2() / 2.0;
                    self.canvas.line(
                        [-0.5, 0.5].map(|side| self.pixel(middle + step.perp().as_dvec2() * side)),
                        pen,
                    );
                }
            }
        }
    }

    /// As it is for a level head; the tints show what the real one covers.
    pub fn cone(&mut self, apex: DVec3, yaw: f32, cone: Cone) {
        let section = ConeSection::across(apex, yaw, 0.0, cone.half_angle);
        let arc = |radius| {
            (0..=180)
                .rev()
                .map(move |step| section.on_arc(radius, f64::from(step) / 180.0))
        };
        let apex = section.has_edges().then_some(apex);
        let outline: Vec<_> = apex.into_iter().chain(arc(cone.far)).chain(apex).collect();
        self.route(&outline, style::CONE);
        self.route(&Vec::from_iter(arc(cone.near)), style::NEAR_ZONE);
    }

    pub fn route(&mut self, points: &[DVec3], pen: Pen) {
        let pixels: Vec<_> = points.iter().map(|point| self.pixel(point.xz())).collect();
        self.canvas.line(pixels, pen);
    }

    pub fn dot(&mut self, at: DVec3, colour: Colour) {
        let centre = self.pixel(at.xz());
        dot(&mut self.canvas, centre, colour);
        self.labels.push((centre - 7.0, centre + 7.0));
    }

    pub fn cross(&mut self, at: DVec3, colour: Colour) {
        let centre = self.pixel(at.xz());
        cross(&mut self.canvas, centre, colour);
    }

    /// Beside the place, on the first side that is free. In a crowd it is left out.
    pub fn label(&mut self, at: DVec3, text: &str) {
        let (centre, size) = (
            self.pixel(at.xz()),
            Vec2::new(self.canvas.text_width(text, style::BODY) + 8.0, 18.0),
        );
        let sides = [
            Vec2::new(11.0, -9.0),
            Vec2::new(-11.0 - size.x, -9.0),
            Vec2::new(-size.x / 2.0, -29.0),
            Vec2::new(-size.x / 2.0, 11.0),
        ];
        let is_free = |min: &Vec2| {
            let overlaps = |(low, high): &(Vec2, Vec2)| {
                min.cmplt(*high).all() && (*min + size).cmpgt(*low).all()
            };
            min.min_element() >= 0.0
                && (*min + size).max_element() <= SIDE
                && !self.labels.iter().any(overlaps)
        };
        if let Some(min) = sides.into_iter().map(|side| centre + side).find(is_free) {
            self.canvas.rectangle(min, min + size, style::LABEL_BACKING);
            self.canvas
                .text(min + Vec2::new(4.0, 9.0), text, style::BODY);
            self.labels.push((min, min + size));
        }
    }

    pub fn scale_and_compass(&mut self) {
        let blocks = (self.area.side / 8).next_power_of_two();
        let (start, length) = (
            Vec2::new(20.0, SIDE - 22.0),
            blocks as f32 * self.pixels_per_block(),
        );
        let text = format!("{blocks} blocks    ↑ north (−Z)    → east (+X)");
        let end = start + Vec2::X * length;
        let width = self.canvas.text_width(&text, style::BODY);
        self.canvas.rectangle(
            start - Vec2::new(10.0, 13.0),
            end + Vec2::new(width + 20.0, 13.0),
            style::LABEL_BACKING,
        );
        let (tick, pen) = (Vec2::Y * 5.0, Pen::solid(style::INK, 2.0));
        self.canvas
            .line([start - tick, start + tick, end + tick, end - tick], pen);
        self.canvas.text(end + Vec2::X * 10.0, &text, style::BODY);
    }
}

pub fn dot(canvas: &mut Canvas, centre: Vec2, colour: Colour) {
    canvas.disc(centre, 8.0, style::PAPER);
    canvas.disc(centre, 6.0, colour);
}

pub fn cross(canvas: &mut Canvas, centre: Vec2, colour: Colour) {
    for pen in [Pen::solid(style::PAPER, 5.0), Pen::solid(colour, 2.5)] {
        for arm in [Vec2::new(4.5, 4.5), Vec2::new(4.5, -4.5)] {
            canvas.line([centre - arm, centre + arm], pen);
        }
    }
}
