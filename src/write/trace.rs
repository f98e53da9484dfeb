//! The call tree's lines.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use crate::puzzle::{Disk, Names};
use crate::solve::{Steps, Tower};

/// Spaces for each level of calls.
pub(super) const INDENT: usize = 2;

/// How a [`Listing`](super::Listing) shows the calls of [`hanoi`](crate::hanoi).
pub struct Trace<'a> {
    levels: u32,
    describe: &'a dyn Fn(&Call) -> String,
}

/// One call, to be put into words.
#[derive(Debug)]
#[non_exhaustive]
pub struct Call<'a> {
    /// How many disks it moves.
    pub disks: Disk,
    /// The name of the peg they leave.
    pub from: &'a str,
    /// The name of the peg they may use on the way.
    pub via: &'a str,
    /// The name of the peg they reach.
    pub to: &'a str,
    /// The steps it stands for, if it lies too deep to be opened.
    pub steps: Option<&'a RangeInclusive<BigUint>>,
}

impl<'a> Trace<'a> {
    /// Keeps so many `levels` of calls, or all. `describe` gives the words after each call.
    pub fn new(levels: Option<u32>, describe: &'a dyn Fn(&Call) -> String) -> Trace<'a> {
        Trace { levels: levels.unwrap_or(u32::MAX).max(1), describe }
    }

    /// The levels of calls shown for a call at this depth, its own included.
    pub(super) fn levels_at(&self, tower: Tower, depth: u32) -> u32 {
        (self.levels - depth).min(tower.disks)
    }

    /// A call for one disk makes no further call worth a line, so it is always opened.
    pub(super) fn opens(&self, tower: Tower, depth: u32) -> bool {
        tower.disks == 1 || self.levels_at(tower, depth) > 1
    }

    pub(super) fn line(&self, tower: Tower, steps: Option<&Steps>, names: &Names) -> String {
        let (from, via, to) = (&names[tower.from], &names[tower.via()], &names[tower.to]);
        let disks = tower.disks;
        let words = (self.describe)(&Call { disks, from, via, to, steps });
        format!("hanoi({disks}, {from}, {via}, {to})  {words}\n")
    }
}
