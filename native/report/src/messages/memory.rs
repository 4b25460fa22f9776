//! What a mob knows of a target.

use aperi_engine::{AlertLevel, Memory, Sense};

use super::{Messages, counted, number, text};

impl Messages<'_> {
    /// For the terminal it has two lines.
    pub fn memory(&self, target: &str, memory: &Memory) -> String {
        let (level, sense) = (self.alert_level(memory.level), self.sense(memory.sense));
        let (awareness, at) = (number(memory.awareness), self.style.point(memory.position));
        let (age, ticks) = (memory.age, counted(memory.age.into(), "tick"));
        let in_sight = if memory.in_sight {
            "in sight"
        } else {
            "out of sight"
        };
        text!(
            self,
            "Memory of {target}: {level}, awareness {awareness}, \
             last known at {at} by {sense}, {ticks} ago",
            "对 {target} 的记忆：{level}，警觉度 {awareness}，最后已知位置 {at}（{sense}，{age} 刻前）",
            terminal: "  {level}, awareness {awareness}, {in_sight} at the last scan\n  \
                       last known at {at}, by {sense}, {ticks} ago"
        )
    }

    pub fn no_memory(&self) -> String {
        text!(self, "Memory: none", "记忆：无")
    }

    pub fn alert_level(&self, level: AlertLevel) -> String {
        match level {
            AlertLevel::Unaware => text!(self, "unaware", "未察觉"),
            AlertLevel::Suspicious => text!(self, "suspicious", "起疑"),
            AlertLevel::Alerted => text!(self, "alerted", "警戒"),
        }
    }

    fn sense(&self, sense: Sense) -> String {
        match sense {
            Sense::Sight => text!(self, "sight", "视觉"),
            Sense::Hearing => text!(self, "hearing", "听觉"),
            Sense::Damage => text!(self, "damage", "伤害"),
            Sense::Touch => text!(self, "touch", "触觉"),
            Sense::Shared => text!(self, "another mob's report", "其他生物的通报"),
            Sense::Other(_) => sense.id().escape_debug().to_string(),
        }
    }
}
