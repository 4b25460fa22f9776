//! The steps of a sight check, and its verdict.

use aperi_engine::config::Cone;
use aperi_engine::{
    BodyPoint, Check, Crossing, DVec3, Ineligible, Obstacle, SightReport, Slot, Stance, Step,
};

use super::{Messages, Style, number, text};

/// Why scans do not look for a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unscanned {
    NoLivingMob,
    Bypassed,
    NotWatched,
}

impl Unscanned {
    pub fn of(is_living_mob: bool, is_bypassed: bool) -> Self {
        match (is_living_mob, is_bypassed) {
            (false, _) => Self::NoLivingMob,
            (true, true) => Self::Bypassed,
            (true, false) => Self::NotWatched,
        }
    }
}

impl Messages<'_> {
    pub fn sight_verdict(&mut self, observer: Slot, target: Slot, report: &SightReport) -> String {
        let (observer, target) = (self.names.entity(observer), self.names.entity(target));
        let Some(last) = report.steps.last().filter(|_| !report.visible) else {
            return text!(
                self,
                "{observer} sees {target}",
                "{observer} 能看见 {target}",
                terminal: "{target} is visible"
            );
        };
        let reason = match self.style {
            Style::Terminal => self.finding(&last.check),
            _ => self.named_finding(last),
        };
        text!(
            self,
            "{observer} does not see {target}. {reason}",
            "{observer} 看不见 {target}。{reason}",
            terminal: "{target} is hidden: {reason}"
        )
    }

    pub fn step(&mut self, step: &Step) -> String {
        let finding = self.named_finding(step);
        if step.passed {
            text!(self, " ok  {finding}", " 通过 {finding}", terminal: "  ok    {finding}")
        } else {
            text!(self, " FAIL {finding}", " 未通过 {finding}", terminal: "  FAIL  {finding}")
        }
    }

    fn named_finding(&mut self, step: &Step) -> String {
        let (name, finding) = (self.check_name(&step.check), self.finding(&step.check));
        let setting = self.setting(step.key);
        text!(
            self,
            "{name}: {finding}{setting}",
            "{name}：{finding}{setting}",
            terminal: "{name:<12}  {finding}{setting}"
        )
    }

    fn check_name(&self, check: &Check) -> String {
        let name = match *check {
            Check::Eligibility { .. } => text!(self, "Eligible", "资格"),
            Check::Bypass => text!(self, "Bypass", "绕过"),
            Check::Invisibility { .. } => text!(self, "Invisibility", "隐身"),
            Check::Modifier { .. } => text!(self, "Modifier", "修正"),
            Check::ArmsReach { .. } => text!(self, "Arm's reach", "近身"),
            Check::Range { .. } => text!(self, "Range", "距离"),
            Check::Cone { .. } | Check::SplitCone { .. } => text!(self, "Cone", "视锥"),
            Check::Light { .. } | Check::GradedLight { .. } => text!(self, "Light", "光照"),
            Check::Visibility { stance, .. } => {
                let stance = self.stance(stance);
                text!(self, "Visibility, {stance}", "可见度（{stance}）", terminal: "visibility")
            }
            Check::Cover { .. } => text!(self, "Cover", "掩体"),
            Check::GlowsThroughWalls | Check::SeesThroughWalls { .. } => {
                text!(self, "Line", "视线")
            }
            Check::Line { point, .. } => {
                let point = match point {
                    BodyPoint::Knees => text!(self, "knees", "膝部"),
                    BodyPoint::Chest => text!(self, "chest", "胸部"),
                    BodyPoint::Eyes => text!(self, "eyes", "眼部"),
                };
                text!(self, "Line to the {point}", "到{point}的视线", terminal: "line, {point}")
            }
        };
        match self.style {
            Style::Terminal => name.to_ascii_lowercase(),
            _ => name,
        }
    }

    fn finding(&mut self, check: &Check) -> String {
        match *check {
            Check::Eligibility { problem } => self.eligibility(problem),
            Check::Bypass => text!(
                self,
                "only blocks count, as without this mod",
                "只考虑方块遮挡，与未安装本模组时相同"
            ),
            Check::Invisibility { invisible, glowing } => match (invisible, glowing) {
                (false, _) => text!(self, "the target is not invisible", "目标未隐身"),
                (true, false) => text!(self, "the target is invisible", "目标处于隐身状态"),
                (true, true) => text!(
                    self,
                    "the target is invisible, but glows",
                    "目标隐身，但正在发光"
                ),
            },
            Check::Modifier {
                ref name,
                sight_range,
                gain,
                light,
            } => self.modifier(name, sight_range, gain, light),
            Check::ArmsReach { distance, reach } => {
                let [distance, reach] = [distance, reach].map(number);
                text!(
                    self,
                    "{distance} blocks away, within a reach of {reach}",
                    "相距 {distance} 格，在 {reach} 格以内"
                )
            }
            Check::Range { distance, range } => {
                let [distance, range] = [distance, range].map(number);
                text!(
                    self,
                    "{distance} blocks away, and the range is {range}",
                    "相距 {distance} 格，视距为 {range} 格"
                )
            }
            Check::Cone { angle, half_angle } => {
                let [angle, half_angle] = [angle, half_angle].map(number);
                text!(
                    self,
                    "{angle}° from where the head points, and the cone reaches {half_angle}°",
                    "偏离头部朝向 {angle}°，视锥半角为 {half_angle}°"
                )
            }
            Check::SplitCone {
                angle,
                half_angle,
                vertical_angle,
                vertical_half_angle,
            } => {
                let [sideways, width, vertical, height] =
                    [angle, half_angle, vertical_angle, vertical_half_angle].map(number);
                text!(
                    self,
                    "{sideways}° to the side and {vertical}° up or down, and the cone reaches {width}° and {height}°",
                    "水平偏离 {sideways}°，垂直偏离 {vertical}°，视锥半角为 {width}° 和 {height}°"
                )
            }
            Check::SeesThroughWalls { distance, range } => {
                let [distance, range] = [distance, range].map(number);
                text!(
                    self,
                    "{distance} blocks away, and the observer sees through walls up to {range}",
                    "相距 {distance} 格，观察者可隔墙看到 {range} 格以内"
                )
            }
            Check::Light {
                light,
                hides_from,
                hides_to,
                night_vision,
            } => {
                let light = self.light(light);
                if night_vision {
                    text!(
                        self,
                        "{light}, and the observer has night vision",
                        "{light}，观察者有夜视能力"
                    )
                } else {
                    text!(
                        self,
                        "{light}, and the stealth band is {hides_from} to {hides_to}",
                        "{light}，亮度 {hides_from} 至 {hides_to} 时可隐蔽"
                    )
                }
            }
            Check::GradedLight {
                light,
                held_light,
                night_vision,
                factor,
                distance,
                range,
            } => {
                let light = self.graded_light(light, held_light, night_vision);
                let left = self.range_left(factor, range, distance);
                text!(self, "{light}: {left}", "{light}：{left}", terminal: "{light} {left}")
            }
            Check::Visibility {
                stance,
                factor,
                distance,
                range,
            } => {
                let left = self.range_left(factor, range, distance);
                let stance = match stance {
                    Stance::Upright => String::new(),
                    _ => format!(" ({})", self.stance(stance)),
                };
                text!(self, "{left}", "{left}", terminal: "its look{stance} {left}")
            }
            Check::Cover {
                factor,
                distance,
                range,
            } => {
                let left = self.range_left(factor, range, distance);
                text!(self, "{left}", "{left}", terminal: "cover {left}")
            }
            Check::GlowsThroughWalls => {
                text!(self, "the target glows through walls", "目标发光，隔墙可见")
            }
            Check::Line {
                to,
                obstacle,
                ref crossings,
                ..
            } => self.line(to, obstacle, crossings),
        }
    }

    fn eligibility(&self, problem: Option<Ineligible>) -> String {
        use Ineligible::*;
        match problem {
            None => text!(
                self,
                "the observer has eyes, and the target is real and alive",
                "观察者有视觉，目标真实且存活"
            ),
            Some(SameEntity) => text!(self, "the observer is the target", "观察者就是目标本身"),
            Some(ObserverDead) => text!(self, "the observer is dead", "观察者已死亡"),
            Some(ObserverBlind) => text!(self, "the observer is blind", "观察者没有视觉"),
            Some(TargetDead) => text!(self, "the target is dead", "目标已死亡"),
            Some(TargetSpectator) => text!(self, "the target is a spectator", "目标处于旁观模式"),
            Some(TargetFake) => text!(self, "the target is a fake player", "目标是假玩家"),
        }
    }

    fn stance(&self, stance: Stance) -> String {
        match stance {
            Stance::Upright => text!(self, "upright", "站立"),
            Stance::Crouching => text!(self, "crouching", "潜行"),
            Stance::Prone => text!(self, "prone", "匍匐"),
        }
    }

    fn light(&self, light: u8) -> String {
        text!(self, "{light}", "亮度 {light}", terminal: "light {light}")
    }

    fn graded_light(&self, light: u8, held: u8, night_vision: bool) -> String {
        let light = self.light(light);
        let terminal = match held {
            0 => light.clone(),
            _ => format!("{light} with {held} in hand"),
        };
        if night_vision {
            text!(
                self,
                "{light}, under night vision",
                "{light}，观察者有夜视能力",
                terminal: "{terminal} under night vision"
            )
        } else {
            text!(
                self,
                "{light}, and {held} in hand",
                "{light}，手持光源 {held}",
                terminal: "{terminal}"
            )
        }
    }

    fn range_left(&self, factor: f64, range: f64, distance: f64) -> String {
        let [factor, percent, range, distance] =
            [factor, factor * 100.0, range, distance].map(number);
        text!(
            self,
            "range × {factor} = {range}, for a distance of {distance}",
            "视距 × {factor} = {range} 格，相距 {distance} 格",
            terminal: "leaves {percent}% of the range: {range} blocks, for a distance of {distance}"
        )
    }

    fn line(&mut self, to: DVec3, obstacle: Option<Obstacle>, crossings: &[Crossing]) -> String {
        let end = match obstacle {
            Some(obstacle) => {
                let obstacle = self.obstacle(obstacle);
                text!(self, "blocked by {obstacle}", "被 {obstacle} 遮挡")
            }
            None => {
                let to = self.style.point(to);
                text!(self, "clear", "畅通", terminal: "clear to {to}")
            }
        };
        let mut passed = crossings
            .iter()
            .map(|crossing| Obstacle::Block {
                cell: crossing.cell,
            })
            .filter(|&block| Some(block) != obstacle);
        let Some(first) = passed.next() else {
            return end;
        };
        let (first, count) = (self.obstacle(first), 1 + passed.count());
        let more = match count - 1 {
            0 => String::new(),
            more => format!(" and {more} more"),
        };
        text!(
            self,
            "{end}; blocks passed through: {count}, first {first}",
            "{end}；穿过 {count} 个方块，第一个是 {first}",
            terminal: "{end}, through {first}{more}"
        )
    }

    pub fn no_sight_events(&self, why: Unscanned) -> String {
        let why = match why {
            Unscanned::NoLivingMob => {
                text!(self, "only living mobs get them", "只有存活的生物才会产生")
            }
            Unscanned::Bypassed => {
                text!(self, "the observer is bypassed", "观察者已被绕过")
                    + &self.setting("profile.bypass")
            }
            Unscanned::NotWatched => {
                text!(
                    self,
                    "the observer does not watch this kind of target",
                    "观察者不关注这类目标"
                ) + &self.setting("profile.watches")
            }
        };
        text!(
            self,
            " No sight events: {why}",
            " 不会产生视觉事件：{why}",
            terminal: "  no sight events: {why}"
        )
    }

    pub fn awareness_gain(&self, per_second: f64) -> String {
        let gain = number(per_second);
        text!(
            self,
            " Awareness rises by {gain} a second [awareness.gainRate]",
            " 警觉度每秒上升 {gain} [awareness.gainRate]",
            terminal: "  awareness rises by {gain} a second"
        )
    }

    pub fn cone(&self, cone: &Cone) -> String {
        let [half_angle, width, near, far] =
            [cone.half_angle, cone.half_angle * 2.0, cone.near, cone.far].map(number);
        let vertical = cone.vertical_half_angle.map(number).map(|half_angle| {
            text!(
                self,
                ", {half_angle}° up and down",
                "，上下各 {half_angle}°"
            )
        });
        let vertical = vertical.unwrap_or_default();
        text!(
            self,
            " Cone: {half_angle}° to each side{vertical}, clear up to {near} blocks, ending at {far}",
            " 视锥：每侧 {half_angle}°{vertical}，{near} 格内清晰，最远 {far} 格",
            terminal: "{width}° wide{vertical}, {far} blocks far"
        )
    }
}
