//! Which memory a full mind gives up for a new one.

use std::cmp::Reverse;

use super::context::MindContext;
use super::stored::StoredMemory;
use super::{Gain, Stimulus};
use crate::base::Uuid;
use crate::base::limits::MAX_MEMORIES_PER_MOB;

/// Other targets can always claim this many places, and players the rest.
const PLACES_FOR_NON_PLAYERS: usize = 8;
/// Longer than the pause between two footsteps.
const CURRENT_TICKS: i64 = 30;
/// A newcomer has to be this much nearer, or two targets would keep displacing each other.
const NEARER_BY: f64 = 0.5;

/// The bits of numbers that are not negative sort as the numbers do.
fn distance_key(context: &MindContext, position: glam::DVec3, target: Uuid) -> impl Ord + use<> {
    let distance = position.distance_squared(context.position);
    (distance.to_bits(), target)
}

/// The order in which newcomers are let in, so that no later one displaces an earlier one.
pub(super) fn precedence(context: &MindContext, stimulus: &Stimulus) -> impl Ord + use<> {
    (
        !stimulus.is_player,
        distance_key(context, stimulus.position, stimulus.target),
    )
}

/// `None` when all of `memories` matter more than the newcomer.
pub(super) fn memory_to_evict(
    memories: &[StoredMemory],
    context: &MindContext,
    newcomer: &Stimulus,
) -> Option<usize> {
    let is_current = |stored: &StoredMemory| {
        stored.in_sight || context.now - stored.perceived_at <= CURRENT_TICKS
    };
    let is_alike = |stored: &StoredMemory| stored.is_player == newcomer.is_player;
    let share = if newcomer.is_player {
        MAX_MEMORIES_PER_MOB - PLACES_FOR_NON_PLAYERS
    } else {
        PLACES_FOR_NON_PLAYERS
    };
    let is_owed_a_place = memories.iter().filter(|stored| is_alike(stored)).count() < share;
    let is_hit = matches!(newcomer.gain, Gain::Attack { .. });
    let is_rival = |stored: &StoredMemory| match () {
        () if is_hit => true,
        () if is_owed_a_place => !is_alike(stored),
        () => is_alike(stored) || !(stored.is_player || is_current(stored)),
    };
    let rivals = memories
        .iter()
        .enumerate()
        .filter(|(_, stored)| is_rival(stored));
    let (index, least) = rivals.min_by_key(|(_, stored)| {
        let last_perceived = if is_current(stored) {
            i64::MAX
        } else {
            stored.perceived_at
        };
        (
            stored.attacker_until > context.now,
            last_perceived,
            Reverse(distance_key(context, stored.position, stored.target)),
        )
    })?;
    let is_nearer = || {
        newcomer.position.distance(context.position) + NEARER_BY
            < least.position.distance(context.position)
    };
    (is_hit || is_owed_a_place || !is_current(least) || is_nearer()).then_some(index)
}
