//! Writes needs, percepts and memories as records.

use crate::frame::write;
use crate::{codes, output};
use aperi_engine::config::Config;
use aperi_engine::tells_materials_apart;
use aperi_engine::{Change, Heard, Memory, Need, Percept, RememberedSound, Sense, Slot};

pub(crate) fn need(frame: &mut Vec<u8>, need: &Need, config: &Config) {
    match *need {
        Need::Section(at) => write(frame, output::NeedSection { at: at.into() }, &[]),
        Need::BlockState(id) => {
            let with_identity = tells_materials_apart(config).into();
            write(frame, output::NeedBlockState { id, with_identity }, &[])
        }
        Need::Shape { cell, observer } => write(
            frame,
            output::NeedShape {
                cell: cell.into(),
                observer,
            },
            &[],
        ),
        Need::Exposure(slot) => write(frame, output::NeedExposure { slot }, &[]),
        Need::Visibility { observer, target } => {
            write(frame, output::NeedVisibility { observer, target }, &[])
        }
        Need::SightHooks { observer, target } => {
            write(frame, output::NeedSightHooks { observer, target }, &[])
        }
        Need::GameRay {
            observer,
            segment,
            limit,
        } => {
            write(
                frame,
                output::NeedGameRay {
                    observer,
                    from: segment.from.into(),
                    to: segment.to.into(),
                    limit,
                },
                &[],
            );
        }
    }
}

#[inline]
pub(crate) fn percept(frame: &mut Vec<u8>, percept: &Percept) {
    match *percept {
        Percept::Spotted { observer, target } => {
            write(frame, output::Spotted { observer, target }, &[])
        }
        Percept::Heard {
            observer,
            ticket,
            cause_ticket,
            heard:
                Heard {
                    range,
                    distance,
                    path_length,
                    direction,
                    ..
                },
        } => {
            write(
                frame,
                output::Heard {
                    observer,
                    ticket,
                    cause_ticket,
                    range,
                    distance,
                    path_length,
                    direction: direction.into(),
                },
                &[],
            );
        }
        Percept::Changed {
            observer,
            change,
            ref memory,
        } => known(frame, observer, Some(change), memory),
    }
}

pub(crate) fn latest_sound(frame: &mut Vec<u8>, sound: &RememberedSound) {
    let record = output::LatestSound {
        definition: sound.definition,
        position: sound.position.into(),
        cause: sound.cause.unwrap_or_default(),
        range: sound.range,
        loudness: sound.loudness,
        age: sound.age,
    };
    write(frame, record, &[]);
}

pub(crate) fn known(frame: &mut Vec<u8>, observer: Slot, change: Option<Change>, memory: &Memory) {
    let (change, detail) = match change {
        None => (codes::CHANGE_NONE, 0),
        Some(Change::SightGained) => (codes::CHANGE_SIGHT_GAINED, 0),
        Some(Change::SightLost) => (codes::CHANGE_SIGHT_LOST, 0),
        Some(Change::Alert { previous }) => (codes::CHANGE_ALERT, previous as u32),
        Some(Change::Attacked { blind_side }) => (codes::CHANGE_ATTACKED, blind_side.into()),
        Some(Change::Forgot) => (codes::CHANGE_FORGOT, 0),
    };
    let (sense, sense_id) = match Sense::ALL.iter().position(|&own| own == memory.sense) {
        Some(code) => (code as u32, ""),
        None => (codes::NONE, memory.sense.id()),
    };
    let record = output::Known {
        observer,
        change,
        detail,
        target: memory.target,
        slot_hint: memory.slot_hint,
        awareness: memory.awareness,
        level: memory.level as u32,
        in_sight: memory.in_sight.into(),
        position: memory.position.into(),
        sense,
        age: memory.age,
        attacker_ticks_left: memory.attacker_ticks_left,
    };
    write(frame, record, sense_id.as_bytes());
}
