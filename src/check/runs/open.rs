//! The run that is being read.

use super::boundary::MoveAfterText;
use super::evidence::{Evidence, Interval, Reading};
use crate::check::judge::{Height, Judge};
use crate::check::layout::{Dots, Layout};
use crate::check::model::TextKind::*;
use crate::check::model::{ClaimedMove, Line, Note, Task, UnknownPeg, WrittenMove};

pub struct OpenRun<'a> {
    layout: &'a Layout,
    /// The number of its first line.
    line: u64,
    pub judge: Judge,
    pub evidence: Evidence,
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
            first_step: 1,
            odd_step: None,
            passed_over: 0,
        }
    }

    /// Whether its next moves can be taken quickly.
    pub fn is_under_way(&self) -> bool {
        self.evidence.first_move.is_some() && self.evidence.gap.is_none()
    }

    #[inline(always)]
    fn claim(&self, written: &WrittenMove) -> Result<ClaimedMove, UnknownPeg> {
        written.claim(self.layout.smallest_disk, self.judge.position())
    }

    /// Takes a move if it needs no more than to be made or counted, and says whether it did.
    #[inline(always)]
    pub fn take_quickly(&mut self, written: &WrittenMove, line: u64) -> bool {
        let is_in_step =
            written.step.is_none_or(|it| it == self.step_due()) || self.odd_step.is_some();
        let Ok(claim) = self.claim(written) else {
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
        if matches!(latest.written.pegs, Ok((None, _))) {
            self.judge.name_no_mistake();
        }
        self.judge.play(self.claim(&latest.written), latest.line);
    }

    fn begin(&mut self, first: &MoveAfterText) {
        self.evidence.first_move = Some(first.line.clone());
        self.evidence.asides.extend(first.before.asides(false));
        self.first_step = first.written.step.unwrap_or(1).min(1);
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
        report.notes.extend(self.odd_step);
        report.notes.extend((self.layout.smallest_disk == 0).then_some(Note::DisksFromZero));
        Reading { line: self.line, report, evidence: self.evidence }
    }
}
