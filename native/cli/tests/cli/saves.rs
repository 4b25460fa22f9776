//! Real saves, and small ones written here with one thing wrong.

use std::fs;
use std::io::Write;
use std::path::Path;

use aperi_cli::game::blocks::Blocks;
use aperi_cli::save::Save;
use fastnbt::{LongArray, Value, nbt};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use glam::{IVec2, IVec3};
use tempfile::TempDir;

use crate::support::{aperi, shared};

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
            .filter_map(|at| Some(save.chunk(at, &mut blocks).unwrap()?.has_sky()))
            .collect();
        assert_eq!(skies, vec![has_sky; full_chunks], "{name}");
        assert_eq!(blocks.unknown().count(), 0, "{name}");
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
    assert_eq!(read(all_of("minecraft:short_grass")), "minecraft:grass");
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
        (with_byte(8196, 4), "compression 4"),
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
