//! The modifiers that applied to a sighting or a sound.

use aperi_engine::SoundModifier;

use super::{Messages, text};

impl Messages<'_> {
    /// Leaves out the effects that change nothing.
    pub(super) fn modifier(&self, name: &str, range: f64, gain: f64, light: u8) -> String {
        let effects = [
            (range != 1.0).then(|| text!(self, "range × {range}", "距离 × {range}")),
            (gain != 1.0).then(|| text!(self, "gain × {gain}", "警觉增速 × {gain}")),
            (light > 0).then(|| text!(self, "light at least {light}", "光照至少为 {light}")),
        ];
        let effects: Vec<String> = effects.into_iter().flatten().collect();
        let effects = effects.join(&text!(self, ", ", "，"));
        text!(self, "{name} ({effects})", "{name}（{effects}）")
    }

    /// What follows a sound's outcome.
    pub(super) fn sound_modifiers(&self, modifiers: &[SoundModifier]) -> String {
        if modifiers.is_empty() {
            return String::new();
        }
        let each = |one: &SoundModifier| self.modifier(&one.name, one.sound_range, one.gain, 0);
        let all: Vec<String> = modifiers.iter().map(each).collect();
        let all = all.join(&text!(self, ", ", "、"));
        text!(self, "; modifiers: {all}", "；修正：{all}")
    }
}
