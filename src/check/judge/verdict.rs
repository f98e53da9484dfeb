//! What the judge makes of a list, once it has had all the moves.

use super::disks::{self, DiskCount, Ending, Evidence};
use super::mistake::{self, Call, Finding};
use super::{Judge, Written, goal};
use crate::check::model::{Attempt, Claim, Fault, Note, Reason, Report, Task, Verdict};
use crate::puzzle::{Disk, Names, Peg, Position};

impl Judge {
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
            matched: None,
            numbered: self.numbered,
            moved,
            named: if self.names_disks { seen } else { 0 },
            length: self.length().filter(|_| self.task.is_classic()),
            ending,
        }
    }

    pub fn report(mut self, names: Names) -> Report {
        let evidence = self.evidence();
        let plain = self.report_for(evidence, None, names);
        if plain.verdict == Verdict::Optimal {
            return plain;
        }
        let Some(Finding { diagnosis, call }) = self.diagnose() else { return plain };
        let report = match call {
            Some(Call { disks, start, goal, .. }) => {
                let evidence = Evidence { matched: Some(disks), ..evidence };
                self.started_on(start).report_for(evidence, Some(goal), plain.names)
            }
            None => plain,
        };
        Report { diagnosis: Some(diagnosis), ..report }
    }

    fn diagnose(&mut self) -> Option<Finding> {
        if !self.has_found_a_fault() {
            self.remember_the_latest();
        }
        let history = self.history.as_ref().filter(|_| self.length().is_some())?;
        mistake::diagnose(&self.task, self.largest.disk, history)
    }

    /// If the tower did not stand where the first move leaves, that move is the fault.
    fn started_on(self, peg: Peg) -> Judge {
        if self.task.start.tower_peg() == Some(peg) {
            return self;
        }
        let start = Position::tower(self.task.start.disks(), peg).expect("the task is classic");
        let moves_from_the_fault = self.moves_read();
        Judge {
            refused: self.first,
            moves_from_the_fault,
            ..Judge::new(Task { start, ..self.task })
        }
    }

    /// Unless the peg of the `goal` is known, the task and the moves show it.
    fn report_for(&self, evidence: Evidence, goal: Option<Peg>, names: Names) -> Report {
        let DiskCount { disks, is_a_guess } = disks::count(evidence);
        let goal = goal.and_then(|peg| Position::tower(disks, peg).ok());
        let goal = goal.unwrap_or_else(|| goal::settled(&self.task, disks, self.largest));
        let solver = self.task.searches.solver(goal);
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
            diagnosis: None,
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
    fn fault(&self, Written { line, attempt }: &Written, position: &Position) -> Fault {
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
