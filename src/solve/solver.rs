//! The choice of a method for a puzzle.

use std::sync::{Arc, OnceLock};

use num_bigint::BigUint;

use super::search::{Distances, within_reach};
use super::{Leg, Solution, Tower, shortest};
use crate::puzzle::{Board, Disk, Peg, Position, PositionError, Rule};

/// Finds the ways to one goal. If that takes a search, one search serves them all.
#[derive(Clone, Debug)]
pub(crate) struct Solver {
    pub goal: Position,
    distances: Arc<OnceLock<Distances>>,
}

impl Solver {
    pub fn new(goal: Position) -> Solver {
        Solver { goal, distances: Arc::default() }
    }

    pub fn positions_searched(&self) -> usize {
        self.distances.get().map_or(0, Distances::positions)
    }

    /// Fails if some position on the goal's board would be too much to solve.
    pub fn reaches_everywhere(&self) -> Result<(), PositionError> {
        match self.goal.board() {
            board if board.pegs().len() == 3 => Ok(()),
            board => within_reach(board, self.goal.disks()),
        }
    }

    pub fn solve(&self, start: &Position) -> Result<Solution, PositionError> {
        start.has_the_disks_of(&self.goal)?;
        let (board, goal) = (start.board(), &self.goal);
        let legs = match start.tower_peg().zip(goal.tower_peg()) {
            _ if start == goal => Vec::new(),
            Some((from, to)) if towers_recurse(board) => {
                vec![Leg::Tower(Tower::new(board, start.disks(), from, to))]
            }
            _ if board.pegs().len() == 3 => {
                shortest::legs(board, &start.pegs_by_disk(), &goal.pegs_by_disk())
            }
            _ => {
                self.reaches_everywhere()?;
                self.distances.get_or_init(|| Distances::to(goal)).legs(start)
            }
        };
        Ok(Solution { start: start.clone(), legs })
    }
}

fn towers_recurse(board: Board) -> bool {
    board.pegs().len() == 3 || board.rule() == Rule::Free
}

/// The length of a shortest solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The number of moves.
    pub moves: BigUint,
    /// See [`Solution::is_proved`].
    pub proved: bool,
}

impl Count {
    /// For a whole tower, which may be taller than a [`Position`] holds.
    pub fn tower(board: Board, disks: Disk, from: Peg, to: Peg) -> Result<Count, PositionError> {
        if from == to || disks == 0 {
            return Ok(Count { moves: BigUint::ZERO, proved: true });
        }
        if towers_recurse(board) {
            let tower = Tower::new(board, disks, from, to);
            return Ok(Count { moves: Leg::Tower(tower).length(), proved: tower.is_proved() });
        }
        within_reach(board, disks)?;
        Ok((&Solution::between(&board.tower(disks, from)?, &board.tower(disks, to)?)?).into())
    }
}

impl From<&Solution> for Count {
    fn from(solution: &Solution) -> Count {
        Count { moves: solution.length(), proved: solution.is_proved() }
    }
}
