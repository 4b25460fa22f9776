//! Seeded scenes in which everything keeps changing.

use std::sync::Arc;

use aperi_engine::{IVec3, Percept, Slot, SoundOutcome, flags};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::host::*;

const PLAYERS: Slot = 8;
const EVERY_TICK: &str = "[performance]\nvisionScanRateTicks = 1\n";
const WATCHFUL_COWS: &str = "\n[[profile]]\nentities = ['cow']\nwatches = ['pillager', 'player']";

struct Churn {
    host: Host,
    random: TestRng,
    blocks_per_change: u32,
}

impl Churn {
    fn new(seed: u8, base: &str, overrides: &str, entities: Slot, blocks: u32) -> Self {
        let mut churn = Self {
            host: Host::new(config(base, &format!("{EVERY_TICK}{overrides}"))),
            random: TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]),
            blocks_per_change: blocks / 10,
        };
        (0..10).for_each(|_| churn.change_blocks());
        for slot in 0..entities {
            let kind = if slot < PLAYERS {
                PLAYER
            } else {
                [PILLAGER, COW][slot as usize % 2]
            };
            let feet = churn.point();
            churn.host.spawn(kind, feet);
        }
        churn
    }

    fn below(&mut self, limit: u32) -> u32 {
        self.random.next_u32() % limit
    }

    /// Around the origin, where eight sections meet.
    fn point(&mut self) -> [f64; 3] {
        [32, 4, 32].map(|side| f64::from(self.below(side * 64)) / 64.0 - f64::from(side / 2))
    }

    fn change_blocks(&mut self) {
        for _ in 0..self.blocks_per_change {
            let cell = aperi_engine::cell_of(self.point().into()) + IVec3::Y;
            let state = self.below(BLOCKS.len() as u32);
            self.host.set_block(cell, state);
        }
    }

    fn tick(&mut self) -> Vec<Percept> {
        if self.below(3) == 0 {
            self.change_blocks();
        }
        let count = self.host.bodies.len() as u32;
        for _ in 0..8 {
            let (slot, other) = (self.below(count), self.below(count));
            let (feet, number, choice) = (self.point(), self.below(360), self.below(8));
            let host = &mut self.host;
            match choice {
                0 | 1 => host.move_to(slot, feet),
                2 => host.change(slot, |body| body.yaw = number as f32),
                3 => host.change(slot, |body| body.follow_range = f64::from(number) / 8.0),
                4 => host.change(slot, |body| body.flags ^= flags::INVISIBLE),
                5 => host.change(slot, |body| body.vehicle = other),
                6 => host.level.hurt(&host.bodies, slot, other).unwrap(),
                _ => host.step(slot),
            }
        }
        self.host.ticks(1)
    }

    fn play(mut self, ticks: u32) -> Vec<Percept> {
        (0..ticks).flat_map(|_| self.tick()).collect()
    }
}

#[test]
fn output_and_its_order_do_not_depend_on_the_thread_count() {
    for base in ["", STEALTH] {
        let play = |threads: u32| {
            let settings =
                format!("threads = {threads}\n[entityOcclusion]\nenabled = false{WATCHFUL_COWS}");
            Churn::new(1, base, &settings, 400, 40).play(4)
        };
        let alone = play(1);
        assert!(
            sightings(&alone).len() > 4 * 3000,
            "too few pairs for workers to wake"
        );
        for threads in [2, 5] {
            assert!(play(threads) == alone, "{threads} threads");
        }
    }
}

#[test]
fn a_scan_equals_the_queries_and_explanations_of_a_new_level() {
    for (seed, base) in (0..6).zip(["", STEALTH].into_iter().cycle()) {
        let mut churn = Churn::new(seed, base, "", 30, 200);
        let mut total = 0;
        for tick in 1..=25 {
            let scanned = sightings(&churn.tick());
            let mut fresh = Host::new(Arc::new(churn.host.level.config().clone()));
            (fresh.blocks, fresh.bodies) = (churn.host.blocks.clone(), churn.host.bodies.clone());
            (0..30).for_each(|slot| fresh.change(slot, |_| {}));
            let mut asked = Vec::new();
            for (player, mob) in
                (0..PLAYERS).flat_map(|player| (PLAYERS..30).map(move |mob| (player, mob)))
            {
                let report = fresh.ask(|level, bodies| level.explain_sight(bodies, mob, player));
                assert_eq!(
                    churn.host.can_see(mob, player),
                    report.visible,
                    "seed {seed}: {report:?}"
                );
                asked.extend(report.visible.then_some((mob, player)));
            }
            assert_eq!(scanned, asked, "seed {seed}, tick {tick}");
            total += asked.len();
        }
        assert!(total > 200, "seed {seed} saw only {total}");
    }
}

#[test]
fn awareness_leaves_spotted_and_heard_as_they_are() {
    let play = |enabled: bool| {
        Churn::new(1, "", &format!("[awareness]\nenabled = {enabled}"), 30, 200).play(30)
    };
    let (mut with, without) = (play(true), play(false));
    assert!(with.len() > without.len() && hearings(&without) > 0);
    with.retain(|percept| !matches!(percept, Percept::Changed { .. }));
    assert!(with == without);
}

/// Scans search a packed column through a tree, and queries go through all its bodies.
#[test]
fn a_scan_of_a_packed_pen_equals_the_queries() {
    for (seed, side) in (0..).zip([0.5, 2.0, 6.0, 15.0]) {
        let mut churn = Churn::new(seed, "", "", 400, 0);
        for slot in 0..400 {
            let share = |churn: &mut Churn| f64::from(churn.below(1024)) / 1024.0;
            let side = if slot < PLAYERS { 15.0 } else { side };
            let feet = [side, 3.0, side].map(|side| 0.5 + side * share(&mut churn));
            let yaw = churn.below(360) as f32;
            churn.host.move_to(slot, feet);
            churn.host.change(slot, |body| body.yaw = yaw);
        }
        let scanned = sightings(&churn.host.ticks(1));
        let pairs = (0..PLAYERS).flat_map(|player| (PLAYERS..400).map(move |mob| (mob, player)));
        let asked: Vec<_> = pairs
            .filter(|&(mob, player)| churn.host.can_see(mob, player))
            .collect();
        assert_eq!(scanned, asked, "a pen {side} wide");
        assert!((20..1400).contains(&asked.len()), "{}", asked.len());
    }
}

/// Listeners are found for many sounds at once, and a missing section interrupts that.
#[test]
fn a_ticks_sounds_reach_whom_each_would_reach_alone() {
    const ENTITIES: Slot = 80;
    let occluded = "[hearing]\nenableVibrationOcclusion = true";
    let Churn { mut host, .. } = Churn::new(2, "", occluded, ENTITIES, 200);
    for slot in 0..ENTITIES {
        let [x, y, z] = host.bodies[slot as usize].feet;
        host.move_to(slot, [x + f64::from(slot / 10 * 20), y, z]);
        host.step(slot);
    }
    let pair = |percept| match percept {
        Percept::Heard {
            observer, ticket, ..
        } => Some((ticket, observer)),
        _ => None,
    };
    let delivered: Vec<_> = host.ticks(1).into_iter().filter_map(pair).collect();
    let pairs = (0..ENTITIES).flat_map(|maker| (0..ENTITIES).map(move |mob| (maker, mob)));
    let tried = pairs.filter(|&(maker, mob)| {
        let step = host.step_of(maker);
        let report =
            host.ask(|level, bodies| level.try_sound(bodies, mob, step, &Default::default()));
        matches!(report.result, SoundOutcome::Heard(_))
    });
    assert_eq!(delivered, Vec::from_iter(tried));
    assert!(delivered.len() > 100, "{}", delivered.len());
}
