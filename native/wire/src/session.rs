//! A level that is driven by frames.

use serde_json::{Value, json};

use crate::decode::{self, match_record};
use crate::frame::{self, read, write};
use crate::reports::CurrentReport;
use crate::{encode, input, output};
use aperi_engine::record::Tagged;
use aperi_engine::{Body, Error, Level, Line, Poll, Segment, fault};

/// A reply buffer that one busy tick has grown is not kept.
const KEPT_REPLY_CAPACITY: usize = 1 << 20;
/// Few enough to stay in the nearest cache.
const LINES_AT_ONCE: usize = 64;

#[derive(Default)]
pub struct Session {
    level: Option<Level>,
    /// The record of the operation that is waiting.
    waiting: Vec<u8>,
    report: CurrentReport,
    reply: Vec<u8>,
}

impl Session {
    /// Applies a frame. After an error, the records before the bad one have been applied.
    pub fn call(&mut self, mut frame: &[u8], body_table: &[u8]) -> Result<(), Error> {
        let bodies: &[Body] = bytemuck::try_cast_slice(body_table)
            .map_err(|_| Error::Frame("the table of bodies is misaligned or cut off".to_owned()))?;
        self.reply.clear();
        self.reply.shrink_to(KEPT_REPLY_CAPACITY);
        while !frame.is_empty() {
            let whole = frame;
            let (tag, bytes) = frame::next(&mut frame)?;
            if tag == input::Open::TAG {
                let (open, text) = read::<input::Open>(bytes)?;
                self.level = Some(Level::new(
                    decode::config(text)?,
                    open.lowest_section..=open.highest_section,
                    open.now,
                ));
                self.waiting.clear();
                continue;
            }
            let level = self
                .level
                .as_mut()
                .ok_or_else(|| Error::Frame("the level is not open".to_owned()))?;
            if tag == input::ReportRequest::TAG {
                self.report.request(bytes)?;
                continue;
            }
            if decode::apply(level, bodies, tag, bytes)? {
                continue;
            }
            if !frame.is_empty() {
                return Err(Error::Frame(format!(
                    "record {tag} is unknown, or is an operation before the frame's end"
                )));
            }
            if tag != input::Resume::TAG {
                if !self.waiting.is_empty() {
                    return Err(Error::Frame("another operation is waiting".to_owned()));
                }
                self.waiting.extend_from_slice(whole);
            }
            let waits = run(
                level,
                bodies,
                &mut self.report,
                &self.waiting,
                &mut self.reply,
            );
            if waits != Ok(true) {
                self.waiting.clear();
            }
            return waits.map(drop).inspect_err(|_| level.abandon());
        }
        Ok(())
    }

    /// Gives up the operation that is waiting, if any.
    pub fn abandon(&mut self) {
        self.waiting.clear();
        self.level.iter_mut().for_each(Level::abandon);
    }

    /// The reply to the last frame.
    pub fn reply(&self) -> &[u8] {
        &self.reply
    }

    #[inline]
    pub fn line(&self, segment: &Segment) -> Line {
        self.level
            .as_ref()
            .map_or(Line::Unsure, |level| level.line(segment))
    }

    /// Replies with a byte for each line, which is given as six doubles. Benchmarks time the walk so.
    pub fn lines(&mut self, ends: &[u8]) {
        self.reply.clear();
        let (mut segments, mut lines) = (Vec::new(), Vec::new());
        let all = ends.as_chunks::<{ size_of::<[f64; 6]>() }>().0;
        for some in all.chunks(LINES_AT_ONCE) {
            segments.clear();
            segments.extend(some.iter().map(|ends| {
                let [from, to]: [[f64; 3]; 2] = bytemuck::pod_read_unaligned(ends);
                Segment::new(from.into(), to.into())
            }));
            match &self.level {
                Some(level) => level.lines(&segments, &mut lines),
                None => lines.resize(segments.len(), Line::Unsure),
            }
            self.reply.extend(lines.iter().map(|&line| line as u8));
        }
    }
}

/// What a finished operation has to say, beside its records.
#[derive(Default)]
struct Outcome {
    result: u32,
    report: Option<Value>,
}

impl Outcome {
    fn of(result: impl Into<u32>) -> Self {
        Self {
            result: result.into(),
            report: None,
        }
    }

    fn reporting(report: Value) -> Self {
        Self {
            result: 0,
            report: Some(report),
        }
    }
}

fn done<T>(progress: Poll<T>) -> Option<T> {
    match progress {
        Poll::Done(result) => Some(result),
        Poll::Waiting => None,
    }
}

fn tick(
    level: &mut Level,
    bodies: &[Body],
    now: u32,
    reply: &mut Vec<u8>,
) -> Result<Option<Outcome>, Error> {
    fault::stall_if_armed(fault::SLOW_TICK);
    Ok(done(level.tick(bodies, now)?).map(|scanned| {
        level
            .percepts()
            .iter()
            .for_each(|percept| encode::percept(reply, percept));
        Outcome::of(scanned)
    }))
}

/// Returns whether the operation waits.
fn run(
    level: &mut Level,
    bodies: &[Body],
    report: &mut CurrentReport,
    mut operation: &[u8],
    reply: &mut Vec<u8>,
) -> Result<bool, Error> {
    let (tag, bytes) = frame::next(&mut operation)?;
    let outcome = match_record!(tag, bytes, {
        Tick (record, _) => tick(level, bodies, record.now, reply)?,
        TickAndRecall (record, _) => tick(level, bodies, record.now, reply)?.inspect(|_| {
            level.all_memories().for_each(|(observer, memory)| encode::known(reply, observer, None, &memory));
        }),
        CanSee (pair, _) => done(level.can_see(bodies, pair.observer, pair.target)?).map(Outcome::of),
        Clarity (pair, _) => {
            done(level.clarity(bodies, pair.observer, pair.target)?).map(|clarity| Outcome::of((clarity as f32).to_bits()))
        },
        VisibleTargets (input::VisibleTargets { observer }, _) => done(level.visible_targets(bodies, observer)?).map(|targets| {
            targets.into_iter().for_each(|target| write(reply, output::Spotted { observer, target }, &[]));
            Outcome::default()
        }),
        Line (ends, _) => {
            let segment = Segment::new(ends.from.into(), ends.to.into());
            done(level.mirrored_line(bodies, &segment)?).map(|line| Outcome::of(line as u32))
        },
        RecallWithSounds (input::RecallWithSounds { observer }, _) => {
            level.recall(observer).iter().for_each(|memory| encode::known(reply, observer, None, memory));
            level.recall_sounds(bodies, observer).iter().for_each(|sound| encode::latest_sound(reply, sound));
            Some(Outcome::default())
        },
        Observers (input::Observers { target }, _) => {
            level.observers(bodies, target).iter().for_each(|(observer, memory)| encode::known(reply, *observer, None, memory));
            Some(Outcome::default())
        },
        Recall (input::Recall { observer }, _) => {
            level.recall(observer).iter().for_each(|memory| encode::known(reply, observer, None, memory));
            Some(Outcome::default())
        },
        Report (_, facts) => report.resume(level, bodies, facts)?.map(Outcome::reporting),
        Stats _ => Some(Outcome::reporting(json!(level.stats()))),
        Flush _ => Some(Outcome::default()),
    } else return Err(Error::Frame(format!("record {tag} is unknown"))));

    let results = reply.len();
    level
        .take_released()
        .for_each(|at| write(reply, output::Released { at: at.into() }, &[]));
    reply.rotate_left(results);
    match &outcome {
        Some(Outcome { result, report }) => {
            let report = report.as_ref().map(Value::to_string).unwrap_or_default();
            let (result, next_due_tick) = (*result, level.next_due_tick());
            write(
                reply,
                output::Done {
                    result,
                    next_due_tick,
                },
                report.as_bytes(),
            );
        }
        None => level
            .needs()
            .iter()
            .for_each(|need| encode::need(reply, need, level.config())),
    }
    Ok(outcome.is_none())
}
