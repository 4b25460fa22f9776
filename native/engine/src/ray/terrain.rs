//! What a line meets among the blocks.

use std::ops::ControlFlow::{Break, Continue};

use glam::IVec3;

use super::walk::{WalkEnd, walk};
use crate::base::{Aabb, Answers, Need, Segment, Slot};
use crate::voxel::{BlockClass, Mirror, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Block {
        cell: IVec3,
    },
    /// The chunk that holds this cell is not loaded.
    Unloaded {
        cell: IVec3,
    },
    Entity {
        slot: Slot,
    },
    /// Another mod's hook on `hasLineOfSight`.
    Mod,
    /// Too long, outside the world, or not a number.
    Limit,
}

/// The answer for a line, from the mirror alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
pub enum Line {
    Blocked,
    Clear,
    /// Only the game can tell.
    Unsure,
    /// The mirror can tell once it has been given more.
    Unmirrored,
}

impl Line {
    #[inline]
    pub(crate) fn of(is_clear: bool) -> Self {
        if is_clear { Self::Clear } else { Self::Blocked }
    }
}

/// What stops a line.
#[derive(Clone, Copy)]
pub(crate) enum Opacity {
    /// Any box that it hits.
    Plain,
    /// Complete [cover](Terrain::cover).
    Graded,
}

/// The mirror, with what the host has said during this operation.
#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    pub mirror: &'a Mirror,
    pub answers: &'a Answers,
}

impl<'a> Terrain<'a> {
    #[inline]
    pub fn line(mirror: &Mirror, segment: &Segment) -> Line {
        Self::quick_line(mirror, segment, Opacity::Plain)
            .map_or_else(|| Self::exact_line(mirror, segment), Line::of)
    }

    /// Whether a line is wholly clear or wholly blocked, if the quick walk can tell.
    #[cfg(target_arch = "x86_64")]
    #[inline]
    pub fn quick_line(mirror: &Mirror, segment: &Segment, sight: Opacity) -> Option<bool> {
        super::simd::is_clear(mirror, segment, sight)
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub fn quick_line(_: &Mirror, _: &Segment, _: Opacity) -> Option<bool> {
        None
    }

    /// Replaces `lines` with the answer for each segment. Quicker than asking for one at a time.
    pub fn lines(mirror: &Mirror, segments: &[Segment], lines: &mut Vec<Line>) {
        lines.clear();
        #[cfg(target_arch = "x86_64")]
        for batch in segments.chunks(super::simd::BATCH) {
            let answers = batch.iter().zip(super::simd::are_clear(mirror, batch));
            lines.extend(answers.map(|(segment, is_clear)| {
                is_clear.map_or_else(|| Self::exact_line(mirror, segment), Line::of)
            }));
        }
        let rest = segments[lines.len()..].iter();
        lines.extend(rest.map(|segment| Self::exact_line(mirror, segment)));
    }

    pub(super) fn exact_line(mirror: &Mirror, segment: &Segment) -> Line {
        let end = walk(mirror, segment, |cell, class| {
            match &mirror.blocks.class(class).shape {
                Shape::Fixed(boxes) if segment.hits_shape(cell, boxes) => Break(Line::Blocked),
                Shape::Fixed(_) => Continue(()),
                Shape::Positional => Break(Line::Unmirrored),
                Shape::Contextual => Break(Line::Unsure),
            }
        });
        match end {
            WalkEnd::Reached => Line::Clear,
            WalkEnd::Stopped(line) => line,
            WalkEnd::Unmirrored(_) => Line::Unmirrored,
            WalkEnd::Refused => Line::Unsure,
        }
    }

    /// Where the game's `clip` stops, with the block at `ignored` taken for air.
    pub fn first_obstacle(
        &self,
        segment: &Segment,
        observer: Slot,
        ignored: Option<IVec3>,
    ) -> Result<Option<Obstacle>, Need> {
        self.walk_until(segment, |cell, class| {
            Ok(Some(cell) != ignored
                && segment.hits_shape(cell, self.boxes(cell, class, observer)?))
        })
    }

    /// Adds up the cover along a line until it is complete, and tells `passed` of each block met.
    pub fn cover(
        &self,
        segment: &Segment,
        observer: Slot,
        mut passed: impl FnMut(IVec3, f64),
    ) -> Result<Result<f64, Obstacle>, Need> {
        let mut cover = 0.0;
        let obstacle = self.walk_until(segment, |cell, class| {
            let (boxes, share) = match self.boxes(cell, class, observer)? {
                [] if class.bare_cover > 0.0 => (&[Aabb::UNIT][..], class.bare_cover),
                boxes => (boxes, class.cover),
            };
            if segment.hits_shape(cell, boxes) {
                // By depth, or a hedge would seem twice as thick wherever a line crosses a seam.
                let is_partial = 0.0 < share && share < 1.0;
                cover += if is_partial {
                    share * segment.length_within(cell)
                } else {
                    share
                };
                passed(cell, share);
            }
            Ok(cover >= 1.0)
        })?;
        Ok(obstacle.map_or(Ok(cover), Err))
    }

    /// The range that sound loses along a line, or infinity once that is more than `limit`.
    pub fn muffling(&self, segment: &Segment, ignored: IVec3, limit: f64) -> Result<f64, Need> {
        let mut lost = 0.0;
        let obstacle = self.walk_until(segment, |cell, class| {
            let boxes = match &class.shape {
                _ if class.solid_to_sound => &[Aabb::UNIT][..],
                Shape::Fixed(boxes) => boxes,
                Shape::Positional | Shape::Contextual => &[],
            };
            if cell != ignored && !boxes.is_empty() && segment.hits_shape(cell, boxes) {
                lost += class.muffling
                    * if class.shut_faces == BlockClass::ALL_FACES {
                        1.0
                    } else {
                        0.5
                    };
            }
            Ok(lost > limit)
        })?;
        Ok(if obstacle.is_some() {
            f64::INFINITY
        } else {
            lost
        })
    }

    #[inline]
    fn boxes(
        &self,
        cell: IVec3,
        class: &'a BlockClass,
        observer: Slot,
    ) -> Result<&'a [Aabb], Need> {
        match &class.shape {
            Shape::Fixed(boxes) => Ok(boxes),
            Shape::Positional | Shape::Contextual => self.answers.shape(cell, observer),
        }
    }

    #[inline]
    fn walk_until(
        &self,
        segment: &Segment,
        mut stops: impl FnMut(IVec3, &'a BlockClass) -> Result<bool, Need>,
    ) -> Result<Option<Obstacle>, Need> {
        let end = walk(self.mirror, segment, |cell, class| {
            match stops(cell, self.mirror.blocks.class(class)) {
                Ok(false) => Continue(()),
                Ok(true) => Break(Ok(Obstacle::Block { cell })),
                Err(need) => Break(Err(need)),
            }
        });
        match end {
            WalkEnd::Reached => Ok(None),
            WalkEnd::Stopped(found) => found.map(Some),
            WalkEnd::Unmirrored(cell) if self.answers.unloaded.contains(&(cell >> 4)) => {
                Ok(Some(Obstacle::Unloaded { cell }))
            }
            WalkEnd::Unmirrored(cell) => Err(Need::Section(cell >> 4)),
            WalkEnd::Refused => Ok(Some(Obstacle::Limit)),
        }
    }
}
