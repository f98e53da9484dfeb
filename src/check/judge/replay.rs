//! A list's moves made on the board, up to the first that is illegal.

use super::detour::Trail;
use super::goal::{self, Largest};
use crate::check::model::{CALL_DISKS, ClaimedMove, Line, Route, Task, UnknownPeg};
use crate::puzzle::{Disk, Move, Peg, Position};

#[derive(Clone)]
pub struct Replay {
    pub task: Task,
    pub position: Position,
    /// The legal moves so far.
    pub moves: u64,
    pub largest: Largest,
    /// Whether the last of them may have ended the list.
    pub is_home: bool,
    /// For each peg, the first step since the largest disk appeared that may have ended there.
    pub arrivals: Vec<Option<u64>>,
    pub trail: Trail,
    /// The first move that could not be made.
    pub refused: Option<QuotedMove>,
}

/// A move with its line, which a report quotes if the move is the fault.
#[derive(Clone)]
pub struct QuotedMove {
    pub line: Line,
    pub claim: Result<ClaimedMove, UnknownPeg>,
}

impl Replay {
    pub fn new(task: Task) -> Replay {
        Replay {
            position: task.start.clone(),
            moves: 0,
            largest: Largest { disk: 0, peg: Peg::A },
            is_home: false,
            arrivals: vec![None; task.board().pegs().len()],
            trail: Trail::new(&task.start),
            refused: None,
            task,
        }
    }

    /// Makes the move if it is legal and its disk is not above the `ceiling`, and says whether it did.
    #[inline(always)]
    pub fn try_play(&mut self, claim: ClaimedMove, line: u64, ceiling: Disk) -> bool {
        let Ok(Move { disk, from, to }) = claim.play(&mut self.position) else { return false };
        if disk >= self.largest.disk {
            if disk > ceiling {
                self.position.carry(1, to, from);
                return false;
            }
            if disk > self.largest.disk && self.task.is_open() {
                self.arrivals.fill(None);
            }
            self.largest = Largest { disk, peg: to };
        }
        self.arrive(to, 1);
        self.trail.note(claim, line);
        true
    }

    /// Makes the `moves` of a call for [`CALL_DISKS`] at once.
    pub fn make_a_call(&mut self, moves: &[ClaimedMove], first_line: u64) {
        let Route { from, to } = moves[0].route;
        self.position.carry(CALL_DISKS, from, to);
        self.arrive(to, moves.len() as u64);
        self.trail.note_all(moves, first_line);
    }

    /// Counts some `moves` that have been made, of which the last went to this `peg`.
    #[inline(always)]
    fn arrive(&mut self, peg: Peg, moves: u64) {
        self.moves += moves;
        self.is_home = goal::may_be_reached(&self.task, &self.position, peg, self.largest);
        if self.is_home {
            self.arrivals[peg.index()].get_or_insert(self.moves);
        }
    }

    pub fn end_stretch(&mut self) {
        self.trail.end_stretch(&self.position, goal::possible(&self.task, self.largest));
    }
}
