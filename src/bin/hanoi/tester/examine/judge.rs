//! The third step: judging a program as the kind that it is.

use std::io;

use hanoi::check::{Checker, Output, Report, Verdict};

use super::Examiner;
use super::kind::Kind;
use super::observe::Run;
use super::own_size::ignoring_its_input;
use super::standing::standing;
use crate::cause::Cause;
use crate::grade::Grade;
use crate::report::outcome::{Judged, Outcome, SizeChoice};

impl Examiner<'_> {
    /// Whatever shows no size of its own, or declines none after all, is judged size by size.
    pub(super) fn judge_as(&self, kind: Kind, runs: &[Run]) -> io::Result<Outcome> {
        let last = runs.last().expect("there is at least one size");
        let outcome = match kind {
            Kind::ReadsItsSize => None,
            Kind::OnlyAFunction => Some(Outcome::of_a_problem(Cause::NeverCalled)),
            Kind::Declines { runs: declined } => Some(self.without_the_declined(runs, declined)?),
            Kind::HasItsOwnSize => self.for_its_own_size(last)?,
            Kind::IgnoresItsInput { asks } => self
                .for_its_own_size(last)?
                .map(|own| ignoring_its_input(&own, asks, self.requirements)),
        };
        outcome.map_or_else(|| self.judge_the_sizes(runs), Ok)
    }

    fn without_the_declined(&self, runs: &[Run], declined: usize) -> io::Result<Outcome> {
        let whole = self.judge_the_sizes(runs)?;
        // A single move may show as one only in the light of the larger sizes.
        let has_moved = |it: &Judged| it.result.as_ref().is_ok_and(|it| it.length != Some(0));
        let declined = whole.runs.iter().take(declined).take_while(|it| !has_moved(it)).count();
        let mut rest = self.judge_the_sizes(&runs[declined..])?;
        rest.findings.size = SizeChoice::AtLeast(runs[declined].seen.disks);
        Ok(if standing(&rest) > standing(&whole) { rest } else { whole })
    }

    pub(super) fn judge_the_sizes(&self, runs: &[Run]) -> io::Result<Outcome> {
        self.with_the_best_goal(|checker| self.judge_the_sizes_by(checker, runs))
    }

    fn judge_the_sizes_by(&self, checker: &Checker, runs: &[Run]) -> io::Result<Outcome> {
        // What a run printed before it broke down is not all that it would have.
        let breakdowns = Vec::from_iter(runs.iter().map(|it| self.breakdown(it)));
        let mut outputs = Vec::new();
        for (Run { seen, ran, .. }, _) in runs.iter().zip(&breakdowns).filter(|it| it.1.is_none()) {
            let was_stopped = ran.stopped_at().is_some();
            outputs.push(Output { disks: seen.disks, text: self.text(ran)?, was_stopped });
        }
        let (mut reports, mut judged) = (checker.check_sizes(outputs).into_iter(), Vec::new());
        for (run, breakdown) in runs.iter().zip(breakdowns) {
            let result = match breakdown {
                Some(problem) => Err(problem),
                None => self.judged(run, reports.next().expect("each output has its report")),
            };
            let result = result.map(without_a_far_fetched_diagnosis);
            let (disks, stopped_at) = (Some(run.seen.disks), run.ran.stopped_at());
            judged.push(Judged { line: None, disks, result, stopped_at });
        }
        // One move cannot show a format, so it is not held against a program whose others are in doubt.
        if let [first, larger @ ..] = &judged[..]
            && first.disks == Some(1)
            && first.result.as_ref().is_ok_and(|it| !it.is_solved())
            && !larger.is_empty()
            && larger.iter().all(|it| it.grade() == Grade::Unreadable)
        {
            judged.remove(0);
        }
        Ok(Outcome::of_sizes(judged, self.requirements.demand))
    }
}

/// The first three moves for 5 disks solve 2 disks too, but no base case is so far out.
fn without_a_far_fetched_diagnosis(mut report: Report) -> Report {
    let is_a_beginning = report.verdict == Verdict::Unfinished;
    report.diagnosis.take_if(|it| is_a_beginning && it.extra_disks.is_some_and(|extra| extra < -1));
    report
}
