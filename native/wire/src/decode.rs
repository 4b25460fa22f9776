//! Applies the bridge's records to a level.

use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::frame::read;
use crate::{codes, input};
use aperi_engine::config::{Config, Identity, KnownNames, Profile};
use aperi_engine::record::Tagged;
use aperi_engine::{
    Aabb, AlertLevel, BlockFacts, Body, Cause, ConditionSet, Error, Exposure, GameHit, KindFacts,
    Level, Memory, NO_SLOT, ReportedStimulus, Segment, Sense, Shape, Slot, Sound, Stance,
};

const BOX_SIZE: usize = size_of::<[f64; 6]>();

pub(crate) fn json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Error> {
    serde_json::from_slice(bytes).map_err(|cause| Error::Frame(cause.to_string()))
}

pub(crate) fn config(text: &[u8]) -> Result<Arc<Config>, Error> {
    let parsed = Config::parse(text, &KnownNames::default());
    Ok(Arc::new(
        parsed
            .map_err(|problem| Error::Settings(problem.render("config")))?
            .config,
    ))
}

pub(crate) fn kind(bytes: &[u8]) -> Result<KindFacts, Error> {
    #[derive(Deserialize)]
    struct Described {
        identity: Identity,
        profile: Option<String>,
        #[serde(default)]
        conditions: Vec<i8>,
    }
    let Described {
        identity,
        profile,
        conditions,
    } = json(bytes)?;
    let profile = profile.as_deref().map(Profile::parse).transpose();
    Ok(KindFacts {
        identity,
        profile: profile.map_err(|problem| Error::Settings(problem.message))?,
        conditions: ConditionSet::from_bytes(bytemuck::cast_slice(&conditions)),
    })
}

fn boxes(bytes: &[u8]) -> Result<Vec<Aabb>, Error> {
    match bytes.as_chunks::<BOX_SIZE>() {
        (boxes, []) => Ok(boxes
            .iter()
            .map(|bytes| Aabb::from_array(bytemuck::pod_read_unaligned(bytes)))
            .collect()),
        _ => Err(Error::Frame("a box is cut off".to_owned())),
    }
}

fn game_hits(bytes: &[u8]) -> Result<Vec<GameHit>, Error> {
    let (hits, []) = bytes.as_chunks::<{ size_of::<[i32; 5]>() }>() else {
        return Err(Error::Frame("a hit is cut off".to_owned()));
    };
    hits.iter()
        .map(|bytes| {
            let [x, y, z, state, distance]: [i32; 5] = bytemuck::pod_read_unaligned(bytes);
            let distance = f64::from(f32::from_bits(distance.cast_unsigned()));
            let hit = GameHit {
                cell: [x, y, z].into(),
                state: state.cast_unsigned(),
                distance,
            };
            distance
                .is_finite()
                .then_some(hit)
                .ok_or_else(|| Error::Frame("a hit has no distance".to_owned()))
        })
        .collect()
}

fn slots(bytes: &[u8]) -> Result<impl Iterator<Item = Slot> + Clone, Error> {
    match bytes.as_chunks() {
        (slots, []) => Ok(slots.iter().copied().map(Slot::from_le_bytes)),
        _ => Err(Error::Frame("a slot is cut off".to_owned())),
    }
}

fn choice<T: Clone>(what: &'static str, choices: &[T], code: u32) -> Result<T, Error> {
    choices
        .get(code as usize)
        .cloned()
        .ok_or(Error::Undefined { what, id: code })
}

fn given(value: u32) -> Option<u32> {
    (value != codes::NONE).then_some(value)
}

fn block_facts(record: input::BlockState, tail: &[u8]) -> Result<BlockFacts, Error> {
    let split = tail.split_at_checked((record.box_count as usize).saturating_mul(BOX_SIZE));
    let (box_bytes, identity) =
        split.ok_or_else(|| Error::Frame("boxes are missing".to_owned()))?;
    let shape = match record.shape {
        codes::SHAPE_FIXED => Shape::Fixed(boxes(box_bytes)?),
        codes::SHAPE_POSITIONAL => Shape::Positional,
        codes::SHAPE_CONTEXTUAL => Shape::Contextual,
        id => {
            return Err(Error::Undefined {
                what: "kind of shape",
                id,
            });
        }
    };
    Ok(BlockFacts {
        identity: match identity {
            [] => Identity::default(),
            text => json(text)?,
        },
        shape,
    })
}

fn sound(record: input::Sound) -> Sound {
    let input::Sound {
        ticket,
        definition,
        position,
        radius,
        loudness_attribute,
        flags,
        armor,
        cause_slot,
        cause_uuid,
        cause_kind,
        controller,
        addressee,
    } = record;
    let has_cause = cause_slot != NO_SLOT || cause_uuid != [0; 2];
    let cause = has_cause.then(|| Cause {
        slot: cause_slot,
        uuid: cause_uuid,
        kind: given(cause_kind),
    });
    Sound {
        ticket,
        definition,
        position: position.into(),
        radius,
        loudness_attribute,
        flags,
        armor: armor.map(given),
        cause,
        controller: given(controller),
        addressee: given(addressee),
    }
}

fn exposure(record: input::Exposure, conditions: &[u8]) -> Result<Exposure, Error> {
    let light = |level: u32| level.min(15) as u8;
    Ok(Exposure {
        feet_light: light(record.feet_light),
        eye_light: light(record.eye_light),
        held_light: light(record.held_light),
        glowing: record.glowing != 0,
        conditions: ConditionSet::from_bytes(conditions),
        visibility_attribute: f64::max(record.visibility_attribute, 0.0),
        stance: choice(
            "stance",
            &[Stance::Upright, Stance::Crouching, Stance::Prone],
            record.stance,
        )?,
    })
}

fn sense(id: &[u8]) -> Result<Sense, Error> {
    Sense::named(str::from_utf8(id).map_err(|cause| Error::Frame(cause.to_string()))?)
}

fn stimulus(record: input::Stimulus, sense_id: &[u8]) -> Result<ReportedStimulus, Error> {
    Ok(ReportedStimulus {
        sense: sense(sense_id)?,
        gain: record.gain,
        position: Some(record.position.into()),
    })
}

fn memory(record: input::Restore, sense_id: &[u8]) -> Result<Memory, Error> {
    Ok(Memory {
        target: record.target,
        slot_hint: NO_SLOT,
        awareness: record.awareness,
        level: choice("alert level", &AlertLevel::ALL, record.level)?,
        in_sight: record.in_sight != 0,
        position: record.position.into(),
        sense: sense(sense_id)?,
        age: record.age,
        attacker_ticks_left: record.attacker_ticks_left,
    })
}

/// Matches a tag against record types, binding each one's fields and tail.
macro_rules! match_record {
    ($tag:expr, $bytes:expr, { $($name:ident $record:pat => $action:expr,)* } else $other:expr) => {
        match $tag {
            $(<input::$name as Tagged>::TAG => {
                let $record = read::<input::$name>($bytes)?;
                $action
            })*
            _ => $other,
        }
    };
}
pub(crate) use match_record;

/// Returns false for a record that is not news for the level.
pub(crate) fn apply(
    level: &mut Level,
    bodies: &[Body],
    tag: u32,
    bytes: &[u8],
) -> Result<bool, Error> {
    match_record!(tag, bytes, {
        Configure (_, text) => level.configure(config(text)?),
        Kind (record, tail) => level.define_kind(record.id, kind(tail)?)?,
        SoundType (record, tail) => level.define_sound(record.id, json(tail)?)?,
        Armor (record, tail) => level.define_armor(record.id, json(tail)?)?,
        BlockState (record, tail) => level.define_block_state(record.id, block_facts(record, tail)?)?,
        SkipTo (record, _) => level.skip_to(record.now)?,
        Place (record, _) => level.place(bodies, record.slot)?,
        Moved (_, tail) => level.update_moved(bodies, slots(tail)?),
        Remove (record, _) => level.remove(record.slot),
        Died (record, _) => level.died(record.uuid),
        Hurt (record, _) => level.hurt(bodies, record.victim, record.attacker)?,
        Sound (record, tail) => level.emit(sound(record), &ConditionSet::from_bytes(tail))?,
        Restore (record, tail) => level.restore(bodies, record.observer, memory(record, tail)?)?,
        Stimulus (record, tail) => level.stimulate(bodies, record.observer, record.target, stimulus(record, tail)?)?,
        Share (record, _) => level.share(bodies, record.teller, record.hearer, record.target)?,
        Forget (record, _) => level.forget(bodies, record.observer, Some(record.target))?,
        ForgetAll (record, _) => level.forget(bodies, record.observer, None)?,
        Section (record, blocks) => level.put_section(record.at.into(), blocks)?,
        DropSection (record, _) => level.drop_section(record.at.into()),
        Block (record, _) => level.set_block(record.cell.into(), record.state),
        Unloaded (record, _) => level.put_unloaded(record.at.into()),
        Shape (record, tail) => level.put_shape(record.cell.into(), record.observer, boxes(tail)?),
        Exposure (record, tail) => level.put_exposure(record.slot, exposure(record, tail)?),
        Visibility (record, _) => level.put_visibility(record.observer, record.target, record.percent),
        GameRay (record, tail) => {
            let segment = Segment::new(record.from.into(), record.to.into());
            level.put_game_ray(record.observer, segment, record.limit, game_hits(tail)?)
        },
        SightHooks (record, _) => level.put_sight_hooks(record.observer, record.target, record.hidden != 0),
    } else return Ok(false));
    Ok(true)
}
