//! Graded sight: light, stance and cover shorten the range and slow awareness instead of hiding outright.

use glam::DVec3;

use super::Bearing;
use super::checks::{Looker, Verdict, has_night_vision};
use super::report::{BodyPoint, Check, Crossing, Log};
use crate::entity::Member;
use crate::ray::{Sight, Terrain};
use crate::{Body, Need, Obstacle, Segment, Stance, flags};

/// The eyes come last, since the last step of a report is taken for its reason.
const BODY_POINTS: [BodyPoint; 3] = [BodyPoint::Knees, BodyPoint::Chest, BodyPoint::Eyes];

#[inline]
fn locate(point: BodyPoint, body: &Body) -> DVec3 {
    let share_of_height = match point {
        BodyPoint::Knees => 0.25,
        BodyPoint::Chest => 0.6,
        BodyPoint::Eyes => return body.eyes(),
    };
    let bounds = body.bounds();
    bounds.min + (bounds.max - bounds.min) * DVec3::new(0.5, share_of_height, 0.5)
}

/// What the checks so far have left of an observer's range.
struct Reach<'a> {
    observer: Member<'a>,
    bearing: Bearing,
    factor: f64,
    clarity: f64,
}

impl Reach<'_> {
    fn shorten(
        &mut self,
        log: &mut impl Log,
        factor: f64,
        key: &'static str,
        check: impl FnOnce(f64, f64) -> Check,
    ) -> bool {
        self.factor *= factor;
        let clarity = self.bearing.clarity(self.observer, self.factor);
        self.clarity = clarity.unwrap_or(0.0);
        log.note(clarity.is_some(), key, || {
            let cones = self.observer.traits.cones(self.observer.body);
            let facing = cones
                .iter()
                .filter(|cone| super::Field::new(**cone).least_cosine <= self.bearing.cosine);
            check(
                self.bearing.distance,
                facing.fold(0.0, |range, cone| cone.far.max(range)) * self.factor,
            )
        })
    }
}

impl<L: Log> Looker<'_, L> {
    pub(super) fn look_graded(&mut self, observer: Member, target: Member) -> Verdict {
        let rules = &self.scene.config.graded_sight;
        let answers = self.scene.terrain.answers;
        let distance = observer.body.position().distance(target.body.position());
        if distance <= rules.arms_reach {
            self.log
                .note(true, "gradedSight.armsReach", || Check::ArmsReach {
                    distance,
                    reach: rules.arms_reach,
                });
            return Ok(self.view_of_body(observer, target)?.map(|_| 1.0));
        }
        let Some((bearing, clarity)) = self.within_cones(observer, target) else {
            return Ok(None);
        };
        let mut reach = Reach {
            observer,
            bearing,
            factor: 1.0,
            clarity,
        };

        let exposure = answers.exposure(target.slot)?;
        let (light, held_light) = (
            exposure.light(),
            if rules.held_light {
                exposure.held_light
            } else {
                0
            },
        );
        let night_vision = has_night_vision(observer);
        let lit = light.max(held_light);
        let darkness = if night_vision || exposure.glowing || lit >= rules.full_light_level {
            0.0
        } else {
            1.0 - f64::from(lit) / f64::from(rules.full_light_level)
        };
        let dimmed = |in_the_dark: f64| 1.0 - darkness * (1.0 - in_the_dark);
        let factor = dimmed(rules.dark_range_factor);
        let check = |distance, range| Check::GradedLight {
            light,
            held_light,
            night_vision,
            factor,
            distance,
            range,
        };
        if !reach.shorten(&mut self.log, factor, "gradedSight.darkRangeFactor", check) {
            return Ok(None);
        }

        // The game's figure counts invisibility, which glowing has already overruled.
        let stance = exposure.stance;
        if rules.use_visibility_percent && !target.body.has(flags::INVISIBLE) {
            let factor = answers.visibility(observer.slot, target.slot)?;
            let check = |distance, range| Check::Visibility {
                stance,
                factor,
                distance,
                range,
            };
            if !reach.shorten(
                &mut self.log,
                factor,
                "gradedSight.useVisibilityPercent",
                check,
            ) {
                return Ok(None);
            }
        }

        let Some((factor, share_in_view)) = self.view_of_body(observer, target)? else {
            return Ok(None);
        };
        let check = |distance, range| Check::Cover {
            factor,
            distance,
            range,
        };
        if !reach.shorten(&mut self.log, factor, "gradedSight.coverBlocks", check) {
            return Ok(None);
        }
        let stance_factor = match stance {
            Stance::Upright => 1.0,
            Stance::Crouching => rules.crouching_gain_factor,
            Stance::Prone => rules.prone_gain_factor,
        };
        Ok(Some(
            reach.clarity * dimmed(rules.dark_gain_factor) * stance_factor * share_in_view,
        ))
    }

    /// The share of sight that reaches the best body point, and the mean over all; `None` if none does.
    fn view_of_body(
        &mut self,
        observer: Member,
        target: Member,
    ) -> Result<Option<(f64, f64)>, Need> {
        if self.glows_through_walls(target)? {
            return Ok(Some((1.0, 1.0)));
        }
        let points = if self.scene.config.graded_sight.body_points {
            &BODY_POINTS[..]
        } else {
            &[BodyPoint::Eyes]
        };
        let (mut best, mut sum) = (0.0, 0.0);
        for &point in points {
            let share = self.transmission(observer, target, point)?;
            (best, sum) = (share.max(best), sum + share);
        }
        Ok((best > 0.0).then_some((best, sum / points.len() as f64)))
    }

    fn transmission(
        &mut self,
        observer: Member,
        target: Member,
        point: BodyPoint,
    ) -> Result<f64, Need> {
        let line = &Segment::new(observer.body.eyes(), locate(point, target.body));
        self.tally.rays += 1;
        let terrain = self.scene.terrain;
        let asks_game = observer.body.has(flags::GAME_RAY);
        // The quick answer does not say which blocks it met.
        if !L::ENABLED
            && !asks_game
            && let Some(is_clear) = Terrain::quick_line(terrain.mirror, line, Sight::Graded)
        {
            let shows = is_clear
                && self
                    .obstacle_besides_blocks(observer, target, line)?
                    .is_none();
            return Ok(f64::from(shows));
        }
        let mut crossings = Vec::new();
        let mut cover = terrain.cover(line, observer.slot, |cell, cover| {
            if L::ENABLED || asks_game {
                crossings.push(Crossing { cell, cover });
            }
        })?;
        if asks_game && let Ok(so_far) = cover {
            let counted: Vec<_> = crossings.iter().map(|crossing| crossing.cell).collect();
            cover = terrain.game_cover(line, observer.slot, so_far, &counted, |cell, cover| {
                crossings.push(Crossing { cell, cover })
            })?;
        }
        if cover.is_ok()
            && let Some(obstacle) = self.obstacle_besides_blocks(observer, target, line)?
        {
            cover = Err(obstacle);
        }

        let key = match cover {
            Err(Obstacle::Entity { .. }) => "entityOcclusion.enabled",
            Err(Obstacle::Block { .. })
                if crossings.last().is_some_and(|last| last.cover < 1.0) =>
            {
                "gradedSight.coverBlocks"
            }
            Err(Obstacle::Block { .. }) => "gradedSight.seeThroughBlocks",
            _ => "",
        };
        self.log.note(cover.is_ok(), key, || Check::Line {
            from: line.from,
            to: line.to,
            point,
            obstacle: cover.err(),
            crossings,
        });
        Ok(cover.map_or(0.0, |cover| 1.0 - cover))
    }
}
