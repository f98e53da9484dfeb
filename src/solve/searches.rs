//! What is kept of earlier searches, so that many lists do not each pay for their own.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::table::LARGEST_TABLE;
use super::{Solution, Solver};
use crate::puzzle::Position;

/// So many positions take 128 MiB: the largest table for every goal of a few boards.
const MOST_IN_TABLES: usize = 16 * LARGEST_TABLE;
/// They are looked through one by one, which for so many is still quicker than any search.
const MOST_KEPT: usize = 256;
/// A search of so many positions takes about as long as reading a reply does.
pub(crate) const QUICK_SEARCH: usize = 1 << 18;

/// Its clones share what it keeps.
#[derive(Clone, Debug, Default)]
pub(crate) struct Searches(Arc<Mutex<Kept>>);

/// What was used last is at the back.
#[derive(Debug, Default)]
struct Kept {
    solvers: VecDeque<Solver>,
    ways: VecDeque<Way>,
}

#[derive(Debug)]
struct Way {
    start: Position,
    goal: Position,
    solution: Option<Solution>,
}

impl Way {
    /// If a tower was too far for the search, so is a taller one between the same pegs.
    fn answers(&self, start: &Position, goal: &Position) -> bool {
        let ends = |start: &Position, goal: &Position| {
            Some((start.board(), start.tower_peg()?, goal.tower_peg()?))
        };
        let is_taller = start.disks() > self.start.disks()
            && ends(start, goal).is_some_and(|it| Some(it) == ends(&self.start, &self.goal));
        self.start == *start && self.goal == *goal || self.solution.is_none() && is_taller
    }
}

impl Searches {
    fn kept(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn solver(&self, goal: Position) -> Solver {
        let kept = &mut self.kept().solvers;
        let place = kept.iter().position(|solver| solver.goal == goal);
        let solver = place.and_then(|at| kept.remove(at)).unwrap_or_else(|| Solver::new(goal));
        while kept.len() >= MOST_KEPT
            || kept.iter().map(Solver::positions_in_tables).sum::<usize>() > MOST_IN_TABLES
        {
            kept.pop_front();
        }
        if solver.goal.board().pegs().len() > 3 {
            kept.push_back(solver.clone());
        }
        solver
    }

    /// What is kept saves time, and never changes the answer.
    pub fn way(&self, start: &Position, solver: &Solver) -> Option<Solution> {
        if solver.reaches(start) {
            return solver.solve(start).ok();
        }
        let ways = &mut self.kept().ways;
        if let Some(way) = ways.iter().find(|way| way.answers(start, &solver.goal)) {
            return way.solution.clone();
        }
        let solution = solver.solve(start).ok();
        if ways.len() == MOST_KEPT {
            ways.pop_front();
        }
        let (start, goal) = (start.clone(), solver.goal.clone());
        ways.push_back(Way { start, goal, solution: solution.clone() });
        solution
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Board, Peg, Rule};

    #[test]
    fn a_search_that_failed_settles_only_taller_towers_between_the_same_pegs() {
        let board = Board::new(4, Rule::Adjacent).unwrap();
        let ends = |disks, goal| [Peg::A, goal].map(|peg| board.tower(disks, peg).unwrap());
        let [start, goal] = ends(17, board.last());
        let too_far = Way { start, goal, solution: None };
        let asked = [(17, board.last()), (23, board.last()), (11, board.last()), (23, Peg::B)];
        let answered = asked.map(|(disks, goal)| {
            let [start, goal] = ends(disks, goal);
            too_far.answers(&start, &goal)
        });
        assert_eq!(answered, [true, true, false, false]);
    }
}
