//! A learner's recursion as a value, with a field for each part that can be wrong.

use crate::puzzle::{Disk, Peg};

/// What a list shows of the program that printed it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The parts that are wrong in each of the likeliest explanations. There may be none such.
    pub mistakes: Vec<RecursionPart>,
    /// The likeliest recursion that prints the list. `None` if there are too few disks to tell.
    pub recursion: Option<Recursion>,
    /// Another that prints the same and is nearly as likely, but is wrong in other parts.
    pub rival: Option<Recursion>,
    /// If the list is the shortest solution for another number of disks, how many more those are. The
    /// base case or the main call is then wrong, and `mistakes` has at most the former.
    pub extra_disks: Option<i32>,
}

impl Diagnosis {
    /// Whether it has a recursion, or another number of disks, that gives exactly this list.
    pub fn explains_the_list(&self) -> bool {
        self.recursion.is_some() || self.extra_disks.is_some()
    }
}

/// A part of a [`Recursion`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum RecursionPart {
    /// Where it stops.
    BaseCase,
    /// The call that should take the smaller disks to the spare peg.
    FirstCall,
    /// The move of the largest disk.
    Move,
    /// The call that should bring the smaller disks to the goal.
    SecondCall,
    /// The order of those three.
    Order,
    /// The number that the move gives its disk.
    DiskNumber,
    /// The call that starts it all.
    MainCall,
}

/// `hanoi(n, start, spare, goal)` and its main call, right or wrong. `None` is a missing line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recursion {
    /// Its first line.
    pub base_case: BaseCase,
    /// The first call's start, spare and goal.
    pub first_call: Option<[Argument; 3]>,
    /// The peg that the move leaves, and the peg that it reaches.
    pub the_move: Option<[Argument; 2]>,
    /// The second call's start, spare and goal.
    pub second_call: Option<[Argument; 3]>,
    /// The two calls and the move, as they follow each other.
    pub order: [RecursionPart; 3],
    /// What the move calls its disk.
    pub disk_number: DiskNumber,
    /// The main call's start, spare and goal, by their roles in the puzzle that was set.
    pub main_call: [Argument; 3],
}

/// `if n == at: move; return`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BaseCase {
    /// 0 or 1.
    pub at: Disk,
    /// The pegs of the move that it prints.
    pub the_move: Option<[Argument; 2]>,
    /// If it does not, the rest of the function runs too, and its calls for no disks do nothing.
    pub returns: bool,
}

/// What stands for a peg in a call or a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The parameter for the peg that the disks leave.
    Start,
    /// The one for the peg that they may use on the way.
    Spare,
    /// The one for the peg that they reach.
    Goal,
    /// Always the same peg, as when `'A'` is typed for `a`.
    Fixed(Peg),
}

/// What a recursion's move calls its disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiskNumber {
    /// `n`, which is right.
    N,
    /// `n - 1`
    OneLess,
    /// `1`
    AlwaysOne,
}

impl Recursion {
    /// The right recursion that stops at one disk.
    pub(crate) const STOPPING_AT_ONE: Recursion = {
        use Argument::{Goal, Spare, Start};
        Recursion {
            base_case: BaseCase { at: 1, the_move: Some([Start, Goal]), returns: true },
            first_call: Some([Start, Goal, Spare]),
            the_move: Some([Start, Goal]),
            second_call: Some([Spare, Start, Goal]),
            order: [RecursionPart::FirstCall, RecursionPart::Move, RecursionPart::SecondCall],
            disk_number: DiskNumber::N,
            main_call: [Start, Spare, Goal],
        }
    };

    /// The right recursion that stops at no disks.
    pub(crate) const STOPPING_AT_ZERO: Recursion = Recursion {
        base_case: BaseCase { at: 0, the_move: None, returns: true },
        ..Recursion::STOPPING_AT_ONE
    };

    /// The right recursion that stops where this one does.
    pub fn corrected(&self) -> Recursion {
        match self.base_case.at {
            0 => Recursion::STOPPING_AT_ZERO,
            _ => Recursion::STOPPING_AT_ONE,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_correction_keeps_the_base_case_that_the_learner_chose() {
        for right in [Recursion::STOPPING_AT_ZERO, Recursion::STOPPING_AT_ONE] {
            assert_eq!(right.corrected(), right);
        }
    }
}
