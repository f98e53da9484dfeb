//! Calling a function: when the failure of `--call` is not the learner's, and which call a file needs
//! that makes none itself.

use hanoi::check::RecursionPart;

use super::standing::{Standing, standing};
use super::{Requirements, fix, moves_of};
use crate::cause::Cause;
use crate::grade::Grade;
use crate::report::outcome::Outcome;
use crate::tester::source::Submission;

/// The `outcome` as it is, unless `--call` is to blame for a failure. That can happen because the call
/// skips whatever the program does before it starts its recursion.
pub fn unless_unfit(
    outcome: Outcome,
    submission: &Submission,
    requirements: &Requirements,
) -> Outcome {
    let Some(call) = &requirements.call else { return outcome };
    let has_failed = outcome.passes(requirements.demand) == Some(false);
    if !has_failed || outcome.deciding().grade() == Grade::NotBuilt {
        return outcome;
    }
    let outline = submission.outline();
    let has_only_our_pegs_wrong = outcome.mistakes() == [RecursionPart::MainCall];
    if has_only_our_pegs_wrong || outline.as_ref().is_some_and(|it| it.is_misfit(call)) {
        return Outcome::of_a_problem(Cause::UnfitCall);
    }
    // The whole program is asked only whether it works, so it may choose its size and its goal.
    let mut as_a_whole =
        Requirements { call: None, states_the_sizes: false, ..requirements.clone() };
    as_a_whole.terms.puzzle.to = None;
    as_a_whole.checker = as_a_whole.terms.checker().unwrap_or(as_a_whole.checker);
    let may_have_left_state =
        outline.is_some_and(|it| it.is_called()) && standing(&outcome) < Standing::WrongMainCall;
    match moves_of(submission, &as_a_whole).passes(requirements.demand) {
        Some(true) => Outcome::of_a_problem(Cause::CallFailsAlone),
        None if may_have_left_state && outcome.deciding().result.is_ok() => {
            Outcome::of_a_problem(Cause::UnfitCall)
        }
        _ => outcome,
    }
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
    outline.unmade_calls().into_iter().find_map(|call| {
        let with_it =
            Requirements { call: Some(call.clone()), input: None, ..requirements.clone() };
        let mut outcome = fix::with_a_fix(moves_of(submission, &with_it), submission, &with_it);
        outcome.findings.call = Some(call);
        (standing(&outcome) >= Standing::WrongRecursion || outcome.findings.fix.is_some())
            .then_some(outcome)
    })
}
