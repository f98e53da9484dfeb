//! Trying changes on a copy of a source that fails, until one passes.

use hanoi::check::{Diagnosis, RecursionPart};

use super::own_size::{SMALL_SIZES, with_small_sizes};
use super::{Requirements, moves_of};
use crate::cause::Cause;
use crate::grade::Grade;
use crate::output::name_of;
use crate::report::outcome::{ChangedLine, Fix, Outcome, SizeChoice};
use crate::tester::source::fix::Candidate;
use crate::tester::source::{Outline, Submission};

/// The first candidate is nearly always right, and a class may have many wrong programs.
const MOST_BUILDS: usize = 4;

pub fn with_a_fix(
    mut outcome: Outcome,
    submission: &Submission,
    requirements: &Requirements,
) -> Outcome {
    let rival = outcome.findings_mut().for_another_goal.take();
    let Some(outline) =
        submission.outline().filter(|_| outcome.passes(requirements.demand) == Some(false))
    else {
        return outcome;
    };
    let is_resized = matches!(outcome.findings_mut().size, SizeChoice::Replaced(_));
    let tries = MOST_BUILDS / if is_resized { SMALL_SIZES.len() } else { 1 };
    let mut by_goal = Vec::from_iter([outcome].into_iter().chain(rival.map(|it| *it)));
    let of_each_goal = by_goal
        .iter()
        .enumerate()
        .flat_map(|(goal, it)| candidates(it, &outline).into_iter().map(move |it| (goal, it)));
    let mut all = Vec::from_iter(of_each_goal);
    let has_another_goal = |it: &Outcome| it.findings.as_ref().is_some_and(|it| it.goal.is_some());
    all.sort_by_key(|(goal, candidate)| (candidate.len(), has_another_goal(&by_goal[*goal])));

    let mut tried: Vec<Vec<ChangedLine>> = Vec::new();
    for (goal, candidate) in all {
        let changed =
            submission.with(&Vec::from_iter(candidate.iter().flat_map(|it| it.changes.clone())));
        let lines = changed_lines(submission, &changed);
        if tried.len() == tries {
            break;
        } else if lines.is_empty() || tried.contains(&lines) {
            continue;
        }
        let after =
            match changed.outline().as_ref().and_then(Outline::fixed_size).filter(|_| is_resized) {
                Some(size) => with_small_sizes(&changed, &size, requirements),
                None => Some(moves_of(&changed, requirements)),
            };
        if let Some(after) = after.filter(|it| confirms(it, &by_goal[goal])) {
            let mut blamed = Vec::from_iter(candidate.iter().map(|it| it.part));
            blamed.sort();
            blamed.dedup();
            return mended(by_goal, goal, Fix { lines, sizes: after.sizes() }, blamed);
        }
        tried.push(lines);
    }
    by_goal.swap_remove(0)
}

fn diagnosis_of(outcome: &Outcome) -> Option<&Diagnosis> {
    outcome.most_telling()?.diagnosis.as_ref().filter(|it| it.explains_the_list())
}

fn candidates<'a>(outcome: &Outcome, outline: &Outline<'a>) -> Vec<Candidate<'a>> {
    let may_go_too_deep = |cause: &Cause| {
        matches!(cause, Cause::StackOverflow | Cause::BadAccess | Cause::Stopped(_))
    };
    match (diagnosis_of(outcome), &outcome.deciding().result) {
        (Some(Diagnosis { extra_disks: Some(_), .. }), _) => outline.candidates_for_another_size(),
        (Some(Diagnosis { recursion, rival, .. }), _) => {
            recursion.iter().chain(rival).flat_map(|it| outline.candidates_for(it)).collect()
        }
        (None, Err(problem)) if !may_go_too_deep(&problem.cause) => Vec::new(),
        (None, _) => outline.candidates_for_its_depth(),
    }
}

/// A copy that ends on another peg than the diagnosis supposed has made up for the mistake elsewhere.
fn confirms(after: &Outcome, before: &Outcome) -> bool {
    let goal = |it: &Outcome| it.findings.as_ref().and_then(|it| it.goal.clone());
    after.deciding().grade() == Grade::Optimal
        && (diagnosis_of(before).is_none() || goal(after) == goal(before))
}

/// The outcome for one of the goals, with what the first has found of the program's other choices.
fn mended(mut by_goal: Vec<Outcome>, goal: usize, fix: Fix, blamed: Vec<RecursionPart>) -> Outcome {
    let mut findings = std::mem::take(by_goal[0].findings_mut());
    if goal > 0 {
        findings.goal = by_goal[goal].findings_mut().goal.take();
    }
    (findings.fix, findings.blamed) = (Some(fix), Some(blamed));
    let is_one_run = by_goal[0].listed_runs().is_empty();
    let mut outcome = by_goal.swap_remove(goal);
    outcome.findings = Some(findings);
    if is_one_run { outcome.into_one_run() } else { outcome }
}

fn changed_lines(old: &Submission, new: &Submission) -> Vec<ChangedLine> {
    let mut lines = Vec::new();
    for (before, after) in old.sources().into_iter().zip(new.sources()) {
        let pairs = (1..).zip(before.text.lines().zip(after.text.lines()));
        lines.extend(pairs.filter(|(_, (old, new))| old != new).map(|(line, texts)| ChangedLine {
            file: name_of(old.own_name(&before.path)),
            line,
            old: texts.0.trim().into(),
            new: texts.1.trim().into(),
        }));
    }
    lines
}
