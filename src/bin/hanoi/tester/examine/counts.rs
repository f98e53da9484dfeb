//! A program's own total and step numbers, which have to be right once its moves are.

use hanoi::check::{Note, Report};

use super::Examiner;
use crate::args::number::MOST_TESTED;
use crate::cause::Cause;
use crate::report::outcome::{Outcome, SizeChoice};
use crate::tester::source::Outline;

/// A wrong step number stays below so many times the number of moves. A larger one is a timestamp.
const MOST_TIMES_THE_MOVES: u64 = 4;

impl Examiner<'_> {
    pub(super) fn with_its_counts(&self, mut outcome: Outcome) -> Outcome {
        let demand = self.requirements.demand;
        // A counter may go on from a text's earlier run, or from what a file's top level has left in it.
        let has_several_blocks = outcome.runs.len() > 1 && !outcome.has_sizes();
        let follows_the_top_level = self.requirements.call.is_some()
            && self.outline.as_ref().is_none_or(Outline::is_called);
        // A total that was typed for the program's own small size is wrong for our copies.
        let is_a_copy_of_a_small_one =
            matches!(outcome.findings.size, SizeChoice::Replaced(..=MOST_TESTED));
        if outcome.passes(demand) != Some(true)
            || is_a_copy_of_a_small_one
            || has_several_blocks
            || follows_the_top_level
        {
            return outcome;
        }
        let largest = outcome.runs.last().and_then(|it| it.result.as_ref().ok());
        let has_wrong_steps = largest.and_then(wrong_step).is_some();
        for run in &mut outcome.runs {
            let Ok(report) = &run.result else { continue };
            if let Some(cause) =
                wrong_step(report).filter(|_| has_wrong_steps).or(wrong_total(report))
            {
                (run.disks, run.result) = (Some(report.disks), Err(cause.into()));
            }
        }
        outcome.decide_among_its_sizes(demand);
        outcome
    }
}

fn wrong_step(report: &Report) -> Option<Cause> {
    report.notes.iter().find_map(|note| match *note {
        Note::OddStep { line, step, written }
            if written <= MOST_TIMES_THE_MOVES * (report.moves + 1) =>
        {
            Some(Cause::WrongStep(line, written, step))
        }
        _ => None,
    })
}

fn wrong_total(report: &Report) -> Option<Cause> {
    report.notes.iter().find_map(|note| match *note {
        Note::OddTotal { written, .. } => Some(Cause::WrongTotal(written, report.moves)),
        Note::PossibleTotal { written, .. } => Some(Cause::TotalInDoubt(written, report.moves)),
        _ => None,
    })
}
