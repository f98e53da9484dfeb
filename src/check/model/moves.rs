//! A move on its way from the text to the judge. Each type knows more than the one before it.

use crate::puzzle::{Disk, Illegal, Move, Peg, Position};

/// The peg that a move leaves, and the peg that it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    pub from: Peg,
    pub to: Peg,
}

/// A name that stands where a peg's should, and is no peg's.
#[derive(Clone, Debug, PartialEq)]
pub struct UnknownPeg(pub String);

/// A move whose pegs have been looked up. Its numbers are still the list's own, which may count the
/// disks from 0 or from the largest.
pub struct WrittenMove {
    pub route: Result<Route, UnknownPeg>,
    pub disk: Option<u64>,
    pub step: Option<u64>,
}

/// A move in the puzzle's own terms, which the list claims to be legal. It may leave out the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClaimedMove {
    pub route: Route,
    pub disk: Option<Disk>,
}

impl ClaimedMove {
    #[inline(always)]
    pub fn play(self, position: &mut Position) -> Result<Move, Illegal> {
        position.play(self.route.from, self.route.to, self.disk)
    }
}

/// A call for so many disks is checked at once. Its text is a small part of what is read at a time.
/// The number is odd, so that the call's first move goes where the whole call does.
pub const CALL_DISKS: Disk = 7;
/// In a shortest solution, such a call begins after every so many moves.
pub const CALL_PERIOD: u64 = 1 << CALL_DISKS;
