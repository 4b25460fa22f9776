//! What became of a sound.

use aperi_engine::{Heard, Slot, SoundOutcome, SoundReport};

use super::{Messages, number, text};

impl Messages<'_> {
    /// The sound, its maker and its outcome, on one line.
    pub fn sound(&mut self, report: &SoundReport) -> String {
        let (id, age) = (&report.sound, report.ticks_ago);
        let sound = match report.cause.map(|cause| self.names.entity(cause)) {
            Some(cause) => text!(self, "{id} by {cause}", "{cause} 发出的 {id}"),
            None => id.clone(),
        };
        let at = self.style.point(report.position);
        let outcome = self.sound_outcome(report) + &self.setting(report.key);
        text!(
            self,
            "{sound} at {at}, {age} ticks ago: {outcome}",
            "{sound}，位于 {at}，{age} 刻前：{outcome}"
        )
    }

    pub fn sound_outcome(&mut self, report: &SoundReport) -> String {
        self.sound_verdict(report) + &self.sound_modifiers(&report.modifiers)
    }

    fn sound_verdict(&mut self, report: &SoundReport) -> String {
        let distance = number(report.distance);
        let away = text!(self, "{distance} blocks away", "相距 {distance} 格");
        match report.result {
            SoundOutcome::Heard(heard) => self.heard(&self.way_of(heard, &away)),
            SoundOutcome::HeardThen => self.heard(&text!(
                self,
                "though it would not be from here and now",
                "但在此时此地听不到"
            )),
            SoundOutcome::MissedThen => self.not_heard(&text!(
                self,
                "though it would be from here and now",
                "但在此时此地能听到"
            )),
            SoundOutcome::Merged { .. } => text!(
                self,
                "counted as one with another sound",
                "已与另一个声音合并"
            ),
            SoundOutcome::NotMonitored => self.not_heard_because(&text!(
                self,
                "mobs do not listen for it",
                "生物不监听这种声音"
            )),
            SoundOutcome::Silenced => {
                self.not_heard_because(&text!(self, "its range is 0", "其传播距离为 0"))
            }
            SoundOutcome::FromSpectator => {
                self.not_heard_because(&text!(self, "a spectator made it", "声音来自旁观者"))
            }
            SoundOutcome::Dampened => self.not_heard_because(&text!(
                self,
                "wool or its maker dampens it",
                "声音被羊毛或发声者本身消除"
            )),
            SoundOutcome::OverCap => self.not_heard_because(&text!(
                self,
                "the observer had too many other sounds round it",
                "观察者周围的其他声音过多"
            )),
            SoundOutcome::OverLimit => self.not_heard_because(&text!(
                self,
                "the level was past its limit of sounds",
                "该维度的声音数量超过上限"
            )),
            SoundOutcome::NotAListener => self.not_heard_because(&text!(
                self,
                "the observer is dead, bypassed or no mob",
                "观察者已死亡、被绕过或不是生物"
            )),
            SoundOutcome::Deaf => {
                self.not_heard_because(&text!(self, "the observer is deaf", "观察者没有听觉"))
            }
            SoundOutcome::OwnSound => {
                self.not_heard_because(&text!(self, "the observer made it", "声音来自观察者自己"))
            }
            SoundOutcome::TooFar { range } => {
                let range = number(range);
                self.not_heard(&text!(
                    self,
                    "{away}, and it carries {range}",
                    "{away}，只能传 {range} 格"
                ))
            }
            SoundOutcome::Occluded { range, obstacle } => {
                let (range, obstacle) = (number(range), self.obstacle(obstacle));
                self.not_heard(&text!(
                    self,
                    "{away}, and behind {obstacle} it carries {range}",
                    "{away}，被 {obstacle} 遮挡后只能传 {range} 格"
                ))
            }
            SoundOutcome::Muffled { range } => {
                let range = number(range);
                self.not_heard(&text!(
                    self,
                    "{away}, and every way there costs more than its range of {range}",
                    "{away}，每条路径的损耗都超过其 {range} 格的传播距离"
                ))
            }
        }
    }

    fn way_of(&self, heard: Heard, away: &str) -> String {
        let [range, path, muffling] = [heard.range, heard.path_length, heard.muffling].map(number);
        let mut way = text!(
            self,
            "{away}, and it carries {range}",
            "{away}，可传 {range} 格"
        );
        if is_indirect(&heard) {
            way += &text!(self, "; its path is {path} long", "；路径长 {path} 格");
        }
        if heard.muffling > 0.0 {
            way += &text!(
                self,
                ", and blocks take {muffling} more",
                "，方块另衰减 {muffling} 格"
            );
        }
        way
    }

    fn heard(&self, detail: &str) -> String {
        text!(self, "heard, {detail}", "听到，{detail}", terminal: "heard: {detail}")
    }

    fn not_heard(&self, detail: &str) -> String {
        text!(self, "not heard, {detail}", "未听到，{detail}", terminal: "not heard: {detail}")
    }

    fn not_heard_because(&self, cause: &str) -> String {
        self.not_heard(&text!(self, "as {cause}", "{cause}", terminal: "{cause}"))
    }

    pub fn sounds_heading(&mut self, listener: Slot) -> String {
        let listener = self.names.entity(listener);
        text!(
            self,
            "Latest sounds, judged for where it is now:",
            "最近的声音（按其当前位置判定）：",
            terminal: "Latest sounds, judged for where {listener} is now"
        )
    }

    pub fn no_sounds(&self) -> String {
        text!(self, "Latest sounds: none", "最近的声音：无", terminal: "  none nearby")
    }

    pub fn hearing_multiplier(&self, multiplier: f64) -> String {
        let multiplier = number(multiplier);
        text!(
            self,
            " Hearing, with its attribute and profiles: range × {multiplier}",
            " 听觉（计入属性和感知档案）：距离 × {multiplier}"
        )
    }
}

/// Whether it came round or through something.
pub(crate) fn is_indirect(heard: &Heard) -> bool {
    heard.path_length > heard.distance || heard.muffling > 0.0
}
