//! What a puzzle is played on: how many pegs, and between which of them a disk may move.

use std::ops::RangeInclusive;

use super::Peg;

/// The numbers of pegs that a [`Board`] can have: one for each letter at most.
pub const PEG_COUNTS: RangeInclusive<usize> = 3..=26;

/// Which pegs a disk may move between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Any two.
    #[default]
    Free,
    /// Only neighbours.
    Adjacent,
    /// Only to the next peg on the right, and from the last to the first.
    Cyclic,
}

/// A row of pegs with its [`Rule`]. The default is the classic one: three pegs, any move.
///
/// Every [`Position`](super::Position) stands on a board, so solving, checking and playing need
/// no further word of it.
///
/// ```
/// use hanoi::puzzle::{Board, Peg, Rule};
/// use hanoi::solve::Solution;
///
/// let board = Board::new(4, Rule::Free).unwrap();
/// let (start, goal) = (board.tower(64, Peg::A)?, board.position("///64..1")?);
/// assert_eq!(Solution::between(&start, &goal)?.length(), 18433u32.into());
/// # Ok::<(), hanoi::puzzle::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pegs: u8,
    rule: Rule,
}

impl Default for Board {
    fn default() -> Board {
        Board { pegs: 3, rule: Rule::Free }
    }
}

impl Board {
    /// `None` unless the number of pegs is within [`PEG_COUNTS`].
    pub fn new(pegs: usize, rule: Rule) -> Option<Board> {
        PEG_COUNTS.contains(&pegs).then_some(Board { pegs: pegs as u8, rule })
    }

    /// Its pegs, from left to right.
    pub fn pegs(self) -> impl DoubleEndedIterator<Item = Peg> + ExactSizeIterator + Clone {
        (0..self.pegs).map(Peg)
    }

    /// The peg on the right, where a tower usually goes.
    pub fn last(self) -> Peg {
        Peg(self.pegs - 1)
    }

    /// Its rule.
    pub fn rule(self) -> Rule {
        self.rule
    }

    /// Whether the rule lets a disk go straight from one of its pegs to another.
    #[inline]
    pub(crate) fn allows(self, from: Peg, to: Peg) -> bool {
        match self.rule {
            Rule::Free => true,
            Rule::Adjacent => from.0.abs_diff(to.0) == 1,
            Rule::Cyclic => (from.0 + 1) % self.pegs == to.0,
        }
    }
}
