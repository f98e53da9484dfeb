//! Moves and the text between them, to a judge for each run.
//!
//! A run is one list of moves. A program that loops prints several.

mod boundary;
mod evidence;
mod open;

use std::mem;

use self::boundary::MoveAfterText;
use self::evidence::Interval;
pub use self::evidence::{Evidence, Reading};
use self::open::OpenRun;
use super::judge::Height;
use super::layout::Layout;
use super::model::TextKind::{self, *};
use super::model::{CALL_PERIOD, ClaimedMove, Line, Route, Task, WhichRuns, WrittenMove};

/// Past so many runs, only one that bears on the verdict is kept.
const MOST_RUNS: usize = 4000;
/// In moves: a list of more is worth a fast path.
const SHORT_LIST: u64 = 32;

pub struct Runs<'a> {
    layout: &'a Layout,
    task: &'a Task,
    which_runs: WhichRuns,
    ended: Vec<Reading>,
    run: OpenRun<'a>,
    /// The text since the last move.
    since: Interval,
    /// A move after a break. Only the next one shows whether it begins a run.
    undecided: Option<MoveAfterText>,
    last_moves_line: u64,
    has_read_enough: bool,
}

impl<'a> Runs<'a> {
    pub fn new(layout: &'a Layout, task: &'a Task, which_runs: WhichRuns) -> Runs<'a> {
        Runs {
            layout,
            task,
            which_runs,
            ended: Vec::new(),
            run: OpenRun::new(layout, task, 1),
            since: Interval::default(),
            undecided: None,
            last_moves_line: 0,
            has_read_enough: false,
        }
    }

    pub fn has_read_enough(&self) -> bool {
        self.has_read_enough || self.run.judge.has_seen_enough()
    }

    pub fn is_long(&self) -> bool {
        self.run.judge.moves_read() > SHORT_LIST
    }

    pub fn pass_over_a_line(&mut self) {
        if !self.run.judge.has_found_a_fault() {
            self.run.passed_over += 1;
        }
    }

    pub fn take_text(&mut self, kind: TextKind, line: Line) {
        let is_asking_again = kind == Prompt && self.run.judge.is_home_with_all();
        if is_asking_again && self.which_runs == WhichRuns::UntilItAsks {
            self.has_read_enough = true;
        }
        if ![Words, Prompt, Gap].contains(&kind) {
            self.run.evidence.lookalikes += 1;
        }
        if !self.has_read_enough {
            self.since.add(kind, line);
        }
    }

    /// Takes moves, each with its line, for as long as they need no more than to be made or
    /// counted. The last that `next` has given was not taken.
    #[inline(always)]
    pub fn take_plain_moves(&mut self, mut next: impl FnMut() -> Option<(WrittenMove, u64)>) {
        if !self.takes_moves_quickly() {
            return;
        }
        let mut last_line = None;
        while let Some((written, line)) = next()
            && self.run.take_quickly(&written, line)
        {
            last_line = Some(line);
        }
        if let Some(line) = last_line {
            self.since.clear();
            self.last_moves_line = line;
        }
    }

    #[inline(always)]
    fn takes_moves_quickly(&self) -> bool {
        let has_nothing_to_weigh =
            self.undecided.is_none() && self.since.kinds().all(|it| it == Words);
        has_nothing_to_weigh && self.run.is_under_way()
    }

    /// How many moves a shortest solution has from here until its next call of [`CALL_DISKS`].
    ///
    /// [`CALL_DISKS`]: super::model::CALL_DISKS
    pub fn moves_before_a_call(&self) -> u64 {
        let moves = self.run.judge.moves_read();
        moves.next_multiple_of(CALL_PERIOD) - moves
    }

    pub fn is_due_for_a_call(&self) -> bool {
        self.moves_before_a_call() == 0 && self.takes_moves_quickly()
    }

    /// The step that such a call would begin with, if it can take this `route` now.
    pub fn step_of_a_call(&self, route: Route) -> Option<u64> {
        let is_possible = self.layout.smallest_disk == 1 && self.run.judge.can_take_a_call(route);
        is_possible.then(|| self.run.step_due())
    }

    /// Takes that call, whose moves have a line each.
    pub fn take_a_call(&mut self, moves: &[ClaimedMove], first_line: u64) {
        self.run.judge.take_a_call(moves, first_line);
        self.since.clear();
        self.last_moves_line = first_line + moves.len() as u64 - 1;
    }

    pub fn take_move(&mut self, written: WrittenMove, line: Line) {
        if self.has_read_enough() {
            return;
        }
        let latest = MoveAfterText { written, line, before: mem::take(&mut self.since) };
        if let Some(undecided) = self.undecided.take() {
            self.settle(undecided, Some(&latest));
        }
        if self.may_begin_a_run(&latest) {
            self.undecided = Some(latest);
        } else {
            self.play(latest);
        }
    }

    /// Plays the `first` move after a break, in a new run if it begins one.
    fn settle(&mut self, mut first: MoveAfterText, next: Option<&MoveAfterText>) {
        if self.begins_a_run(&first, next) {
            if next.is_none() && !self.expects_a_run_of_one_move(&first) {
                // It may as well be one move too many.
                return self.run.note_leftover(Some(first.line));
            }
            self.run.note_leftover(first.before.first(&[Leftover]));
            first.before.keep_only(Title);
            self.end_the_run(false);
        }
        self.play(first);
    }

    fn play(&mut self, latest: MoveAfterText) {
        self.last_moves_line = latest.line.number;
        self.run.play(latest);
    }

    fn end_the_run(&mut self, is_last: bool) {
        let next = OpenRun::new(self.layout, self.task, self.last_moves_line + 1);
        let run = mem::replace(&mut self.run, next);

        // If the number of disks was given, the run that has so many is held to it, or else the last.
        let has_them_all = run.judge.is_home_with_all();
        let none_was_held = || self.ended.iter().all(|it| it.report.inferred);
        let is_held = has_them_all || is_last && none_was_held();
        let reading = run.reading(if is_held { Height::Given } else { Height::Shown });

        let passes = reading.report.is_solved() && reading.evidence.leftover.is_none();
        let has_room = self.ended.len() < MOST_RUNS;
        let bears_on_the_verdict = || !passes || is_last || has_them_all && none_was_held();
        if has_room || bears_on_the_verdict() {
            self.ended.push(reading);
        }
        if !has_room && !passes {
            self.has_read_enough = true;
        }
    }

    /// The runs that count. There is at least one, which may have no moves.
    pub fn finish(mut self) -> Vec<Reading> {
        if let Some(undecided) = self.undecided.take() {
            self.settle(undecided, None);
        }
        self.run.weigh_after_the_moves(&self.since);
        self.end_the_run(true);
        // Between two runs, a total or a title could be about either.
        if self.ended.len() > 1 {
            self.ended.iter_mut().for_each(|it| it.evidence.asides.clear());
        }
        self.ended
    }
}

#[cfg(test)]
mod tests {
    use crate::check::Checker;
    use crate::puzzle::Peg;

    /// A `;` ends each line.
    fn text(lines: &str) -> std::io::Cursor<String> {
        std::io::Cursor::new(lines.replace(';', "\n"))
    }

    #[test]
    fn a_programs_run_ends_at_a_break_where_the_tower_is_home() {
        for (lines, expected) in [
            ("A>B;A>C;B>C", &[3][..]),
            ("A>B;A>C;B>C;;A>B;A>C;B>C", &[3, 3]),
            ("Size? A>C;Size? A>B;A>C;B>C", &[1, 3]),
            ("1. A>C;1. A>B;2. A>C;3. B>C", &[1, 3]),
            // The tower is not home, or the same list goes on.
            ("A>B;A>C;;B>C", &[3]),
            ("A>C;;A>B;C>B;A>C;B>A;B>C;A>C", &[7]),
        ] {
            let runs = Checker::tower(Peg::A, Peg::C).check_runs(text(lines)).unwrap();
            assert_eq!(Vec::from_iter(runs.iter().map(|it| it.report.moves)), expected, "{lines}");
        }
    }
}
