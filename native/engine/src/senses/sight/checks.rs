//! The five checks of sight, cheapest first. Scans, queries and explanations all come here.

use super::graded::{BodyView, body_points, position_of};
use super::occlusion::Occluders;
use super::report::{BodyPoint, Check, Ineligible, SightReport, StepLog};
use crate::base::{Need, Segment};
use crate::config::Cone;
use crate::entity::{Bearing, EntityRef, flags};
use crate::ray::{Line, Obstacle, Terrain};
use crate::view::LevelView;

/// How far the game's own `hasLineOfSight` reaches.
pub(super) const VANILLA_SIGHT_RANGE: f64 = 128.0;
const LINES_WORTH_BATCHING: usize = 4;

#[derive(Clone, Copy, Default)]
pub(crate) struct ScanCounters {
    pub rays: u64,
}

impl std::ops::AddAssign for ScanCounters {
    fn add_assign(&mut self, other: Self) {
        self.rays += other.rays;
    }
}

pub(crate) struct SightChecker<'a, L> {
    pub(super) view: LevelView<'a>,
    pub(super) log: L,
    pub(super) occluders: Occluders<'a>,
    pub counters: ScanCounters,
}

/// `None` when the target is hidden, else how clearly it shows, from 0 to 1.
pub(super) type Verdict = Result<Option<f64>, Need>;

/// How far a check has come before the line between the eyes is followed.
pub(super) enum Precheck {
    Settled(Option<f64>),
    /// The target shows this clearly if the line is clear.
    Along(Segment, f64),
}

impl<'a> SightChecker<'a, ()> {
    pub fn new(view: LevelView<'a>) -> Self {
        Self {
            view,
            log: (),
            occluders: Occluders::default(),
            counters: ScanCounters::default(),
        }
    }

    pub fn explain(
        view: LevelView<'a>,
        observer: EntityRef,
        target: EntityRef,
    ) -> Result<SightReport, Need> {
        let mut checker = SightChecker {
            view,
            log: Vec::new(),
            occluders: Occluders::default(),
            counters: ScanCounters::default(),
        };
        let clarity = checker.check(observer, target)?;
        Ok(SightReport {
            visible: clarity.is_some(),
            scanned: observer.perceives() && observer.watches(target.body.kind),
            awareness_per_second: clarity.unwrap_or(0.0) * observer.traits.rates.gain,
            profiles: observer.traits.profiles.clone(),
            steps: checker.log,
        })
    }
}

#[inline]
fn ineligibility(observer: EntityRef, target: EntityRef) -> Option<Ineligible> {
    Some(match () {
        () if observer.slot == target.slot => Ineligible::SameEntity,
        () if observer.body.has(flags::DEAD) => Ineligible::ObserverDead,
        () if !observer.traits.sight && !observer.traits.bypass => Ineligible::ObserverBlind,
        () if target.body.has(flags::DEAD) => Ineligible::TargetDead,
        () if target.body.has(flags::SPECTATOR) => Ineligible::TargetSpectator,
        () if target.body.has(flags::FAKE) => Ineligible::TargetFake,
        () => return None,
    })
}

/// Of the widest cone that holds the target, or else of the widest that reaches it.
fn cone_check(observer: EntityRef, bearing: &Bearing, range_factor: f64) -> Check {
    let widest = |cones: Vec<Cone>| {
        let reaching = cones
            .into_iter()
            .filter(|cone| bearing.distance <= cone.far * range_factor);
        reaching.max_by(|a, b| a.half_angle.total_cmp(&b.half_angle))
    };
    let cone = widest(bearing.facing_cones(observer).collect())
        .or_else(|| widest(observer.traits.cones(observer.body)));
    let half_angle = cone.map_or(0.0, |cone| cone.half_angle);
    let Some(vertical_half_angle) = cone.and_then(|cone| cone.vertical_half_angle) else {
        return Check::Cone {
            angle: bearing.degrees(),
            half_angle,
        };
    };
    let (angle, vertical_angle) = bearing.split_degrees(observer.body);
    Check::SplitCone {
        angle,
        half_angle,
        vertical_angle,
        vertical_half_angle,
    }
}

pub(super) fn has_night_vision(observer: EntityRef) -> bool {
    observer.traits.night_vision || observer.body.has(flags::NIGHT_VISION)
}

impl<L: StepLog> SightChecker<'_, L> {
    #[inline]
    pub fn check(&mut self, observer: EntityRef, target: EntityRef) -> Verdict {
        Ok(match self.precheck(observer, target, &mut None)? {
            Precheck::Settled(clarity) => clarity,
            Precheck::Along(line, clarity) => self
                .line_is_clear(observer, target, &line)?
                .then_some(clarity),
        })
    }

    /// `body_view` carries over from a call that lacked something to the next.
    #[inline]
    pub(super) fn precheck(
        &mut self,
        observer: EntityRef,
        target: EntityRef,
        body_view: &mut Option<BodyView>,
    ) -> Result<Precheck, Need> {
        const HIDDEN: Result<Precheck, Need> = Ok(Precheck::Settled(None));
        let problem = ineligibility(observer, target);
        let key = if problem == Some(Ineligible::ObserverBlind) {
            observer.traits.sight_key
        } else {
            ""
        };
        if !self
            .log
            .note(problem.is_none(), key, || Check::Eligibility { problem })
        {
            return HIDDEN;
        }
        if observer.traits.bypass {
            return self
                .check_as_vanilla(observer, target)
                .map(Precheck::Settled);
        }
        if self.is_behind_recent_blockers(observer, target) || !self.passes_invisibility(target)? {
            return HIDDEN;
        }
        let factors = self.sight_factors(observer, target)?;
        if self.view.config.graded_sight.enabled {
            return self
                .check_graded(observer, target, factors, body_view)
                .map(Precheck::Settled);
        }
        let Some((_, clarity)) = self.within_cones(observer, target, factors.range) else {
            return HIDDEN;
        };
        if !self.lit_enough(observer, target, factors.light)? {
            return HIDDEN;
        }
        let clarity = clarity * factors.gain;
        Ok(if self.needs_no_line(observer, target)? {
            Precheck::Settled(Some(clarity))
        } else {
            Precheck::Along(
                Segment::new(observer.body.eyes(), target.body.eyes()),
                clarity,
            )
        })
    }

    /// In a pile, a few neighbours hide nearly everything from a mob, and spare it all other checks.
    #[inline]
    fn is_behind_recent_blockers(&mut self, observer: EntityRef, target: EntityRef) -> bool {
        self.occluders.recent.are_of(observer.slot)
            && !self.view.config.vision.glowing_seen_through_walls
            && observer.traits.sees_through_walls == 0.0
            && body_points(self.view.config).iter().all(|&point| {
                let line = Segment::new(observer.body.eyes(), position_of(point, target.body));
                self.occluders
                    .recent
                    .find(&self.view, observer, target, &line)
                    .is_some()
            })
    }

    #[cold]
    fn check_as_vanilla(&mut self, observer: EntityRef, target: EntityRef) -> Verdict {
        self.log.note(true, "profile.bypass", || Check::Bypass);
        let line = Segment::new(observer.body.eyes(), target.body.eyes());
        let (distance, range) = (line.delta().length(), VANILLA_SIGHT_RANGE);
        if !self
            .log
            .note(distance <= range, "", || Check::Range { distance, range })
        {
            return Ok(None);
        }
        Ok(self.line_is_clear(observer, target, &line)?.then_some(1.0))
    }

    #[inline]
    fn passes_invisibility(&mut self, target: EntityRef) -> Result<bool, Need> {
        let invisible = target.body.has(flags::INVISIBLE);
        let glowing = invisible && self.view.terrain.answers.exposure(target.slot)?.glowing;
        Ok(self
            .log
            .note(!invisible || glowing, "", || Check::Invisibility {
                invisible,
                glowing,
            }))
    }

    #[inline(always)]
    pub(super) fn within_cones(
        &mut self,
        observer: EntityRef,
        target: EntityRef,
        range_factor: f64,
    ) -> Option<(Bearing, f64)> {
        let (range_key, cone_key) = match () {
            () if observer.traits.has_own_cones => ("profile.cones", "profile.cones"),
            () if observer.body.follow_range >= 0.0 => {
                ("minecraft:generic.follow_range", "vision.viewFieldAngle")
            }
            () => ("vision.defaultRange", "vision.viewFieldAngle"),
        };
        let distance = observer.body.position().distance(target.body.position());
        let range = observer.traits.sight_range(observer.body) * range_factor;
        if !self
            .log
            .note(distance <= range, range_key, || Check::Range {
                distance,
                range,
            })
        {
            return None;
        }
        let bearing = Bearing::new(observer, target.body.eyes(), distance);
        let clarity = bearing.clarity(observer, range_factor);
        self.log.note(clarity.is_some(), cone_key, || {
            cone_check(observer, &bearing, range_factor)
        });
        Some((bearing, clarity?))
    }

    #[inline]
    fn lit_enough(
        &mut self,
        observer: EntityRef,
        target: EntityRef,
        least_light: u8,
    ) -> Result<bool, Need> {
        let vision = &self.view.config.vision;
        let (hides_from, hides_to) = (
            vision.min_stealth_light_level,
            vision.max_stealth_light_level,
        );
        let light = self
            .view
            .terrain
            .answers
            .exposure(target.slot)?
            .light()
            .max(least_light);
        let night_vision = has_night_vision(observer);
        let passed = night_vision || !(hides_from..=hides_to).contains(&light);
        let check = || Check::Light {
            light,
            hides_from,
            hides_to,
            night_vision,
        };
        Ok(self.log.note(passed, "vision.maxStealthLightLevel", check))
    }

    #[inline]
    pub(super) fn needs_no_line(
        &mut self,
        observer: EntityRef,
        target: EntityRef,
    ) -> Result<bool, Need> {
        let range = observer.traits.sees_through_walls;
        if range > 0.0 {
            let distance = observer.body.position().distance(target.body.position());
            if distance <= range {
                let check = || Check::SeesThroughWalls { distance, range };
                return Ok(self.log.note(true, "profile.seesThroughWalls", check));
            }
        }
        Ok(self.view.config.vision.glowing_seen_through_walls
            && self.view.terrain.answers.exposure(target.slot)?.glowing
            && self.log.note(true, "vision.glowingSeenThroughWalls", || {
                Check::GlowsThroughWalls
            }))
    }

    #[inline]
    fn line_is_clear(
        &mut self,
        observer: EntityRef,
        target: EntityRef,
        line: &Segment,
    ) -> Result<bool, Need> {
        // The quick answer does not say which block it was, which a log has to.
        let mirrored = (!L::ENABLED).then(|| self.mirrored_line(line));
        self.finish_line(observer, target, line, mirrored)
    }

    /// Goes on from what the mirror alone says of the line, if it has been asked.
    #[inline]
    pub(super) fn finish_line(
        &mut self,
        observer: EntityRef,
        target: EntityRef,
        line: &Segment,
        mirrored: Option<Line>,
    ) -> Result<bool, Need> {
        let terrain = self.view.terrain;
        let mut obstacle = match mirrored {
            Some(Line::Blocked) => return Ok(false),
            Some(Line::Clear) => None,
            _ => terrain.first_obstacle(line, observer.slot, None)?,
        };
        // Our walk goes first: once it is clear, the game's ray can't load a chunk.
        if obstacle.is_none() && observer.body.has(flags::GAME_RAY) {
            let stopped_at = terrain.answers.game_ray(observer.slot, *line)?;
            obstacle = stopped_at.map(|cell| Obstacle::Block { cell });
        }
        if obstacle.is_none() {
            obstacle = self.obstacle_besides_blocks(observer, target, line)?;
        }
        let key = match obstacle {
            Some(Obstacle::Entity { .. }) => "entityOcclusion.enabled",
            _ => "",
        };
        Ok(self.log.note(obstacle.is_none(), key, || Check::Line {
            from: line.from,
            to: line.to,
            point: BodyPoint::Eyes,
            obstacle,
            crossings: Vec::new(),
        }))
    }

    /// Other mods come last, as asking them costs a call of the game's code.
    #[inline]
    pub(super) fn obstacle_besides_blocks(
        &mut self,
        observer: EntityRef,
        target: EntityRef,
        line: &Segment,
    ) -> Result<Option<Obstacle>, Need> {
        if !observer.traits.bypass
            && let Some(body) = self.entity_in_the_way(observer, target, line)
        {
            return Ok(Some(body));
        }
        let answers = self.view.terrain.answers;
        let is_hidden = observer.body.has(flags::SIGHT_HOOKS)
            && answers.hidden_by_mods(observer.slot, target.slot)?;
        Ok(is_hidden.then_some(Obstacle::Mod))
    }

    #[inline]
    fn entity_in_the_way(
        &mut self,
        observer: EntityRef,
        target: EntityRef,
        line: &Segment,
    ) -> Option<Obstacle> {
        self.occluders
            .blocker(&self.view, observer, target, line)
            .map(|slot| Obstacle::Entity { slot })
    }

    /// Replaces `lines` with what the mirror alone says of each segment.
    pub(super) fn mirrored_lines(&mut self, segments: &[Segment], lines: &mut Vec<Line>) {
        if segments.len() < LINES_WORTH_BATCHING {
            lines.clear();
            return lines.extend(segments.iter().map(|line| self.mirrored_line(line)));
        }
        self.counters.rays += segments.len() as u64;
        Terrain::lines(self.view.terrain.mirror, segments, lines);
    }

    #[inline]
    fn mirrored_line(&mut self, line: &Segment) -> Line {
        self.counters.rays += 1;
        Terrain::line(self.view.terrain.mirror, line)
    }
}
