//! What the judge makes of a list, once it has had all the moves.

use super::disks::{self, DiskCount, LastMove, SignsOfSize};
use super::replay::{QuotedMove, Replay};
use super::{Height, Judge, goal};
use crate::check::mistake::{self, Explained, Puzzle};
use crate::check::model::{
    ClaimedMove, Fault, History, Note, Reason, Report, Task, UnknownPeg, Verdict,
};
use crate::puzzle::{Disk, Names, Peg, Position};
use crate::solve::QUICK_SEARCH;

impl Judge {
    pub fn report(&self, height: Height, names: &Names) -> Report {
        let (task, replay) = match height {
            Height::Given => (&self.task, self.at_the_ceiling.as_ref().unwrap_or(&self.replay)),
            Height::Shown => (&self.replay.task, &self.replay),
        };
        let evidence = self.evidence(task, replay);
        let length =
            self.length().filter(|_| height == Height::Shown || !self.is_far_past_the_ceiling());
        let plain = Report { length, ..replay.report(evidence, None, names) };
        let history = (plain.verdict != Verdict::Optimal).then(|| self.whole_history()).flatten();
        let diagnose = |it: &History| mistake::diagnose(task, replay.largest.disk, it, &[]);
        let Some(Explained { diagnosis, puzzle }) = history.as_ref().and_then(diagnose) else {
            return Report { history, ..plain };
        };
        let report = match puzzle {
            Some(Puzzle { disks, start, goal, .. }) => {
                let evidence = SignsOfSize { matched: Some(disks), ..evidence };
                self.started_on(start).as_ref().unwrap_or(replay).report(
                    evidence,
                    Some(goal),
                    names,
                )
            }
            None => plain,
        };
        Report { diagnosis: Some(diagnosis), length, history, ..report }
    }

    fn evidence(&self, task: &Task, replay: &Replay) -> SignsOfSize {
        let Replay { position, largest, refused, .. } = replay;
        let further = self.named[largest.disk as usize + 1..].iter().take_while(|&&named| named);
        let seen = largest.disk + further.count() as Disk;
        let tower = Some(largest.peg);
        let is_at_the_goal = (task.infers_goal && task.start.tower_peg() != tower
            || task.goal.tower_peg() == tower)
            && position.up_to(seen).tower_peg() == tower;
        // One move is too little to call a list ended, so that its next try must be a slip.
        let had_ended = replay.moves > 1 && is_at_the_goal;
        let lifts_a_new_disk = |claim: ClaimedMove| {
            claim.disk.is_none_or(|disk| disk > seen)
                && position.stack(claim.route.from).last() == Some(&(seen + 1))
        };
        let ending = match refused.as_ref().map(|refused| &refused.claim) {
            None if is_at_the_goal => LastMove::AtTheGoal,
            None => LastMove::Elsewhere,
            Some(Ok(claim)) if lifts_a_new_disk(*claim) && !had_ended => LastMove::NewDiskRefused,
            Some(_) => LastMove::OtherFault,
        };
        SignsOfSize {
            given: task.given_disks(),
            matched: None,
            moved: largest.disk,
            named: if self.names_disks { seen } else { 0 },
            length: self.length().filter(|_| task.is_classic()),
            ending,
        }
    }

    fn whole_history(&self) -> Option<History> {
        let mut history = self.history.clone().filter(|_| self.length().is_some())?;
        if !self.has_found_a_fault() {
            history.extend(self.replay.trail.latest());
        }
        Some(history)
    }

    /// If the tower stood on another `peg` than the first move leaves, that move is the fault.
    fn started_on(&self, peg: Peg) -> Option<Replay> {
        let task = &self.replay.task;
        let start = Position::tower(task.start.disks(), peg).ok().filter(|it| *it != task.start)?;
        let first = self
            .first
            .clone()
            .filter(|it| !it.claim.as_ref().is_ok_and(|it| it.route.from == peg))?;
        Some(Replay { refused: Some(first), ..Replay::new(Task { start, ..task.clone() }) })
    }
}

impl Replay {
    /// Unless the peg of the `goal` is known, the task and the moves show it.
    fn report(&self, evidence: SignsOfSize, goal: Option<Peg>, names: &Names) -> Report {
        let DiskCount { disks, is_a_guess } = disks::count(evidence);
        let goal = goal.and_then(|peg| Position::tower(disks, peg).ok());
        let goal = goal.unwrap_or_else(|| goal::settled(&self.task, disks, self.largest));
        let solver = self.task.searches.solver(goal);
        let (start, position) = (self.task.start.up_to(disks), self.position.up_to(disks));
        let whole_way = self.task.searches.way(&start, &solver);
        // Each list ends somewhere else, so no search for the rest serves another.
        let rest = match position == start {
            true => whole_way.clone(),
            false => solver.solve_within(&position, QUICK_SEARCH).ok(),
        };
        let shortest = whole_way.as_ref().map(|way| way.length());
        let verdict = match &self.refused {
            Some(refused) => Verdict::Illegal(self.fault(refused, &position)),
            None if position != solver.goal => Verdict::Unfinished,
            None if shortest >= Some(self.moves.into()) => Verdict::Optimal,
            None => Verdict::Solved,
        };
        // With another number of disks, other moves would be the detour.
        let is_measurable = verdict != Verdict::Optimal && !is_a_guess && solver.reaches(&start);
        let mut notes = self.notes(&solver.goal);
        notes.extend(is_a_guess.then_some(Note::DisksGuessed));
        Report {
            detour: is_measurable.then(|| self.trail.detour(&solver)).flatten(),
            diagnosis: None,
            verdict,
            disks,
            inferred: evidence.given.is_none(),
            moves: self.moves,
            length: None,
            proved: whole_way.iter().chain(&rest).all(|way| way.is_proved()),
            shortest,
            remaining: rest.as_ref().map(|rest| rest.length()),
            next: rest.as_ref().and_then(|rest| rest.first_move()),
            start,
            goal: solver.goal.clone(),
            position,
            names: names.clone(),
            formats: Vec::new(),
            passed_over: 0,
            notes,
            stated_goal: None,
            history: None,
            asides: Vec::new(),
        }
    }

    /// Tries the move again in a `position` whose tower has its true height.
    fn fault(&self, QuotedMove { line, claim }: &QuotedMove, position: &Position) -> Fault {
        let reason = match claim {
            Err(UnknownPeg(name)) => Reason::UnknownPeg(name.clone()),
            Ok(claim) => Reason::Rule(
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
