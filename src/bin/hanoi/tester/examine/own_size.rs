//! A program that has its number of disks written into it.

use std::io;
use std::ops::RangeInclusive;

use hanoi::check::{Checker, Report};
use hanoi::puzzle::Disk;

use super::judge::{Standing, standing};
use super::one_run::is_on_its_way;
use super::sizes::{MOST_OUTPUT, SizedRun};
use super::{Examiner, Requirements};
use crate::args::number::MOST_TESTED;
use crate::cause::{Cause, Limit, OwnSize, Problem};
use crate::grade::Grade;
use crate::report::outcome::{Outcome, SizeChoice, WayIn};
use crate::tester::build::{self, Invocation};
use crate::tester::run::{Limits, Ran};
use crate::tester::source::{FixedSize, Outline, Submission};

/// With fewer, many a wrong recursion prints a solution. With more, a test takes too long.
const TESTABLE: RangeInclusive<Disk> = 3..=MOST_TESTED;
/// What any other size is replaced by: an odd one and an even one, by which every mistake shows.
pub const SMALL_SIZES: [Disk; 2] = [3, 4];

impl Examiner<'_> {
    /// The size in its source, if it can be judged with that.
    pub(super) fn testable_fixed_size(&self) -> Option<Disk> {
        let outline = self.outline.filter(|_| self.requirements.call.is_none())?;
        outline.fixed_size().map(|it| it.disks).filter(|it| TESTABLE.contains(it))
    }

    /// Whether it is well into the moves for more disks `than` these. One that has finished its moves
    /// and then had to be stopped is only asking again.
    pub(super) fn has_a_taller_tower(&self, ran: &Ran, than: Disk) -> io::Result<bool> {
        let is_taller = |it: Report| {
            it.disks > than
                && is_on_its_way(&it)
                && !(ran.has_overflowed() && it.position.tower_peg().is_some())
        };
        Ok(self.requirements.call.is_none() && self.own_report(ran)?.is_some_and(is_taller))
    }

    pub(super) fn has_its_own_size(&self, runs: &[SizedRun]) -> io::Result<bool> {
        let [only] = runs else { return self.prints_the_same(runs) };
        let is_written =
            self.outline.and_then(Outline::fixed_size).is_some_and(|it| it.disks != only.disks);
        // One disk too many is a slip in the base case, unless it had to be stopped for them.
        let than = if only.ran.stopped_at().is_some() {
            only.disks
        } else {
            *self.requirements.sizes.end() + 1
        };
        let was_cut_short =
            self.requirements.sizes.clone().count() > 1 && only.ran.stopped_at().is_none();
        Ok(is_written && self.own_report(&only.ran)?.is_some()
            || was_cut_short
            || self.has_a_taller_tower(&only.ran, than)?)
    }

    /// A time or an echo of the input makes the texts differ, but not what their moves come to.
    fn prints_the_same(&self, runs: &[SizedRun]) -> io::Result<bool> {
        let effect = |ran| -> io::Result<_> {
            Ok(self
                .own_report(ran)?
                .and_then(|it| Some((it.length.filter(|&moves| moves > 1)?, it.position))))
        };
        for (SizedRun { ran: one, .. }, SizedRun { ran: next, .. }) in runs.iter().zip(&runs[1..]) {
            if one.start_of_the_output()? != next.start_of_the_output()? {
                let own = effect(one)?;
                if own.is_none() || own != effect(next)? {
                    return Ok(false);
                }
            }
        }
        let breakdowns =
            runs.iter().map(|it| self.breakdown(it)).collect::<io::Result<Vec<_>>>()?;
        Ok(breakdowns.iter().all(Option::is_none))
    }

    /// `None` if its output shows no size, of which the runs for each size have said more.
    pub(super) fn for_its_own_size(
        &self,
        runs: &[SizedRun],
        way: &WayIn,
    ) -> Result<Option<Outcome>, Problem> {
        let last = runs.last().expect("there is at least one size");
        let again = self.run_again_with_more_room(runs, way)?;
        let Some(own) = self.own_moves(again.as_ref().unwrap_or(last))? else { return Ok(None) };
        let asks = last.ran.has_read && self.outline.is_some_and(Outline::asks_for_a_number);
        Ok(Some(if self.requirements.leaves_the_size_open() && !asks {
            own
        } else {
            ignoring_its_input(&own, asks, self.requirements)
        }))
    }

    /// With room for the most disks, if it was stopped in the middle of its moves.
    fn run_again_with_more_room(
        &self,
        runs: &[SizedRun],
        way: &WayIn,
    ) -> Result<Option<SizedRun>, Problem> {
        let last = &runs[runs.len() - 1];
        let moves_in =
            |it: &SizedRun| io::Result::Ok(self.own_report(&it.ran)?.and_then(|it| it.length));
        let Some(moves) = moves_in(last)?.filter(|&moves| moves > 0 && last.ran.has_overflowed())
        else {
            return Ok(None);
        };
        // If more room has brought no more moves, it was only asking again.
        if runs.len() > 1 && moves_in(&runs[0])? == Some(moves) {
            return Ok(None);
        }
        let bytes_a_move = last.ran.limits.output / moves + 1;
        // Twice as much, since the numbers in its lines grow.
        let output = (2 * bytes_a_move * 2u64.pow(MOST_TESTED)).min(MOST_OUTPUT);
        let limits = Limits { output, ..last.ran.limits };
        let ran = self.program.run(&Invocation {
            limits,
            is_unbuffered: false,
            ..self.invocation(way, last.disks)
        })?;
        Ok(Some(SizedRun { ran, ..*last }))
    }

    /// What its moves come to, for the size that its source names or else for the one that they show.
    fn own_moves(&self, run: &SizedRun) -> Result<Option<Outcome>, Problem> {
        let Some(shown) = self.for_the_size_shown(run)? else { return Ok(None) };
        let solved =
            shown.deciding().result.as_ref().ok().filter(|it| it.is_solved()).map(|it| it.disks);
        let written = self.outline.and_then(Outline::fixed_size);
        // No slip adds more than one disk, so there the number in the source was not the size.
        let written = written.filter(|it| solved.is_none_or(|disks| disks <= it.disks + 1));
        if let (Some(size), Some(submission)) = (&written, self.submission)
            && size.disks < *TESTABLE.start()
            && let Some(small) =
                with_small_sizes(submission, size, self.requirements).filter(is_conclusive)
        {
            return Ok(Some(small));
        }
        let mut own = match written {
            Some(size) if TESTABLE.contains(&size.disks) => {
                let as_that = SizedRun { disks: size.disks, ran: run.ran.try_clone()?, ..*run };
                self.judge_the_sizes(&[as_that])?.into_one_run()
            }
            _ => match shown.deciding().result.as_ref().map(|it| it.disks) {
                Ok(disks) if disks > MOST_TESTED && solved.is_some() => {
                    Outcome::of_a_problem(Cause::TooManyDisks(MOST_TESTED).into(), None)
                }
                Ok(disks) if disks < *TESTABLE.start() => {
                    Outcome::of_a_problem(Cause::TooFewDisks(disks).into(), Some(disks))
                }
                _ => shown,
            },
        };
        if own.deciding().result.is_ok() {
            own.findings_mut().size = SizeChoice::Fixed;
        }
        Ok(Some(own))
    }

    /// `None` if it has no moves.
    fn for_the_size_shown(&self, run: &SizedRun) -> io::Result<Option<Outcome>> {
        let ran = &run.ran;
        if let Some(limit) = ran.stopped_at() {
            let Some(report) = self.own_report(ran)? else { return Ok(None) };
            let has_finished = matches!(limit, Limit::Output(_))
                && report.position.tower_peg().is_some()
                && report.disks <= MOST_TESTED;
            let cause = match limit {
                _ if report.fault().is_some() || has_finished => None,
                Limit::Output(_) if is_on_its_way(&report) => {
                    Some(Cause::TooManyDisks(MOST_TESTED).into())
                }
                Limit::Output(_) => return Ok(None),
                _ => self.breakdown(run)?,
            };
            if let Some(problem) = cause {
                return Ok(Some(Outcome::of_a_problem(problem, None)));
            }
        } else if let Some(problem) = self.breakdown(run)? {
            return Ok(Some(Outcome::of_a_problem(problem, None)));
        }
        let outcome = self.with_the_best_goal(|checker| self.judge_the_runs_in(ran, checker))?;
        Ok((!outcome.has_no_moves()).then_some(outcome))
    }

    fn judge_the_runs_in(&self, ran: &Ran, checker: &Checker) -> io::Result<Outcome> {
        let mut outcome = match checker.check_runs(self.text(ran)?) {
            Ok(runs) => Outcome::of_blocks(runs, self.requirements.demand),
            Err(why) => Outcome::of_a_problem(why.into(), None),
        };
        outcome.runs.last_mut().expect("there is always a run").stopped_at = ran.stopped_at();
        Ok(outcome)
    }
}

/// A size above the testable ones is not waited for at all, if small ones settle the matter.
pub fn for_a_large_one(
    submission: &Submission,
    outline: &Outline,
    requirements: &Requirements,
) -> Option<Outcome> {
    let size =
        outline.fixed_size().filter(|it| it.disks > MOST_TESTED && requirements.call.is_none())?;
    let small = with_small_sizes(submission, &size, requirements);
    let small = small.filter(|it| is_conclusive(it) || it.passes(requirements.demand).is_none())?;
    let asks = outline.asks_for_a_number();
    let stands = requirements.leaves_the_size_open() && !asks || small.has_no_moves();
    Some(if stands { small } else { ignoring_its_input(&small, asks, requirements) })
}

/// What copies of it come to, which have the [`SMALL_SIZES`] in place of its own.
pub fn with_small_sizes(
    submission: &Submission,
    size: &FixedSize,
    requirements: &Requirements,
) -> Option<Outcome> {
    let way = WayIn::reading(requirements.input.as_deref().unwrap_or("{n}"));
    let (mut runs, mut last_program) = (Vec::new(), None);
    for disks in SMALL_SIZES {
        let program = last_program
            .insert(build::build(&submission.with(&[size.changed_to(disks)]), None).ok()?);
        // Its input stays the same, so that only the number in the source can make it pass.
        let given = Invocation {
            input: way.input.replace("{n}", "1") + "\n",
            ..Examiner::bare(requirements, program).invocation(&way, disks)
        };
        runs.push(SizedRun { disks, ran: program.run(&given).ok()?, has_stray_codes: true });
    }
    let outline = submission.outline();
    let examiner = Examiner {
        outline: outline.as_ref(),
        ..Examiner::bare(requirements, last_program.as_ref()?)
    };
    let mut outcome = examiner.judge_the_sizes(&runs).ok()?;
    outcome.findings_mut().size = SizeChoice::Replaced(size.disks);
    // A total that was typed for so few disks is still right for those.
    Some(if size.disks > MOST_TESTED { examiner.with_its_counts(outcome) } else { outcome })
}

/// Any other failure of a copy might come from our change.
fn is_conclusive(outcome: &Outcome) -> bool {
    standing(outcome) >= Standing::WrongMainCall || outcome.deciding().grade() == Grade::Miscounted
}

/// For a program that had to read its size, with what its `own` moves come to.
fn ignoring_its_input(own: &Outcome, asks: bool, requirements: &Requirements) -> Outcome {
    let deciding = own.deciding();
    let disks = match (own.findings.as_ref().map(|it| it.size), &deciding.result) {
        (Some(SizeChoice::Replaced(disks)), _) => Some(disks),
        (_, Ok(report)) if deciding.stopped_at.is_none() || report.is_solved() => {
            Some(report.disks)
        }
        _ => deciding.disks,
    };
    let size = OwnSize {
        disks,
        asks,
        is_right: own.passes(requirements.demand),
        mistakes: own.mistakes().into(),
    };
    Outcome::of_a_problem(Cause::IgnoresInput(size).into(), None)
}
