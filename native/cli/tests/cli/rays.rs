//! Rays through the engine, with our saves and shapes as its world, against the game's answers.

use std::sync::Arc;

use aperi_cli::game::blocks::{Blocks, StateId};
use aperi_cli::game::daylight::NOON;
use aperi_cli::game::entity_types::EntityType;
use aperi_cli::save::Save;
use aperi_cli::scenario::EntityState;
use aperi_cli::simulation::{SECTION_HEIGHTS, SimulatedGame};
use aperi_cli::world::{Fill, World};
use aperi_engine::{Level, NO_SLOT, Obstacle, Segment};
use glam::{DVec3, IVec3};

use crate::support::{shared, text};

fn triple<T: std::str::FromStr<Err: std::fmt::Debug>>(words: &[&str]) -> [T; 3] {
    [0, 1, 2].map(|axis| words[axis].parse().unwrap())
}

/// The blocks of one file of `clip/`.
pub struct Scene {
    origin: IVec3,
    size: IVec3,
    /// States with their boxes.
    palette: Vec<(StateId, String)>,
    cells: Vec<usize>,
}

impl Scene {
    pub fn parse(text: &str) -> Self {
        let lines: Vec<Vec<_>> = text.lines().map(|line| line.split(' ').collect()).collect();
        let (origin, size) = (
            IVec3::from(triple(&lines[1][1..])),
            IVec3::from(triple(&lines[2][1..])),
        );
        let (palette, rest) = lines[4..].split_at(lines[3][1].parse().unwrap());
        Self {
            origin,
            size,
            palette: palette
                .iter()
                .map(|words| (words[1].parse().unwrap(), words[3].to_owned()))
                .collect(),
            cells: rest[1..=(size.y * size.z) as usize]
                .iter()
                .flatten()
                .map(|index| index.parse().unwrap())
                .collect(),
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = (IVec3, StateId, &str)> {
        (0..).zip(&self.cells).map(|(i, &entry)| {
            let IVec3 { x, z, .. } = self.size;
            let (state, boxes) = &self.palette[entry];
            (
                self.origin + IVec3::new(i % x, i / x / z, i / x % z),
                *state,
                boxes.as_str(),
            )
        })
    }
}

/// Checks every ray of a file for no entity and for a zombie, and gives their number.
fn check_rays(world: World, text: &str) -> usize {
    let (mut game, mut level) = (
        SimulatedGame::new(world),
        Level::new(Arc::default(), SECTION_HEIGHTS, 0),
    );
    let mut zombie = EntityState::new(EntityType::named("minecraft:zombie"), DVec3::ZERO);
    let rays: Vec<_> = text
        .lines()
        .skip_while(|line| !line.starts_with("rays "))
        .skip(1)
        .collect();
    for ray in &rays {
        let words: Vec<_> = ray.split(' ').collect();
        let segment = Segment::new(triple(&words).into(), triple(&words[3..]).into());
        zombie.move_to(segment.from - DVec3::Y * f64::from(zombie.size().eye_height));
        game.entities = vec![Some(zombie.clone())];
        let mut cast = |context| {
            level
                .complete(&mut game, |level| {
                    level.first_obstacle(&[], &segment, context)
                })
                .unwrap()
        };
        assert_eq!(
            cast(NO_SLOT),
            (words[6] == "1").then(|| Obstacle::Block {
                cell: triple(&words[7..]).into()
            }),
            "{ray}"
        );
        assert_eq!(cast(0).is_some(), words[11] == "1", "for a zombie: {ray}");
    }
    rays.len()
}

#[test]
fn clip_vectors() {
    if std::env::var_os("APERI_CLIP_VECTORS").is_some() {
        return eprintln!(
            "skipped: APERI_CLIP_VECTORS names scene files, which the engine's test checks"
        );
    }
    let Some(folder) = shared("minecraft/world") else {
        return;
    };
    let world = World::new(Some(Save::open(&folder).unwrap()), Blocks::default(), NOON);
    assert_eq!(
        check_rays(world, &text(&folder.join("rays.txt.gz"))),
        10_000
    );
}

/// Here the shapes are ours and not the file's, scaffolding's for a zombie among them.
#[test]
fn our_shapes_stop_the_rays_of_the_scenes() {
    let Some(folder) = shared("minecraft/clip") else {
        return;
    };
    for file in std::fs::read_dir(folder).unwrap() {
        let text = text(&file.unwrap().path());
        let mut world = World::new(None, Blocks::default(), NOON);
        for (pos, state, _) in Scene::parse(&text).cells().filter(|cell| cell.1 != 0) {
            world.fill(Fill {
                min: pos,
                max: pos,
                state,
            });
        }
        assert_eq!(check_rays(world, &text), 5000);
    }
}
