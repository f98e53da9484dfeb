//! Where a list first leaves the shortest way, found without keeping the list.
//!
//! A list that has left the way cannot come back to it, so a binary search finds the place. Moves
//! are therefore noted in stretches, and a stretch is kept only if some goal was lost in it.

use std::mem;

use crate::check::model::{CALL_PERIOD, ClaimedMove, Detour, PackedMove, Route};
use crate::puzzle::{Disk, Position};
use crate::solve::Solver;

/// In moves. Longer stretches take more memory, and shorter ones more time between them. It is a
/// multiple of [`CALL_PERIOD`], so that no call that is taken at once fills a stretch.
const STRETCH: usize = 128 * CALL_PERIOD as usize;

#[derive(Clone)]
struct NotedMove {
    route: Route,
    /// 0 if the move names none. A [`ClaimedMove`] would take half as much room again.
    disk: Disk,
    line: u64,
}

impl NotedMove {
    #[inline(always)]
    fn new(claim: ClaimedMove, line: u64) -> NotedMove {
        NotedMove { route: claim.route, disk: claim.disk.unwrap_or(0), line }
    }
}

#[derive(Clone)]
struct Stretch {
    moves_before: u64,
    /// Where those moves led.
    start: Position,
    moves: Vec<NotedMove>,
}

/// The legal moves that may hold the first detour.
#[derive(Clone)]
pub struct Trail {
    start: Position,
    kept: Vec<Stretch>,
    current: Stretch,
    /// The goals that the list was still on its way to, when the last stretch ended.
    goals: Option<Vec<Position>>,
}

impl Trail {
    pub fn new(start: &Position) -> Trail {
        let current = Stretch { moves_before: 0, start: start.clone(), moves: Vec::new() };
        Trail { start: start.clone(), kept: Vec::new(), current, goals: None }
    }

    #[inline(always)]
    pub fn note(&mut self, claim: ClaimedMove, line: u64) {
        self.current.moves.push(NotedMove::new(claim, line));
    }

    /// Notes a call's moves, which have a line each.
    pub fn note_all(&mut self, claims: &[ClaimedMove], first_line: u64) {
        let noted = |(place, &claim)| NotedMove::new(claim, first_line + place as u64);
        self.current.moves.extend(claims.iter().enumerate().map(noted));
    }

    /// The moves since the last stretch ended.
    pub fn latest(&self) -> impl Iterator<Item = PackedMove> {
        let packed = |&NotedMove { route, disk, .. }| {
            PackedMove::new(route.from, route.to, (disk > 0).then_some(disk))
        };
        self.current.moves.iter().map(packed)
    }

    /// Whether the last stretch ended on a shortest way to some goal.
    pub fn is_on_a_way(&self) -> bool {
        self.goals.as_ref().is_some_and(|goals| !goals.is_empty())
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.current.moves.len() == STRETCH
    }

    /// Ends a full stretch. The list's true goal, once it is known, will be like one of `goals`.
    #[cold]
    pub fn end_stretch(&mut self, now: &Position, mut goals: Vec<Position>) {
        let moves = self.current.moves_before + STRETCH as u64;
        let has_lost_all = self.goals.as_ref().is_some_and(Vec::is_empty);
        goals.retain(|goal| {
            !has_lost_all && self.is_on_the_way(now, moves, &Solver::new(goal.clone()))
        });
        let next =
            Stretch { moves_before: moves, start: now.clone(), moves: Vec::with_capacity(STRETCH) };
        let ended = mem::replace(&mut self.current, next);
        if self.goals.as_ref() == Some(&goals) {
            // Its memory serves the next stretch.
            self.current.moves = ended.moves;
            self.current.moves.clear();
        } else {
            self.kept.push(ended);
        }
        self.goals = Some(goals);
    }

    pub fn detour(&self, solver: &Solver) -> Option<Detour> {
        self.kept.iter().chain([&self.current]).find_map(|stretch| self.detour_in(stretch, solver))
    }

    fn detour_in(&self, stretch: &Stretch, solver: &Solver) -> Option<Detour> {
        let after = |moves: usize| {
            let mut position = stretch.start.up_to(solver.goal.disks());
            for NotedMove { route, .. } in &stretch.moves[..moves] {
                position.play(route.from, route.to, None).expect("only legal moves are noted");
            }
            position
        };
        let step = |moves: usize| stretch.moves_before + moves as u64;
        let is_on_the_way = |moves| self.is_on_the_way(&after(moves), step(moves), solver);
        let (mut on, mut off) = (0, stretch.moves.len());
        if is_on_the_way(off) || !is_on_the_way(on) {
            return None;
        }
        while off - on > 1 {
            let middle = on.midpoint(off);
            if is_on_the_way(middle) { on = middle } else { off = middle }
        }
        let better = solver.solve(&after(on)).ok()?.first_move();
        Some(Detour { step: step(off), line: stretch.moves[on].line, better })
    }

    /// Whether each of the `moves` that led to `now` brought the goal one step nearer.
    fn is_on_the_way(&self, now: &Position, moves: u64, solver: &Solver) -> bool {
        // Whoever has moved a disk beyond the solver's reach has left the way.
        let distance = |from: &Position| {
            let from = Some(from.up_to(solver.goal.disks())).filter(|it| solver.reaches(it))?;
            Some(solver.solve(&from).ok()?.length())
        };
        distance(&self.start).zip(distance(now)).is_some_and(|(all, left)| left + moves == all)
    }
}
