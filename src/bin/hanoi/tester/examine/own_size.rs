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
use crate::report::outcome::{Judged, Outcome, SizeChoice, WayIn};
use crate::tester::build::Invocation;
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
        let written = self.outline.as_ref().and_then(Outline::fixed_size);
        // No slip adds more than one disk, so there the number in the source was not the size.
        let written = written.filter(|it| solved.is_none_or(|disks| disks <= it.disks + 1));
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
                    Outcome::of_a_problem(Cause::TooManyDisks(MOST_TESTED))
                }
                Ok(disks) if disks < *TESTABLE.start() && solved.is_some() => {
                    let result = Err(Cause::TooFewDisks(disks).into());
                    Outcome::of_one(Judged { disks: Some(disks), ..Judged::new(result) })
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
            return Ok(Some(Outcome::of_a_problem(problem)));
        }
        let outcome =
            self.with_the_best_goal(|checker| self.judge_the_runs_in(&run.ran, checker))?;
        Ok((!outcome.has_no_moves()).then_some(outcome))
    }

    fn judge_the_runs_in(&self, ran: &Ran, checker: &Checker) -> io::Result<Outcome> {
        let mut outcome = match checker.check_runs(self.text(ran)?) {
            Ok(runs) => Outcome::of_blocks(runs, self.requirements.demand),
            Err(why) => Outcome::of_a_problem(why),
        };
        outcome.runs.last_mut().expect("there is always a run").stopped_at = ran.stopped_at();
        Ok(outcome)
    }
}

/// For a source whose own size is not testable, if copies settle the matter. A large one is then not
/// waited for at all.
pub fn for_an_untestable_one(
    submission: &Submission,
    requirements: &Requirements,
) -> Option<Outcome> {
    let outline = submission.outline().filter(|_| requirements.call.is_none())?;
    let was_asked_for = |disks| requirements.sizes == (disks..=disks);
    let size = outline
        .fixed_size()
        .filter(|it| !TESTABLE.contains(&it.disks) && !was_asked_for(it.disks))?;
    let is_as_good_as_any =
        |it: &Outcome| size.disks > MOST_TESTED && it.passes(requirements.demand).is_none();
    let small = with_small_sizes(submission, &size, requirements);
    let small = small.filter(|it| is_conclusive(it) || is_as_good_as_any(it))?;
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
    let copies = SMALL_SIZES.map(|disks| submission.with(&[size.changed_to(disks)]));
    let (mut runs, mut last) = (Vec::new(), None);
    for (copy, disks) in copies.iter().zip(SMALL_SIZES) {
        let examiner = last.insert(Examiner::of(copy, requirements).ok()?);
        // Its input stays the same, so that only the number in the source can make it pass.
        let given = Invocation {
            input: way.input.replace("{n}", "1") + "\n",
            ..examiner.invocation(&way, disks)
        };
        runs.push(examiner.observe(&given).ok()?);
    }
    let examiner = last?;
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
    Outcome::of_a_problem(Cause::IgnoresInput(size))
}
