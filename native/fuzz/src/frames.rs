//! Any records in any order, with any bytes in the table of bodies.

use aperi_engine::{Body, NO_SLOT, flags};
use aperi_wire::input;

use crate::bridge::{Bridge, identity};

const CONFIGS: [&str; 2] = [
    "performance.threads = 1\nawareness.enabled = true",
    include_str!("../../../config/stealth.toml"),
];
const KINDS: [&str; 3] = ["player", "pillager", "cow"];
/// The kinds of step that follow those of the records.
const PATCH_BODIES: usize = input::LAYOUTS.len();
const RAW_FRAME: usize = PATCH_BODIES + 1;

/// Random bytes would seldom get past a header, so they are read as steps on a level that is in
/// use: a byte for the kind of step, a byte for its length, and that many bytes.
pub fn frames(mut bytes: &[u8]) -> bool {
    let choice = bytes.split_off_first().map_or(0, |&byte| usize::from(byte));
    let mut bridge = populated(CONFIGS[choice % CONFIGS.len()]);
    let mut accepted = true;
    while let Some(&[kind, length]) = bytes.split_off(..2) {
        let data;
        (data, bytes) = bytes.split_at(bytes.len().min(length.into()));
        accepted &= step(&mut bridge, kind, data);
    }
    // Whatever went before, the session still scans, or says why not.
    bridge.session.abandon();
    let scan = bridge.tell(input::Tick { now: 1000 }, &[]);
    let scanned = scan.and_then(|()| bridge.finish());
    assert_ne!(scanned, Ok(None), "a tick ended without a result");
    accepted && scanned.is_ok()
}

fn step(bridge: &mut Bridge, kind: u8, data: &[u8]) -> bool {
    let (tag, is_served) = (usize::from(kind & 127) % (RAW_FRAME + 1), kind < 128);
    let sent = match (input::LAYOUTS.get(tag), data) {
        (Some(layout), _) => {
            let mut fields = data.to_vec();
            fields.resize(data.len().max(layout.size), 0);
            let header = [tag as u32, fields.len() as u32];
            bridge.send(&[bytemuck::bytes_of(&header), &fields].concat())
        }
        (None, [place, patch @ ..]) if tag == PATCH_BODIES => {
            let table: &mut [u8] = bytemuck::cast_slice_mut(&mut bridge.bodies);
            let from_place = table.iter_mut().skip(4 * usize::from(*place));
            from_place.zip(patch).for_each(|(old, new)| *old = *new);
            return true;
        }
        (None, _) => bridge.send(data),
    };
    sent.is_ok() && (!is_served || bridge.finish().is_ok())
}

fn populated(config: &str) -> Bridge {
    let bodies = (0..8).map(body).collect();
    let mut bridge = Bridge::open(config, bodies);
    for (id, name) in (0..).zip(KINDS) {
        let kind = format!(r#"{{"identity":{}}}"#, identity(name));
        bridge.tell(input::Kind { id }, kind.as_bytes()).unwrap();
    }
    for (id, origin) in (0..).zip(["gameEvent", "played", "noise"]) {
        let sound = format!(r#"{{"identity":{},"origin":"{origin}"}}"#, identity("step"));
        bridge
            .tell(input::SoundType { id }, sound.as_bytes())
            .unwrap();
    }
    let boots = br#"{"item":"minecraft:iron_boots","material":"iron"}"#;
    bridge.tell(input::Armor { id: 0 }, boots).unwrap();
    (0..6).for_each(|slot| bridge.tell(input::Place { slot }, &[]).unwrap());
    bridge
}

/// Mobs face the players, who stand further along +Z.
fn body(slot: u32) -> Body {
    let kind = slot % KINDS.len() as u32;
    let (flags, z) = if kind == 0 {
        (flags::PLAYER, 6.5)
    } else {
        (flags::MOB, -1.5)
    };
    let x = f64::from(slot) - 3.5;
    Body {
        feet: [x, 0.0, z],
        follow_range: 32.0,
        hearing: 1.0,
        eye_height: 1.5,
        flags,
        kind,
        vehicle: NO_SLOT,
        box_min: [x - 0.3, 0.0, z - 0.3],
        box_max: [x + 0.3, 1.8, z + 0.3],
        uuid: [1, slot.into()],
        ..Body::default()
    }
}
