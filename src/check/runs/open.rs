//! The run that is being read.

use super::boundary::MoveAfterText;
use super::evidence::{Evidence, Interval, Reading};
use crate::check::judge::{Height, Judge};
use crate::check::layout::{Dots, Layout};
use crate::check::model::TextKind::*;
use crate::check::model::{Line, Note, Numbering, Task, WrittenMove};
use crate::puzzle::{Disk, MAX_DISKS};

pub struct OpenRun<'a> {
    layout: &'a Layout,
    /// The number of its first line.
    line: u64,
    pub judge: Judge,
    pub evidence: Evidence,
    /// What the first move calls its disk, which shows how the others are numbered.
    pub first_disk_number: u64,
    /// The number of the first step: 1, or 0 in a list that counts from there.
    pub first_step: u64,
    odd_step: Option<Note>,
    /// How many lines have held no move.
    pub passed_over: u64,
}

impl<'a> OpenRun<'a> {
    pub fn new(layout: &'a Layout, task: &Task, line: u64) -> OpenRun<'a> {
        OpenRun {
            layout,
            line,
            judge: Judge::new(task.clone()),
            evidence: Evidence::default(),
            first_disk_number: 0,
            first_step: 1,
            odd_step: None,
            passed_over: 0,
        }
    }

    /// Whether its next moves can be taken quickly.
    pub fn is_under_way(&self) -> bool {
        let Evidence { first_move, gap, moves, .. } = &self.evidence;
        first_move.is_some() && gap.is_none() && moves.is_none()
    }

    /// Takes a move if it needs no more than to be made or counted, and says whether it did.
    #[inline(always)]
    pub fn take_quickly(&mut self, written: &WrittenMove, line: u64) -> bool {
        let is_in_step =
            written.step.is_none_or(|it| it == self.step_due()) || self.odd_step.is_some();
        let Ok(claim) = self.layout.numbering.claim(written, self.first_disk_number) else {
            return false;
        };
        is_in_step && !self.judge.is_home() && self.judge.take_quickly(claim, line)
    }

    #[inline(always)]
    pub fn step_due(&self) -> u64 {
        self.first_step + self.judge.moves_read()
    }

    pub fn play(&mut self, latest: MoveAfterText) {
        match self.evidence.first_move {
            None => self.begin(&latest),
            Some(_) => self.weigh_between_moves(&latest.before),
        }
        if self.evidence.gap.is_some() {
            return;
        }
        let due = self.step_due();
        if let Some(written) = latest.written.step
            && written != due
            && !self.judge.has_found_a_fault()
        {
            let line = latest.line.number;
            self.odd_step.get_or_insert(Note::OddStep { line, step: due, written });
        }
        let claim = self.layout.numbering.claim(&latest.written, self.first_disk_number);
        if let (Some(moves), Ok(claim)) = (&mut self.evidence.moves, &claim) {
            moves.push(*claim);
        }
        self.judge.play(claim, latest.line);
    }

    fn begin(&mut self, first: &MoveAfterText) {
        self.evidence.first_move = Some(first.line.clone());
        self.evidence.asides.extend(first.before.asides(false));
        self.first_step = first.written.step.unwrap_or(1).min(1);
        self.first_disk_number = first.written.disk.unwrap_or(0);
        if self.layout.numbering == Numbering::FromTheLargest {
            self.judge.expect_disks(self.first_disk_number.min(MAX_DISKS.into()) as Disk);
        }
        let strictness = self.layout.strictness;
        self.evidence.title = first.before.first(strictness.titles);
        self.note_leftover(first.before.first(strictness.leftovers_before));
    }

    fn weigh_between_moves(&mut self, text: &Interval) {
        if self.layout.strictness.dots_between_moves == Dots::Leftover {
            self.note_leftover(text.first(&[Remark, Title, Legend, Leftover, Gap]));
        } else {
            self.note_leftover(text.first(&[Remark, Title, Legend, Leftover]));
            self.note_gap(text.first(&[Gap]));
        }
    }

    pub fn weigh_after_the_moves(&mut self, text: &Interval) {
        self.evidence.asides.extend(text.asides(true));
        self.note_leftover(text.first(&[Title, Leftover]));
        // With no move before them, dots show a list only where one is known to begin.
        let has_begun = self.evidence.first_move.is_some()
            || self.layout.strictness.leftovers_before.contains(&Gap);
        if has_begun {
            self.note_gap(text.first(&[Gap]));
        }
    }

    /// Only the first counts, and none after a gap, where the list has ended.
    pub fn note_leftover(&mut self, line: Option<Line>) {
        if self.evidence.leftover.is_none() && self.evidence.gap.is_none() {
            self.evidence.leftover = line;
            self.evidence.leftover_comes_first = !self.judge.has_found_a_fault();
        }
    }

    fn note_gap(&mut self, line: Option<Line>) {
        let heeds_dots = self.layout.strictness.dots_between_moves != Dots::Ignored;
        if heeds_dots && self.evidence.gap.is_none() {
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
