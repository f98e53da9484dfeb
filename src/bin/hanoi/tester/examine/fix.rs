//! Which programs are mended, and whether a mended copy passes.

use hanoi::check::Unreadable;
use hanoi::puzzle::Disk;

use super::own_size::{SMALL_SIZES, with_small_sizes};
use super::standing::{Standing, likeliest_mistakes, standing};
use super::{Examiner, Requirements};
use crate::cause::{Cause, Limit};
use crate::grade::Grade;
use crate::report::outcome::{Outcome, SizeChoice, WayIn};
use crate::tester::mend;
use crate::tester::source::Submission;

/// Nearly every wrong recursion goes wrong with so many disks.
const TELLING_SIZE: Disk = 3;

/// What the output suggests is only a guess, so with a source it gives way to a fix or to nothing.
pub fn with_a_fix(
    mut outcome: Outcome,
    submission: &Submission,
    requirements: &Requirements,
) -> Outcome {
    if !may_be_mended(&outcome, requirements) {
        return outcome;
    }
    let suspected = outcome.most_telling().map_or(Vec::new(), likeliest_mistakes);
    let is_resized = matches!(outcome.findings.size, SizeChoice::Replaced(_));
    // Moves that a recursion explains show that the program has had its input.
    let usual = requirements.stated_way().unwrap_or(WayIn::reading("{n}"));
    let known_way = (standing(&outcome) >= Standing::WrongMainCall)
        .then(|| outcome.findings.way_in.clone().unwrap_or(usual));
    let passes = |copy: &Submission| {
        let after = match copy.outline()?.fixed_size().filter(|_| is_resized) {
            Some(size) => with_small_sizes(copy, &size, requirements)?,
            None => unless_it_fails_at_once(copy, known_way.as_ref(), requirements)?,
        };
        (after.deciding().grade() == Grade::Optimal).then(|| after.sizes())
    };
    let fix = mend::first_that_passes(
        submission,
        &suspected,
        if is_resized { SMALL_SIZES.len() } else { 1 },
        passes,
    );
    // Only now is it certain that the silence was its author's fault.
    if fix.is_some() && outcome.has_no_moves() {
        outcome.deciding_mut().result = Err(Cause::MakesNoMoves.into());
    }
    outcome.findings.fix = fix;
    outcome
        .runs
        .iter_mut()
        .flat_map(|run| &mut run.result)
        .for_each(|report| report.diagnosis = None);
    outcome
}

/// No edit mends a program that uses up its time or its memory, and each try would take as long.
fn may_be_mended(outcome: &Outcome, requirements: &Requirements) -> bool {
    match &outcome.deciding().result {
        Ok(_) => outcome.passes(requirements.demand) == Some(false),
        Err(problem) => match problem.cause {
            Cause::Stopped(limit) => matches!(limit, Limit::Output(_) | Limit::ErrorOutput(_)),
            Cause::List(Unreadable::InDoubt(_)) => true,
            _ => problem.cause.grade() == Grade::Crashed || outcome.has_no_moves(),
        },
    }
}

/// If the `way` to give it a size is known, a copy is first run for one size alone.
fn unless_it_fails_at_once(
    copy: &Submission,
    way: Option<&WayIn>,
    requirements: &Requirements,
) -> Option<Outcome> {
    let examiner = Examiner::of(copy, requirements).ok()?;
    if let Some(way) = way {
        let disks = TELLING_SIZE.clamp(*requirements.sizes.start(), *requirements.sizes.end());
        let moves = examiner.observe(&examiner.invocation(way, disks)).ok()?.seen.moves;
        moves.filter(|it| it.are_on_their_way && it.make_a_tower())?;
    }
    examiner.outcome().ok()
}
