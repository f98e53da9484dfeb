//! Moves to a report. Nothing here knows how the moves were written.

mod detour;
mod goal;

use detour::Trail;
use goal::Largest;

use super::model::{Attempt, Claim, Fault, Line, Note, Reason, Report, Task, Verdict};
use crate::puzzle::{Disk, MAX_DISKS, Move, Names, Peg, Position};
use crate::solve::Solver;

pub struct Judge {
    task: Task,
    position: Position,
    /// The legal moves so far.
    moves: u64,
    largest: Largest,
    /// For each disk, whether the list has shown it in another way than by moving it.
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

    /// Takes the list's word that it has at least so many disks.
    pub fn count_on(&mut self, disks: Disk) {
        self.named.iter_mut().take(disks as usize + 1).for_each(|named| *named = true);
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

    /// Takes the next move. After a fault, moves only show how many disks the list is about.
    pub fn play(&mut self, attempt: Attempt, line: Line) {
        if let Some(claim) = attempt.claim() {
            if self.refused.is_none() && self.try_play(claim, line.number) {
                return;
            }
            if let Some(disk) = claim.disk.filter(|&disk| disk <= MAX_DISKS) {
                self.named[disk as usize] = true;
            }
        }
        self.refused.get_or_insert(Refused { line, attempt });
    }

    fn disks(&self) -> Disk {
        if !self.task.infers_disks {
            return self.position.disks();
        }
        let named = self.named[self.largest.disk as usize + 1..].iter().take_while(|&&named| named);
        let seen = self.largest.disk + named.count() as Disk;
        (seen + Disk::from(self.tried_to_lift_below(seen))).max(1)
    }

    /// An illegal try at lifting a new disk shows that it is there, unless the list had ended.
    fn tried_to_lift_below(&self, seen: Disk) -> bool {
        let Some(claim) = self.refused.as_ref().and_then(|it| it.attempt.claim()) else {
            return false;
        };
        let tried = claim.disk.is_none_or(|disk| disk > seen)
            && self.position.stack(claim.route.from).last() == Some(&(seen + 1));
        let tower = Some(self.largest.peg);
        let had_ended = self.moves > 1
            && (self.task.infers_goal || self.task.goal.tower_peg() == tower)
            && self.position.up_to(seen).tower_peg() == tower;
        tried && !had_ended
    }

    pub fn report(&self, names: Names) -> Report {
        let disks = self.disks();
        let solver = Solver::new(goal::settled(&self.task, disks, self.largest));
        let (start, position) = (self.task.start.up_to(disks), self.position.up_to(disks));
        let (whole_way, rest) = (solver.solve(&start).ok(), solver.solve(&position).ok());
        let shortest = whole_way.as_ref().map(|way| way.length());
        let verdict = match &self.refused {
            Some(refused) => Verdict::Illegal(self.fault(refused, &position)),
            None if position != solver.goal => Verdict::Unfinished,
            None if shortest >= Some(self.moves.into()) => Verdict::Optimal,
            None => Verdict::Solved,
        };
        let is_measurable = verdict != Verdict::Optimal && solver.reaches_everywhere().is_ok();
        Report {
            detour: is_measurable.then(|| self.trail.detour(&solver)).flatten(),
            verdict,
            disks,
            inferred: self.task.infers_disks,
            moves: self.moves,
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
            notes: self.notes(&solver.goal),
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
