//! An outcome in one sentence, which opens its page and is its message in a spreadsheet.

// The library's enums are open, so each match needs a last arm. It must not hide a new variant.
#![deny(clippy::wildcard_enum_match_arm)]

use hanoi::check::{Fault, Reason, Report, Verdict};
use hanoi::puzzle::Illegal;
use hanoi::text::escape;

use super::diagnosis::Advice;
use super::explanation;
use super::outcome::{ChangedLine, Demand, Findings, Outcome, SizeChoice};
use crate::cause::Slip;
use crate::grade::Grade;
use crate::output::shown;
use crate::words;

pub fn in_full(outcome: &Outcome, demand: Demand) -> String {
    headline(outcome, demand) + &entry(outcome)
}

/// With no page under it, it has to give the fix too, or else the hint or the compiler's first error.
pub fn in_brief(outcome: &Outcome, demand: Demand) -> String {
    let problem = outcome.deciding().result.as_ref().err();
    let warned_of = outcome.findings.as_ref().and_then(|it| Some(it.warning.as_ref()?.0));
    let hint = problem.and_then(|it| it.slip).or(warned_of).map(Slip::in_words);
    let error =
        problem.filter(|it| it.cause.grade() == Grade::NotBuilt).and_then(|it| it.said.first());
    let feedback = match outcome.fix() {
        Some(fix) => fix.lines.iter().map(change_in_brief).collect(),
        None => Vec::from_iter(hint.or(error.map(|it| explanation::shortened(it)))),
    };
    [vec![in_full(outcome, demand)], feedback].concat().join(words::semicolon())
}

fn change_in_brief(ChangedLine { line, old, new, .. }: &ChangedLine) -> String {
    let in_one_line =
        |text: &str| explanation::shortened(&Vec::from_iter(text.lines().map(str::trim)).join(" "));
    match new.split_once('\n') {
        _ if new.is_empty() => words::delete_the_line(*line),
        Some((first, added)) if first.trim() == old => {
            words::add_a_line(*line, &in_one_line(added))
        }
        _ => words::change_the_line(*line, &in_one_line(new)),
    }
}

fn entry(outcome: &Outcome) -> String {
    let entry = outcome.findings.as_ref().and_then(|it| it.entry.as_ref());
    entry.map(|it| words::in_brackets(&words::started_from(&shown(it)))).unwrap_or_default()
}

/// For one of several runs in a text.
pub fn of_a_list(report: &Report) -> String {
    with_disks(report, &words::disks(report.disks, &inferred(report)))
}

fn headline(outcome: &Outcome, demand: Demand) -> String {
    let deciding = outcome.deciding();
    let grade = words::grade(deciding.grade());
    let report = match &deciding.result {
        Ok(report) => report,
        Err(problem) => {
            let differs = outcome.runs.iter().any(|it| it.grade() != deciding.grade());
            let size =
                deciding.disks.filter(|_| differs).map(words::with_so_many).unwrap_or_default();
            let replaced =
                outcome.findings.iter().filter(|it| matches!(it.size, SizeChoice::Replaced(_)));
            let remarks =
                words::remarks(&Vec::from_iter(replaced.filter_map(|it| size_chosen(it.size))));
            return [grade, words::colon(), &size, &problem.cause.sentence(), &remarks].concat();
        }
    };
    let remarks = outcome.findings.as_ref().map_or_else(|| inferred(report), chosen);
    let disks = words::disks(report.disks, &remarks);
    let passes = deciding.passes(demand) == Some(true);
    let sizes = Vec::from_iter(outcome.runs.iter().filter_map(|it| it.disks));
    let blamed = match Advice::of(outcome) {
        _ if passes => None,
        Some(advice) => Some(advice.blamed()),
        None => outcome.fix().map(|_| words::parts(outcome.mistakes())),
    };
    match blamed {
        Some(parts) if outcome.is_of_a_program() => words::wrong_with(
            &words::so_many_disks(report.disks),
            &words::remarks(&remarks),
            &parts,
        ),
        Some(parts) => words::with_a_mistake(grade, &disks, &parts),
        None if passes && report.verdict == Verdict::Optimal && sizes.len() > 1 => {
            words::all_optimal(&(words::sizes(&sizes) + &words::remarks(&remarks)))
        }
        None => with_disks(report, &disks),
    }
}

fn inferred(report: &Report) -> Vec<String> {
    Vec::from_iter(report.inferred.then(words::inferred))
}

fn chosen(Findings { size, goal, way_in, call, .. }: &Findings) -> Vec<String> {
    let way_in = way_in.as_ref().map(|way| match way.is_an_argument {
        true => words::as_an_argument(),
        false => words::read_as_input(&way.input.replace("{n}", "n").replace('\n', ", ")),
    });
    let call = call.as_ref().map(|it| words::by_the_call(&escape(&it.replace("{n}", "n"))));
    [size_chosen(*size), way_in, call, goal.as_deref().map(words::ending_on)]
        .into_iter()
        .flatten()
        .collect()
}

fn size_chosen(size: SizeChoice) -> Option<String> {
    match size {
        SizeChoice::AsAsked => None,
        SizeChoice::AtLeast(disks) => Some(words::takes_at_least(disks)),
        SizeChoice::Fixed => Some(words::fixed_in_the_program()),
        SizeChoice::Replaced(disks) => Some(words::in_place_of_its_own(disks)),
    }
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
