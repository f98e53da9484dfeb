//! Moves to a report. Nothing here knows how the moves were written.

mod detour;
mod disks;
mod goal;

use detour::Trail;
use disks::{DiskCount, Ending, Evidence};
use goal::Largest;

use super::model::{Attempt, Claim, Fault, Line, Note, Reason, Report, Task, Verdict};
use crate::puzzle::{Disk, MAX_DISKS, Move, Names, Peg, Position};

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
    refused: Option<Refused>,
}

/// The first move that could not be made.
struct Refused {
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
        self.trail.note(claim.route, line);
        if self.trail.is_full() {
            self.trail.end_stretch(&self.position, goal::possible(&self.task, self.largest));
        }
        true
    }

    /// Takes the next move.
    pub fn play(&mut self, attempt: Attempt, line: Line) {
        let claim = attempt.claim();
        self.names_disks |= claim.is_some_and(|claim| claim.disk.is_some());
        if self.refused.is_none() && claim.is_some_and(|claim| self.try_play(claim, line.number)) {
            return;
        }
        self.refused.get_or_insert(Refused { line, attempt });
        match claim {
            Some(claim) => self.count(claim),
            None => self.moves_from_the_fault += 1,
        }
    }

    /// Takes a move from the fault on, which only shows what kind of list this is.
    pub fn count(&mut self, claim: Claim) {
        self.moves_from_the_fault += 1;
        if let Some(disk) = claim.disk.filter(|&disk| disk <= MAX_DISKS) {
            self.named[disk as usize] = true;
        }
    }

    fn evidence(&self) -> Evidence {
        let moved = self.largest.disk;
        let further = self.named[moved as usize + 1..].iter().take_while(|&&named| named);
        let seen = moved + further.count() as Disk;
        let tower = Some(self.largest.peg);
        let is_at_the_goal = (self.task.infers_goal && self.task.start.tower_peg() != tower
            || self.task.goal.tower_peg() == tower)
            && self.position.up_to(seen).tower_peg() == tower;
        // One move is too little to call a list ended, so that its next try must be a slip.
        let had_ended = self.moves > 1 && is_at_the_goal;
        let lifts_a_new_disk = |claim: Claim| {
            claim.disk.is_none_or(|disk| disk > seen)
                && self.position.stack(claim.route.from).last() == Some(&(seen + 1))
        };
        let ending = match self.refused.as_ref().map(|refused| refused.attempt.claim()) {
            None if is_at_the_goal => Ending::AtTheGoal,
            None => Ending::Elsewhere,
            Some(Some(claim)) if lifts_a_new_disk(claim) && !had_ended => Ending::NewDiskRefused,
            Some(_) => Ending::OtherFault,
        };
        Evidence {
            given: (!self.task.infers_disks).then(|| self.position.disks()),
            numbered: self.numbered,
            moved,
            named: if self.names_disks { seen } else { 0 },
            length: self.length().filter(|_| self.task.is_classic()),
            ending,
        }
    }

    pub fn report(&self, names: Names) -> Report {
        let DiskCount { disks, is_a_guess } = disks::count(self.evidence());
        let solver = self.task.searches.solver(goal::settled(&self.task, disks, self.largest));
        let (start, position) = (self.task.start.up_to(disks), self.position.up_to(disks));
        let (whole_way, rest) = (solver.solve(&start).ok(), solver.solve(&position).ok());
        let shortest = whole_way.as_ref().map(|way| way.length());
        let verdict = match &self.refused {
            Some(refused) => Verdict::Illegal(self.fault(refused, &position)),
            None if position != solver.goal => Verdict::Unfinished,
            None if shortest >= Some(self.moves.into()) => Verdict::Optimal,
            None => Verdict::Solved,
        };
        // With another number of disks, other moves would be the detour.
        let is_measurable =
            verdict != Verdict::Optimal && !is_a_guess && solver.reaches_everywhere().is_ok();
        let mut notes = self.notes(&solver.goal);
        notes.extend(is_a_guess.then_some(Note::DisksGuessed));
        Report {
            detour: is_measurable.then(|| self.trail.detour(&solver)).flatten(),
            verdict,
            disks,
            inferred: self.task.infers_disks,
            moves: self.moves,
            length: self.length(),
            knows_shortest: whole_way.is_some(),
            proved: whole_way.iter().chain(&rest).all(|way| way.is_proved()),
            shortest: shortest.unwrap_or_default(),
            knows_remaining: rest.is_some(),
            remaining: rest.as_ref().map(|rest| rest.length()).unwrap_or_default(),
            next: rest.as_ref().and_then(|rest| rest.first_move()),
            start,
            position,
            names,
            formats: Vec::new(),
            passed_over: 0,
            notes,
        }
    }

    /// Tries the move again in a `position` whose tower has its true height.
    fn fault(&self, Refused { line, attempt }: &Refused, position: &Position) -> Fault {
        let reason = match attempt {
            Attempt::UnknownPeg(name) => Reason::UnknownPeg(name.clone()),
            Attempt::Move(claim) => Reason::Rule(
                claim.play(&mut position.clone()).expect_err("fewer disks make no move legal"),
            ),
        };
        Fault { line: line.clone(), step: self.moves + 1, reason }
    }

    fn notes(&self, goal: &Position) -> Vec<Note> {
        let arrival = match goal.tower_peg().filter(|_| self.task.is_open()) {
            Some(peg) => self.arrivals[peg.index()].filter(|_| self.largest.disk == goal.disks()),
            None => self.arrivals.iter().flatten().min().copied(),
        };
        let last_step = self.moves + u64::from(self.refused.is_some());
        let solved_at = arrival.filter(|&step| step < last_step).map(Note::SolvedAt);
        let inferred = goal.tower_peg().filter(|_| self.task.infers_goal).map(Note::GoalInferred);
        solved_at.into_iter().chain(inferred).collect()
    }
}
