//! Shapes and text on a picture, in pixels.

use ab_glyph::{Font, FontRef, ScaleFont};
use anyhow::{Context, Result};
use glam::Vec2;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke,
    StrokeDash, Transform,
};

/// Red, green, blue and opacity.
pub type Colour = [u8; 4];

#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    pub width: f32,
    pub dashed: bool,
}

impl Pen {
    pub const fn solid(colour: Colour, width: f32) -> Self {
        Self {
            colour,
            width,
            dashed: false,
        }
    }

    pub const fn dashed(colour: Colour, width: f32) -> Self {
        Self {
            colour,
            width,
            dashed: true,
        }
    }
}

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    pub bold: bool,
    pub colour: Colour,
}

pub struct Canvas {
    pixmap: Pixmap,
    regular: FontRef<'static>,
    bold: FontRef<'static>,
}

fn paint([red, green, blue, opacity]: Colour, anti_alias: bool) -> Paint<'static> {
    let mut paint = Paint {
        anti_alias,
        ..Paint::default()
    };
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

fn polyline(points: impl IntoIterator<Item = Vec2>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for point in points {
        if path.is_empty() {
            path.move_to(point.x, point.y)
        } else {
            path.line_to(point.x, point.y)
        }
    }
    path.finish()
}

impl Canvas {
    pub fn new(size: Vec2, background: Colour) -> Result<Self> {
        let mut canvas = Self {
            pixmap: Pixmap::new(size.x as u32, size.y as u32).context("the picture has no size")?,
            regular: FontRef::try_from_slice(dejavu::sans::regular())?,
            bold: FontRef::try_from_slice(dejavu::sans::bold())?,
        };
        canvas.rectangle(Vec2::ZERO, size, background);
        Ok(canvas)
    }

    /// On whole pixels, so that neighbours leave no seam.
    pub fn rectangle(&mut self, min: Vec2, max: Vec2, colour: Colour) {
        let (min, max) = (min.round(), max.round());
        if let Some(rectangle) =
            Rect::from_ltrb(min.x, min.y, max.x, max.y).filter(|_| max.cmpgt(min).all())
        {
            self.pixmap.fill_rect(
                rectangle,
                &paint(colour, false),
                Transform::identity(),
                None,
            );
        }
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, pen: Pen) {
        let dash = StrokeDash::new(vec![4.0, 4.0 + pen.width], 0.0).filter(|_| pen.dashed);
        let stroke = Stroke {
            width: pen.width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash,
            ..Stroke::default()
        };
        if let Some(path) = polyline(points) {
            self.pixmap.stroke_path(
                &path,
                &paint(pen.colour, true),
                &stroke,
                Transform::identity(),
                None,
            );
        }
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Colour) {
        if let Some(path) = PathBuilder::from_circle(centre.x, centre.y, radius) {
            self.pixmap.fill_path(
                &path,
                &paint(colour, true),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }

    fn font(&self, style: TextStyle) -> ab_glyph::PxScaleFont<FontRef<'static>> {
        if style.bold {
            &self.bold
        } else {
            &self.regular
        }
        .clone()
        .into_scaled(style.size)
    }

    pub fn text_width(&self, text: &str, style: TextStyle) -> f32 {
        let font = self.font(style);
        text.chars().map(|c| font.h_advance(font.glyph_id(c))).sum()
    }

    /// `start` is the left end of the line, halfway up its capitals.
    pub fn text(&mut self, start: Vec2, text: &str, style: TextStyle) {
        let font = self.font(style);
        let (mut x, baseline) = (start.x, (start.y + style.size * 0.31).round());
        let [red, green, blue, _] = style.colour;
        for c in text.chars() {
            let glyph = font
                .glyph_id(c)
                .with_scale_and_position(style.size, (x, baseline));
            x += font.h_advance(glyph.id);
            let Some(outline) = font.outline_glyph(glyph) else {
                continue;
            };
            let corner = outline.px_bounds().min;
            outline.draw(|across, down, coverage| {
                let pixel = Vec2::new(corner.x + across as f32, corner.y + down as f32);
                self.rectangle(
                    pixel,
                    pixel + 1.0,
                    [red, green, blue, (coverage * 255.0) as u8],
                );
            });
        }
    }

    pub fn paste(&mut self, other: &Self, at: Vec2) {
        self.pixmap.draw_pixmap(
            at.x as i32,
            at.y as i32,
            other.pixmap.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        Ok(self.pixmap.encode_png()?)
    }
}
