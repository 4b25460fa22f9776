//! A memory as a mind keeps it.

use glam::DVec3;

use super::{AlertLevel, Memory, Sense};
use crate::base::{Slot, Uuid, preload};
use crate::entity::AwarenessRates;

/// A [`Memory`] with its times as ticks of the level. They are signed, as a restored one may predate
/// it. What a sound changes comes first.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct StoredMemory {
    pub target: Uuid,
    pub position: DVec3,
    pub awareness: f64,
    pub perceived_at: i64,
    pub slot_hint: Slot,
    pub level: AlertLevel,
    pub sense: Sense,
    pub in_sight: bool,
    /// Heard, felt or hit since the last scan, which then does not let it fade.
    pub stimulated: bool,
    /// Not saved: false for a restored memory until its target is perceived again.
    pub is_player: bool,
    pub gained_at: i64,
    pub attacker_until: i64,
    /// [`UNSEEN`], except while a scan is being applied.
    pub clarity: f64,
}

pub(super) const UNSEEN: f64 = -1.0;

impl StoredMemory {
    pub fn new(memory: Memory, now: i64) -> Self {
        Self {
            target: memory.target,
            position: memory.position,
            awareness: memory.awareness,
            perceived_at: now - i64::from(memory.age),
            slot_hint: memory.slot_hint,
            level: memory.level,
            sense: memory.sense,
            in_sight: memory.in_sight,
            stimulated: false,
            is_player: false,
            gained_at: now - i64::from(memory.age),
            // `now` may be the coming tick, which would make anybody an attacker until then.
            attacker_until: match memory.attacker_ticks_left {
                0 => 0,
                ticks => now + i64::from(ticks),
            },
            clarity: UNSEEN,
        }
    }

    pub fn at(&self, now: i64) -> Memory {
        let ticks = |span: i64| span.clamp(0, u32::MAX.into()) as u32;
        Memory {
            target: self.target,
            slot_hint: self.slot_hint,
            awareness: self.awareness,
            level: self.level,
            in_sight: self.in_sight,
            position: self.position,
            sense: self.sense,
            age: ticks(now - self.perceived_at),
            attacker_ticks_left: ticks(self.attacker_until - now),
        }
    }

    /// Loads it into the cache, from end to end.
    #[inline]
    pub fn preload(&self) {
        preload(self.target[0] ^ self.clarity.to_bits());
    }

    pub fn expiry(&self, rates: &AwarenessRates) -> i64 {
        let remembered_until = self.perceived_at + i64::from(rates.memory_ticks);
        if self.in_sight {
            i64::MAX
        } else {
            remembered_until.max(self.attacker_until)
        }
    }
}
