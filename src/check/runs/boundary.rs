//! Where one run ends and the next begins.

use super::Runs;
use super::evidence::Interval;
use crate::check::model::TextKind::Prompt;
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
        self.which_runs == WhichRuns::All
            && self.run.judge.is_home()
            && self.follows_a_break(latest, self.last_moves_line)
    }

    /// A break is a wider gap than usual, a prompt, or a step that is numbered as the first.
    fn follows_a_break(&self, latest: &MoveAfterText, line_before: u64) -> bool {
        latest.line.number - line_before > self.layout.usual_gap
            || latest.before.has(Prompt)
            || latest.written.step == Some(self.run.first_step)
    }

    /// Whether the `first` move after a break fits the start, and does not fit the run so far. A new
    /// run and one that goes on can share one move but never two, so the `next` move is tried too.
    pub(super) fn begins_a_run(&self, first: &MoveAfterText, next: Option<&MoveAfterText>) -> bool {
        let judge = &self.run.judge;
        let both = Vec::from_iter([first].into_iter().chain(next));

        let is_over = judge.has_found_a_fault()
            || self.run.evidence.gap.is_some()
            || judge.is_home_with_all() && self.task.start.tower_peg().is_some();
        if !is_over && self.are_legal(&both, judge.position()) {
            return false;
        }

        let stands_alone = next.is_none_or(|next| self.follows_a_break(next, first.line.number));
        let is_a_run_of_one_move = stands_alone && judge.is_home() && self.fit_the_start(&[first]);
        self.fit_the_start(&both) || is_a_run_of_one_move
    }

    fn fit_the_start(&self, moves: &[&MoveAfterText]) -> bool {
        self.are_legal(moves, self.run.judge.start())
    }

    /// The last run had one move too, or one disk was given, or the program has asked for a number.
    pub(super) fn expects_a_run_of_one_move(&self, only: &MoveAfterText) -> bool {
        self.run.judge.moves_read() == 1
            || self.task.given_disks() == Some(1)
            || only.before.has(Prompt)
    }

    fn are_legal(&self, moves: &[&MoveAfterText], start: &Position) -> bool {
        let mut position = start.clone();
        moves.iter().all(|it| {
            let claim = it.written.claim(self.layout.smallest_disk, &position);
            claim.is_ok_and(|it| it.play(&mut position).is_ok())
        })
    }
}
