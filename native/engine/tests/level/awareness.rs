//! Awareness against its model, and the life of a memory.

use aperi_engine::AlertLevel::{self, Alerted, Suspicious, Unaware};
use aperi_engine::Sound;
use aperi_engine::limits::MAX_MEMORIES_PER_MOB;

use crate::host::*;

const TWO_CONES: &str = "[[profile]]
entities = ['pillager']
cones = [{ near = 6, far = 24, halfAngle = 30 }, { near = 2, far = 8, halfAngle = 90 }]";

/// Where the target is at each scan, and what `gale.ai.perception` (gale-engine 1.17.1) makes of
/// that distance and angle with the same cones and a dt of 0.5.
const WALK: [([f64; 3], f64, AlertLevel); 16] = [
    ([0., 0., 30.], 0.0, Unaware),
    ([0., 0., 24.], 0.0, Unaware),
    ([0., 0., 21.], 0.08333333333333331, Unaware),
    ([3., 2., 15.], 0.3214653160960691, Suspicious),
    ([6., 0., 1.], 0.48123510523788415, Suspicious),
    ([-3., 0., -3.], 0.3812351052378842, Suspicious),
    ([0., 0., -5.], 0.2812351052378842, Unaware),
    ([0., 0., -5.], 0.1812351052378842, Unaware),
    ([2., -1., 5.], 0.6812351052378842, Suspicious),
    ([0., 0., 4.], 1.0, Alerted),
    ([12., 0., 12.], 0.9, Suspicious),
    ([0., 9., 9.], 0.8, Suspicious),
    ([1., 1., 23.], 0.8265711876776161, Suspicious),
    ([0., 3., 1.], 1.0, Alerted),
    ([0., 0., -9.], 0.9, Suspicious),
    ([0., 0., -9.], 0.8, Suspicious),
];

#[test]
fn awareness_is_gales_but_the_position_does_not_follow_an_unseen_target() {
    let mut host = Host::new(config("", TWO_CONES));
    let (guard, thief) = (host.spawn(PILLAGER, [0.; 3]), host.spawn(PLAYER, [0.; 3]));
    let mut last_seen = None;
    for (feet, awareness, level) in WALK {
        host.move_to(thief, feet);
        if !sightings(&host.ticks(10)).is_empty() {
            last_seen = Some(feet);
        }
        let memory = host.level.recall(guard).pop();
        let ours = memory.map_or((0.0, Unaware), |memory| (memory.awareness, memory.level));
        assert!(
            (ours.0 - awareness).abs() < 1e-12 && ours.1 == level,
            "{feet:?}: {ours:?}"
        );
        assert_eq!(memory.map(|memory| memory.position.to_array()), last_seen);
    }
    assert_eq!(last_seen, Some([0., 3., 1.]));
}

#[test]
fn a_restored_memory_goes_on_like_the_original() {
    let scene = || {
        let mut host = Host::new(config("", ""));
        host.spawn(PILLAGER, [0.; 3]);
        host.spawn(PLAYER, [0., 0., -3.]);
        host
    };
    let (mut original, mut reloaded) = (scene(), scene());
    original.level.hurt(&original.bodies, 0, 1).unwrap();
    original.ticks(30);
    for memory in original.level.recall(0) {
        reloaded.level.restore(&reloaded.bodies, 0, memory).unwrap();
    }
    for _ in 0..2400 {
        assert_eq!(reloaded.level.recall(0), original.level.recall(0));
        assert_eq!(reloaded.ticks(1), original.ticks(1));
    }
    assert_eq!(reloaded.level.stats().memories, 0);
}

#[test]
fn memories_are_bounded_and_go_with_their_mob() {
    let mut host = Host::new(config("", ""));
    let guard = host.spawn(PILLAGER, [0.; 3]);
    for _ in 0..200 {
        let passer_by = host.spawn(PLAYER, [0., 0., -3.]);
        host.step(passer_by);
        host.ticks(1);
        host.level.remove(passer_by);
    }
    let known = host.level.recall(guard);
    assert_eq!(known.len(), MAX_MEMORIES_PER_MOB);
    assert!(
        known
            .iter()
            .all(|memory| (memory.age as usize) < MAX_MEMORIES_PER_MOB),
        "the oldest go"
    );

    host.level.remove(guard);
    let stats = host.level.stats();
    assert_eq!((stats.entities, stats.memories), (0, 0));
}

#[test]
fn news_for_a_removed_mob_leaves_nothing_in_its_slot() {
    let mut host = Host::new(config("", ""));
    let (guard, thief) = (
        host.spawn(PILLAGER, [0.; 3]),
        host.spawn(PLAYER, [0., 0., -3.]),
    );
    host.emit(Sound {
        addressee: Some(guard),
        ..host.step_of(thief)
    });
    host.level.remove(guard);
    host.level.hurt(&host.bodies, guard, thief).unwrap();
    assert_eq!(host.ticks(1), []);
    assert_eq!(host.level.stats().memories, 0);
}

/// A mind files its targets under one byte of their UUIDs.
#[test]
fn targets_with_much_the_same_uuid_are_kept_apart() {
    let mut host = Host::new(config("", "[awareness]\nmemoryTicks = 4"));
    let guard = host.spawn(PILLAGER, [0.; 3]);
    let thieves = [(0x100, -1.), (0x201, -2.), (0x301, -3.)].map(|(low, z)| {
        let thief = host.spawn(PLAYER, [0., 0., z]);
        host.change(thief, |body| body.uuid = [0, low]);
        host.step(thief);
        thief
    });
    let known = |host: &Host| {
        let memories = host.level.recall(guard).into_iter();
        Vec::from_iter(memories.map(|memory| (memory.target[1], memory.position.z)))
    };
    host.ticks(1);
    assert_eq!(known(&host), [(0x100, -1.), (0x201, -2.), (0x301, -3.)]);
    for _ in 0..6 {
        thieves[1..].iter().for_each(|&thief| host.step(thief));
        host.ticks(1);
    }
    assert_eq!(known(&host), [(0x201, -2.), (0x301, -3.)]);
}
