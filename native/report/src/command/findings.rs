//! What the engine says of one observer, collected one operation at a time.

use std::collections::HashSet;
use std::mem::discriminant;

use aperi_engine::{
    Body, Error, Level, Memory, Poll, SightReport, Slot, SoundOutcome, SoundReport, Traits, flags,
};

use super::{Question, Request};

/// Each is judged afresh, which can take a search for its path.
const SOUNDS_JUDGED: usize = 256;
const SOUNDS_JUDGED_PER_FRAME: usize = 16;
const TARGETS_PER_FRAME: usize = 3;

/// The engine forgets the game's answers when an operation ends, so each result is kept.
#[derive(Default)]
pub(super) struct Collector {
    sights: Vec<(Slot, SightReport)>,
    sounds: Option<Vec<SoundReport>>,
}

pub(crate) struct Findings<'a> {
    pub observer: Slot,
    pub bodies: &'a [Body],
    pub traits: &'a Traits,
    pub level: &'a Level,
    pub sights: &'a [(Slot, SightReport)],
    /// Newest first.
    pub sounds: &'a [SoundReport],
    remembered: &'a [Slot],
}

impl Collector {
    /// `None` while the level waits for its needs.
    pub fn resume<'a>(
        &'a mut self,
        request: &'a Request,
        level: &'a mut Level,
        bodies: &'a [Body],
    ) -> Result<Option<Findings<'a>>, Error> {
        let observer = request.observer;
        let (targets, sound_count) = match &request.question {
            Question::ExplainPair { target } => (std::slice::from_ref(target), SOUNDS_JUDGED),
            Question::ExplainObserver => (&[][..], SOUNDS_JUDGED),
            Question::Hearing | Question::Legend => (&[][..], 0),
            Question::Frame { nearby } => (&nearby[..], SOUNDS_JUDGED_PER_FRAME),
            Question::Capture { nearby, .. } => (&nearby[..], SOUNDS_JUDGED),
        };
        if self.sounds.is_none() {
            let Poll::Done(sounds) = level.explain_sounds(bodies, observer, sound_count)? else {
                return Ok(None);
            };
            self.sounds = Some(sounds);
        }
        let is_frame = matches!(request.question, Question::Frame { .. });
        for &target in &targets[self.sights.len()..] {
            if is_frame && drawn_targets(&self.sights, bodies).count() == TARGETS_PER_FRAME {
                break;
            }
            let Poll::Done(sight) = level.explain_sight(bodies, observer, target)? else {
                return Ok(None);
            };
            self.sights.push((target, sight));
        }
        Ok(Some(Findings {
            observer,
            bodies,
            traits: level.traits(bodies, observer)?,
            level,
            sights: &self.sights,
            sounds: self.sounds.as_deref().unwrap_or_default(),
            remembered: &request.remembered,
        }))
    }
}

/// The targets to which `show` draws a line.
pub(super) fn drawn_targets<'a>(
    sights: &'a [(Slot, SightReport)],
    bodies: &'a [Body],
) -> impl Iterator<Item = (&'a Body, &'a SightReport)> {
    sights
        .iter()
        .map(|(target, sight)| (&bodies[*target as usize], sight))
        .filter(|(target, sight)| sight.scanned && !target.has(flags::SPECTATOR))
}

impl Findings<'_> {
    pub fn observer_body(&self) -> &Body {
        &self.bodies[self.observer as usize]
    }

    /// Each with its target, if that is in the level.
    pub fn memories(&self) -> impl Iterator<Item = (Memory, Option<Slot>)> {
        self.level.recall(self.observer).into_iter().map(|memory| {
            let is_target = |slot: &Slot| {
                self.bodies
                    .get(*slot as usize)
                    .is_some_and(|body| body.uuid == memory.target)
            };
            (memory, self.remembered.iter().copied().find(is_target))
        })
    }

    /// The sounds of others. Of like sounds with a like outcome, only the newest.
    pub fn distinct_sounds(&self) -> impl Iterator<Item = &SoundReport> {
        let mut seen = HashSet::new();
        self.sounds.iter().filter(move |sound| {
            sound.result != SoundOutcome::OwnSound
                && seen.insert((&sound.sound, sound.cause, discriminant(&sound.result)))
        })
    }
}
