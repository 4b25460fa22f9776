//! What a mob sees, feels and makes of it depends on what is within its reach, and on nothing else.

use std::collections::BTreeSet;

use aperi_engine::limits::MAX_SIGHT_FACTOR;
use aperi_engine::{Change, IVec3, Memory, Percept, Slot, flags};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::host::*;

const TICKS: u32 = 8;
const RANGE: f64 = 24.0;
/// Under modifiers. Most of what is seen then lies beyond it.
const SHORT_RANGE: f64 = RANGE / MAX_SIGHT_FACTOR;
const SETTINGS: &str = "[performance]
visionScanRateTicks = 2
[[profile]]
entities = ['pillager']
watches = ['player', 'cow']
[[profile]]
entities = ['cow']
bypass = true";
const NO_OCCLUSION: &str = "entityOcclusion.enabled = false";

/// Players, cows and pillagers in a square of this many half blocks, and more settings.
type Crowd = ([u32; 3], u32, &'static str);
const FEW: Crowd = ([8, 16, 16], 24, "");
const FULL_MINDS: Crowd = ([90, 90, 8], 30, NO_OCCLUSION);
const PAST_THE_LIMIT: Crowd = ([900, 900, 4], 20, NO_OCCLUSION);
const PILE: Crowd = ([150, 100, 150], 4, "");
const CROWDS: [Crowd; 4] = [FEW, FULL_MINDS, PAST_THE_LIMIT, PILE];

#[derive(Clone)]
struct Actor {
    id: u64,
    kind: u32,
    flags: u32,
    /// Its feet and yaw in each tick. They lie on a lattice, so that distances often tie.
    poses: Vec<([f64; 3], f32)>,
}

struct Dice(TestRng);

impl Dice {
    fn new(seed: u8) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
    }

    fn below(&mut self, limit: u32) -> u32 {
        self.0.next_u32() % limit
    }

    fn actors(&mut self, (counts, side, _): Crowd, east: f64) -> Vec<Actor> {
        let kinds = [PLAYER, COW, PILLAGER].into_iter().zip(counts);
        let kinds = kinds.flat_map(|(kind, count)| std::iter::repeat_n(kind, count as usize));
        let actor = |kind| {
            let mut poses = Vec::new();
            for _ in 0..TICKS {
                let [x, z] = [(); 2].map(|()| f64::from(self.below(side)) / 2.0);
                let moved = ([east + x, 0.0, z], (self.below(8) * 45) as f32);
                let stayed = poses.last().copied().filter(|_| self.below(5) > 0);
                poses.push(stayed.unwrap_or(moved));
            }
            Actor {
                id: self.0.next_u64(),
                kind,
                flags: match self.below(10) {
                    0 => flags::INVISIBLE,
                    _ => 0,
                },
                poses,
            }
        };
        kinds.map(actor).collect()
    }

    fn shuffle(&mut self, actors: &mut [Actor]) {
        for last in 1..actors.len() {
            actors.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// Plays the scene, and hands over each tick's percepts.
fn play(
    base: &str,
    (.., settings): Crowd,
    actors: &[Actor],
    mut after_tick: impl FnMut(&mut Host, u32, Vec<Percept>),
) {
    let mut host = Host::new(config(base, &format!("{settings}\n{SETTINGS}")));
    let mut dice = Dice::new(0);
    for _ in 0..20 {
        let [x, y, z] = [14, 2, 14].map(|side| dice.below(side) as i32);
        host.set_block(IVec3::new(x + 2, y, z), dice.below(REED + 1));
    }
    for actor in actors {
        let one_in = |count: u64| base == MODIFIERS && actor.id.is_multiple_of(count);
        let kind = if actor.kind == PILLAGER && one_in(2) {
            BABY
        } else {
            actor.kind
        };
        let slot = host.spawn(kind, actor.poses[0].0);
        host.blocks.burning.extend(one_in(3).then_some(slot));
        host.change(slot, |body| {
            (body.uuid, body.follow_range) = ([7, actor.id], RANGE);
            if base == MODIFIERS {
                body.follow_range = SHORT_RANGE;
            }
            if one_in(5) {
                body.flags |= flags::OWN_VISIBILITY | flags::CONSPICUOUS;
            }
            body.flags |= actor.flags;
        });
    }
    for tick in 1..=TICKS {
        for (slot, actor) in (0..).zip(actors) {
            let (feet, yaw) = actor.poses[tick as usize - 1];
            host.bodies[slot as usize].yaw = yaw;
            host.move_to(slot, feet);
        }
        let percepts = host.ticks(1);
        after_tick(&mut host, tick, percepts);
    }
}

/// Tick, observer, target, and the change if it is not a sighting. Only the events of one pair
/// keep their order.
type Event = (u32, u64, u64, Option<(Change, Memory)>);

fn events(base: &str, crowd: Crowd, actors: &[Actor]) -> Vec<Event> {
    let (id, mut events) = (|slot: Slot| actors[slot as usize].id, Vec::new());
    play(base, crowd, actors, |_, tick, percepts| {
        events.extend(percepts.into_iter().map(|percept| match percept {
            Percept::Spotted { observer, target } => (tick, id(observer), id(target), None),
            Percept::Changed {
                observer,
                change,
                memory,
            } => {
                let memory = Memory {
                    slot_hint: 0,
                    ..memory
                };
                (tick, id(observer), memory.target[1], Some((change, memory)))
            }
            Percept::Heard { .. } => unreachable!("nothing makes a sound"),
        }));
    });
    events.sort_by_key(|&(tick, observer, target, _)| (tick, observer, target));
    assert!(events.len() > 100, "only {} events", events.len());
    events
}

fn cases() -> impl Iterator<Item = (u8, &'static str, Crowd)> {
    let crowds = CROWDS.into_iter().cycle().take(2 * CROWDS.len());
    let cases = crowds.flat_map(|crowd| ["", STEALTH].map(|base| (base, crowd)));
    (0..)
        .zip(cases.chain(CROWDS.map(|crowd| (MODIFIERS, crowd))))
        .map(|(seed, (base, crowd))| (seed, base, crowd))
}

#[test]
fn shuffling_the_entities_changes_no_event() {
    for (seed, base, crowd) in cases() {
        let mut dice = Dice::new(seed);
        let mut actors = dice.actors(crowd, 0.0);
        let listed = events(base, crowd, &actors);
        dice.shuffle(&mut actors);
        assert!(events(base, crowd, &actors) == listed, "seed {seed}");
    }
}

#[test]
fn nothing_beyond_a_mobs_reach_changes_its_events() {
    for (seed, base, crowd) in cases() {
        let mut dice = Dice::new(seed);
        let near = dice.actors(crowd, 0.0);
        let just_beyond = f64::from(crowd.1) / 2.0 + RANGE;
        let far = [
            dice.actors(PILE, just_beyond),
            dice.actors(FULL_MINDS, -500.0),
        ];
        let ids: BTreeSet<_> = near.iter().map(|actor| actor.id).collect();
        let mut among_others = events(base, crowd, &[&far[0][..], &far[1], &near].concat());
        among_others.retain(|(_, observer, ..)| ids.contains(observer));
        assert!(among_others == events(base, crowd, &near), "seed {seed}");
    }
}

/// Past a limit, a target that the mob does not know yet may have to wait.
#[test]
fn explain_and_can_see_give_the_verdict_of_the_tick() {
    for (seed, base, crowd) in cases() {
        let actors = Dice::new(seed).actors(crowd, 0.0);
        let first_mob = crowd.0[0] + crowd.0[1];
        let mut delayed = 0;
        play(base, crowd, &actors, |host, tick, percepts| {
            let spotted = BTreeSet::from_iter(sightings(&percepts));
            for mob in (first_mob..actors.len() as Slot)
                .take(8)
                .filter(|_| tick % 2 == 0)
            {
                let known = host.level.recall(mob);
                for target in 0..first_mob {
                    let report = host.ask(|level, bodies| level.explain_sight(bodies, mob, target));
                    assert_eq!(host.can_see(mob, target), report.visible, "seed {seed}");
                    let is_spotted = spotted.contains(&(mob, target));
                    assert!(report.visible || !is_spotted, "seed {seed}");
                    let memory = known.iter().find(|memory| memory.slot_hint == target);
                    if memory.is_some_and(|memory| memory.in_sight) {
                        assert!(is_spotted, "seed {seed}");
                    }
                    delayed += usize::from(report.visible && !is_spotted);
                }
            }
            for percept in percepts {
                if let Percept::Changed {
                    observer,
                    change: Change::SightLost,
                    memory,
                } = percept
                {
                    let is_forgotten = memory.awareness == 0.0;
                    assert!(
                        is_forgotten || !host.can_see(observer, memory.slot_hint),
                        "seed {seed}"
                    );
                }
            }
        });
        if crowd != PILE && (base != MODIFIERS || crowd != PAST_THE_LIMIT) {
            assert_eq!(delayed > 0, crowd == PAST_THE_LIMIT, "seed {seed}");
        }
    }
}
