//! The page that `aperi explain` prints for a pair.

use aperi_engine::{Memory, SightReport, Slot, SoundReport};

use super::{Messages, Names, Style, Unscanned, counted};

pub struct PairExplanation {
    pub observer: Slot,
    pub target: Slot,
    pub tick: u32,
    pub sight: SightReport,
    /// Read only if the target is not scanned.
    pub unscanned: Unscanned,
    pub awareness_enabled: bool,
    pub memory: Option<Memory>,
    /// Newest first.
    pub sounds: Vec<SoundReport>,
}

impl PairExplanation {
    pub fn to_text(&self, names: &mut dyn Names) -> String {
        let messages = &mut Messages {
            style: Style::Terminal,
            names,
        };
        let observer = messages.names.entity(self.observer);
        let verdict = messages.sight_verdict(self.observer, self.target, &self.sight);
        let sections = [
            vec![format!("To {observer} at tick {}, {verdict}", self.tick)],
            self.sight_section(messages),
            self.memory_section(messages),
            self.sound_section(messages),
        ];
        sections.map(|lines| lines.join("\n")).join("\n\n")
    }

    fn sight_section(&self, messages: &mut Messages) -> Vec<String> {
        let (sight, mut lines) = (&self.sight, vec!["Sight".to_owned()]);
        if !sight.profiles.is_empty() {
            lines.push(format!(
                "  profiles: {}",
                sight.profiles.join(", ").escape_debug()
            ));
        }
        lines.extend(sight.steps.iter().map(|step| messages.step(step)));
        if !sight.scanned {
            lines.push(messages.no_sight_events(self.unscanned));
        } else if sight.visible && self.awareness_enabled {
            lines.push(messages.awareness_gain(sight.awareness_per_second));
        }
        lines
    }

    fn memory_section(&self, messages: &mut Messages) -> Vec<String> {
        let [observer, target] =
            [self.observer, self.target].map(|slot| messages.names.entity(slot));
        let mut lines = vec!["Memory".to_owned()];
        let Some(memory) = &self.memory else {
            lines.push(format!("  {observer} knows nothing of {target}"));
            return lines;
        };
        lines.push(messages.memory(&target, memory));
        if memory.attacker_ticks_left > 0 {
            let ticks = counted(memory.attacker_ticks_left.into(), "tick");
            lines.push(format!("  an attacker for {ticks} more"));
        }
        lines
    }

    fn sound_section(&self, messages: &mut Messages) -> Vec<String> {
        let mut lines = vec![messages.sounds_heading(self.observer)];
        if self.sounds.is_empty() {
            lines.push(messages.no_sounds());
        }
        for report in self.sounds.iter().rev() {
            let tick = u64::from(self.tick) - report.ticks_ago;
            let at = messages.style.point(report.position);
            let outcome = messages.sound_outcome(report) + &messages.setting(report.key);
            lines.push(format!(
                "  tick {tick}: {} at {at}\n    {outcome}",
                report.sound
            ));
        }
        lines
    }
}
