//! A move as it was read, before anyone knows whether it is legal.

use crate::puzzle::{Disk, Illegal, Move, Peg, Position};

/// The peg that a move leaves, and the peg that it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    pub from: Peg,
    pub to: Peg,
}

/// A move as a list tells it, which may leave out the disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub route: Route,
    pub disk: Option<Disk>,
}

impl Claim {
    #[inline(always)]
    pub fn play(self, position: &mut Position) -> Result<Move, Illegal> {
        position.play(self.route.from, self.route.to, self.disk)
    }
}

/// What stands where a move should.
#[derive(Clone, Debug)]
pub enum Attempt {
    Move(Claim),
    /// A move with this name in it, which is no peg's.
    UnknownPeg(String),
}

impl Attempt {
    pub fn claim(&self) -> Option<Claim> {
        match self {
            Attempt::Move(claim) => Some(*claim),
            Attempt::UnknownPeg(_) => None,
        }
    }
}
