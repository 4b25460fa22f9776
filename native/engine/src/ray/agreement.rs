//! Holds the quick walk to the exact one, on lines that are aimed at its weak spots.

use glam::{DVec3, IVec3};
use proptest::prelude::{Rng, any};
use proptest::test_runner::{Config as Runs, RngAlgorithm, TestRng, TestRunner};

use super::{Line, Opacity, Terrain, simd};
use crate::base::{Aabb, Answers, NO_SLOT, Segment};
use crate::config::{Config, Identity, KnownNames};
use crate::voxel::{BlockFacts, Mirror, Shape, encode_section};

/// In sections. The build height ends within it.
const SCENE: IVec3 = IVec3::new(4, 3, 4);
const HEIGHTS: std::ops::RangeInclusive<i32> = -1..=0;
const LINES_PER_SCENE: usize = 4000;
const ORIGINS: [[i32; 2]; 4] = [[0, 0], [-2, -2], [1_874_990, -3], [-1_874_999, 1_874_000]];
const CONTEXTUAL: u32 = 8;
const COVER: &str = "[gradedSight]\nenabled = true\nseeThroughBlocks = ['test:5']\ncoverBlocks = ['test:6 = 0.3', 'test:7 = 0.2']";

struct Dice(TestRng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn share(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// Of either sign, and of any size from far below the walk's margin to far above it.
    fn hair(&mut self) -> f64 {
        [-1.0, 0.0, 1.0][self.below(3)] * 10_f64.powf(-1.0 - 8.0 * self.share())
    }

    fn vector(&mut self, mut part: impl FnMut(&mut Self) -> f64) -> DVec3 {
        DVec3::new(part(self), part(self), part(self))
    }

    fn line(&mut self, corner: DVec3) -> Segment {
        let from = corner + self.vector(Self::share) * (SCENE * 16).as_dvec3();
        let reach = [0.002, 2.0, 12.0, 40.0][self.below(4)];
        let to = from + (self.vector(Self::share) * 2.0 - 1.0) * reach;
        let snapped = |dice: &mut Self, point: DVec3, axes: usize| {
            let (mut point, first) = (point, dice.below(3));
            for axis in (first..first + axes).map(|axis| axis % 3) {
                point[axis] = point[axis].round() + dice.hair();
            }
            point
        };
        match self.below(7) {
            0 => Segment::new(snapped(self, from, 1), to),
            1 => Segment::new(from, snapped(self, to, 1)),
            // Past an edge or a corner.
            axes @ (2 | 3) => Segment::new(from, from.lerp(snapped(self, to, axes), 1.3)),
            // Almost along a face.
            4 => {
                let (mut from, mut to, axis) = (from, to, self.below(3));
                let face = from[axis].round();
                (from[axis], to[axis]) = (face + self.hair(), face + self.hair());
                Segment::new(from, to)
            }
            _ => Segment::new(from, to),
        }
    }
}

fn empty_mirror() -> Mirror {
    let config = Config::parse(COVER.as_bytes(), &KnownNames::default())
        .unwrap()
        .config;
    let mut mirror = Mirror::new(&config, HEIGHTS);
    let shapes = [
        vec![],
        vec![[0.0, 0.0, 0.0, 1.0, 1.0, 1.0]],
        vec![[0.0, 0.0, 0.0, 1.0, 0.5, 1.0]],
        vec![[0.375, 0.0, 0.375, 0.625, 1.5, 0.625]],
        vec![
            [0.0, 0.5, 0.0, 1.0, 1.0, 1.0],
            [0.0, 0.0, 0.0, 0.5, 0.5, 1.0],
        ],
        vec![[0.0, 0.0, 0.0, 1.0, 1.0, 1.0]],
        vec![[0.0, 0.0, 0.0, 1.0, 1.0, 1.0]],
        vec![],
    ];
    let shapes =
        shapes.map(|boxes| Shape::Fixed(boxes.into_iter().map(Aabb::from_array).collect()));
    for (state, shape) in (0..).zip(shapes.into_iter().chain([Shape::Contextual])) {
        let facts = BlockFacts {
            identity: Identity {
                id: format!("test:{state}"),
                ..Identity::default()
            },
            shape,
        };
        mirror.blocks.define(state, facts, &config).unwrap();
    }
    mirror
}

/// A scene with gaps, which has also had sections taken out and put back, and the same scene with
/// air wherever the first can't tell.
fn mirrors(dice: &mut Dice, origin: IVec3) -> (Mirror, Mirror) {
    let (mut partial, mut whole) = (empty_mirror(), empty_mirror());
    let one_in = [8, 40, 200][dice.below(3)];
    let around = (0..(SCENE.x + 6).pow(2) * 2).map(|i| {
        IVec3::new(
            i % (SCENE.x + 6) - 3,
            i / (SCENE.x + 6).pow(2),
            i / (SCENE.x + 6) % (SCENE.x + 6) - 3,
        )
    });
    for offset in around {
        let at = origin + offset;
        whole.put(at, &[]).unwrap();
        if offset.min_element() < 0 || offset.cmpge(SCENE).any() {
            continue;
        }
        let states = std::array::from_fn(|_| match dice.below(one_in) {
            0 => [1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, CONTEXTUAL][dice.below(14)],
            _ => 0,
        });
        partial.put(at, &encode_section(&[1; 4096])).unwrap();
        if dice.below(10) == 0 {
            partial.remove(at);
        } else {
            partial.put(at, &encode_section(&states)).unwrap();
            whole
                .put(at, &encode_section(&states.map(|state| state % CONTEXTUAL)))
                .unwrap();
        }
    }
    (partial, whole)
}

#[test]
fn the_quick_walk_agrees_with_the_exact_one() {
    if !simd::is_available() {
        return eprintln!("skipped: this processor has no quick walk");
    }
    let seeded = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let runs = Runs {
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Runs::default()
    };
    let cases = runs.cases / 8;
    let mut runner = TestRunner::new_with_rng(Runs { cases, ..runs }, seeded);
    let outcome = runner.run(&(any::<[u8; 32]>(), 0..ORIGINS.len()), |(seed, origin)| {
        let mut dice = Dice(TestRng::from_seed(RngAlgorithm::ChaCha, &seed));
        let origin = IVec3::new(ORIGINS[origin][0], *HEIGHTS.start(), ORIGINS[origin][1]);
        let (partial, whole) = mirrors(&mut dice, origin);
        let mut answers = [0; 2];
        let lines = [(); LINES_PER_SCENE].map(|()| dice.line((origin * 16).as_dvec3()));
        let mut together = Vec::new();
        Terrain::lines(&partial, &lines, &mut together);
        assert!(together == lines.map(|line| Terrain::line(&partial, &line)));
        let mut graded_answers = [0; 2];
        let (mirror, no_answers) = (&whole, Answers::default());
        let terrain = Terrain {
            mirror,
            answers: &no_answers,
        };
        for line in lines {
            if let Some(is_clear) = simd::is_clear(&partial, &line, Opacity::Graded) {
                let cover = terrain.cover(&line, NO_SLOT, |_, _| {}).unwrap();
                assert_eq!(cover.ok(), is_clear.then_some(0.0), "{line:?}");
                graded_answers[usize::from(is_clear)] += 1;
            }
            match simd::is_clear(&partial, &line, Opacity::Plain) {
                Some(true) => assert_eq!(
                    Terrain::exact_line(&partial, &line),
                    Line::Clear,
                    "{line:?}"
                ),
                Some(false) => assert_eq!(
                    Terrain::exact_line(&whole, &line),
                    Line::Blocked,
                    "{line:?}"
                ),
                None => continue,
            }
            answers[usize::from(Terrain::line(&partial, &line) == Line::Clear)] += 1;
        }
        assert!(
            answers
                .iter()
                .chain(&graded_answers)
                .all(|&count| count > 10),
            "too few answers: {answers:?}, {graded_answers:?}"
        );
        Ok(())
    });
    outcome.unwrap();
}
