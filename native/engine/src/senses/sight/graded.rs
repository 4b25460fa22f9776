//! Graded sight: light, stance and cover shorten the range and slow awareness instead of hiding outright.

use glam::DVec3;

use super::checks::{SightChecker, Verdict, has_night_vision};
use super::report::{BodyPoint, Check, Crossing, StepLog};
use crate::base::{Need, Segment, Stance};
use crate::config::{Config, SightFactors};
use crate::entity::{Bearing, Body, EntityRef, flags};
use crate::ray::{Obstacle, Opacity, Terrain};

/// The eyes come last, since the last step of a report is taken for its reason.
const BODY_POINTS: [BodyPoint; 3] = [BodyPoint::Knees, BodyPoint::Chest, BodyPoint::Eyes];

/// Arm's reach is stated as between two players, from middle to middle.
pub(super) const PLAYER_WIDTH: f64 = 0.6;
/// The game keeps the sizes of boxes in single precision.
pub(super) const ROUNDING: f64 = 1e-6;

#[inline]
pub(super) fn arms_reach(config: &Config) -> Option<f64> {
    let rules = &config.graded_sight;
    rules.enabled.then_some(rules.arms_reach)
}

/// The distance that arm's reach goes by: the same for the same gap, whatever the bodies' sizes.
#[inline]
fn arms_distance(observer: &Body, target: &Body) -> f64 {
    if observer.position().is_finite() && target.position().is_finite() {
        observer.bounds().gap_squared(&target.bounds()).sqrt() + PLAYER_WIDTH
    } else {
        f64::INFINITY
    }
}

#[inline]
pub(super) fn body_points(config: &Config) -> &'static [BodyPoint] {
    if config.graded_sight.enabled && config.graded_sight.body_points {
        &BODY_POINTS
    } else {
        &[BodyPoint::Eyes]
    }
}

/// The share of sight that reaches the best body point, and the mean over all.
#[derive(Clone, Copy)]
pub(super) struct BodyView {
    best: f64,
    mean: f64,
}

#[inline]
pub(super) fn position_of(point: BodyPoint, body: &Body) -> DVec3 {
    let share_of_height = match point {
        BodyPoint::Knees => 0.25,
        BodyPoint::Chest => 0.6,
        BodyPoint::Eyes => return body.eyes(),
    };
    let bounds = body.bounds();
    bounds.min + (bounds.max - bounds.min) * DVec3::new(0.5, share_of_height, 0.5)
}

/// What the checks so far have left of an observer's range.
struct RemainingRange<'a> {
    observer: EntityRef<'a>,
    bearing: Bearing,
    /// What modifiers make of the full range.
    modified: f64,
    /// A visibility percent can take it above 1, which only makes up for other factors.
    factor: f64,
    clarity: f64,
}

impl RemainingRange<'_> {
    fn shorten(
        &mut self,
        log: &mut impl StepLog,
        factor: f64,
        key: &'static str,
        check: impl FnOnce(f64, f64) -> Check,
    ) -> bool {
        self.factor *= factor;
        let factor = self.modified * self.factor.min(1.0);
        let clarity = self.bearing.clarity(self.observer, factor);
        self.clarity = clarity.unwrap_or(0.0);
        log.note(clarity.is_some(), key, || {
            let facing = self.bearing.facing_cones(self.observer);
            check(
                self.bearing.distance,
                facing.fold(0.0, |range, cone| cone.far.max(range)) * factor,
            )
        })
    }
}

impl<L: StepLog> SightChecker<'_, L> {
    /// A target that crouches can still come up from behind, and a mount is used to its rider.
    fn is_within_arms_reach(
        &mut self,
        observer: EntityRef,
        target: EntityRef,
    ) -> Result<bool, Need> {
        let reach = self.view.config.graded_sight.arms_reach;
        let distance = arms_distance(observer.body, target.body);
        if distance > reach + ROUNDING
            || self.view.entities.ride_together(observer.slot, target.slot)
        {
            return Ok(false);
        }
        let faces = || {
            let bearing = Bearing::new(observer, target.body.eyes(), 0.0);
            bearing.clarity(observer, 1.0).is_some()
        };
        let stance = self.view.terrain.answers.exposure(target.slot)?.stance;
        Ok((stance != Stance::Crouching || faces())
            && self
                .log
                .note(true, "gradedSight.armsReach", || Check::ArmsReach {
                    distance,
                    reach,
                }))
    }

    pub(super) fn check_graded(
        &mut self,
        observer: EntityRef,
        target: EntityRef,
        factors: SightFactors,
        known_view: &mut Option<BodyView>,
    ) -> Verdict {
        let rules = &self.view.config.graded_sight;
        let answers = self.view.terrain.answers;
        if factors.range > 0.0 && self.is_within_arms_reach(observer, target)? {
            return Ok(self.view_of_body(observer, target)?.map(|_| factors.gain));
        }
        let Some((bearing, clarity)) = self.within_cones(observer, target, factors.range) else {
            return Ok(None);
        };
        let mut reach = RemainingRange {
            observer,
            bearing,
            modified: factors.range,
            factor: 1.0,
            clarity,
        };

        let exposure = answers.exposure(target.slot)?;
        let visibility = rules
            .use_visibility_percent
            .then(|| answers.visibility(observer.slot, target.slot));
        let visibility = match visibility.transpose() {
            Ok(known) => known,
            // Asking the game costs more than the lines, so only a target that they reach is asked about.
            Err(need) if !L::ENABLED => {
                *known_view = self.view_of_body(observer, target)?;
                return known_view.map_or(Ok(None), |_| Err(need));
            }
            Err(need) => return Err(need),
        };
        let stance = exposure.stance;
        let apply_visibility = |reach: &mut RemainingRange, log: &mut L, factor: f64| {
            let check = |distance, range| Check::Visibility {
                stance,
                factor,
                distance,
                range,
            };
            reach.shorten(log, factor, "gradedSight.useVisibilityPercent", check)
        };
        // One that lengthens comes first, or the dark would end the check that it could pass.
        if let Some(factor) = visibility.filter(|&factor| factor > 1.0) {
            apply_visibility(&mut reach, &mut self.log, factor);
        }

        let (light, held_light) = (
            exposure.light().max(factors.light),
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

        if let Some(factor) = visibility.filter(|&factor| factor <= 1.0)
            && !apply_visibility(&mut reach, &mut self.log, factor)
        {
            return Ok(None);
        }

        if known_view.is_none() {
            *known_view = self.view_of_body(observer, target)?;
        }
        let Some(BodyView {
            best: factor,
            mean: share_in_view,
        }) = *known_view
        else {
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
            reach.clarity
                * dimmed(rules.dark_gain_factor)
                * stance_factor
                * share_in_view
                * factors.gain,
        ))
    }

    /// `None` if sight reaches no body point.
    fn view_of_body(
        &mut self,
        observer: EntityRef,
        target: EntityRef,
    ) -> Result<Option<BodyView>, Need> {
        if self.needs_no_line(observer, target)? {
            return Ok(Some(BodyView {
                best: 1.0,
                mean: 1.0,
            }));
        }
        let points = body_points(self.view.config);
        let (mut best, mut sum) = (0.0, 0.0);
        for &point in points {
            let share = self.transmission(observer, target, point)?;
            (best, sum) = (share.max(best), sum + share);
        }
        let mean = sum / points.len() as f64;
        Ok((best > 0.0).then_some(BodyView { best, mean }))
    }

    fn transmission(
        &mut self,
        observer: EntityRef,
        target: EntityRef,
        point: BodyPoint,
    ) -> Result<f64, Need> {
        let line = &Segment::new(observer.body.eyes(), position_of(point, target.body));
        self.counters.rays += 1;
        let terrain = self.view.terrain;
        let asks_game = observer.body.has(flags::GAME_RAY);
        // The quick answer does not say which blocks it met.
        if !L::ENABLED
            && !asks_game
            && let Some(is_clear) = Terrain::quick_line(terrain.mirror, line, Opacity::Graded)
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
