//! Judging a program that has its number of disks written into it.

use std::io;
use std::ops::RangeInclusive;

use hanoi::check::Checker;
use hanoi::puzzle::Disk;

use super::observe::{End, Run, Seen};
use super::standing::{Standing, standing};
use super::{Examiner, Requirements};
use crate::args::number::MOST_TESTED;
use crate::cause::{Cause, Limit, OwnSize};
use crate::grade::Grade;
use crate::report::outcome::{Outcome, SizeChoice, WayIn};
use crate::tester::build::{self, Invocation};
use crate::tester::run::Ran;
use crate::tester::source::{FixedSize, Outline, Submission};

/// With fewer, many a wrong recursion prints a solution. With more, a test takes too long.
const TESTABLE: RangeInclusive<Disk> = 3..=MOST_TESTED;
/// What any other size is replaced by: an odd one and an even one, by which every mistake shows.
pub const SMALL_SIZES: [Disk; 2] = [3, 4];

impl Examiner<'_> {
    /// What its moves come to, for the size that its source names or else for the one that they show.
    /// `None` if it has no moves.
    pub(super) fn for_its_own_size(&self, run: &Run) -> io::Result<Option<Outcome>> {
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
                let as_that = Run {
                    seen: Seen { disks: size.disks, ..run.seen.clone() },
                    ran: run.ran.try_clone()?,
                    ..*run
                };
                let mut outcome = self.judge_the_sizes(&[as_that])?;
                outcome.lists_its_runs = false;
                outcome
            }
            _ => match shown.deciding().result.as_ref().map(|it| it.disks) {
                Ok(disks) if disks > MOST_TESTED && solved.is_some() => {
                    Outcome::of_a_problem(Cause::TooManyDisks(MOST_TESTED).into(), None)
                }
                Ok(disks) if disks < *TESTABLE.start() && solved.is_some() => {
                    Outcome::of_a_problem(Cause::TooFewDisks(disks).into(), Some(disks))
                }
                _ => shown,
            },
        };
        if own.deciding().result.is_ok() {
            own.findings.size = SizeChoice::Fixed;
        }
        Ok(Some(own))
    }

    fn for_the_size_shown(&self, run: &Run) -> io::Result<Option<Outcome>> {
        let problem = match (run.seen.end, &run.seen.moves) {
            _ if run.never_stops => self.breakdown(run),
            (End::Stopped(_), None) => return Ok(None),
            (End::Stopped(_), Some(moves)) if moves.has_a_fault => None,
            (End::Stopped(Limit::Output(_)), Some(moves)) => match moves.make_a_tower()
                && moves.disks <= MOST_TESTED
            {
                true => None,
                false if moves.are_on_their_way => Some(Cause::TooManyDisks(MOST_TESTED).into()),
                false => return Ok(None),
            },
            _ => self.breakdown(run),
        };
        if let Some(problem) = problem {
            return Ok(Some(Outcome::of_a_problem(problem, None)));
        }
        let outcome =
            self.with_the_best_goal(|checker| self.judge_the_runs_in(&run.ran, checker))?;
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
        let examiner = Examiner::bare(requirements, program);
        let given = Invocation {
            input: way.input.replace("{n}", "1") + "\n",
            ..examiner.invocation(&way, disks)
        };
        runs.push(examiner.observe(&given).ok()?);
    }
    let outline = submission.outline();
    let examiner = Examiner {
        outline: outline.as_ref(),
        ..Examiner::bare(requirements, last_program.as_ref()?)
    };
    let mut outcome = examiner.judge_the_sizes(&runs).ok()?;
    outcome.findings.size = SizeChoice::Replaced(size.disks);
    Some(examiner.with_its_counts(outcome))
}

/// Any other failure of a copy might come from our change.
fn is_conclusive(outcome: &Outcome) -> bool {
    standing(outcome) >= Standing::WrongMainCall || outcome.deciding().grade() == Grade::Miscounted
}

/// For a program that had to read its size, with what its `own` moves come to.
pub fn ignoring_its_input(own: &Outcome, asks: bool, requirements: &Requirements) -> Outcome {
    let deciding = own.deciding();
    let disks = match (own.findings.size, &deciding.result) {
        (SizeChoice::Replaced(disks), _) => Some(disks),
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
