//! The answers of `/aperioculos`. The bridge sends a [`Request`], gives the facts that are wanted,
//! and prints the [`Answer`].

mod chat;
mod facts;
mod findings;

use aperi_engine::{Body, Error, Level, Poll, Slot};
use serde::{Deserialize, Serialize};

pub use chat::{ChatColour, ChatLine};
pub(crate) use facts::GameView;
pub use facts::{GivenFacts, WantedFacts};
pub(crate) use findings::Findings;

use crate::capture::{Capture, CaptureSettings};
use crate::drawing::particles::{Particle, ParticleFrame};
use crate::messages::{Messages, Style};
use facts::Facts;
use findings::Collector;

#[derive(Deserialize)]
pub struct Request {
    pub observer: Slot,
    /// The entities in the level of which the observer has a memory.
    pub remembered: Vec<Slot>,
    pub style: Style,
    #[serde(flatten)]
    pub question: Question,
}

/// `nearby` are the nearest players, and then the nearest other living entities.
#[derive(Deserialize)]
#[serde(tag = "question", rename_all = "camelCase")]
pub enum Question {
    ExplainPair {
        target: Slot,
    },
    ExplainObserver,
    /// The observer's hearing multiplier, with all that counts towards it.
    Hearing,
    /// What the colours of a frame mean.
    Legend,
    Frame {
        nearby: Vec<Slot>,
    },
    Capture {
        nearby: Vec<Slot>,
        #[serde(flatten)]
        settings: CaptureSettings,
    },
}

/// What a question has no use for is empty.
#[derive(Debug, Default, Serialize)]
pub struct Answer {
    /// If there are any, the rest is empty, and the report must be resumed with them.
    pub wanted: Option<WantedFacts>,
    pub lines: Vec<ChatLine>,
    pub visible: bool,
    pub particles: Vec<Particle>,
    pub capture: Option<Capture>,
}

/// A request whose answer is under way.
pub struct PendingReport {
    request: Request,
    collector: Collector,
    facts: Facts,
}

impl PendingReport {
    pub fn new(request: Request) -> Self {
        Self {
            request,
            collector: Collector::default(),
            facts: Facts::default(),
        }
    }

    /// `given` answers the last [`Answer::wanted`]. It waits as an operation of the level does.
    pub fn resume(
        &mut self,
        level: &mut Level,
        bodies: &[Body],
        given: GivenFacts,
    ) -> Result<Poll<Answer>, Error> {
        self.facts.add(given);
        let Some(findings) = self.collector.resume(&self.request, level, bodies)? else {
            return Ok(Poll::Waiting);
        };
        let mut game = GameView {
            bodies,
            facts: &mut self.facts,
        };
        let answer = answer(&self.request, &findings, &mut game);
        Ok(Poll::Done(match self.facts.wanted() {
            None => answer,
            wanted => Answer {
                wanted,
                ..Answer::default()
            },
        }))
    }
}

fn answer(request: &Request, findings: &Findings, game: &mut GameView) -> Answer {
    let mut answer = Answer::default();
    let messages = &mut Messages {
        style: request.style,
        names: game,
    };
    match &request.question {
        Question::ExplainPair { target } => {
            let (_, sight) = &findings.sights[0];
            answer.lines = chat::explain_pair(findings, *target, sight, messages);
            answer.visible = sight.visible;
        }
        Question::ExplainObserver => answer.lines = chat::explain_observer(findings, messages),
        Question::Hearing => answer.lines.push(chat::hearing(findings, messages)),
        Question::Legend => answer
            .lines
            .push(ChatColour::Gray.line(messages.particle_legend())),
        Question::Frame { .. } => answer.particles = frame(findings),
        Question::Capture { settings, .. } => {
            answer.capture = Some(Capture::of(findings, settings, game));
        }
    }
    answer
}

fn frame(findings: &Findings) -> Vec<Particle> {
    let mut frame = ParticleFrame::new(findings.observer_body());
    for (target, sight) in findings::drawn_targets(findings.sights, findings.bodies) {
        frame.add_sight(target, sight);
    }
    frame.add_sounds(findings.sounds);
    for cone in findings.traits.modified_cones(findings.observer_body()) {
        frame.add_cone(&cone);
    }
    frame.finish()
}
