//! The ticks that a host may leave out.

use super::{Level, PendingOperation};
use crate::base::Error;
use crate::senses::phases::SenseSystem;

impl Level {
    /// The first tick to come that could do or report anything, if nothing happens until then but
    /// that bodies move and blocks change. Whatever else the level is told may bring it forward.
    pub fn next_due_tick(&self) -> u32 {
        let next = self.now + 1;
        let is_busy = self.pending != PendingOperation::Nothing || self.index.has_stale_kinds();
        let due = match is_busy {
            true => next,
            false => (self.senses.next_due_tick(view!(self, &[])))
                .min(self.minds.next_due_tick())
                .min(self.mirror.next_eviction()),
        };
        due.clamp(next, next.max(u32::MAX.into())) as u32
    }

    /// Stands for the ticks up to and including `now`, all before [`Self::next_due_tick`]. It must
    /// precede whatever the level is told or asked after them. Moves and blocks may come late.
    pub fn skip_to(&mut self, now: u32) -> Result<(), Error> {
        if u64::from(now) > self.now {
            Error::check_below("skipped tick", now.into(), self.next_due_tick().into())?;
            self.now = now.into();
            self.mirror.advance(self.now);
        }
        Ok(())
    }
}
