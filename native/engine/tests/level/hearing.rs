//! What holds of hearing in any scene, under the default config, the preset and modifiers.

use std::collections::BTreeSet;

use aperi_engine::{DVec3, Heard, IVec3, Percept, Slot, Sound, SoundOutcome};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::host::*;

/// Small enough that the scenes below meet every budget.
const TIGHT: &str = "[sound]\nmaxHeardPerTick = 3\nmaxCellsPerSound = 2000\nmaxCellsPerTick = 3000";

#[derive(Clone, Debug)]
struct Scene {
    base: &'static str,
    overrides: &'static str,
    /// A corner and a size.
    walls: Vec<([i32; 3], [i32; 3])>,
    /// Each has a number that is its own in any order, and makes a sound of this range if it has one.
    cast: Vec<(u32, Actor)>,
}

#[derive(Clone, Copy, Debug)]
struct Actor {
    kind: u32,
    feet: [f64; 3],
    range: Option<f64>,
    burning: bool,
}

fn actor(spread: i32) -> impl Strategy<Value = Actor> {
    let kind = prop::sample::select(vec![PLAYER, PILLAGER, BABY, COW]);
    let range = prop::option::of(prop::sample::select(vec![6.0, 12.0, 32.0]));
    (
        kind,
        [-spread..spread, 0..4, -spread..spread],
        range,
        any::<bool>(),
    )
        .prop_map(|(kind, halves, range, burning)| Actor {
            kind,
            feet: halves.map(|halves| f64::from(halves) / 2.0),
            range,
            burning,
        })
}

fn scene() -> impl Strategy<Value = Scene> {
    let wall = ([-9..6, -3..1, -9..6], [1..7, 3..8, 1..3]);
    let cast = prop_oneof![
        prop::collection::vec(actor(22), 4..14),
        prop::collection::vec(actor(3), 20..30),
    ];
    let configs = prop::sample::select(vec![
        ("", ""),
        ("", "sound.maxHeardPerTick = 3"),
        (STEALTH, ""),
        (STEALTH, TIGHT),
        (MODIFIERS, ""),
        (MODIFIERS, "sound.maxHeardPerTick = 3"),
    ]);
    (configs, prop::collection::vec(wall, 2..7), cast).prop_map(
        |((base, overrides), walls, cast)| Scene {
            base,
            overrides,
            walls,
            cast: (0..).zip(cast).collect(),
        },
    )
}

/// The listener's number, the maker's, and how it was heard.
type Hearing = (u32, u32, Heard);

impl Scene {
    fn play(&self) -> (Host, Vec<Hearing>) {
        let overrides = format!("hearing.customAttractionRanges = []\n{}", self.overrides);
        let mut host = Host::new(config(self.base, &overrides));
        for &(corner, [x, y, z]) in &self.walls {
            for index in 0..x * y * z {
                let offset = IVec3::new(index % x, index / x % y, index / x / y);
                host.set_block(IVec3::from(corner) + offset, STONE);
            }
        }
        for &(
            number,
            Actor {
                kind,
                feet,
                range,
                burning,
            },
        ) in &self.cast
        {
            let slot = host.spawn(kind, feet);
            host.change(slot, |body| body.uuid = [1, number.into()]);
            host.blocks.burning.extend(burning.then_some(slot));
            if let Some(radius) = range {
                host.emit(Sound {
                    radius,
                    ..host.step_of(slot)
                });
            }
        }
        let number = |slot: Slot| self.cast[slot as usize].0;
        let hearing = |percept| match percept {
            Percept::Heard {
                observer,
                ticket,
                heard,
                ..
            } => Some((number(observer), number(ticket), heard)),
            _ => None,
        };
        let mut hearings: Vec<_> = host.ticks(1).into_iter().filter_map(hearing).collect();
        hearings.sort_by_key(|&(listener, maker, _)| (listener, maker));
        (host, hearings)
    }

    fn hearings(&self) -> Vec<Hearing> {
        self.play().1
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        max_shrink_iters: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_order_of_entities_changes_nothing(
        (scene, cast) in scene().prop_flat_map(|scene| (Just(scene.clone()), Just(scene.cast).prop_shuffle())),
    ) {
        prop_assert_eq!(scene.hearings(), Scene { cast, ..scene }.hearings());
    }

    #[test]
    fn a_noisy_crowd_out_of_earshot_changes_nothing(
        scene in scene(),
        crowd in prop::collection::vec(actor(4), 100..200),
    ) {
        let mut crowded = scene.clone();
        let far = crowd.into_iter().map(|mut actor| {
            actor.feet[0] += if scene.base == MODIFIERS { 112.0 } else { 48.0 };
            actor
        });
        crowded.cast.splice(..0, (1000..).zip(far));
        let (near, far): (Vec<_>, Vec<_>) = crowded.hearings().into_iter().partition(|hearing| hearing.0 < 1000);
        prop_assert!(!far.is_empty());
        prop_assert_eq!(near, scene.hearings());
    }

    #[test]
    fn silent_listeners_cost_the_others_only_steps_of_unwatched_mobs_past_their_share(scene in scene()) {
        let mut fewer = scene.clone();
        fewer.cast.retain(|(number, actor)| number % 2 == 0 || actor.range.is_some());
        let ((host, among_all), among_fewer) = (scene.play(), fewer.hearings());
        let mobs = scene.cast.iter().filter(|(_, actor)| actor.kind != PLAYER).count();
        let least_share = host.level.config().sound.max_heard_per_tick as usize / mobs.max(1);
        for &(listener, _) in &fewer.cast {
            let [with, without] = [&among_all, &among_fewer]
                .map(|hearings| Vec::from_iter(hearings.iter().filter(|hearing| hearing.0 == listener)));
            if with.len() < least_share {
                prop_assert_eq!(&with, &without);
            }
            for (_, maker, _) in without.into_iter().filter(|hearing| !with.contains(hearing)) {
                prop_assert_ne!(scene.cast[*maker as usize].1.kind, PLAYER);
            }
        }
    }

    #[test]
    fn silent_listeners_beyond_the_herd_change_nothing(
        scene in scene(),
        crowd in prop::collection::vec(actor(4), 30..60),
    ) {
        // The herd reaches 16 blocks from the centre of the listener's block.
        let edge = scene.cast.iter().map(|(_, actor)| actor.feet[0].floor() + 16.51).fold(f64::MIN, f64::max);
        let beyond = crowd.into_iter().map(|mut actor| {
            (actor.feet[0], actor.range) = (edge + actor.feet[0].abs(), None);
            actor
        });
        let mut crowded = scene.clone();
        crowded.cast.extend((1000..).zip(beyond));
        let mut hearings = crowded.hearings();
        hearings.retain(|hearing| hearing.0 < 1000);
        prop_assert_eq!(hearings, scene.hearings());
    }

    #[test]
    fn a_louder_sound_reaches_everyone_whom_a_quieter_one_does(mut scene in scene()) {
        let mut reached = BTreeSet::new();
        for range in [4.0, 9.0, 14.0, 20.0, 32.0, 96.0] {
            scene.cast[0].1.range = Some(range);
            let hearings = scene.hearings().into_iter();
            let listeners: BTreeSet<_> = hearings.filter(|hearing| hearing.1 == 0).map(|hearing| hearing.0).collect();
            prop_assert!(listeners.is_superset(&reached), "at {range}: {listeners:?} after {reached:?}");
            reached = listeners;
        }
    }

    #[test]
    fn modifiers_take_a_sound_to_exactly_those_within_its_new_range(mut scene in scene()) {
        (scene.base, scene.overrides) = (MODIFIERS, "");
        scene.cast.truncate(12);
        let mut expected = Vec::new();
        for (listener, mob) in scene.cast.iter().filter(|(_, actor)| actor.kind != PLAYER) {
            for (maker, source) in scene.cast.iter().filter(|(maker, _)| maker != listener) {
                let factor = match (mob.kind == BABY, source.burning) {
                    (true, true) => 3.0,
                    (true, false) => 1.0,
                    (false, true) => 1.125,
                    (false, false) => 0.75,
                };
                let distance = DVec3::from(mob.feet).distance(source.feet.into());
                let range = source.range.map(|range| range * factor);
                expected.extend(range.filter(|&range| distance <= range).map(|range| (*listener, *maker, range)));
            }
        }
        let heard = scene.hearings().into_iter().map(|(listener, maker, heard)| (listener, maker, heard.range));
        prop_assert_eq!(heard.collect::<Vec<_>>(), expected);
    }

    #[test]
    fn an_explanation_gives_the_ticks_verdict(scene in scene(), moves in any::<bool>()) {
        let (mut host, hearings) = scene.play();
        for &(listener, Actor { feet: [x, y, z], .. }) in scene.cast.iter().take(6) {
            if moves {
                host.move_to(listener, [x + 3.0, y, z]);
            }
            let reports = host.ask(|level, bodies| level.explain_sounds(bodies, listener, usize::MAX));
            let explained: BTreeSet<_> = reports
                .iter()
                .filter(|report| matches!(report.result, SoundOutcome::Heard(_) | SoundOutcome::HeardThen))
                .map(|report| report.cause.unwrap())
                .collect();
            let own = hearings.iter().filter(|hearing| hearing.0 == listener);
            prop_assert_eq!(explained, own.map(|hearing| hearing.1).collect::<BTreeSet<_>>());
            for report in reports.iter().filter(|_| !moves) {
                prop_assert!(!matches!(report.result, SoundOutcome::HeardThen | SoundOutcome::MissedThen));
            }
        }
    }
}

#[test]
fn a_far_herd_does_not_push_a_sound_out_of_the_explanation() {
    let mut host = Host::new(config("", ""));
    let (guard, thief) = (
        host.spawn(PILLAGER, [0.; 3]),
        host.spawn(PLAYER, [0., 0., 3.]),
    );
    let cow = host.spawn(COW, [200., 0., 0.]);
    host.step(thief);
    for _ in 0..100 {
        (0..50).for_each(|_| host.step(cow));
        host.ticks(1);
    }
    let reports = host.ask(|level, bodies| level.explain_sounds(bodies, guard, 8));
    assert_eq!(reports.len(), 1);
    assert!(matches!(reports[0].result, SoundOutcome::Heard(_)));
}
