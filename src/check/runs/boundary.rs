//! Where one run ends and the next begins.

use super::Runs;
use super::evidence::Interval;
use crate::check::model::TextKind::{Prompt, Remark, Title, Words};
use crate::check::model::{Line, WhichRuns, WrittenMove};
use crate::puzzle::Position;

/// A move with the text before it, which may part it from the run so far.
pub struct MoveAfterText {
    pub written: WrittenMove,
    pub line: Line,
    pub before: Interval,
}

impl Runs<'_> {
    /// Whether a move follows a break, at a place where a run can end.
    pub(super) fn may_begin_a_run(&self, latest: &MoveAfterText) -> bool {
        if !self.follows_a_break(latest, self.last_moves_line) {
            return false;
        }
        match self.which_runs {
            WhichRuns::All => self.run.judge.is_home(),
            WhichRuns::Last => self.run.judge.is_home() || self.is_another_try(latest),
            WhichRuns::UntilItAsks => false,
        }
    }

    /// A break is a wider gap than usual, a prompt, or a step that is numbered as the first.
    fn follows_a_break(&self, latest: &MoveAfterText, line_before: u64) -> bool {
        latest.line.number - line_before > self.layout.usual_gap
            || latest.before.has(Prompt)
            || latest.written.step == Some(self.run.first_step)
    }

    /// A model may give up a list anywhere, if it numbers its steps anew or says something, such as
    /// `No, that fails.`
    fn is_another_try(&self, latest: &MoveAfterText) -> bool {
        let is_announced = match latest.written.step {
            Some(step) => step == self.run.first_step,
            None => latest.before.first(&[Words, Prompt, Remark, Title]).is_some(),
        };
        is_announced && self.run.evidence.first_move.is_some()
    }

    /// Whether the `first` move after a break fits the start, and does not fit the run so far. A new
    /// run and one that goes on can share one move but never two, so the `next` move is tried too.
    pub(super) fn begins_a_run(&self, first: &MoveAfterText, next: Option<&MoveAfterText>) -> bool {
        let judge = &self.run.judge;
        let both = Vec::from_iter([first].into_iter().chain(next));

        let is_over = judge.has_found_a_fault()
            || self.run.evidence.gap.is_some()
            || judge.is_home_with_all() && self.task.start.tower_peg().is_some();
        if !is_over && self.are_legal(&both, judge.position(), self.run.first_disk_number) {
            return false;
        }

        let stands_alone = next.is_none_or(|next| self.follows_a_break(next, first.line.number));
        let is_a_run_of_one_move = stands_alone && judge.is_home() && self.fit_the_start(&[first]);
        self.fit_the_start(&both) || is_a_run_of_one_move
    }

    pub(super) fn fit_the_start(&self, moves: &[&MoveAfterText]) -> bool {
        self.are_legal(moves, self.run.judge.start(), moves[0].written.disk.unwrap_or(0))
    }

    /// The last run had one move too, or one disk was given, or the program has asked for a number.
    pub(super) fn expects_a_run_of_one_move(&self, only: &MoveAfterText) -> bool {
        self.run.judge.moves_read() == 1
            || self.task.given_disks() == Some(1)
            || only.before.has(Prompt)
    }

    fn are_legal(
        &self,
        moves: &[&MoveAfterText],
        start: &Position,
        first_disk_number: u64,
    ) -> bool {
        let mut position = start.clone();
        moves.iter().all(|it| {
            let claim = self.layout.numbering.claim(&it.written, first_disk_number);
            claim.is_ok_and(|it| it.play(&mut position).is_ok())
        })
    }
}
