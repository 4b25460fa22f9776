//! Light as saves hold it and as it is worked out, each against the other and against the game's tables.

use aperi_cli::game::blocks::Blocks;
use aperi_cli::game::daylight::NOON;
use aperi_cli::game::light::Light;
use aperi_cli::save::{CELLS, Save, cell_offset};
use aperi_cli::world::{Fill, World};
use glam::{IVec3, Vec3Swizzles};

use crate::support::{shared, table};

fn world(name: &str) -> Option<World> {
    let save = Save::open(&shared(name)?).unwrap();
    Some(World::new(Some(save), Blocks::default(), NOON))
}

#[test]
fn blocks_dim_light_as_in_the_game() {
    let Some(rows) = table("minecraft/block-states.tsv.gz") else {
        return;
    };
    let blocks = Blocks::default();
    for row in rows {
        let ours = blocks.light_properties(row[0].parse().unwrap());
        assert_eq!(ours.opacity.to_string(), row[11], "{row:?}");
    }
}

/// Whole chunks from bedrock to sky: caves, a canopy, water, houses, lava and a fortress.
#[test]
fn light_worked_out_from_the_blocks_is_the_light_that_the_game_saved() {
    for (name, x, z) in [
        ("worlds/forest", 22, 48),
        ("worlds/forest", 252, 27),
        ("worlds/village", 43, 185),
        ("worlds/nether", 169, 215),
        ("worlds/taiga", -99, -154),
    ] {
        let Some(mut world) = world(name) else { return };
        let corner: IVec3 = IVec3::new(x, 0, z) >> 4;
        let chunk = world.saved_chunk(corner.xz()).unwrap().unwrap().clone();
        let saved = chunk.light.as_ref().unwrap();
        let wrong: Vec<_> = chunk
            .sections
            .keys()
            .flat_map(|&y| (0..CELLS).map(move |cell| corner.with_y(y) * 16 + cell_offset(cell)))
            .map(|pos| {
                (
                    pos,
                    saved.at(pos),
                    world.computed_light(pos, false).unwrap(),
                )
            })
            .filter(|(_, saved, computed)| saved != computed)
            .collect();
        assert!(
            wrong.is_empty(),
            "{name}: {} cells, as {:?}",
            wrong.len(),
            wrong[0]
        );
    }
}

#[test]
fn fills_shine_and_cast_shadows_in_a_save() {
    let Some(mut world) = world("worlds/village") else {
        return;
    };
    let place = IVec3::new(104, -60, 104);
    let mut light_after = |reach: i32, block: &str, pos| {
        let state = world.blocks.parse(block).unwrap();
        world.fill(Fill {
            min: place - reach,
            max: place + reach,
            state,
        });
        world.light_at_noon(pos).unwrap().unwrap()
    };
    assert_eq!(light_after(0, "air", place), Light { block: 0, sky: 15 });
    light_after(3, "stone", place);
    assert_eq!(light_after(2, "air", place), Light { block: 0, sky: 0 });
    assert_eq!(
        light_after(0, "torch", place + 1),
        Light { block: 11, sky: 0 }
    );
}
