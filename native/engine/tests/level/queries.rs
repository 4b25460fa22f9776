//! Questions between ticks, which scenarios cannot put.

use aperi_engine::{IVec3, Poll};

use crate::host::*;

#[test]
fn a_query_sees_a_block_change_at_once() {
    let mut host = Host::new(config("", ""));
    let (guard, thief) = (
        host.spawn(PILLAGER, [0.5, 0., 0.5]),
        host.spawn(PLAYER, [0.5, 0., 8.5]),
    );
    for state in [AIR, STONE, AIR, STONE] {
        host.set_block(IVec3::new(0, 1, 4), state);
        assert_eq!(host.can_see(guard, thief), state == AIR);
    }
}

#[test]
fn a_bypassed_observer_has_a_plain_line_of_128_blocks() {
    let mut host = Host::new(config(
        STEALTH,
        "[[profile]]\nentities = ['pillager']\nbypass = true",
    ));
    let (boss, thief) = (
        host.spawn(PILLAGER, [0.5, 0., 0.5]),
        host.spawn(PLAYER, [0.5, 0., -127.5]),
    );
    host.spawn(COW, [0.5, 0., -9.]);
    host.change(thief, |body| body.flags |= aperi_engine::flags::INVISIBLE);
    assert!(host.can_see(boss, thief));
    host.move_to(thief, [0.5, 0., -127.6]);
    assert!(!host.can_see(boss, thief));
    host.move_to(thief, [0.5, 0., -20.]);
    host.set_block(IVec3::new(0, 1, -4), STONE);
    assert!(!host.can_see(boss, thief));
}

#[test]
fn visible_targets_are_of_every_kind_and_a_player_may_ask() {
    let mut host = Host::new(config("", ""));
    let player = host.spawn(PLAYER, [0.; 3]);
    host.change(player, |body| body.follow_range = -1.0);
    let cow = host.spawn(COW, [3., 0., 15.]);
    host.spawn(COW, [-3., 0., 16.]);
    host.spawn(PILLAGER, [0., 0., -3.]);
    assert_eq!(
        host.ask(|level, bodies| level.visible_targets(bodies, player)),
        [cow]
    );
}

#[test]
fn a_block_whose_shape_turns_out_empty_gives_no_cover() {
    for (x, is_empty) in [(0, true), (1, false)] {
        let mut host = Host::new(config(STEALTH, "gradedSight.bodyPoints = false"));
        let [guard, thief] = [(PILLAGER, 0.5), (PLAYER, 8.5)]
            .map(|(kind, z)| host.spawn(kind, [f64::from(x) + 0.5, 0., z]));
        host.set_block(IVec3::new(x, 1, 4), REED);
        assert_eq!(host.can_see(guard, thief), is_empty);
    }
}

#[test]
fn giving_up_a_query_keeps_the_sounds_and_giving_up_a_tick_drops_them() {
    for (is_tick, heard) in [(false, 1), (true, 0)] {
        let mut host = Host::new(config("", ""));
        let (guard, thief) = (
            host.spawn(PILLAGER, [0.; 3]),
            host.spawn(PLAYER, [0., 0., 3.]),
        );
        host.step(thief);
        let progress = if is_tick {
            host.level.tick(&host.bodies, 0)
        } else {
            host.level.can_see(&host.bodies, guard, thief)
        };
        assert_eq!(progress, Ok(Poll::Waiting));
        host.level.abandon();
        assert_eq!(hearings(&host.ticks(1)), heard);
    }
}
