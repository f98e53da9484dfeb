//! The run that is being read.

use super::evidence::{Evidence, Interval, Reading};
use super::{PlacedMove, WhichRuns};
use crate::check::judge::{Height, Judge};
use crate::check::model::TextKind::*;
use crate::check::model::{Claim, Line, Note, Numbering, Task, WrittenMove};
use crate::check::scan::{Layout, Origin};
use crate::puzzle::{Disk, MAX_DISKS};

pub struct OpenRun<'a> {
    layout: &'a Layout,
    line: u64,
    pub judge: Judge,
    pub evidence: Evidence,
    /// What the first move calls its disk, which shows how the others are numbered.
    pub first_disk_number: u64,
    /// The number of the first step: 1, or 0 in a list that counts from there.
    first_step: u64,
    odd_step: Option<Note>,
    pub passed_over: u64,
}

impl<'a> OpenRun<'a> {
    pub fn new(layout: &'a Layout, task: &Task, line: u64, keeps_claims: bool) -> OpenRun<'a> {
        OpenRun {
            layout,
            line,
            judge: Judge::new(task.clone()),
            evidence: Evidence { claims: keeps_claims.then(Vec::new), ..Evidence::default() },
            first_disk_number: 0,
            first_step: 1,
            odd_step: None,
            passed_over: 0,
        }
    }

    /// Whether its next moves can be taken quickly.
    pub fn is_under_way(&self) -> bool {
        let Evidence { first_move, gap, claims, .. } = &self.evidence;
        first_move.is_some() && gap.is_none() && claims.is_none()
    }

    /// Takes a move if it needs no more than to be made or counted, and says whether it did.
    #[inline(always)]
    pub fn take_quickly(&mut self, written: &WrittenMove, line: u64) -> bool {
        let is_in_step =
            written.step.is_none_or(|it| it == self.step_due()) || self.odd_step.is_some();
        let Ok(route) = written.route else { return false };
        let disk = written.disk.map(|it| self.layout.numbering.disk(it, self.first_disk_number));
        is_in_step && !self.judge.is_home() && self.judge.take_quickly(Claim { route, disk }, line)
    }

    #[inline(always)]
    fn step_due(&self) -> u64 {
        self.first_step + self.judge.moves_read()
    }

    pub fn play(&mut self, placed: PlacedMove, which_runs: WhichRuns) {
        match self.evidence.first_move {
            None => self.begin(&placed, which_runs),
            Some(_) => self.weigh_between_moves(&placed.before, which_runs),
        }
        if self.evidence.gap.is_some() {
            return;
        }
        let (line, due) = (placed.line.number, self.step_due());
        if let Some(written) =
            placed.step.filter(|&it| it != due && !self.judge.has_found_a_fault())
        {
            self.odd_step.get_or_insert(Note::OddStep { line, step: due, written });
        }
        let attempt = placed.attempt(self.layout, self.first_disk_number);
        self.evidence.claims.iter_mut().for_each(|claims| claims.extend(attempt.claim()));
        self.judge.play(attempt, placed.line);
    }

    fn begin(&mut self, first: &PlacedMove, which_runs: WhichRuns) {
        self.evidence.first_move = Some(first.line.clone());
        self.evidence.asides.extend(first.before.asides(false));
        self.first_step = first.step.unwrap_or(1).min(1);
        self.first_disk_number = first.disk.unwrap_or(0);
        if self.layout.numbering == Numbering::FromTheLargest {
            self.judge.expect_disks(self.first_disk_number.min(MAX_DISKS.into()) as Disk);
        }
        if which_runs == WhichRuns::Last && self.layout.origin == Origin::Lines {
            // A reply may say anything before its answer.
            self.evidence.title = first.before.first(&[Title, Leftover]);
        } else {
            self.evidence.title = first.before.first(&[Title]);
            self.note_leftover(first.before.first(&[Leftover]));
            if self.layout.origin != Origin::Lines {
                self.note_leftover(first.before.first(&[Gap]));
            }
        }
    }

    fn weigh_between_moves(&mut self, text: &Interval, which_runs: WhichRuns) {
        if which_runs != WhichRuns::Last && self.layout.origin == Origin::Lines {
            // A program leaves out no moves, so its dots may well be something else.
            self.note_leftover(text.first(&[Remark, Title, Legend, Gap, Leftover]));
        } else {
            self.note_leftover(text.first(&[Remark, Title, Legend, Leftover]));
            self.note_gap(text.first(&[Gap]));
        }
    }

    pub fn weigh_after_the_moves(&mut self, text: &Interval) {
        self.evidence.asides.extend(text.asides(true));
        self.note_leftover(text.first(&[Title, Leftover]));
        if self.evidence.first_move.is_some() || self.layout.origin == Origin::Brackets {
            self.note_gap(text.first(&[Gap]));
        }
    }

    pub fn note_leftover(&mut self, line: Option<Line>) {
        if self.evidence.leftover.is_none() && self.evidence.gap.is_none() {
            self.evidence.leftover = line;
            self.evidence.leftover_comes_first = !self.judge.has_found_a_fault();
        }
    }

    fn note_gap(&mut self, line: Option<Line>) {
        if self.evidence.gap.is_none() && self.layout.origin != Origin::Given {
            self.evidence.gap = line;
        }
    }

    pub fn reading(mut self, height: Height) -> Reading {
        if self.evidence.gap.is_some() {
            self.judge.doubt_the_length();
        }
        let mut report = self.judge.report(height, &self.layout.names.names);
        report.passed_over = self.passed_over;
        report.notes.extend(self.odd_step.into_iter().chain(self.layout.numbering.note()));
        Reading { line: self.line, report, evidence: self.evidence }
    }
}
