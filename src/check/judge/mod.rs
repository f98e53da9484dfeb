//! Moves to a report. Nothing here knows how the moves were written.

mod detour;
mod disks;
mod goal;
mod replay;
mod verdict;

use replay::{QuotedMove, Replay};

use super::model::{CALL_DISKS, ClaimedMove, History, Line, PackedMove, Route, Task, UnknownPeg};
use crate::puzzle::{Disk, MAX_DISKS, Position};

/// So many moves are counted after a fault: all that a wrong recursion prints for 20 disks. An
/// endless pipe must still get its verdict.
const MOST_COUNTED: u64 = 1 << 21;

/// Which number of disks a list is held to, if one was given.
#[derive(Clone, Copy, PartialEq)]
pub enum Height {
    Given,
    /// Its own, as for one run of a loop.
    Shown,
}

pub struct Judge {
    /// As it was set.
    task: Task,
    /// It has a tower as tall as can be, since only later moves show whether the list is one run.
    replay: Replay,
    /// The largest disk that the task has.
    ceiling: Disk,
    /// The replay as it stood when a move lifted a larger one.
    at_the_ceiling: Option<Replay>,
    /// The first illegal move and those after it.
    moves_from_the_fault: u64,
    has_every_move: bool,
    /// Whether some move says which disk it takes.
    names_disks: bool,
    /// For each disk, whether a move from the fault on names it.
    named: Vec<bool>,
    /// All the moves but the trail's latest, for as long as they may show a mistaken recursion.
    history: Option<History>,
    first: Option<QuotedMove>,
}

impl Judge {
    pub fn new(task: Task) -> Judge {
        Judge {
            replay: Replay::new(task.of_any_height().unwrap_or(task.clone())),
            ceiling: task.start.disks(),
            at_the_ceiling: None,
            moves_from_the_fault: 0,
            has_every_move: true,
            names_disks: false,
            named: vec![false; MAX_DISKS as usize + 2],
            history: task.is_classic().then(History::default),
            first: None,
            task,
        }
    }

    /// Where moves name no source, the list does not show what a recursion would have taken for it.
    pub fn name_no_mistake(&mut self) {
        self.history = None;
    }

    pub fn start(&self) -> &Position {
        &self.replay.task.start
    }

    pub fn position(&self) -> &Position {
        &self.replay.position
    }

    /// Whether the last move has made a tower of all the disks that moved, or reached the goal.
    #[inline(always)]
    pub fn is_home(&self) -> bool {
        self.replay.is_home && !self.has_found_a_fault()
    }

    /// The same, with every disk that the task has.
    pub fn is_home_with_all(&self) -> bool {
        self.is_home() && self.replay.largest.disk == self.ceiling
    }

    #[inline(always)]
    pub fn has_found_a_fault(&self) -> bool {
        self.replay.refused.is_some()
    }

    /// Whether more moves have followed one beyond the task's disks than are counted after a fault.
    fn is_far_past_the_ceiling(&self) -> bool {
        self.at_the_ceiling.as_ref().is_some_and(|it| self.moves_read() > it.moves + MOST_COUNTED)
    }

    /// The moves so far, legal or not.
    pub fn moves_read(&self) -> u64 {
        self.replay.moves + self.moves_from_the_fault
    }

    /// Whether it has had all the moves after a fault that are of any use.
    pub fn has_seen_enough(&self) -> bool {
        self.moves_from_the_fault > MOST_COUNTED
    }

    /// Some moves may not have reached the judge, so that their number tells nothing.
    pub fn doubt_the_length(&mut self) {
        self.has_every_move = false;
    }

    fn length(&self) -> Option<u64> {
        let is_counted = self.has_every_move && self.moves_from_the_fault <= MOST_COUNTED;
        is_counted.then(|| self.moves_read())
    }

    /// Takes a move that is legal or comes after the fault, and says whether it did.
    #[inline(always)]
    pub fn take_quickly(&mut self, claim: ClaimedMove, line: u64) -> bool {
        if !self.has_found_a_fault() {
            return self.try_play(claim, line);
        }
        self.count(claim);
        true
    }

    /// Whether the smallest [`CALL_DISKS`] lie together where this `route` begins, so that the recursion
    /// can take them along it, and nothing can come of that before its last move.
    pub fn can_take_a_call(&self, route: Route) -> bool {
        let stack = self.position().stack(route.from);
        let lie_together = stack.iter().rev().nth(CALL_DISKS as usize - 1) == Some(&CALL_DISKS);
        let is_midway = self.replay.largest.disk > CALL_DISKS && !self.replay.is_home;
        let is_possible = lie_together && route.from != route.to && !self.has_found_a_fault();
        self.task.is_classic() && is_midway && is_possible
    }

    /// Takes the `moves` of that call, which have a line each.
    pub fn take_a_call(&mut self, moves: &[ClaimedMove], first_line: u64) {
        self.replay.make_a_call(moves, first_line);
    }

    #[inline(always)]
    fn try_play(&mut self, claim: ClaimedMove, line: u64) -> bool {
        let is_made = self.replay.try_play(claim, line, self.ceiling);
        if self.replay.trail.is_full() {
            self.end_stretch();
        }
        is_made
    }

    #[cold]
    fn end_stretch(&mut self) {
        self.remember_the_latest();
        self.replay.end_stretch();
        // A mistaken recursion goes wrong within its first moves, so a right list is not kept.
        if self.replay.trail.is_on_a_way() || self.replay.moves > MOST_COUNTED {
            self.history = None;
        }
    }

    fn remember_the_latest(&mut self) {
        if let Some(history) = &mut self.history {
            history.extend(self.replay.trail.latest());
        }
    }

    /// Takes the next move.
    pub fn play(&mut self, claim: Result<ClaimedMove, UnknownPeg>, line: Line) {
        let number = line.number;
        let quoted = QuotedMove { line, claim };
        let claim = quoted.claim.as_ref().ok().copied();
        self.names_disks |= claim.is_some_and(|claim| claim.disk.is_some());
        if self.first.is_none() {
            self.first = Some(quoted.clone());
        }
        if !self.has_found_a_fault() {
            let lifted = claim.and_then(|it| self.position().stack(it.route.from).last().copied());
            if lifted > Some(self.ceiling) {
                let refused = Some(quoted.clone());
                self.at_the_ceiling = Some(Replay { refused, ..self.replay.clone() });
                self.ceiling = MAX_DISKS;
            }
            if claim.is_some_and(|claim| self.try_play(claim, number)) {
                return;
            }
            self.replay.refused = Some(quoted);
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
    fn count(&mut self, claim: ClaimedMove) {
        self.moves_from_the_fault += 1;
        if let Some(disk) = claim.disk.filter(|&disk| disk <= MAX_DISKS) {
            self.named[disk as usize] = true;
        }
        if let Some(history) = &mut self.history
            && self.moves_from_the_fault <= MOST_COUNTED
        {
            history.push(PackedMove::new(claim.route.from, claim.route.to, claim.disk));
        }
    }
}
