//! Real saves, and small ones written here with one thing wrong.

use std::fs;
use std::io::Write;
use std::path::Path;

use aperi_cli::game::blocks::Blocks;
use aperi_cli::game::daylight::NOON;
use aperi_cli::save::Save;
use aperi_cli::world::World;
use fastnbt::{ByteArray, LongArray, Value, nbt};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use glam::{IVec2, IVec3};
use tempfile::TempDir;

use crate::support::{Outcome, aperi, shared};

const SCENARIO: &str = r#"
ticks = 10
world = "."
entity = [
    { name = "guard", type = "zombie", pos = [0.5, 10, 0.5] },
    { name = "thief", type = "player", pos = [0.5, 20, 15.5] },
]
"#;

fn chunk(version: i32, status: &str, states: Value) -> Value {
    nbt!({ "DataVersion": version, "Status": status, "sections": [{ "Y": 0_i8, "block_states": states }] })
}

fn all_of(block: &str) -> Value {
    nbt!({ "palette": [{ "Name": block }] })
}

fn with(chunk: Value, more: Value) -> Value {
    let (Value::Compound(chunk), Value::Compound(more)) = (chunk, more) else {
        panic!("both are compounds")
    };
    Value::Compound(chunk.into_iter().chain(more).collect())
}

/// Air, with these blocks at these places.
fn air_with(blocks: &[([i32; 3], Value)]) -> Value {
    let mut words = vec![0; 256];
    for (index, (pos, _)) in (1_i64..).zip(blocks) {
        let cell = aperi_cli::save::cell_index(IVec3::from(*pos));
        words[cell / 16] |= index << (cell % 16 * 4);
    }
    let states = blocks.iter().map(|(_, state)| state.clone());
    let palette = Vec::from_iter([named("minecraft:air")].into_iter().chain(states));
    nbt!({ "palette": palette, "data": LongArray::new(words) })
}

fn named(block: &str) -> Value {
    nbt!({ "Name": block })
}

fn world_of(folder: &TempDir) -> World {
    World::new(
        Some(Save::open(folder.path()).unwrap()),
        Blocks::default(),
        NOON,
    )
}

/// A region that holds chunk 0, 0.
fn region(chunk: &Value) -> Vec<u8> {
    region_of_bytes(&fastnbt::to_bytes(chunk).unwrap())
}

fn region_of_bytes(nbt: &[u8]) -> Vec<u8> {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(nbt).unwrap();
    let packed = packer.finish().unwrap();
    let mut file = vec![0; 8192];
    file[..4].copy_from_slice(&[0, 0, 2, 1]);
    [
        &file[..],
        &(packed.len() as u32 + 1).to_be_bytes(),
        &[2],
        &packed,
    ]
    .concat()
}

fn save(region: &[u8]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("region")).unwrap();
    fs::write(folder.path().join("region/r.0.0.mca"), region).unwrap();
    fs::write(folder.path().join("s.toml"), SCENARIO).unwrap();
    folder
}

fn first_block(folder: &Path) -> Option<String> {
    let mut blocks = Blocks::default();
    let chunk = Save::open(folder)
        .unwrap()
        .chunk(IVec2::ZERO, &mut blocks)
        .unwrap()?;
    Some(blocks.name(chunk.state(IVec3::ZERO)))
}

#[test]
fn real_saves_have_their_full_chunks_and_no_unknown_block() {
    for (name, full_chunks, has_sky) in [
        ("village", 196, true),
        ("forest", 285, true),
        ("nether", 225, false),
        ("taiga", 161, true),
    ] {
        let Some(folder) = shared(&format!("worlds/{name}")) else {
            return;
        };
        let (save, mut blocks) = (Save::open(&folder).unwrap(), Blocks::default());
        let skies: Vec<_> = save
            .chunk_positions()
            .filter_map(|at| Some(save.chunk(at, &mut blocks).unwrap()?.has_sky))
            .collect();
        assert_eq!(skies, vec![has_sky; full_chunks], "{name}");
        assert_eq!(blocks.guessed().count(), 0, "{name}");
    }
}

#[test]
fn unfinished_chunks_and_empty_files_are_absent() {
    assert_eq!(
        first_block(
            save(&region(&chunk(
                3465,
                "minecraft:features",
                all_of("minecraft:stone")
            )))
            .path()
        ),
        None
    );
    assert_eq!(first_block(save(&[]).path()), None);
}

#[test]
fn blocks_of_other_versions_become_those_of_ours() {
    let old_leaves = nbt!({ "palette": [{ "Name": "minecraft:oak_leaves", "Properties": { "distance": "2", "persistent": "true" } }] });
    let read = |states| first_block(save(&region(&chunk(2865, "full", states))).path()).unwrap();
    assert_eq!(
        read(old_leaves),
        "minecraft:oak_leaves[distance=2,persistent=true,waterlogged=false]"
    );
    assert_eq!(read(all_of("minecraft:grass_path")), "minecraft:dirt_path");
}

#[test]
fn an_unknown_block_is_listed_and_solid_until_the_scenario_defines_it() {
    let folder = save(&region(&chunk(
        3465,
        "minecraft:full",
        all_of("somemod:mist"),
    )));
    let guessed = aperi(folder.path(), &["run", "s.toml"]);
    assert!(
        guessed
            .stderr
            .contains(r#"unknown block "somemod:mist" was treated as a full cube"#),
        "{guessed:?}"
    );
    assert_eq!((guessed.code, guessed.stdout.as_str()), (0, ""));

    fs::write(
        folder.path().join("s.toml"),
        format!("{SCENARIO}block = [{{ name = 'somemod:mist', boxes = [] }}]"),
    )
    .unwrap();
    let defined = aperi(folder.path(), &["run", "s.toml"]);
    assert!(
        defined.stdout.contains("spotted") && defined.stderr.is_empty(),
        "{defined:?}"
    );
}

#[test]
fn a_missing_layer_of_sky_light_is_dark_beside_blocks() {
    let lit = ByteArray::new(vec![-1; 2048]);
    let sections = nbt!({ "isLightOn": 1_i8, "sections": [
        { "Y": 0_i8, "block_states": all_of("minecraft:stone") },
        { "Y": 1_i8, "block_states": all_of("minecraft:air"), "SkyLight": lit },
    ] });
    let folder = save(&region(&with(chunk(3465, "full", nbt!({})), sections)));
    let light =
        [-40, -8, 8, 24, 200].map(|y| world_of(&folder).light(IVec3::new(8, y, 8)).unwrap());
    assert_eq!(light, [0, 0, 0, 15, 15]);
}

#[test]
fn light_is_worked_out_for_a_chunk_that_has_none() {
    let states = air_with(&[
        ([8, 9, 8], named("minecraft:stone")),
        ([2, 2, 2], named("minecraft:torch")),
    ]);
    let light = |biome: &str, pos: [i32; 3]| {
        let section = nbt!({ "sections": [{ "Y": 0_i8, "block_states": states.clone(), "biomes": { "palette": [biome] } }] });
        let folder = save(&region(&with(chunk(3465, "full", nbt!({})), section)));
        world_of(&folder).light(pos.into()).unwrap()
    };
    assert_eq!(light("minecraft:plains", [8, 10, 8]), 15);
    assert_eq!(light("minecraft:plains", [8, 8, 8]), 14);
    assert_eq!(light("minecraft:nether_wastes", [8, 10, 8]), 0);
    assert_eq!(light("minecraft:nether_wastes", [2, 3, 4]), 11);
}

#[test]
fn upgraded_chunks_are_read_if_they_were_full() {
    let upgraded = |target: &str| {
        let mark = nbt!({ "below_zero_retrogen": { "target_status": target } });
        save(&region(&with(
            chunk(3465, "minecraft:empty", all_of("minecraft:stone")),
            mark,
        )))
    };
    for target in ["heightmaps", "minecraft:spawn"] {
        let folder = upgraded(target);
        let mut world = world_of(&folder);
        let ids = [8, -8].map(|y| {
            world
                .state(IVec3::new(0, y, 0))
                .map(|state| world.blocks.id(state))
                .unwrap()
        });
        assert_eq!(ids, ["minecraft:stone", "minecraft:deepslate"]);
    }
    assert_eq!(first_block(upgraded("minecraft:carvers").path()), None);
}

#[test]
fn a_block_that_a_piston_moves_has_arrived() {
    let moving = nbt!({ "block_entities": [
        { "id": "somemod:tank", "x": "odd", "blockState": 7 },
        { "id": "minecraft:piston", "x": 0, "y": 0, "z": 0, "blockState": named("minecraft:stone") },
    ] });
    let folder = save(&region(&with(
        chunk(3465, "full", all_of("minecraft:moving_piston")),
        moving,
    )));
    assert_eq!(first_block(folder.path()).unwrap(), "minecraft:stone");
}

/// The guard's line to the thief runs through 8, 1, 2 to 8, 1, 13.
const LEVEL_PAIR: &str = r#"
ticks = 10
world = "."
entity = [
    { name = "guard", type = "zombie", pos = [8.5, 0, 1.5] },
    { name = "thief", type = "player", pos = [8.5, 0, 14.5] },
]
"#;

fn run_among(blocks: &[([i32; 3], Value)], more: &str, blocks_file: &str) -> Outcome {
    let folder = save(&region(&chunk(3465, "full", air_with(blocks))));
    fs::write(folder.path().join("s.toml"), [LEVEL_PAIR, more].concat()).unwrap();
    fs::write(folder.path().join("pack.toml"), blocks_file).unwrap();
    aperi(folder.path(), &["run", "s.toml"])
}

#[test]
fn only_unknown_blocks_that_changed_the_result_are_warned_of() {
    let aside = (0..10).map(|z| ([2, 1, z], named(&format!("somemod:ore_{z}"))));
    let mut blocks = Vec::from_iter(aside);
    let clear = run_among(&blocks, "", "");
    assert!(
        clear.stdout.contains("spotted") && clear.stderr.is_empty(),
        "{clear:?}"
    );

    blocks.extend([
        ([8, 1, 5], named("somemod:lavender")),
        ([8, 1, 9], named("somemod:pebbles")),
    ]);
    let stderr = run_among(&blocks, "", "").stderr;
    let named = Vec::from_iter(stderr.lines().map(|line| line.split('"').nth(1).unwrap()));
    assert_eq!(named, ["somemod:lavender", "somemod:pebbles"], "{stderr}");
}

const PACK: &str = r#"block = [
    { name = "somemod:gate", boxes = [[0, 0, 0, 1, 1, 1]], defaults = { lit = "false", open = "false" } },
    { name = "somemod:gate[open=true]", boxes = [] },
    { name = "somemod:red_gate", like = "somemod:gate" },
    { name = "somemod:frame", boxes = [[0, 0, 0, 1, 1, 1]], varies = true },
    { name = "minecraft:stone", tags = ["forge:glass"] },
]"#;
const WITH_PACK: &str = "blocksFile = 'pack.toml'\n";

#[test]
fn a_blocks_file_gives_each_state_its_shape() {
    let sees_through = |block: Value, more: &str| {
        let outcome = run_among(&[([8, 1, 5], block)], &[WITH_PACK, more].concat(), PACK);
        assert_eq!((outcome.code, outcome.stderr.as_str()), (0, ""));
        outcome.stdout.contains("spotted")
    };
    let gate =
        |id: &str, open: &str| nbt!({ "Name": id, "Properties": { "lit": "true", "open": open } });
    let fill =
        |block: &str| format!("fill = [{{ from = [8, 1, 7], to = [8, 1, 7], block = '{block}' }}]");
    for id in ["somemod:gate", "somemod:red_gate"] {
        assert!(sees_through(gate(id, "true"), ""));
        assert!(!sees_through(gate(id, "false"), ""));
        assert!(sees_through(
            gate(id, "true"),
            &fill(&format!("{id}[lit=true,open=true]"))
        ));
        assert!(!sees_through(
            gate(id, "true"),
            &fill(&format!("{id}[lit=true]"))
        ));
    }
    let own = "block = [{ name = 'somemod:gate', boxes = [[0, 0, 0, 1, 1, 1]] }]";
    assert!(!sees_through(gate("somemod:gate", "true"), own));
    let graded = "config.gradedSight = { enabled = true, seeThroughBlocks = ['#forge:glass'] }";
    assert!(sees_through(named("minecraft:stone"), graded));
    assert!(!sees_through(named("minecraft:dirt"), graded));
}

#[test]
fn doubts_about_a_blocks_file_name_their_cause() {
    let frame = [([8, 1, 5], named("somemod:frame"))];
    let misspelt =
        "fill = [{ from = [0, 0, 0], to = [0, 0, 0], block = 'somemod:gate[opn=true]' }]";
    for (more, pack, cause) in [
        (
            "",
            PACK,
            r#"the shape of "somemod:frame" depends on more than its state"#,
        ),
        (
            misspelt,
            PACK,
            r#"unknown property "opn"; the nearest is "open""#,
        ),
        (
            "",
            "block = [{ name = 'a:b', like = 'a:c' }]",
            "pack.toml:1: like must name",
        ),
        (
            "",
            "block = [{ name = 'a:b', tags = [] }]",
            "missing key `boxes`",
        ),
    ] {
        let outcome = run_among(&frame, &[WITH_PACK, more].concat(), pack);
        assert!(outcome.stderr.contains(cause), "{cause}: {outcome:?}");
    }
}

#[test]
fn a_world_that_is_not_quite_a_save_is_told_what_to_name() {
    let folder = tempfile::tempdir().unwrap();
    for file in [
        "game/saves/Home/level.dat",
        "game/saves/Home/region/r.0.0.mca",
        "game/saves/Test/region/r.0.0.mca",
        "world_nether/level.dat",
        "world_nether/DIM-1/region/r.0.0.mca",
        "empty/notes.txt",
        "Home.zip",
    ] {
        let file = folder.path().join(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, "").unwrap();
    }
    let own_folder = r#"is only a part of a save; name the save's own folder, "Home""#;
    for (world, advice) in [
        ("game/saves/Home/region/", own_folder),
        ("game/saves/Home/region/r.0.0.mca", own_folder),
        ("game/saves/Home/level.dat", own_folder),
        (
            "game/saves/",
            r#"is a folder of saves; add "/Home" or "/Test" to"#,
        ),
        ("game", r#"add "/saves/Home" or "/saves/Test" to"#),
        ("world_nether", r#"a dimension's folder; add "/DIM-1" to"#),
        (
            "world_nether/level.dat",
            "is a file; name the unpacked folder that holds region/",
        ),
        ("Home.zip", "is a file"),
        ("empty", "it has no region folder"),
    ] {
        fs::write(
            folder.path().join("s.toml"),
            format!("ticks = 1\nworld = '{world}'"),
        )
        .unwrap();
        let outcome = aperi(folder.path(), &["run", "s.toml"]);
        assert!(
            outcome.code == 2 && outcome.stderr.contains(advice),
            "{world}: {outcome:?}"
        );
    }
}

#[test]
fn damage_is_an_error_that_names_file_chunk_and_cause() {
    let full = |states| region(&chunk(3465, "minecraft:full", states));
    let good = full(all_of("minecraft:stone"));
    let with_byte = |offset: usize, byte| [&good[..offset], &[byte], &good[offset + 1..]].concat();
    let two_states = |words| nbt!({ "palette": [{ "Name": "minecraft:air" }, { "Name": "minecraft:stone" }], "data": LongArray::new(words) });
    let under_root =
        |tag: u8, value: &[u8]| region_of_bytes(&[&[10, 0, 0, tag, 0, 0], value].concat());
    let cases = [
        (
            under_root(10, &[10, 0, 0].repeat(1_000_000)),
            "limit of 512",
        ),
        (
            under_root(9, &[9, 0, 0, 0, 1].repeat(1_000_000)),
            "limit of 512",
        ),
        (under_root(12, &[0x7f, 0xff, 0xff, 0xff]), "cut short"),
        (region_of_bytes(&vec![0; (64 << 20) + 1]), "limit of 64 MiB"),
        (good[..100].to_vec(), "cut short"),
        (good[..good.len() - 20].to_vec(), "damaged"),
        (with_byte(2, 1), "header is damaged"),
        (with_byte(8196, 4), "compressed with LZ4"),
        (with_byte(8196, 9), "compression 9"),
        (
            region(&chunk(3578, "minecraft:full", all_of("minecraft:stone"))),
            "newer than 1.20.1 (data version 3578)",
        ),
        (
            region(&nbt!({ "DataVersion": 9000, "sections": 7 })),
            "newer than 1.20.1",
        ),
        (
            region(&with(
                chunk(3465, "full", all_of("minecraft:stone")),
                nbt!({ "xPos": 32, "zPos": 0 }),
            )),
            "the chunk in its place is 32, 0: the region file was renamed",
        ),
        (with_byte(8196, 0x82), "c.0.0.mcc"),
        (with_byte(8197, 0), "data is damaged"),
        (region(&nbt!({ "sections": 7 })), "NBT is damaged"),
        (
            region(&chunk(2730, "full", all_of("minecraft:stone"))),
            "before 1.18",
        ),
        (full(two_states(vec![0; 255])), "do not fit its palette"),
        (full(two_states(vec![2; 256])), "not in its palette"),
    ];
    for (region, cause) in cases {
        let outcome = aperi(save(&region).path(), &["run", "s.toml"]);
        assert_eq!(outcome.code, 2, "{outcome:?}");
        assert!(
            outcome.stderr.contains("r.0.0.mca: cannot read chunk 0, 0")
                && outcome.stderr.contains(cause),
            "{cause}: {outcome:?}"
        );
    }
}
