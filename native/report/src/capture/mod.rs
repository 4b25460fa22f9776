//! The running game as scenario files: one mob's surroundings, and the blocks of a pack.

mod block;
pub mod blocks_file;
mod entities;
mod terrain;

use aperi_engine::limits::MAX_RANGE;
use aperi_engine::{Check, Memory, Obstacle, Origin, SightReport, Slot, SoundOutcome, SoundReport};
use serde::{Deserialize, Serialize};

pub use block::BlockDescription;
pub use entities::EntityFacts;
pub use terrain::{SectionBlock, SectionFacts};

use crate::command::{Findings, GameView};
use crate::messages::{Messages, Style, is_indirect};
use crate::scenario::format::{self, Expect, LEVELS, Name};
use crate::scenario::values::{Finite, Id, Integer, Number, Position};
use crate::scenario::writer::Writer;
use entities::CapturedEntities;
use terrain::CapturedTerrain;

const MAX_SOUNDS: usize = 8;
/// Blocks this near the observer are kept whether or not a verdict depends on them.
const SURROUNDINGS: f64 = 12.0;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CaptureSettings {
    pub dimension: String,
    pub weather: String,
    pub moon_phase: u8,
    pub config_text: String,
}

/// A scenario, with the engine's live verdicts as its expectations.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Capture {
    pub text: String,
    pub expectations: usize,
    /// Verdicts that depend on more terrain than a capture holds.
    pub left_out: usize,
}

impl Capture {
    pub(crate) fn of(findings: &Findings, settings: &CaptureSettings, game: &mut GameView) -> Self {
        let mut entities = CapturedEntities::default();
        let mut recorder = Recorder {
            observer: entities.include(findings.observer, game),
            findings,
            game,
            entities,
            terrain: CapturedTerrain::default(),
            expectations: Vec::new(),
            left_out: 0,
            memories: Vec::new(),
            noises: Vec::new(),
        };
        recorder
            .terrain
            .include_around(findings.observer_body().position(), SURROUNDINGS);
        for (target, sight) in findings.sights {
            recorder.add_sight(*target, sight);
        }
        for (memory, target) in findings.memories() {
            if let Some(target) = target {
                recorder.add_memory(target, &memory);
            }
        }
        let sounds = findings
            .distinct_sounds()
            .filter(|sound| can_be_replayed(sound));
        sounds
            .take(MAX_SOUNDS)
            .for_each(|sound| recorder.add_sound(sound));
        recorder.finish(settings)
    }
}

/// A replay has the scene as it is now, and none of the other sounds of that tick.
fn can_be_replayed(sound: &SoundReport) -> bool {
    use SoundOutcome::*;
    sound.loudness > 0.0
        && !matches!(
            sound.result,
            Merged { .. } | OverCap | OverLimit | HeardThen | MissedThen
        )
}

/// For keys that are false by default.
fn flag(value: bool) -> Option<bool> {
    value.then_some(true)
}

struct Recorder<'a, 'b> {
    findings: &'a Findings<'a>,
    game: &'a mut GameView<'b>,
    observer: Name,
    entities: CapturedEntities,
    terrain: CapturedTerrain,
    /// Each after its reason in words.
    expectations: Vec<(String, Expect)>,
    left_out: usize,
    memories: Vec<format::Memory>,
    noises: Vec<format::At>,
}

impl Recorder<'_, '_> {
    fn add_sight(&mut self, target: Slot, sight: &SightReport) {
        let name = self.entities.include(target, self.game);
        let mut has_terrain = true;
        for step in &sight.steps {
            if let Check::Line {
                from, to, obstacle, ..
            } = step.check
            {
                has_terrain &= self.terrain.include_line(from, to);
                if let Some(Obstacle::Entity { slot }) = obstacle {
                    self.entities.include(slot, self.game);
                }
            }
        }
        if sight.scanned {
            let observer = self.findings.observer;
            let reason = self.messages().sight_verdict(observer, target, sight);
            let spotted = Expect {
                target: Some(name),
                never: flag(!sight.visible),
                ..self.event("spotted")
            };
            self.expect(has_terrain, reason, spotted);
        }
    }

    fn add_memory(&mut self, target: Slot, memory: &Memory) {
        self.memories.push(format::Memory {
            observer: self.observer.clone(),
            target: self.entities.include(target, self.game),
            awareness: Number(memory.awareness),
            level: LEVELS[memory.level as usize].into(),
            position: Position(memory.position),
            sense: Some(memory.sense.id().into()),
            in_sight: flag(memory.in_sight),
            age: Some(Integer::saturating(memory.age)),
            attacker_ticks: Some(Integer::saturating(memory.attacker_ticks_left)),
        });
    }

    /// As a noise with the range and the modifiers that it had, as its maker may have changed since.
    fn add_sound(&mut self, sound: &SoundReport) {
        let tick = Integer(self.noises.len() as i32 + 1);
        let factors = sound.modifiers.iter().map(|modifier| modifier.sound_range);
        let factor: f64 = factors.product();
        let noise = format::Noise {
            id: Id(match sound.origin {
                // Or an entry of soundRanges, which game events ignore, could replace the range.
                Origin::GameEvent => format!("game_event:{}", sound.sound.replace(':', "/")),
                Origin::Played | Origin::Noise => sound.sound.clone(),
            }),
            range: Number(MAX_RANGE.min(sound.loudness / factor)),
            range_factor: Some(Number(factor)),
            pos: Some(Position(sound.position)),
            cause: sound
                .cause
                .map(|cause| self.entities.include(cause, self.game)),
        };
        self.noises.push(format::At {
            tick: tick.into(),
            noise: Some(noise.into()),
            ..Default::default()
        });

        let heard = match sound.result {
            SoundOutcome::Heard(heard) => Some(heard),
            _ => None,
        };
        let expectation = Expect {
            tick: Some(tick),
            never: flag(heard.is_none()),
            range: heard.map(|heard| Finite(heard.range)),
            path_length: heard
                .filter(is_indirect)
                .map(|heard| Finite(heard.path_length)),
            ..self.event("heard")
        };
        let (has_terrain, reason) = (self.include_way_of(sound), self.messages().sound(sound));
        self.expect(has_terrain, reason, expectation);
    }

    fn include_way_of(&mut self, sound: &SoundReport) -> bool {
        let (ears, source) = (self.findings.observer_body().eyes(), sound.position);
        let searched_range = match sound.result {
            SoundOutcome::TooFar { .. } => return true,
            SoundOutcome::Heard(heard) if is_indirect(&heard) => heard.range,
            SoundOutcome::Muffled { range } => range,
            _ => return self.terrain.include_line(ears, source),
        };
        // No path that the engine tries is much longer than the range.
        self.terrain.include_line(ears, source)
            && self
                .terrain
                .include_around(ears.midpoint(source), 0.6 * searched_range + 6.0)
    }

    fn messages(&mut self) -> Messages<'_> {
        Messages {
            style: Style::EnglishChat,
            names: self.game,
        }
    }

    fn event(&self, event: &str) -> Expect {
        Expect {
            event: event.into(),
            observer: Some(self.observer.clone()),
            ..Default::default()
        }
    }

    fn expect(&mut self, has_terrain: bool, reason: String, expectation: Expect) {
        if has_terrain {
            self.expectations.push((reason, expectation));
        } else {
            self.left_out += 1;
        }
    }

    fn finish(self, settings: &CaptureSettings) -> Capture {
        let scan_rate = self
            .findings
            .level
            .config()
            .performance
            .vision_scan_rate_ticks;
        let expectations = self.expectations.len();
        let mut file = Writer::new(&format!(
            "Captured by /aperioculos capture in {}. Replay it with: aperi run FILE",
            settings.dimension
        ));
        file.key("ticks", scan_rate.max(self.noises.len() as u32));
        file.key("dimension", &settings.dimension);
        file.key("weather", &settings.weather);
        file.key("moonPhase", settings.moon_phase);
        file.commented_list("expect", self.expectations);
        file.list(
            "entity",
            self.entities.tables(self.findings.observer, self.game),
        );
        file.list("memory", self.memories);
        file.list("at", self.noises);
        file.key("configText", &settings.config_text);
        self.terrain.write(&mut file, self.game);
        Capture {
            text: file.finish(),
            expectations,
            left_out: self.left_out,
        }
    }
}
