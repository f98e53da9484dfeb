//! A game in progress: a position with its history. It knows nothing of screens or keys.

use std::collections::VecDeque;

use crate::puzzle::{Illegal, Move, Peg, Position, PositionError};
use crate::solve::{Solution, Solver};

/// How many moves can be undone. The solver can play for hours, so there has to be a bound.
const HISTORY: usize = 100_000;

/// A puzzle being played, with undo and redo for the last 100,000 moves.
#[derive(Clone, Debug)]
pub struct Game {
    start: Position,
    solver: Solver,
    position: Position,
    moves: u64,
    done: VecDeque<Move>,
    undone: Vec<Move>,
}

impl Game {
    /// A new game. The two positions must hold the same disks, and on more than three pegs few
    /// enough for a search, since a player can go anywhere.
    pub fn new(start: Position, goal: Position) -> Result<Game, PositionError> {
        start.has_the_disks_of(&goal)?;
        let (position, solver) = (start.clone(), Solver::new(goal));
        solver.reaches_everywhere()?;
        Ok(Game { start, solver, position, moves: 0, done: VecDeque::new(), undone: Vec::new() })
    }

    /// Where the disks are.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Where they should be.
    pub fn goal(&self) -> &Position {
        &self.solver.goal
    }

    /// Whether they are there.
    pub fn is_solved(&self) -> bool {
        self.position == self.solver.goal
    }

    /// The moves made and not undone.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The latest of them.
    pub fn last_move(&self) -> Option<Move> {
        self.done.back().copied()
    }

    /// A shortest way to the goal from the start.
    pub fn best(&self) -> Solution {
        self.solve(&self.start)
    }

    /// A shortest way to the goal from here.
    pub fn rest(&self) -> Solution {
        self.solve(&self.position)
    }

    fn solve(&self, from: &Position) -> Solution {
        self.solver.solve(from).expect("a new game was checked to be solvable from anywhere")
    }

    /// Moves the top disk of `from` to `to`. An illegal move changes nothing.
    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Move, Illegal> {
        let made = self.advance(from, to)?;
        self.undone.clear();
        Ok(made)
    }

    /// Takes back the last move, and returns the move that did so.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.done.pop_back()?;
        self.undone.push(last);
        self.moves -= 1;
        // Taking back is no move, so a one-way rule does not bind it.
        self.position.carry(1, last.to, last.from);
        Some(last.reversed())
    }

    /// Makes the last undone move again.
    pub fn redo(&mut self) -> Option<Move> {
        let next = self.undone.pop()?;
        self.advance(next.from, next.to).ok()
    }

    /// Goes back to the start, and forgets the history.
    pub fn restart(&mut self) {
        (self.position, self.moves) = (self.start.clone(), 0);
        self.done.clear();
        self.undone.clear();
    }

    fn advance(&mut self, from: Peg, to: Peg) -> Result<Move, Illegal> {
        let made = self.position.play(from, to, None)?;
        if self.done.len() == HISTORY {
            self.done.pop_front();
        }
        self.done.push_back(made);
        self.moves += 1;
        Ok(made)
    }
}
