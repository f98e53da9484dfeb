//! A solution as a tree of legs, and the one walk over it.

use std::convert::Infallible;
use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::{Leg, Moves, Solver};
use crate::puzzle::{Board, Move, Position, PositionError};

/// Step numbers, which count from 1.
pub(crate) type Steps = RangeInclusive<BigUint>;

/// A shortest way from one position to another.
///
/// It is kept as a few legs for each disk, each leg one move or one recursive call, so its size
/// does not depend on the number of moves. Only a way found by search is kept move by move.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(super) start: Position,
    pub(super) legs: Vec<Leg>,
}

/// A leg as [`Solution::walk`] meets it.
pub(crate) struct Node {
    pub leg: Leg,
    pub steps: Steps,
    /// How many calls enclose it.
    pub depth: u32,
    /// Its place among the parts of its caller, counted from 0.
    pub place: usize,
    /// Whether all its steps are among those asked for.
    pub whole: bool,
}

/// Where a walk goes after a [`Node`].
pub(crate) enum Next {
    Into,
    Over,
}

impl Solution {
    /// Solves the puzzle. The two positions must hold the same disks on the same board.
    pub fn between(start: &Position, goal: &Position) -> Result<Solution, PositionError> {
        Solver::new(goal.clone()).solve(start)
    }

    /// Whether it is known to be shortest, which for tall towers on five or more pegs is a
    /// conjecture.
    pub fn is_proved(&self) -> bool {
        !self.legs.iter().any(|leg| matches!(leg, Leg::Tower(tower) if !tower.is_proved()))
    }

    pub(crate) fn board(&self) -> Board {
        self.start.board()
    }

    /// The number of moves.
    pub fn length(&self) -> BigUint {
        self.legs.iter().map(|leg| leg.length()).sum()
    }

    /// The moves, made only as they are asked for. Memory follows the disks, and so does the time
    /// that `nth` and `skip` take.
    pub fn moves(&self) -> Moves {
        Moves::new(&self.legs)
    }

    /// The first move, unless the start is the goal.
    pub fn first_move(&self) -> Option<Move> {
        self.try_for_each(Err).err()
    }

    /// Calls `visit` with each move in turn, until it returns an error.
    pub fn try_for_each<E>(&self, mut visit: impl FnMut(Move) -> Result<(), E>) -> Result<(), E> {
        self.legs.iter().try_for_each(|leg| leg.try_for_each(&mut visit))
    }

    /// The position after so many moves, found without making them. Past the end it is the goal.
    pub fn position_after(&self, moves: &BigUint) -> Position {
        let mut position = self.start.clone();
        for leg in self.legs_in(&(BigUint::ONE..=moves.clone())) {
            leg.apply(&mut position);
        }
        position
    }

    /// The fewest legs that make up exactly these steps.
    pub(crate) fn legs_in(&self, steps: &Steps) -> Vec<Leg> {
        let mut legs = Vec::new();
        let Ok(()) = self.walk::<Infallible>(steps, |node| {
            legs.extend(node.whole.then_some(node.leg));
            Ok(if node.whole { Next::Over } else { Next::Into })
        });
        legs
    }

    /// Visits, in order, the legs that hold any of `steps`; the rest are passed by their length.
    pub(crate) fn walk<E>(
        &self,
        steps: &Steps,
        mut visit: impl FnMut(&Node) -> Result<Next, E>,
    ) -> Result<(), E> {
        // The next leg is on top.
        let mut ahead = Vec::from_iter(self.legs.iter().rev().map(|&leg| (leg, 0, 0)));
        let mut done = BigUint::ZERO;
        while let Some((leg, depth, place)) = ahead.pop().filter(|_| &done < steps.end()) {
            let (first, last) = (&done + 1u8, &done + leg.length());
            if &last < steps.start() {
                done = last;
                continue;
            }
            let whole = steps.contains(&first) && steps.contains(&last);
            let node = Node { leg, steps: first..=last, depth, place, whole };
            match (visit(&node)?, leg) {
                (Next::Into, Leg::Tower(tower)) => {
                    let behind = ahead.len();
                    ahead.extend(tower.parts().zip(0..).map(|(part, at)| (part, depth + 1, at)));
                    ahead[behind..].reverse();
                }
                _ => done = node.steps.into_inner().1,
            }
        }
        Ok(())
    }
}
