//! An outcome in one sentence, which opens its page and is its message in a spreadsheet.

// The library's enums are open, so each match needs a last arm. It must not hide a new variant.
#![deny(clippy::wildcard_enum_match_arm)]

use hanoi::check::{Fault, Reason, Report, Verdict};
use hanoi::puzzle::Illegal;
use hanoi::text::escape;

use super::diagnosis::Sketch;
use super::outcome::{Choices, Demand, Outcome, Problem};
use crate::words;

pub fn in_full(outcome: &Outcome, demand: Demand) -> String {
    headline(outcome, demand, |problem| &problem.message)
}

pub fn in_brief(outcome: &Outcome, demand: Demand) -> String {
    headline(outcome, demand, Problem::brief)
}

/// For one of several runs in a text.
pub fn of_a_list(report: &Report) -> String {
    with_disks(report, &words::disks(report.disks, &inferred(report)))
}

fn headline(outcome: &Outcome, demand: Demand, message: fn(&Problem) -> &str) -> String {
    let deciding = outcome.deciding();
    let report = match &deciding.result {
        Ok(report) => report,
        Err(problem) => {
            let differs = outcome.runs.iter().any(|it| it.verdict() != problem.verdict);
            let size =
                deciding.disks.filter(|_| differs).map(words::with_so_many).unwrap_or_default();
            return [problem.verdict.for_people(), words::colon(), &size, message(problem)]
                .concat();
        }
    };
    let remarks = outcome.choices.as_ref().map_or_else(|| inferred(report), chosen);
    let disks = words::disks(report.disks, &remarks);
    let passes = deciding.passes(demand) == Some(true);
    let sizes = Vec::from_iter(outcome.runs.iter().filter_map(|it| it.disks));
    match outcome.most_telling().and_then(Sketch::of).filter(|_| !passes) {
        Some(sketch) if outcome.is_of_a_program() => {
            let larger = Vec::from_iter(outcome.runs.iter().filter(|it| it.disks > deciding.disks));
            let all_fail =
                !larger.is_empty() && larger.iter().all(|it| it.passes(demand) == Some(false));
            let says = if all_fail { words::wrong_from } else { words::wrong_with };
            says(&words::so_many_disks(report.disks), &words::remarks(&remarks), &sketch.blamed())
        }
        Some(sketch) => {
            words::with_a_mistake(deciding.verdict().for_people(), &disks, &sketch.blamed())
        }
        None if passes && report.verdict == Verdict::Optimal && sizes.len() > 1 => {
            words::all_optimal(&(words::sizes(&sizes) + &words::remarks(&remarks)))
        }
        None => with_disks(report, &disks),
    }
}

fn inferred(report: &Report) -> Vec<String> {
    Vec::from_iter(report.inferred.then(words::inferred))
}

fn chosen(Choices { is_size_fixed, goal, is_an_argument, input }: &Choices) -> Vec<String> {
    let remarks = [
        is_size_fixed.then(words::fixed_in_the_program),
        is_an_argument.then(words::as_an_argument),
        input.as_deref().map(words::read_as_input),
        goal.as_deref().map(words::ending_on),
    ];
    remarks.into_iter().flatten().collect()
}

fn with_disks(report: &Report, disks: &str) -> String {
    let Report { moves, shortest, remaining, .. } = report;
    match &report.verdict {
        Verdict::Optimal => words::optimal(disks, *moves),
        Verdict::Solved => match shortest {
            Some(shortest) => words::solved(disks, *moves, &(*moves - shortest), shortest),
            None => words::solved_unmeasured(disks, *moves),
        },
        Verdict::Unfinished => {
            let left =
                remaining.as_ref().map(words::to_go).or(shortest.as_ref().map(words::whole_way));
            words::unfinished(disks, *moves) + &left.unwrap_or_default()
        }
        Verdict::Illegal(fault) => words::illegal(disks, fault.step, &reason(fault, report)),
    }
}

pub fn reason(fault: &Fault, report: &Report) -> String {
    let Report { names, position, .. } = report;
    let peg_under = |disk| {
        let peg = position.board().pegs().find(|&peg| position.stack(peg).last() == Some(&disk));
        peg.map_or("", |peg| &names[peg])
    };
    match &fault.reason {
        Reason::Rule(rule @ Illegal::WrongDisk { top, .. }) => {
            words::on_peg(peg_under(*top), &words::broken_rule(*rule, names))
        }
        Reason::Rule(rule @ Illegal::LargerOnSmaller { disk, onto }) => {
            words::broken_rule(*rule, names) + &words::from_to(peg_under(*disk), peg_under(*onto))
        }
        Reason::Rule(rule) => words::broken_rule(*rule, names),
        Reason::UnknownPeg(name) => words::unknown_peg(&escape(name)),
        other => format!("{other:?}"),
    }
}
