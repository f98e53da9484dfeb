//! A solution's moves as an iterator.

use std::convert::Infallible;
use std::iter::FusedIterator;

use num_bigint::BigUint;

use super::Leg;
use crate::puzzle::{Disk, Move};

/// A call for so few disks is made whole, by the recursion, which is much faster than opening it
/// level by level. Under any rule that gives fewer than 3⁸ moves.
const DISKS_AT_ONCE: Disk = 8;

/// The iterator of [`Solution::moves`](super::Solution::moves).
#[derive(Clone, Debug)]
pub struct Moves {
    /// The legs that are still to come, the next one last.
    ahead: Vec<Leg>,
    /// The moves of the current leg, and how many of them have been given.
    ready: Vec<Move>,
    given: usize,
}

impl Moves {
    pub(super) fn new(legs: &[Leg]) -> Moves {
        Moves { ahead: legs.iter().rev().copied().collect(), ready: Vec::new(), given: 0 }
    }

    /// Passes over so many of the moves ahead, whole legs at a time, and makes the next few ready.
    fn make_ready(&mut self, passed_over: usize) {
        self.ready.clear();
        self.given = 0;
        let mut to_pass = passed_over;
        while let Some(leg) = self.ahead.pop() {
            let length = (to_pass > 0).then(|| usize::try_from(leg.length()).ok()).flatten();
            match (leg, length) {
                (_, Some(length)) if length <= to_pass => to_pass -= length,
                (Leg::Tower(tower), _) if tower.disks > DISKS_AT_ONCE => {
                    self.ahead.extend(tower.parts().rev());
                }
                _ => {
                    let Ok(()) = leg.try_for_each::<Infallible>(&mut |made| {
                        self.ready.push(made);
                        Ok(())
                    });
                    self.given = to_pass;
                    return;
                }
            }
        }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.nth(0)
    }

    /// Takes time for the disks, and none for the moves that it passes over.
    #[inline]
    fn nth(&mut self, passed_over: usize) -> Option<Move> {
        match passed_over.checked_sub(self.ready.len() - self.given) {
            Some(beyond) => self.make_ready(beyond),
            None => self.given += passed_over,
        }
        let next = *self.ready.get(self.given)?;
        self.given += 1;
        Some(next)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let ahead: BigUint = self.ahead.iter().map(|leg| leg.length()).sum();
        let left = usize::try_from(ahead + (self.ready.len() - self.given)).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}

impl FusedIterator for Moves {}
