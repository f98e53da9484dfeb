//! A report for people: which sentences it has, and in which order.

// The library's enums are open, so each match needs a last arm. It must not hide a new variant.
#![deny(clippy::wildcard_enum_match_arm)]

use hanoi::check::{Detour, Note, Report, Verdict};
use hanoi::puzzle::Disk;
use hanoi::text::{escape, quote};
use hanoi::write::Picture;
use unicode_width::UnicodeWidthStr;

use super::diagnosis::Advice;
use super::explanation;
use super::headline::{self, reason};
use super::notes::notes;
use super::outcome::{ChangedLine, Demand, Fix, Judged, Outcome};
use crate::output::style;
use crate::words;

/// In columns: with its indent, a line fits the usual terminal.
const INDENTED_COLUMNS: usize = style::PAGE_COLUMNS - 2;

/// All that there is to say of an input, with the `label` before its headline.
pub fn page(label: &str, outcome: &Outcome, demand: Demand) -> String {
    let (deciding, passes) = (outcome.deciding(), outcome.passes(demand) == Some(true));
    let mut lines = Vec::new();
    let warning = outcome.findings.as_ref().and_then(|it| it.warning.as_ref());
    if let Some((slip, warning)) = warning.filter(|_| outcome.fix().is_none()) {
        lines.extend([slip.in_words(), explanation::of_a_tool(warning)]);
    }
    match &deciding.result {
        // A fix says all that there is to say.
        _ if outcome.fix().is_some() => {}
        Ok(_) if passes && outcome.is_of_a_program() => {}
        Ok(report) => {
            let advice = Advice::of(outcome).filter(|_| !passes);
            let paragraphs = advice.iter().flat_map(Advice::paragraphs);
            lines.extend(paragraphs.flat_map(|it| style::wrapped(&it, INDENTED_COLUMNS)));
            match advice {
                Some(advice) if advice.is_in_doubt() => {}
                Some(_) => lines.extend(first_wrong_move(report)),
                None => lines.extend(what_went_wrong(report, outcome)),
            }
            lines.extend(deciding.stopped_at.map(|it| words::was_stopped(&it.in_words())));
            lines.extend(notes(report, outcome.is_of_a_program()));
        }
        Err(problem) => lines.extend(explanation::details(problem)),
    }
    match outcome.fix() {
        _ if passes => {}
        Some(fix) => lines.extend(changed_lines(fix, label)),
        None if outcome.has_sizes() => lines.extend(sizes(outcome.listed_runs())),
        None => lines.extend(blocks(outcome.listed_runs())),
    }
    let body = String::from_iter(lines.iter().map(|line| format!("  {line}\n")));
    format!("{label}{}\n{body}", headline::in_full(outcome, demand))
}

/// A file is named unless the report's `label` has named it.
fn changed_lines(fix: &Fix, label: &str) -> Vec<String> {
    let mut lines = Vec::from_iter(
        fix.reasons.iter().flat_map(|it| style::wrapped(&escape(it), INDENTED_COLUMNS)),
    );
    let is_named = |file: &str| label.trim_end_matches(words::colon()).ends_with(&escape(file));
    for change in &fix.lines {
        lines.extend((!is_named(&change.file)).then(|| words::in_the_file(&escape(&change.file))));
        lines.extend(old_and_new(change));
    }
    lines.push(words::passes_with_the_fix(fix.lines.len(), &words::sizes(&fix.sizes)));
    lines
}

/// Further lines keep their indent against the first, since that matters in Python.
fn old_and_new(ChangedLine { line, old, new, indent, .. }: &ChangedLine) -> Vec<String> {
    let labels = [words::line_number(*line as u64) + words::colon(), words::should_be()];
    let width = labels.iter().map(|it| it.width()).max().unwrap_or(0);
    let labelled = |label: &str, code: &str| {
        label.to_owned() + &" ".repeat(width - label.width()) + &explanation::shortened(code)
    };
    let mut new_lines = new.lines();
    let first = new_lines.next().map_or_else(words::should_go, |it| labelled(&labels[1], it));
    let mut shown = vec![labelled(&labels[0], old), first];
    let further = Vec::from_iter(new_lines.map(|it| it.strip_prefix(indent).unwrap_or(it)));
    shown.extend(further.iter().map(|it| labelled("", it)));
    shown.extend(further.first().map(|it| match it.starts_with([' ', '\t']) {
        true => words::indented_as_shown(),
        false => words::in_line_with(*line),
    }));
    shown
}

fn first_wrong_move(report: &Report) -> Option<String> {
    match (&report.detour, report.fault()) {
        (Some(Detour { step, line, better: Some(better), .. }), _) => {
            let better = words::should_move(&words::a_move(*better, &report.names));
            Some(words::first_wrong(*step, *line, &better))
        }
        (_, Some(fault)) => {
            Some(words::first_wrong(fault.step, fault.line.number, &reason(fault, report)))
        }
        _ => wrong_length(report),
    }
}

/// The earliest first. An illegal move that comes after a detour is told after it.
fn what_went_wrong(report: &Report, outcome: &Outcome) -> Vec<String> {
    let mut lines = Vec::new();
    // A move made at the goal has no better one, and gets a note instead.
    if let Some(Detour { step, line, better: Some(better), .. }) = report.detour {
        lines.push(words::detour(step, line, &words::a_move(better, &report.names)));
    }
    match &report.verdict {
        Verdict::Optimal | Verdict::Solved => {}
        Verdict::Unfinished => lines.extend(way_on(report, outcome)),
        Verdict::Illegal(fault) => {
            let picture = Picture::new(report.disks, &report.names, INDENTED_COLUMNS, style::PLAIN);
            lines.push(words::at_line(fault.line.number, &quote(&fault.line.text)));
            lines.push(words::position_before());
            lines.extend(picture.lines(&report.position, None));
        }
    }
    lines.extend(wrong_length(report));
    lines.extend((!report.proved).then(words::conjectured));
    if report.diagnosis.is_some() && !report.is_solved() && !outcome.is_of_a_program() {
        lines.push(words::needs_more_disks());
    }
    lines
}

/// Its position is written as `--from` takes it, so that the rest can be listed.
fn way_on(report: &Report, outcome: &Outcome) -> Vec<String> {
    let Report { names, position, goal, .. } = report;
    let is_a_right_start = outcome.is_of_a_program() && report.moves > 0 && report.detour.is_none();
    let mut lines =
        Vec::from_iter(is_a_right_start.then(|| words::prints_only_the_start(report.moves)));
    lines.push(words::position_now(&format!("{position:#}")));
    lines.extend(report.next.map(|next| words::best_next(&words::a_move(next, names))));
    let tower = position.tower_peg().filter(|_| *position != report.start);
    // A program has had the choice of its goal, unless the user took it away.
    lines.extend(tower.map(|peg| match goal.tower_peg().filter(|_| outcome.is_of_a_program()) {
        Some(goal) => words::whole_on_another(&names[peg], &names[goal]),
        None => words::whole_on(&names[peg]),
    }));
    lines
}

/// The headline of a solved list has both numbers already.
fn wrong_length(report: &Report) -> Option<String> {
    let shortest =
        report.shortest.as_ref().filter(|_| !report.notes.contains(&Note::DisksGuessed))?;
    let moves = report.length.filter(|&moves| !report.is_solved() && *shortest != moves.into())?;
    Some(words::wrong_length(moves, report.disks, shortest))
}

/// A line for each verdict, with the sizes that got it. One verdict for all needs none.
fn sizes(runs: &[Judged]) -> Vec<String> {
    let mut groups = indexmap::IndexMap::<&str, Vec<Disk>>::new();
    for run in runs {
        groups.entry(words::grade(run.grade())).or_default().extend(run.disks);
    }
    let line =
        |(verdict, sizes): (&&str, &Vec<Disk>)| words::sizes(sizes) + words::colon() + verdict;
    groups.iter().filter(|_| groups.len() > 1).map(line).collect()
}

/// A line for each of a text's runs.
fn blocks(runs: &[Judged]) -> Vec<String> {
    let line = |(number, run): (usize, &Judged)| {
        let report = run.result.as_ref().ok()?;
        Some(words::run(number, run.line?) + &headline::of_a_list(report))
    };
    (1..).zip(runs).filter_map(line).collect()
}
