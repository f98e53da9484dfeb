//! Moves to a report. Nothing here knows how the moves were written.

mod detour;
mod disks;
mod goal;
mod mistake;
mod verdict;

use detour::Trail;
use goal::Largest;
use mistake::History;
pub use mistake::is_one_mistake;

use super::model::{Attempt, Claim, Line, Task};
use crate::puzzle::{Disk, MAX_DISKS, Move, Peg, Position};

/// So many moves are counted after a fault: all that a wrong recursion prints for 20 disks. An
/// endless pipe must still get its verdict.
const MOST_COUNTED: u64 = 1 << 21;

pub struct Judge {
    task: Task,
    position: Position,
    /// The legal moves so far.
    moves: u64,
    largest: Largest,
    /// The first illegal move and those after it.
    moves_from_the_fault: u64,
    has_every_move: bool,
    /// Whether some move says which disk it takes.
    names_disks: bool,
    numbered: Option<Disk>,
    /// For each disk, whether a move from the fault on names it.
    named: Vec<bool>,
    /// For each peg, the first step since the largest disk appeared that may have ended there.
    arrivals: Vec<Option<u64>>,
    trail: Trail,
    /// All the moves but the trail's latest, for as long as they may show a mistaken recursion.
    history: Option<History>,
    first: Option<Written>,
    /// The first move that could not be made.
    refused: Option<Written>,
}

/// A move with its place in the list.
#[derive(Clone)]
struct Written {
    line: Line,
    attempt: Attempt,
}

impl Judge {
    pub fn new(task: Task) -> Judge {
        Judge {
            position: task.start.clone(),
            moves: 0,
            largest: Largest { disk: 0, peg: Peg::A },
            moves_from_the_fault: 0,
            has_every_move: true,
            names_disks: false,
            numbered: None,
            named: vec![false; MAX_DISKS as usize + 2],
            arrivals: vec![None; task.board().pegs().len()],
            trail: Trail::new(&task.start),
            history: task.is_classic().then(History::default),
            first: None,
            refused: None,
            task,
        }
    }

    pub fn task(&self) -> &Task {
        &self.task
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn moves(&self) -> u64 {
        self.moves
    }

    pub fn has_found_a_fault(&self) -> bool {
        self.refused.is_some()
    }

    /// The moves so far, legal or not.
    pub fn moves_read(&self) -> u64 {
        self.moves + self.moves_from_the_fault
    }

    /// Whether moves after the fault are still of use.
    pub fn is_counting(&self) -> bool {
        self.has_found_a_fault() && self.length().is_some()
    }

    /// Some moves may not have reached the judge, so that their number tells nothing.
    pub fn doubt_the_length(&mut self) {
        self.has_every_move = false;
    }

    fn length(&self) -> Option<u64> {
        let is_counted = self.has_every_move && self.moves_from_the_fault <= MOST_COUNTED;
        is_counted.then(|| self.moves_read())
    }

    /// Takes the list's word that it has at least so many disks.
    pub fn count_on(&mut self, disks: Disk) {
        self.numbered = Some(disks.min(MAX_DISKS));
    }

    /// Makes the move if it is legal, and says whether it did.
    #[inline(always)]
    pub fn try_play(&mut self, claim: Claim, line: u64) -> bool {
        let Ok(Move { disk, to, .. }) = claim.play(&mut self.position) else { return false };
        self.moves += 1;
        if disk >= self.largest.disk {
            if disk > self.largest.disk && self.task.is_open() {
                self.arrivals.fill(None);
            }
            self.largest = Largest { disk, peg: to };
        }
        if goal::may_be_reached(&self.task, &self.position, to, self.largest) {
            self.arrivals[to.index()].get_or_insert(self.moves);
        }
        self.trail.note(claim, line);
        if self.trail.is_full() {
            self.end_stretch();
        }
        true
    }

    #[cold]
    fn end_stretch(&mut self) {
        self.remember_the_latest();
        self.trail.end_stretch(&self.position, goal::possible(&self.task, self.largest));
        // A mistaken recursion goes wrong within its first moves, so a right list is not kept.
        if self.trail.is_on_a_way() || self.moves > MOST_COUNTED {
            self.history = None;
        }
    }

    fn remember_the_latest(&mut self) {
        if let Some(history) = &mut self.history {
            self.trail.latest().for_each(|claim| history.push(claim));
        }
    }

    /// Takes the next move.
    pub fn play(&mut self, attempt: Attempt, line: Line) {
        let claim = attempt.claim();
        self.names_disks |= claim.is_some_and(|claim| claim.disk.is_some());
        if self.first.is_none() {
            self.first = Some(Written { line: line.clone(), attempt: attempt.clone() });
        }
        if self.refused.is_none() {
            if claim.is_some_and(|claim| self.try_play(claim, line.number)) {
                return;
            }
            self.refused = Some(Written { line, attempt });
            self.remember_the_latest();
        }
        match claim {
            Some(claim) => self.count(claim),
            None => {
                self.moves_from_the_fault += 1;
                self.history = None;
            }
        }
    }

    /// Takes a move from the fault on, which only shows what kind of list this is.
    pub fn count(&mut self, claim: Claim) {
        self.moves_from_the_fault += 1;
        if let Some(disk) = claim.disk.filter(|&disk| disk <= MAX_DISKS) {
            self.named[disk as usize] = true;
        }
        if let Some(history) = &mut self.history
            && self.moves_from_the_fault <= MOST_COUNTED
        {
            history.push(claim);
        }
    }
}
