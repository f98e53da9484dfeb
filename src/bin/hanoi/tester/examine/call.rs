//! `--call`: when its failure is not the learner's, and which one a file of functions needs.

use hanoi::check::RecursionPart;

use super::standing::{Standing, standing};
use super::{Requirements, moves_of};
use crate::cause::Cause;
use crate::grade::Grade;
use crate::report::outcome::Outcome;
use crate::tester::source::Submission;

/// Each is a build, and most files have only one or two.
const MOST_TRIED: usize = 4;

/// The call is the teacher's, and it skips what the file would have done before its own.
pub fn unless_unfit(
    outcome: Outcome,
    call: &str,
    submission: &Submission,
    requirements: &Requirements,
) -> Outcome {
    let has_failed = outcome.passes(requirements.demand) == Some(false);
    if !has_failed || outcome.deciding().grade() == Grade::NotBuilt {
        return outcome;
    }
    let outline = submission.outline();
    let has_only_our_pegs_wrong = outcome.mistakes() == [RecursionPart::MainCall];
    if has_only_our_pegs_wrong || outline.as_ref().is_some_and(|it| it.is_misfit(call)) {
        return unfit(Cause::UnfitCall);
    }
    // The whole program is asked only whether it works, so it may choose its size and its goal.
    let mut as_a_whole =
        Requirements { call: None, states_the_sizes: false, ..requirements.clone() };
    as_a_whole.terms.puzzle.to = None;
    as_a_whole.checker = as_a_whole.terms.checker().unwrap_or(as_a_whole.checker);
    let may_have_left_state =
        outline.is_some_and(|it| it.is_called()) && standing(&outcome) < Standing::WrongMainCall;
    match moves_of(submission, &as_a_whole).passes(requirements.demand) {
        Some(true) => unfit(Cause::CallFailsAlone),
        None if may_have_left_state && outcome.deciding().result.is_ok() => unfit(Cause::UnfitCall),
        _ => outcome,
    }
}

fn unfit(cause: Cause) -> Outcome {
    Outcome::of_a_problem(cause.into(), None)
}

/// Adds a call that has been seen to give moves, to a program that gives none or fits no call.
pub fn with_a_working_call(
    mut outcome: Outcome,
    submission: &Submission,
    requirements: &Requirements,
) -> Outcome {
    let Err(problem) = &mut outcome.deciding_mut().result else { return outcome };
    if !matches!(
        problem.cause,
        Cause::NoMain | Cause::PrintsNothing | Cause::PrintsNoMoves(_) | Cause::UnfitCall
    ) {
        return outcome;
    }
    let gives_moves = |call: &String| {
        let with_it =
            Requirements { call: Some(call.clone()), input: None, ..requirements.clone() };
        standing(&moves_of(submission, &with_it)) >= Standing::WrongMainCall
    };
    let calls = submission.outline().map_or(Vec::new(), |it| it.possible_calls());
    problem.working_call = calls.into_iter().take(MOST_TRIED).find(gives_moves);
    outcome
}
