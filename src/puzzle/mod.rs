//! The pieces and the rule: boards, pegs, moves, positions, and which moves are legal.

mod board;
mod names;
mod notation;
mod position;

use std::fmt;

pub use board::{Board, PEG_COUNTS, Rule};
pub(crate) use names::{LONGEST_NAME, is_the_same_name};
pub use names::{Names, NamesError};
pub(crate) use notation::{append_a_disk, append_a_run, stack_text};
pub use position::{Illegal, Position, PositionError};

/// A disk's number, or a number of disks. Disk 1 is the smallest.
pub type Disk = u32;

/// The most disks that a [`Position`] holds.
pub const MAX_DISKS: Disk = 1000;

/// A peg, by its place in the row. It displays as its letter, and [`Names`] has other names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Peg(u8);

impl Peg {
    /// The left peg, where the classic puzzle starts.
    pub const A: Peg = Peg(0);
    /// The middle peg.
    pub const B: Peg = Peg(1);
    /// The right peg, where the classic puzzle ends.
    pub const C: Peg = Peg(2);

    /// The three pegs of the classic puzzle, from left to right. [`Board::pegs`] gives any others.
    pub fn all() -> impl DoubleEndedIterator<Item = Peg> + Clone {
        Board::default().pegs()
    }

    /// The peg's place from the left, counted from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn at(index: usize) -> Peg {
        Peg(index as u8)
    }

    /// The peg that is neither of two different pegs, among three.
    pub(crate) fn spare(one: Peg, other: Peg) -> Peg {
        Peg(3 - one.0 - other.0)
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(b'A' + self.0).fmt(f)
    }
}

/// One disk going from one peg to another. It displays as `disk 1 from A to C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Move {
    /// The disk that moves.
    pub disk: Disk,
    /// The peg it leaves.
    pub from: Peg,
    /// The peg it lands on.
    pub to: Peg,
}

impl Move {
    /// A move, legal or not: that depends on the [`Position`].
    pub fn new(disk: Disk, from: Peg, to: Peg) -> Move {
        Move { disk, from, to }
    }

    /// The move that takes this one back.
    pub fn reversed(self) -> Move {
        Move::new(self.disk, self.to, self.from)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("disk {} from {} to {}", self.disk, self.from, self.to))
    }
}
