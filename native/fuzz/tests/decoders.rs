//! Seeded inputs for the other decoders, made so that both outcomes are common.

use aperi_engine::encode_section;
use aperi_fuzz::{block_states, chunks, frames, ranges, sections};
use aperi_wire::input;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

/// Runs a check on seeded inputs, of which some must be accepted and some refused.
fn holds(check: fn(&[u8]) -> bool, inputs: impl Strategy<Value = impl AsRef<[u8]>>) {
    let mut runner = TestRunner::deterministic();
    let mut outcomes = [0; 2];
    for _ in 0..500 {
        let input = inputs.new_tree(&mut runner).unwrap().current();
        outcomes[usize::from(check(input.as_ref()))] += 1;
    }
    assert!(outcomes.iter().all(|&count| count >= 10), "{outcomes:?}");
}

#[test]
fn any_frames() {
    let wild = [0.0, 0.5, -3.0, 2048.0, 4e9, 1e300, f64::NAN, f64::INFINITY];
    let field = prop_oneof![
        4 => (0..8_u32).prop_map(|small| small.to_le_bytes().to_vec()),
        1 => select(vec![i32::MIN, i32::MAX, -1]).prop_map(|edge| edge.to_le_bytes().to_vec()),
        1 => select(wild.to_vec()).prop_map(|number| number.to_le_bytes().to_vec()),
        1 => vec(any::<u8>(), 1..5),
    ];
    let step = (any::<u8>(), vec(field, 0..12)).prop_map(|(kind, fields)| {
        let data = fields.concat();
        [vec![kind, data.len() as u8], data].concat()
    });
    let inputs = (any::<u8>(), vec(step, 0..12));
    holds(
        frames,
        inputs.prop_map(|(config, steps)| [vec![config], steps.concat()].concat()),
    );
}

#[test]
fn raw_bytes_reach_the_frame_decoder() {
    let raw_step = input::LAYOUTS.len() as u8 + 1;
    assert!(frames(&[0, raw_step, 0]));
    assert!(!frames(&[0, raw_step, 3, 1, 2, 3]), "half a header");
}

#[test]
fn damaged_sections_of_every_width() {
    let damage = vec((prop_oneof![0..8_usize, 0..3000_usize], any::<u8>()), 0..3);
    let inputs = (
        0..11_u32,
        0..12_u32,
        any::<u8>(),
        damage,
        prop::option::weighted(0.2, any::<Index>()),
    );
    holds(
        sections,
        inputs.prop_map(|(variety, shift, mode, damage, cut)| {
            let states = std::array::from_fn(|cell| (cell as u32 * 37 % (1 << variety)) << shift);
            let mut bytes = [vec![mode], encode_section(&states)].concat();
            let length = bytes.len();
            damage
                .into_iter()
                .for_each(|(at, byte)| bytes[at % length] = byte);
            bytes.truncate(cut.map_or(length, |cut| cut.index(length)));
            bytes
        }),
    );
}

#[test]
fn a_section_of_an_unregistered_state_is_not_taken_for_air() {
    assert!(sections(&[1, 0, 0xff, 0xff, 0xff, 0xff, 0x0f, 0]));
}

#[test]
fn any_block_states() {
    let property = "(half|FACING|open|(?s:.){0,2}) ?= ?(upper|North|true|(?s:.){0,2}),?";
    let typed =
        format!("(minecraft:|§c|:)?(oak_door|Stone|(?s:.){{0,5}})(\\[({property}){{0,3}}\\]?)?");
    holds(block_states, typed.as_str());
}

#[test]
fn any_ranges() {
    let typed = "(#|minecraft:|\\*)?(step|STEP|(?s:.){0,4}) ?[=＝]? ?(-?[0-9]{1,6}([.,e][0-9]{1,3})?|NaN|inf|(?s:.){0,2})";
    holds(ranges, typed);
}

/// NBT in a fixed order, which a map would not give.
fn small_chunk() -> Vec<u8> {
    let text = |text: &str| [&[0, text.len() as u8], text.as_bytes()].concat();
    let field = |tag: u8, name, value: &[u8]| [&[tag][..], &text(name), value].concat();
    let compound = |fields: &[Vec<u8>]| [fields.concat(), vec![0]].concat();
    let list = |items: &[Vec<u8>]| [vec![10, 0, 0, 0, items.len() as u8], items.concat()].concat();
    let array = |length: u32| [&length.to_be_bytes()[..], &[0; 2048]].concat();
    let block = |name| {
        let open = compound(&[field(8, "open", &text("true"))]);
        compound(&[
            field(8, "Name", &text(name)),
            field(10, "Properties", &open),
        ])
    };
    let palette = list(&[block("a:b"), block("minecraft:oak_door")]);
    let states = compound(&[
        field(9, "palette", &palette),
        field(12, "data", &array(256)),
    ]);
    let section = compound(&[
        field(1, "Y", &[0]),
        field(10, "block_states", &states),
        field(7, "SkyLight", &array(2048)),
    ]);
    let chunk = compound(&[
        field(3, "DataVersion", &3465_i32.to_be_bytes()),
        field(8, "Status", &text("full")),
        field(9, "sections", &list(&[section])),
    ]);
    field(10, "", &chunk)
}

#[test]
fn damaged_chunks() {
    let whole = small_chunk();
    // Damage within the long arrays would teach little.
    let outline: Vec<_> = (0..whole.len()).filter(|&at| whole[at] > 1).collect();
    let byte = prop_oneof![0..13_u8, any::<u8>()];
    holds(
        chunks,
        vec((select(outline), 0..3_usize, byte), 1..3).prop_map(move |damage| {
            let mut bytes = whole.clone();
            for (at, before, byte) in damage {
                bytes[at.saturating_sub(before)] = byte;
            }
            bytes
        }),
    );
}
