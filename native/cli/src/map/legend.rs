//! The column beside a map that says what its marks mean.

use anyhow::Result;
use glam::Vec2;

use super::canvas::{Canvas, Colour, Pen, TextStyle};
use super::{plan, style};

pub const WIDTH: f32 = 330.0;
const INDENT: f32 = 32.0;

#[derive(Clone, Copy)]
pub enum Mark {
    Patch(Colour),
    /// The ground, and what lies over it.
    Tint(Colour, Colour),
    Line(Pen),
    Dot(Colour),
    Cross(Colour),
}

pub struct Legend {
    pub canvas: Canvas,
    /// The top of the next line.
    y: f32,
}

impl Legend {
    pub fn new() -> Result<Self> {
        Ok(Self {
            canvas: Canvas::new(Vec2::new(WIDTH, plan::SIDE), style::PAPER)?,
            y: 0.0,
        })
    }

    pub fn has_room(&self) -> bool {
        self.y < plan::SIDE - 80.0
    }

    pub fn heading(&mut self, text: &str) {
        self.y += 14.0;
        self.paragraph(0.0, text, style::HEADING);
        self.y += 3.0;
    }

    pub fn entry(&mut self, mark: Mark, text: &str) {
        let (centre, half) = (Vec2::new(12.0, self.y + 9.0), Vec2::new(11.0, 7.0));
        match mark {
            Mark::Patch(colour) => self.canvas.rectangle(centre - half, centre + half, colour),
            Mark::Tint(ground, tint) => {
                self.canvas.rectangle(centre - half, centre + half, ground);
                self.canvas.rectangle(centre - half, centre + half, tint);
            }
            Mark::Line(pen) => self
                .canvas
                .line([centre - half.with_y(0.0), centre + half.with_y(0.0)], pen),
            Mark::Dot(colour) => plan::dot(&mut self.canvas, centre, colour),
            Mark::Cross(colour) => plan::cross(&mut self.canvas, centre, colour),
        }
        self.paragraph(INDENT, text, style::BODY);
        self.y += 3.0;
    }

    pub fn paragraph(&mut self, indent: f32, text: &str, style: TextStyle) {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line)
                    if indent + self.canvas.text_width(&format!("{line} {word}"), style)
                        <= WIDTH =>
                {
                    *line += &format!(" {word}")
                }
                _ => lines.push(word.to_owned()),
            }
        }
        for line in lines {
            let height = style.size * 1.2;
            self.canvas
                .text(Vec2::new(indent, self.y + height / 2.0), &line, style);
            self.y += height;
        }
    }
}
