//! Where a list first leaves the shortest way, found without keeping the list.
//!
//! A list that has left the way cannot come back to it, so a binary search finds the place. Moves
//! are therefore noted in stretches, and a stretch is kept only if some goal was lost in it.

use super::Detour;
use crate::puzzle::{Peg, Position};
use crate::solve::Solver;

const STRETCH: usize = 1 << 15;

struct Stretch {
    /// The moves made before it, and where they led.
    done: u64,
    start: Position,
    /// Each with its line.
    moves: Vec<(Peg, Peg, u64)>,
}

pub(super) struct Trail {
    kept: Vec<Stretch>,
    current: Stretch,
    /// The goals that the list was still on its way to, when the last stretch ended.
    goals: Option<Vec<Position>>,
}

impl Trail {
    pub fn new(start: Position) -> Trail {
        Trail {
            kept: Vec::new(),
            current: Stretch { done: 0, start, moves: Vec::new() },
            goals: None,
        }
    }

    /// Says whether the stretch is now full.
    #[inline(always)]
    pub fn note(&mut self, from: Peg, to: Peg, line: u64) -> bool {
        self.current.moves.push((from, to, line));
        self.current.moves.len() == STRETCH
    }

    /// Ends a full stretch. The list's true goal, once it is known, will be like one of `goals`.
    pub fn turn(&mut self, start: &Position, now: &Position, mut goals: Vec<Position>) {
        let done = self.current.done + STRETCH as u64;
        let is_lost = self.goals.as_ref().is_some_and(Vec::is_empty);
        goals
            .retain(|goal| !is_lost && is_on_the_way(start, now, done, &Solver::new(goal.clone())));
        let ended = std::mem::replace(
            &mut self.current,
            Stretch { done, start: now.clone(), moves: Vec::new() },
        );
        if self.goals.as_ref() == Some(&goals) {
            self.current.moves = ended.moves;
            self.current.moves.clear();
        } else {
            self.kept.push(ended);
        }
        self.goals = Some(goals);
    }

    pub fn detour(&self, start: &Position, solver: &Solver) -> Option<Detour> {
        self.kept.iter().chain([&self.current]).find_map(|stretch| {
            let after = |moves: usize| {
                let mut position = stretch.start.up_to(solver.goal.disks());
                for &(from, to, _) in &stretch.moves[..moves] {
                    position.play(from, to, None).expect("only legal moves are noted");
                }
                position
            };
            let holds =
                |moves| is_on_the_way(start, &after(moves), stretch.done + moves as u64, solver);
            let (mut on, mut off) = (0, stretch.moves.len());
            if holds(off) || !holds(on) {
                return None;
            }
            while off - on > 1 {
                let middle = on.midpoint(off);
                *(if holds(middle) { &mut on } else { &mut off }) = middle;
            }
            let better = solver.solve(&after(on)).ok()?.first_move();
            Some(Detour { step: stretch.done + off as u64, line: stretch.moves[on].2, better })
        })
    }
}

/// Whether each of the `moves` from `start` to `now` brought the goal one step nearer.
fn is_on_the_way(start: &Position, now: &Position, moves: u64, solver: &Solver) -> bool {
    let distance =
        |from: &Position| Some(solver.solve(&from.up_to(solver.goal.disks())).ok()?.length());
    distance(start).zip(distance(now)).is_some_and(|(all, left)| left + moves == all)
}
