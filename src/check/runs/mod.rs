//! Moves and the text between them, to a judge for each run.

mod evidence;
mod open;

use std::mem;

use self::evidence::Interval;
pub use self::evidence::{Evidence, Reading};
use self::open::OpenRun;
use super::judge::Height;
use super::model::TextKind::{self, *};
use super::model::{Attempt, Claim, Line, Route, Task, WrittenMove};
use super::scan::Layout;
use crate::puzzle::Position;

/// Past so many runs, only one that bears on the verdict is kept.
const MOST_RUNS: usize = 4000;
/// In moves: a list of more is worth a fast path.
const SHORT_LIST: u64 = 32;

/// Which of a text's runs count.
#[derive(Clone, Copy, PartialEq)]
pub enum WhichRuns {
    /// A program's: every one.
    All,
    /// A reply's: a later try replaces an earlier one, wherever that ended.
    Last,
    /// Those of a program that had to be stopped: the first, if it asks again after that.
    UntilItAsks,
}

/// A move with the text before it.
struct PlacedMove {
    route: Result<Route, String>,
    disk: Option<u64>,
    step: Option<u64>,
    line: Line,
    before: Interval,
}

impl PlacedMove {
    /// In a run whose first move gives its disk the `first_number`.
    fn attempt(&self, layout: &Layout, first_number: u64) -> Attempt {
        let disk = self.disk.map(|number| layout.numbering.disk(number, first_number));
        match &self.route {
            Ok(route) => Attempt::Move(Claim { route: *route, disk }),
            Err(name) => Attempt::UnknownPeg(name.clone()),
        }
    }
}

pub struct Runs<'a> {
    layout: &'a Layout,
    task: &'a Task,
    which_runs: WhichRuns,
    ended: Vec<Reading>,
    run: OpenRun<'a>,
    since: Interval,
    /// A move after a break. Only the next one shows whether it begins a run.
    undecided: Option<PlacedMove>,
    last_moves_line: u64,
    has_read_enough: bool,
}

impl<'a> Runs<'a> {
    pub fn new(
        layout: &'a Layout,
        task: &'a Task,
        which_runs: WhichRuns,
        keeps_claims: bool,
    ) -> Runs<'a> {
        Runs {
            layout,
            task,
            which_runs,
            ended: Vec::new(),
            run: OpenRun::new(layout, task, 1, keeps_claims),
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
        self.run.passed_over += u64::from(!self.run.judge.has_found_a_fault());
    }

    pub fn take_text(&mut self, kind: TextKind, line: Line) {
        let is_asking_again = kind == Prompt && self.run.judge.is_home_with_all();
        self.has_read_enough |= self.which_runs == WhichRuns::UntilItAsks && is_asking_again;
        self.run.evidence.lookalikes += u64::from(![Words, Prompt, Gap].contains(&kind));
        if !self.has_read_enough {
            self.since.add(kind, line);
        }
    }

    /// Takes moves, each with its line, for as long as they need no more than to be made or
    /// counted. The last that `next` has given was not taken.
    #[inline(always)]
    pub fn take_plain_moves<'t>(
        &mut self,
        mut next: impl FnMut() -> Option<(WrittenMove<'t>, u64)>,
    ) {
        // In a reply, any words may announce another try.
        let is_harmless = |kind: TextKind| kind == Words && self.which_runs != WhichRuns::Last;
        if !self.since.first_of_each_kind.iter().all(|it| is_harmless(it.0))
            || self.undecided.is_some()
            || !self.run.is_under_way()
        {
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

    pub fn take_move(&mut self, written: WrittenMove, line: Line) {
        if self.has_read_enough() {
            return;
        }
        let WrittenMove { route, disk, step } = written;
        let before = mem::take(&mut self.since);
        let placed = PlacedMove { route: route.map_err(String::from), disk, step, line, before };
        if let Some(undecided) = self.undecided.take() {
            self.settle(undecided, Some(&placed));
        }
        if self.follows_a_break(&placed, self.last_moves_line) && self.may_end_here(&placed) {
            self.undecided = Some(placed);
        } else {
            self.play(placed);
        }
    }

    fn follows_a_break(&self, placed: &PlacedMove, last_line: u64) -> bool {
        placed.line.number - last_line > self.layout.usual_gap
            || placed.before.has(Prompt)
            || placed.step == Some(1)
    }

    fn may_end_here(&self, placed: &PlacedMove) -> bool {
        let is_announced = match placed.step {
            Some(step) => step == 1,
            None => placed.before.first(&[Words, Prompt, Remark, Title]).is_some(),
        };
        match self.which_runs {
            WhichRuns::All => self.run.judge.is_home(),
            WhichRuns::Last => {
                self.run.judge.is_home() || self.run.evidence.first_move.is_some() && is_announced
            }
            WhichRuns::UntilItAsks => false,
        }
    }

    /// A run begins with a move that fits the start, if it and the `next` do not fit where the
    /// last run stands. A new run and one that goes on can share one move, but never two.
    fn settle(&mut self, mut placed: PlacedMove, next: Option<&PlacedMove>) {
        let OpenRun { judge, first_disk_number, evidence, .. } = &self.run;
        let can_follow = |position: &Position, moves: &[&PlacedMove], first_number: u64| {
            let mut position = position.clone();
            let mut claims = moves.iter().map(|it| it.attempt(self.layout, first_number).claim());
            claims.all(|claim| claim.is_some_and(|it| it.play(&mut position).is_ok()))
        };
        let both = Vec::from_iter([&placed].into_iter().chain(next));
        let is_alone = next.is_none_or(|next| self.follows_a_break(next, placed.line.number));
        let begins = |moves| can_follow(judge.start(), moves, placed.disk.unwrap_or(0));
        let goes_on = !judge.has_found_a_fault()
            && evidence.gap.is_none()
            && can_follow(judge.position(), &both, *first_disk_number);
        let is_finished = judge.is_home_with_all() && self.task.start.tower_peg().is_some();
        if (!goes_on || is_finished)
            && (begins(&both) || is_alone && judge.is_home() && begins(&both[..1]))
        {
            // One last move may be one too many, unless a puzzle of one disk is to be expected.
            let is_expected = judge.moves_read() == 1
                || self.task.given_disks() == Some(1)
                || placed.before.has(Prompt);
            if next.is_none() && !is_expected {
                self.run.note_leftover(Some(placed.line));
                return;
            }
            self.run.note_leftover(placed.before.first(&[Leftover]));
            placed.before.first_of_each_kind.retain(|(kind, _)| *kind == Title);
            self.end_the_run(false);
        }
        self.play(placed);
    }

    fn play(&mut self, placed: PlacedMove) {
        self.last_moves_line = placed.line.number;
        self.run.play(placed, self.which_runs);
    }

    /// If the number of disks was given, the run that has so many is held to it, or else the last.
    fn end_the_run(&mut self, is_last: bool) {
        let keeps_claims = self.run.evidence.claims.is_some();
        let next = OpenRun::new(self.layout, self.task, self.last_moves_line + 1, keeps_claims);
        let run = mem::replace(&mut self.run, next);
        if self.which_runs == WhichRuns::Last {
            self.ended.retain(|earlier| earlier.report.is_solved() && is_last);
        }
        let is_first_held =
            || self.which_runs == WhichRuns::Last || self.ended.iter().all(|it| it.report.inferred);
        let has_them_all = run.judge.is_home_with_all();
        let is_held = has_them_all || is_last && is_first_held();
        let reading = run.reading(if is_held { Height::Given } else { Height::Shown });
        let is_sound = reading.report.is_solved() && reading.evidence.leftover.is_none();
        if self.ended.len() < MOST_RUNS || !is_sound || is_last || has_them_all && is_first_held() {
            self.has_read_enough |= self.ended.len() >= MOST_RUNS && !is_sound;
            self.ended.push(reading);
        }
    }

    /// Of a reply's runs, it gives the last, and the one before if that had solved the puzzle.
    pub fn finish(mut self) -> Vec<Reading> {
        if let Some(undecided) = self.undecided.take() {
            self.settle(undecided, None);
        }
        self.run.weigh_after_the_moves(&self.since);
        self.end_the_run(true);
        self.ended
    }
}
