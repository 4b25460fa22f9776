//! Plays the bridge's part: frames go to a session, and its needs are answered.

use aperi_engine::record::Tagged;
use aperi_engine::{Body, Error};
use aperi_wire::frame::{next, read, write};
use aperi_wire::{Session, codes, input, output};

/// A ray of the greatest length enters fewer sections, and each round supplies at least one.
const MAX_ROUNDS: usize = 4096;
const BLOCKS: [&str; 5] = ["air", "stone", "bamboo", "scaffolding", "oak_leaves"];

pub struct Bridge {
    pub session: Session,
    pub bodies: Vec<Body>,
}

impl Bridge {
    pub fn open(config: &str, bodies: Vec<Body>) -> Self {
        let session = Session::default();
        let mut bridge = Self { session, bodies };
        let open = input::Open {
            lowest_section: -4,
            highest_section: 19,
            now: 0,
        };
        bridge.tell(open, config.as_bytes()).unwrap();
        bridge
    }

    pub fn send(&mut self, frame: &[u8]) -> Result<(), Error> {
        self.session.call(frame, bytemuck::cast_slice(&self.bodies))
    }

    pub fn tell(&mut self, record: impl Tagged, tail: &[u8]) -> Result<(), Error> {
        let mut frame = Vec::new();
        write(&mut frame, record, tail);
        self.send(&frame)
    }

    /// Serves the waiting operation, if there is one, and gives its result. It must come to an end.
    pub fn finish(&mut self) -> Result<Option<u32>, Error> {
        for _ in 0..MAX_ROUNDS {
            let (mut reply, mut answers, mut result) = (self.session.reply(), Vec::new(), None);
            while !reply.is_empty() {
                let (tag, bytes) = next(&mut reply).expect("a reply is whole records");
                answer(tag, bytes, &mut answers);
                result = as_record(tag, bytes).map(|output::Done { result, .. }| result);
            }
            if answers.is_empty() {
                return Ok(result);
            }
            write(&mut answers, input::Resume {}, &[]);
            self.send(&answers)?;
        }
        panic!("an operation never ends");
    }
}

pub fn identity(path: &str) -> String {
    format!(r#"{{"id":"minecraft:{path}","tags":[],"category":""}}"#)
}

/// Only states that are multiples of five let a ray pass. An unregistered one is left to the game.
pub fn is_air(state: u32) -> bool {
    state != u32::MAX && (state as usize).is_multiple_of(BLOCKS.len())
}

fn as_record<R: Tagged>(tag: u32, bytes: &[u8]) -> Option<R> {
    (tag == R::TAG).then(|| read(bytes).expect("a record has its fields").0)
}

fn answer(tag: u32, bytes: &[u8], frame: &mut Vec<u8>) {
    let cube: &[u8] = bytemuck::bytes_of(&[0.0_f64, 0.0, 0.0, 1.0, 1.0, 1.0]);
    if let Some(output::NeedSection { at }) = as_record(tag, bytes) {
        if at.iter().all(|part| (-2..2).contains(part)) {
            write(frame, input::Section { at }, &[]);
        } else {
            write(frame, input::Unloaded { at }, &[]);
        }
    } else if let Some(output::NeedBlockState { id, .. }) = as_record(tag, bytes) {
        let name = BLOCKS[id as usize % BLOCKS.len()];
        let (shape, boxes) = match name {
            "air" => (codes::SHAPE_FIXED, &[][..]),
            "bamboo" => (codes::SHAPE_POSITIONAL, &[][..]),
            "scaffolding" => (codes::SHAPE_CONTEXTUAL, &[][..]),
            _ => (codes::SHAPE_FIXED, cube),
        };
        let box_count = u32::from(!boxes.is_empty());
        let tail = [boxes, identity(name).as_bytes()].concat();
        write(
            frame,
            input::BlockState {
                id,
                shape,
                box_count,
            },
            &tail,
        );
    } else if let Some(output::NeedShape { cell, observer }) = as_record(tag, bytes) {
        write(frame, input::Shape { cell, observer }, cube);
    } else if let Some(output::NeedExposure { slot }) = as_record(tag, bytes) {
        let lit = input::Exposure {
            slot,
            eye_light: 15,
            ..Default::default()
        };
        write(frame, lit, &[]);
    } else if let Some(output::NeedVisibility { observer, target }) = as_record(tag, bytes) {
        write(
            frame,
            input::Visibility {
                observer,
                target,
                percent: 1.0,
            },
            &[],
        );
    } else if let Some(output::NeedSightHooks { observer, target }) = as_record(tag, bytes) {
        let hidden = target % 2;
        write(
            frame,
            input::SightHooks {
                observer,
                target,
                hidden,
            },
            &[],
        );
    } else if let Some(output::NeedGameRay {
        observer,
        from,
        to,
        limit,
    }) = as_record(tag, bytes)
    {
        write(
            frame,
            input::GameRay {
                observer,
                from,
                to,
                limit,
            },
            &[],
        );
    }
}
