//! The open nodes of a search, best first. Most are never taken, so only the best few are in order.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::base::retain_branchless;

/// How far past the best total the first horizon lies. It doubles each time, which bounds the sifting.
const FIRST_REACH: u32 = 64;

/// Least total first, then nearest to the goal. One number compares without branches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Priority(u128);

impl Priority {
    pub fn new(total: u32, left: u32, index: u32) -> Self {
        Self(u128::from(total) << 64 | u128::from(left) << 32 | u128::from(index))
    }

    pub fn total(self) -> u32 {
        (self.0 >> 64) as u32
    }

    pub fn index(self) -> usize {
        self.0 as u32 as usize
    }
}

#[derive(Default)]
pub(super) struct Frontier {
    /// Those with a total below `horizon`.
    near: BinaryHeap<Reverse<Priority>>,
    far: Vec<Priority>,
    horizon: u32,
    reach: u32,
}

impl Frontier {
    pub fn clear(&mut self) {
        self.near.clear();
        self.far.clear();
        (self.horizon, self.reach) = (0, FIRST_REACH);
    }

    #[inline]
    pub fn push(&mut self, rank: Priority) {
        if rank.total() < self.horizon {
            self.near.push(Reverse(rank));
        } else {
            self.far.push(rank);
        }
    }

    #[inline]
    pub fn peek(&mut self) -> Option<Priority> {
        if self.near.is_empty() {
            self.advance_horizon()?;
        }
        self.near.peek().map(|best| best.0)
    }

    /// Takes what [`Self::peek`] has given.
    #[inline]
    pub fn pop(&mut self) {
        self.near.pop();
    }

    fn advance_horizon(&mut self) -> Option<()> {
        let best = self.far.iter().map(|rank| rank.total()).min()?;
        self.horizon = best.saturating_add(self.reach);
        self.reach = self.reach.saturating_mul(2);
        let (mut index, far) = (0, &mut self.far);
        while index < far.len() {
            if far[index].total() < self.horizon {
                self.near.push(Reverse(far.swap_remove(index)));
            } else {
                index += 1;
            }
        }
        Some(())
    }

    /// `judge` gives a node's new rank, and whether it stays.
    #[inline]
    pub fn reprioritise(&mut self, judge: impl Fn(usize) -> (Priority, bool)) {
        self.far.extend(self.near.drain().map(|rank| rank.0));
        retain_branchless(&mut self.far, |rank| {
            let stays;
            (*rank, stays) = judge(rank.index());
            stays
        });
        (self.horizon, self.reach) = (0, FIRST_REACH);
    }
}
