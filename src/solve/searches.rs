//! Solvers that are kept for the searches that they have made.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use super::{SEARCH_LIMIT, Solver};
use crate::puzzle::Position;

/// So many positions take 128 MiB: the largest search for every goal of a few boards.
const MOST_POSITIONS: usize = 16 * SEARCH_LIMIT;
/// They are looked through one by one, which for so many is still quicker than any search.
const MOST_SOLVERS: usize = 256;

/// Its clones share the solvers. The one that was used last is at the back.
#[derive(Clone, Debug, Default)]
pub(crate) struct Searches(Arc<Mutex<VecDeque<Solver>>>);

impl Searches {
    pub fn solver(&self, goal: Position) -> Solver {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let place = kept.iter().position(|solver| solver.goal == goal);
        let solver = place.and_then(|at| kept.remove(at)).unwrap_or_else(|| Solver::new(goal));
        while kept.len() >= MOST_SOLVERS
            || kept.iter().map(Solver::positions_searched).sum::<usize>() > MOST_POSITIONS
        {
            kept.pop_front();
        }
        if solver.goal.board().pegs().len() > 3 {
            kept.push_back(solver.clone());
        }
        solver
    }
}
