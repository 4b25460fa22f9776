//! More targets than a mob checks in a scan, or keeps in mind.

use std::collections::BTreeSet;

use aperi_engine::limits::{MAX_CHECKS_PER_MOB, MAX_MEMORIES_PER_MOB};
use aperi_engine::{Change, IVec3, Percept, Slot};

use crate::host::*;

fn scene(base: &str) -> (Host, Slot) {
    let settings = "entityOcclusion.enabled = false
[[profile]]
entities = ['pillager']
watches = ['player', 'cow']
[[profile]]
entities = ['cow']
bypass = true";
    let mut host = Host::new(config(base, settings));
    let guard = host.spawn(PILLAGER, [0.5, 0., 0.5]);
    (host, guard)
}

/// Rows of 40 in front of the guard, from `z` on.
fn rows(host: &mut Host, kind: u32, count: u32, y: f64, z: f64) -> Vec<Slot> {
    let feet = |index: u32| {
        [
            f64::from(index % 40) / 8.0 - 2.0,
            y,
            z + f64::from(index / 40) / 8.0,
        ]
    };
    (0..count)
        .map(|index| host.spawn(kind, feet(index)))
        .collect()
}

fn changed(percepts: &[Percept], wanted: Change) -> Vec<Slot> {
    let target = |percept: &Percept| match *percept {
        Percept::Changed { change, memory, .. } if change == wanted => Some(memory.slot_hint),
        _ => None,
    };
    percepts.iter().filter_map(target).collect()
}

fn knows(host: &Host, guard: Slot, target: Slot) -> bool {
    let known = host.level.recall(guard);
    known.iter().any(|memory| memory.slot_hint == target)
}

#[test]
fn up_to_the_limit_everyone_is_checked_in_every_scan() {
    for base in ["", STEALTH] {
        let (mut host, _) = scene(base);
        rows(&mut host, PLAYER, MAX_CHECKS_PER_MOB as u32, 0., 12.);
        rows(&mut host, COW, MAX_CHECKS_PER_MOB as u32, 0., 4.);
        rows(&mut host, COW, 500, 0., -9.);
        assert_eq!(sightings(&host.ticks(30)).len(), 3 * 2 * MAX_CHECKS_PER_MOB);
    }
}

#[test]
fn past_the_limit_the_nearest_are_always_checked_and_the_rest_in_turn() {
    for (base, kind) in [("", PLAYER), (STEALTH, COW)] {
        let (mut host, guard) = scene(base);
        rows(&mut host, kind, 900, 0., 12.);
        let near = rows(&mut host, kind, 100, 0., 4.);
        let (mut spotted, mut lost) = (BTreeSet::new(), Vec::new());
        for _ in 0..16 {
            let percepts = host.ticks(10);
            let scan = sightings(&percepts);
            assert_eq!(scan.len(), MAX_CHECKS_PER_MOB);
            assert!(near.iter().all(|&target| scan.contains(&(guard, target))));
            spotted.extend(scan);
            lost.extend(changed(&percepts, Change::SightLost));
        }
        assert_eq!((spotted.len(), lost), (1000, vec![]));
    }
}

#[test]
fn a_hidden_crowd_past_the_limit_neither_masks_nor_starves_a_target_in_view() {
    for (base, kind) in [("", COW), (STEALTH, PLAYER)] {
        let (mut host, guard) = scene(base);
        for (x, z) in (-4..5).flat_map(|x| (-1..9).map(move |z| (x, z))) {
            host.set_block(IVec3::new(x, -1, z), STONE);
        }
        rows(&mut host, kind, 1000, -3., 2.);
        let prey = host.spawn(kind, [0.5, 0., 12.]);
        assert_eq!(changed(&host.ticks(160), Change::SightGained), [prey]);
        assert_eq!(sightings(&host.ticks(100)), [(guard, prey); 10]);
        host.set_block(IVec3::new(0, 1, 1), STONE);
        host.set_block(IVec3::new(0, 0, 1), STONE);
        assert_eq!(changed(&host.ticks(10), Change::SightLost), [prey]);
    }
}

#[test]
fn a_full_mind_takes_in_whoever_is_clearly_nearer_by_any_sense() {
    for (crowd, newcomer) in [(PLAYER, PLAYER), (PLAYER, COW), (COW, PLAYER), (COW, COW)] {
        for (z, steps) in [(3., false), (-3., true), (-0.15, false)] {
            let (mut host, guard) = scene(STEALTH);
            rows(&mut host, crowd, 40, 0., 12.);
            host.ticks(10);
            let newcomer = host.spawn(newcomer, [0.5, 0., z]);
            if steps {
                host.step(newcomer);
            }
            assert_eq!(changed(&host.ticks(20), Change::Forgot).len(), 1);
            assert!(knows(&host, guard, newcomer), "at {z}");
        }
    }
}

#[test]
fn no_herd_pushes_a_player_out_of_mind() {
    let (mut host, guard) = scene("");
    let thief = host.spawn(PLAYER, [0.5, 0., 25.]);
    rows(&mut host, COW, 80, 0., 4.);
    host.ticks(10);
    host.move_to(thief, [0.5, 0., -25.]);
    assert!(changed(&host.ticks(200), Change::Forgot).is_empty());
    assert!(knows(&host, guard, thief));
}

#[test]
fn targets_that_shuffle_about_do_not_flicker_in_a_full_mind() {
    let (mut host, guard) = scene("");
    let players: Vec<_> = (0..40).map(|_| host.spawn(PLAYER, [0.5, 0., 6.])).collect();
    for scan in 0..20 {
        for &player in &players {
            host.move_to(
                player,
                [0.5, 0., 6. + f64::from((player * 7 + scan) % 5) / 10.],
            );
            host.step(player);
        }
        assert!(changed(&host.ticks(10), Change::Forgot).is_empty());
    }
    assert_eq!(host.level.recall(guard).len(), MAX_MEMORIES_PER_MOB);
}
