//! The lines of `/aperioculos explain`, in their order and colours.

use aperi_engine::{Memory, SightReport, Slot, SoundOutcome, SoundReport, Uuid, flags};
use serde::Serialize;

use super::findings::Findings;
use crate::messages::{Messages, Unscanned};

const MEMORIES: usize = 4;
const SOUNDS_OF_ALL: usize = 8;
const SOUNDS_OF_TARGET: usize = 4;

/// Serialised as the game's `ChatFormatting` names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum ChatColour {
    White,
    Gray,
    Gold,
    Yellow,
    Red,
    Green,
    Aqua,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ChatLine {
    pub colour: ChatColour,
    pub text: String,
}

impl ChatColour {
    pub(super) fn line(self, text: String) -> ChatLine {
        ChatLine { colour: self, text }
    }
}

use ChatColour::*;

/// Ends with the verdict, which is where a chat window stays.
pub(super) fn explain_pair(
    findings: &Findings,
    target: Slot,
    sight: &SightReport,
    messages: &mut Messages,
) -> Vec<ChatLine> {
    let (observer, body) = (findings.observer, findings.observer_body());
    let mut lines = vec![Gold.line(messages.observer_heading(observer, &sight.profiles))];
    // One of several lines may fail without hiding the target.
    let (failure, verdict) = if sight.visible {
        (Yellow, Green)
    } else {
        (Red, Red)
    };
    for step in &sight.steps {
        lines.push(if step.passed { Gray } else { failure }.line(messages.step(step)));
    }
    if !sight.scanned {
        let is_living_mob = body.has(flags::MOB) && !body.has(flags::DEAD);
        let why = Unscanned::of(is_living_mob, findings.traits.bypass);
        lines.push(Yellow.line(messages.no_sight_events(why)));
    } else if sight.visible && findings.level.config().awareness.enabled {
        lines.push(Gray.line(messages.awareness_gain(sight.awareness_per_second)));
    }
    let uuid = findings.bodies[target as usize].uuid;
    let known = findings
        .memories()
        .filter(|(memory, _)| memory.target == uuid);
    lines.extend(memories(known, messages));
    let made = findings
        .distinct_sounds()
        .filter(|sound| sound.cause == Some(target));
    lines.extend(sounds(observer, made.take(SOUNDS_OF_TARGET), messages));
    lines.push(verdict.line(messages.sight_verdict(observer, target, sight)));
    lines
}

pub(super) fn explain_observer(findings: &Findings, messages: &mut Messages) -> Vec<ChatLine> {
    let (observer, traits) = (findings.observer, findings.traits);
    let mut lines = vec![Gold.line(messages.observer_heading(observer, &traits.profiles))];
    for cone in traits.modified_cones(findings.observer_body()) {
        lines.push(Gray.line(messages.cone(&cone)));
    }
    lines.push(hearing(findings, messages));
    lines.extend(memories(findings.memories().take(MEMORIES), messages));
    lines.extend(sounds(
        observer,
        findings.distinct_sounds().take(SOUNDS_OF_ALL),
        messages,
    ));
    lines
}

pub(super) fn hearing(findings: &Findings, messages: &Messages) -> ChatLine {
    let multiplier = findings.traits.hearing_multiplier(findings.observer_body());
    Gray.line(messages.hearing_multiplier(multiplier))
}

fn memories(
    memories: impl Iterator<Item = (Memory, Option<Slot>)>,
    messages: &mut Messages,
) -> Vec<ChatLine> {
    let mut lines = Vec::new();
    for (memory, target) in memories {
        let name = target.map_or_else(
            || hyphenated(memory.target),
            |slot| messages.names.entity(slot),
        );
        lines.push(White.line(messages.memory(&name, &memory)));
    }
    if lines.is_empty() {
        lines.push(White.line(messages.no_memory()));
    }
    lines
}

fn sounds<'a>(
    listener: Slot,
    sounds: impl Iterator<Item = &'a SoundReport>,
    messages: &mut Messages,
) -> Vec<ChatLine> {
    let mut lines = vec![White.line(messages.sounds_heading(listener))];
    for sound in sounds {
        let heard = matches!(
            sound.result,
            SoundOutcome::Heard(_) | SoundOutcome::HeardThen
        );
        lines.push(if heard { Aqua } else { Gray }.line(format!(" {}", messages.sound(sound))));
    }
    if lines.len() == 1 {
        return vec![White.line(messages.no_sounds())];
    }
    lines
}

/// As commands take it.
fn hyphenated([high, low]: Uuid) -> String {
    let mut text = format!("{high:016x}{low:016x}");
    for at in [20, 16, 12, 8] {
        text.insert(at, '-');
    }
    text
}
