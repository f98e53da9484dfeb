//! Calling a function: when the failure of `--call` is not the learner's, and which call a file needs
//! that makes none itself.

use hanoi::check::RecursionPart;

use super::standing::{Standing, standing};
use super::{Requirements, fix, moves_of};
use crate::cause::{Cause, Problem};
use crate::grade::Grade;
use crate::report::outcome::Outcome;
use crate::tester::source::Submission;

/// Each is a build, and most files have only one or two.
const MOST_TRIED: usize = 4;

/// The `outcome` for the teacher's `call`, unless that call is to blame.
pub fn unless_unfit(
    outcome: Outcome,
    call: &str,
    submission: &Submission,
    requirements: &Requirements,
) -> Outcome {
    with_a_working_call(or_unfit(outcome, call, submission, requirements), submission, requirements)
}

/// The call skips what the file would have done before its own.
fn or_unfit(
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

/// The outcome for a call that we make, in place of one that says that nothing starts the function.
/// The call is our guess, so a failure counts only if a recursion or a fix explains it.
pub fn if_it_is_only_a_function(
    as_a_whole: &Outcome,
    submission: &Submission,
    requirements: &Requirements,
) -> Option<Outcome> {
    let cause = &as_a_whole.deciding().result.as_ref().err()?.cause;
    let outline =
        submission.outline().filter(|_| matches!(cause, Cause::NoMain | Cause::NeverCalled))?;
    outline.unmade_calls().into_iter().take(MOST_TRIED).find_map(|call| {
        let with_it =
            Requirements { call: Some(call.clone()), input: None, ..requirements.clone() };
        let mut outcome = fix::with_a_fix(moves_of(submission, &with_it), submission, &with_it);
        outcome.findings.call = Some(call);
        (standing(&outcome) >= Standing::WrongRecursion || outcome.findings.fix.is_some())
            .then_some(outcome)
    })
}

/// Adds a call that has been seen to give moves, to a program that the teacher's call does not fit.
fn with_a_working_call(
    mut outcome: Outcome,
    submission: &Submission,
    requirements: &Requirements,
) -> Outcome {
    let Err(problem @ Problem { cause: Cause::UnfitCall, .. }) = &mut outcome.deciding_mut().result
    else {
        return outcome;
    };
    let gives_moves = |call: &String| {
        let with_it = Requirements { call: Some(call.clone()), ..requirements.clone() };
        standing(&moves_of(submission, &with_it)) >= Standing::WrongMainCall
    };
    let calls = submission.outline().map_or(Vec::new(), |it| it.possible_calls());
    problem.working_call = calls.into_iter().take(MOST_TRIED).find(gives_moves);
    outcome
}
