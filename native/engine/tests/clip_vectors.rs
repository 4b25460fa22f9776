//! The engine's line of sight against answers recorded from the game.

use std::io::read_to_string;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use aperi_engine::config::{Config, Identity};
use aperi_engine::{
    Aabb, BlockFacts, DVec3, Error, Exposure, Game, IVec3, Level, Line, NO_SLOT, Obstacle, Segment,
    Shape, Slot, encode_section,
};
use flate2::read::GzDecoder;

/// Lifts every state id above 16 bits, as in a large modpack. State 0 is the air round a scene.
const FIRST_STATE: u32 = 70_000;

struct Scene {
    origin: IVec3,
    size: IVec3,
    palette: Vec<Vec<Aabb>>,
    cells: Vec<u32>,
    /// Whether partial shapes are handed over block by block instead of with their state.
    positional: bool,
}

struct Ray {
    text: String,
    segment: Segment,
    hit: Option<IVec3>,
}

fn numbers<T: std::str::FromStr<Err: std::fmt::Debug>, const N: usize>(words: &[&str]) -> [T; N] {
    std::array::from_fn(|index| words[index].parse().unwrap())
}

fn parse(text: &str) -> (Scene, Vec<Ray>) {
    let lines: Vec<Vec<&str>> = text
        .lines()
        .map(|line| line.split_whitespace().collect())
        .collect();
    let heading = |name: &str| {
        lines
            .iter()
            .position(|words| words.first() == Some(&name))
            .unwrap()
    };
    let vector = |name: &str| IVec3::from(numbers(&lines[heading(name)][1..]));
    let table =
        |name: &str| &lines[heading(name) + 1..][..lines[heading(name)][1].parse().unwrap()];
    let boxes = |list: &str| {
        let parts = list.split(';').filter(|part| *part != "-");
        parts
            .map(|part| Aabb::from_array(numbers(&part.split(',').collect::<Vec<_>>())))
            .collect()
    };
    let scene = Scene {
        origin: vector("origin"),
        size: vector("size"),
        palette: table("palette")
            .iter()
            .map(|words| boxes(words[3]))
            .collect(),
        cells: table("cells")
            .iter()
            .flatten()
            .map(|index| index.parse().unwrap())
            .collect(),
        positional: false,
    };
    let rays = table("rays").iter().map(|words| Ray {
        text: words.join(" "),
        segment: Segment::new(
            DVec3::from(numbers(words)),
            DVec3::from(numbers(&words[3..])),
        ),
        hit: (words[6] == "1").then(|| IVec3::from(numbers(&words[7..]))),
    });
    (scene, rays.collect())
}

impl Scene {
    fn state_at(&self, cell: IVec3) -> u32 {
        let local = cell - self.origin;
        if local.cmplt(IVec3::ZERO).any() || local.cmpge(self.size).any() {
            return 0;
        }
        FIRST_STATE
            + self.cells[((local.y * self.size.z + local.z) * self.size.x + local.x) as usize]
    }

    fn boxes(&self, state: u32) -> Vec<Aabb> {
        state
            .checked_sub(FIRST_STATE)
            .map_or_else(Vec::new, |index| self.palette[index as usize].clone())
    }
}

impl Game for Scene {
    type Error = Error;

    fn section(&mut self, at: IVec3) -> Result<Option<Vec<u8>>, Error> {
        let cell = |index: i32| at * 16 + IVec3::new(index & 15, index >> 8, index >> 4 & 15);
        Ok(Some(encode_section(&std::array::from_fn(|index| {
            self.state_at(cell(index as i32))
        }))))
    }

    fn block_state(&mut self, id: u32) -> Result<BlockFacts, Error> {
        let boxes = self.boxes(id);
        let shape = if self.positional && !boxes.is_empty() {
            Shape::Positional
        } else {
            Shape::Fixed(boxes)
        };
        Ok(BlockFacts {
            identity: Identity::default(),
            shape,
        })
    }

    fn shape(&mut self, cell: IVec3, _: Slot) -> Result<Vec<Aabb>, Error> {
        Ok(self.boxes(self.state_at(cell)))
    }

    fn exposure(&mut self, _: Slot) -> Result<Exposure, Error> {
        unreachable!("scenes have no entities")
    }

    fn visibility(&mut self, _: Slot, _: Slot) -> f64 {
        unreachable!("scenes have no entities")
    }
}

fn read(path: &Path) -> String {
    let file = std::fs::File::open(path).unwrap();
    if path.extension().is_some_and(|extension| extension == "gz") {
        read_to_string(GzDecoder::new(file)).unwrap()
    } else {
        read_to_string(file).unwrap()
    }
}

fn disagreements(scene: &mut Scene, rays: &[Ray]) -> Vec<String> {
    let mut level = Level::new(Arc::new(Config::default()), -4..=19, 0);
    let wrong = rays.iter().filter_map(|Ray { text, segment, hit }| {
        let line = level
            .complete(scene, |level| level.mirrored_line(&[], segment))
            .unwrap();
        let obstacle = level
            .complete(scene, |level| level.first_obstacle(&[], segment, NO_SLOT))
            .unwrap();
        let expected = (
            if hit.is_some() {
                Line::Blocked
            } else {
                Line::Clear
            },
            hit.map(|cell| Obstacle::Block { cell }),
        );
        ((line, obstacle) != expected).then(|| format!("{text}: {line:?}, {obstacle:?}"))
    });
    wrong.collect()
}

#[test]
fn clip_vectors() {
    let chosen = std::env::var_os("APERI_CLIP_VECTORS").map(PathBuf::from);
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/minecraft/clip");
    if chosen.is_none() && !shared.is_dir() {
        assert!(
            std::env::var("APERI_REQUIRE_SHARED").as_deref() != Ok("1"),
            "{} is missing",
            shared.display()
        );
        return eprintln!("skipped: {} is missing", shared.display());
    }
    let folder = chosen.unwrap_or(shared);
    let files = std::fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let mut checked = 0;
    for path in files.filter(|path| {
        [".txt", ".txt.gz"]
            .iter()
            .any(|end| path.to_string_lossy().ends_with(end))
    }) {
        let (mut scene, rays) = parse(&read(&path));
        for positional in [false, true] {
            scene.positional = positional;
            let wrong = disagreements(&mut scene, &rays);
            assert!(
                wrong.is_empty(),
                "{}: {} rays differ, first {}",
                path.display(),
                wrong.len(),
                wrong[0]
            );
        }
        checked += rays.len();
    }
    assert!(checked > 0, "no rays in {}", folder.display());
    eprintln!("{checked} rays agree");
}
