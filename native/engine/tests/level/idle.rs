//! A host may leave out the ticks that are not due.

use aperi_engine::limits::SECTION_IDLE_TICKS;
use aperi_engine::{IVec3, Percept, ReportedStimulus, Sense, Slot, Sound, flags};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::host::*;

const ENTITIES: Slot = 8;
const TICKS: usize = 150;
/// Memories run out between scans, several times in a scene.
const FORGETFUL: &str = "performance.visionScanRateTicks = 13
awareness = { memoryTicks = 7, attackerMemoryTicks = 17 }";

#[derive(Clone, Copy, Debug)]
enum Event {
    Nothing,
    Move(Slot, [f64; 3]),
    Build([i32; 3], u32),
    Ask(Slot, Slot),
    /// One of the things that the level has to be told at once.
    Tell(u32, Slot, Slot),
}

fn event() -> impl Strategy<Value = Event> {
    let slot = || 0..ENTITIES;
    prop_oneof![
        10 => Just(Event::Nothing),
        12 => (slot(), [-3.0..3.0, 0.0..0.5, -5.0..5.0]).prop_map(|(slot, feet)| Event::Move(slot, feet)),
        2 => ([-3..3, 1..2, -5..5], AIR..=STONE).prop_map(|(cell, state)| Event::Build(cell, state)),
        2 => (slot(), slot()).prop_map(|(a, b)| Event::Ask(a, b)),
        4 => (0..9u32, slot(), slot()).prop_map(|(what, a, b)| Event::Tell(what, a, b)),
    ]
}

fn tell(host: &mut Host, what: u32, a: Slot, b: Slot) {
    let step = host.step_of(a);
    let Host { level, bodies, .. } = host;
    let smell = ReportedStimulus {
        sense: Sense::named("test:smell").unwrap(),
        gain: 0.6,
        position: None,
    };
    match what {
        0 => level.hurt(bodies, a, b).unwrap(),
        1 => level.died(bodies[a as usize].uuid),
        2 => level.stimulate(bodies, a, b, smell).unwrap(),
        3 => level.share(bodies, a, b, 0).unwrap(),
        4 => level.forget(bodies, a, None).unwrap(),
        5 => host.change(a, |body| body.flags ^= flags::INVISIBLE),
        6 => host.emit(Sound {
            radius: 0.0,
            ..step
        }),
        _ => host.emit(step),
    }
}

/// What has happened since the level last heard from its host.
#[derive(Default)]
struct Backlog {
    moved: Vec<Slot>,
    blocks: Vec<(IVec3, u32)>,
}

impl Backlog {
    fn send(&mut self, host: &mut Host) {
        host.level.skip_to(host.now).unwrap();
        (host.level).update_moved(&host.bodies, self.moved.iter().copied());
        self.moved.clear();
        for (cell, state) in self.blocks.drain(..) {
            host.set_block(cell, state);
        }
    }
}

/// Each tick's percepts, each query's answers, and how many ticks were left out.
fn play(base: &str, events: &[Event], skips: bool) -> (Vec<Vec<Percept>>, Vec<String>, usize) {
    let mut host = Host::new(config(base, FORGETFUL));
    for slot in 0..ENTITIES {
        host.spawn(
            if slot < 3 { PLAYER } else { PILLAGER },
            [0., 0., -f64::from(slot)],
        );
    }
    let (mut percepts, mut answers, mut skipped) = (Vec::new(), Vec::new(), 0);
    let mut backlog = Backlog::default();
    for &event in events {
        match event {
            Event::Nothing => {}
            Event::Move(slot, feet) => {
                set_feet(&mut host.bodies[slot as usize], feet);
                backlog.moved.push(slot);
            }
            Event::Build(cell, state) => backlog.blocks.push((cell.into(), state)),
            Event::Tell(what, a, b) => {
                backlog.send(&mut host);
                tell(&mut host, what, a, b);
            }
            Event::Ask(a, b) => {
                backlog.send(&mut host);
                let all = (
                    host.can_see(a, b),
                    host.ask(|level, bodies| level.visible_targets(bodies, a)),
                    host.ask(|level, bodies| level.explain_sounds(bodies, a, 8)),
                    host.level.recall(a),
                    host.level.recall_sounds(&host.bodies, a),
                    (host.level).observers(&host.bodies, host.bodies[b as usize].uuid),
                );
                answers.push(format!("{all:?}"));
            }
        }
        if skips && host.now + 1 < host.level.next_due_tick() {
            host.now += 1;
            skipped += 1;
            percepts.push(Vec::new());
        } else {
            backlog.send(&mut host);
            percepts.push(host.ticks(1));
        }
    }
    (percepts, answers, skipped)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        max_shrink_iters: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn leaving_out_the_ticks_that_are_not_due_changes_no_percept_and_no_answer(
        base in prop::sample::select(vec!["", "", "sound.propagation = true", STEALTH]),
        events in prop::collection::vec(event(), TICKS),
    ) {
        let (percepts, answers, skipped) = play(base, &events, true);
        prop_assert_eq!((percepts, answers, 0), play(base, &events, false));
        // Under the preset a player may touch a mob in any tick.
        prop_assert!(base == STEALTH || skipped > TICKS / 3, "only {skipped} were left out");
    }
}

#[test]
fn without_players_only_scans_are_due_and_none_can_be_skipped() {
    let mut host = Host::new(config(STEALTH, "performance.visionScanRateTicks = 10"));
    host.spawn(PILLAGER, [0.; 3]);
    host.ticks(1);
    assert_eq!(host.level.next_due_tick(), 10);
    assert!(host.level.skip_to(10).is_err());
    host.level.skip_to(9).unwrap();
}

#[test]
fn the_tick_after_a_removal_is_due() {
    let mut host = Host::new(config("", ""));
    let mob = host.spawn(PILLAGER, [0.; 3]);
    host.ticks(1);
    host.level.remove(mob);
    assert_eq!(host.level.next_due_tick(), 2);
}

#[test]
fn a_section_that_no_line_enters_leaves_the_mirror_however_often_it_is_sent() {
    let mut host = Host::new(config("", ""));
    for _ in 0..SECTION_IDLE_TICKS / 100 + 2 {
        host.level.put_section(IVec3::ZERO, &[]).unwrap();
        assert_eq!(host.level.stats().sections, 1);
        host.ticks(100);
    }
    assert_eq!(host.level.stats().sections, 0);
}
