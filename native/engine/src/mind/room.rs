//! Which memory a full mind gives up for a new one.

use std::cmp::Reverse;

use super::Sense;
use super::single::{Moment, Stimulus};
use super::trace::Trace;
use crate::Uuid;
use crate::limits::MAX_MEMORIES_PER_MOB;

/// Other targets can always claim this many places, and players the rest.
const PLACES_FOR_NON_PLAYERS: usize = 8;
/// Longer than the pause between two footsteps.
const CURRENT_TICKS: i64 = 30;
/// A newcomer has to be this much nearer, or two targets would keep displacing each other.
const NEARER_BY: f64 = 0.5;

/// The bits of numbers that are not negative sort as the numbers do.
fn remoteness(moment: &Moment, position: glam::DVec3, target: Uuid) -> impl Ord + use<> {
    let distance = position.distance_squared(moment.position);
    (distance.to_bits(), target)
}

/// The order in which newcomers are let in, so that no later one displaces an earlier one.
pub(super) fn precedence(moment: &Moment, stimulus: &Stimulus) -> impl Ord + use<> {
    (
        !stimulus.is_player,
        remoteness(moment, stimulus.position, stimulus.target),
    )
}

/// `None` when all of `traces` matter more than the newcomer.
pub(super) fn displaced(traces: &[Trace], moment: &Moment, newcomer: &Stimulus) -> Option<usize> {
    let is_current =
        |trace: &Trace| trace.in_sight || moment.now - trace.perceived_at <= CURRENT_TICKS;
    let is_alike = |trace: &Trace| trace.is_player == newcomer.is_player;
    let share = if newcomer.is_player {
        MAX_MEMORIES_PER_MOB - PLACES_FOR_NON_PLAYERS
    } else {
        PLACES_FOR_NON_PLAYERS
    };
    let is_owed_a_place = traces.iter().filter(|trace| is_alike(trace)).count() < share;
    let is_hit = newcomer.sense == Sense::Damage;
    let is_rival = |trace: &Trace| match () {
        () if is_hit => true,
        () if is_owed_a_place => !is_alike(trace),
        () => is_alike(trace) || !(trace.is_player || is_current(trace)),
    };
    let rivals = traces
        .iter()
        .enumerate()
        .filter(|(_, trace)| is_rival(trace));
    let (index, least) = rivals.min_by_key(|(_, trace)| {
        let last_perceived = if is_current(trace) {
            i64::MAX
        } else {
            trace.perceived_at
        };
        (
            trace.attacker_until > moment.now,
            last_perceived,
            Reverse(remoteness(moment, trace.position, trace.target)),
        )
    })?;
    let is_nearer = || {
        newcomer.position.distance(moment.position) + NEARER_BY
            < least.position.distance(moment.position)
    };
    (is_hit || is_owed_a_place || !is_current(least) || is_nearer()).then_some(index)
}
