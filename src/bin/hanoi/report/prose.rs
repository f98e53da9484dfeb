//! A report for people: its sentences, and their order.

use hanoi::check::{Detour, Note, Report, Verdict};
use hanoi::puzzle::Disk;
use hanoi::text::{escape, quote};
use hanoi::write::Picture;
use unicode_width::UnicodeWidthStr;

use super::diagnosis::Advice;
use super::notes::notes;
use super::outcome::{ChangedLine, Demand, Fix, Judged, Outcome};
use super::{explanation, headline};
use crate::output::style;
use crate::words::{self, a_move, counted, say, the_peg};

/// In columns: with its indent, a line fits the usual terminal.
const INDENTED_COLUMNS: usize = style::PAGE_COLUMNS - 2;

/// All that there is to say of an input, with the `label` before its headline.
pub fn page(label: &str, outcome: &Outcome, demand: Demand) -> String {
    let passes = outcome.passes(demand) == Some(true);
    let lines = match &outcome.findings.fix {
        // A fix says all that there is to say.
        Some(fix) => changed_lines(fix, label),
        None if passes && outcome.is_of_a_program => Vec::new(),
        None if passes => details(outcome, None),
        None => [details(outcome, Advice::of(outcome)), each_run(outcome)].concat(),
    };
    let body = String::from_iter(lines.iter().map(|line| format!("  {line}\n")));
    format!("{label}{}\n{body}", headline::of(outcome, demand))
}

/// Of the run that decides.
fn details(outcome: &Outcome, advice: Option<Advice>) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some((slip, warning)) = &outcome.findings.warning {
        lines.extend([slip.in_words(), explanation::of_a_tool(warning)]);
    }
    let report = match &outcome.deciding().result {
        Ok(report) => report,
        Err(problem) => return [lines, explanation::details(problem)].concat(),
    };
    let paragraphs = advice.iter().flat_map(Advice::paragraphs);
    lines.extend(paragraphs.flat_map(|it| style::wrapped(&it, INDENTED_COLUMNS)));
    match advice {
        Some(advice) if advice.is_in_doubt() => {}
        Some(_) => lines.extend(first_wrong_move(report)),
        None => lines.extend(what_went_wrong(report, outcome)),
    }
    if let Some(why) = outcome.deciding().stopped_at.map(|it| it.in_words()) {
        lines.push(
            say!("程序被中止了（{why}），这里只检查了此前的输出。"; "It was stopped, as {why}."),
        );
    }
    [lines, notes(report, outcome.is_of_a_program)].concat()
}

/// A file is named unless the report's `label` has named it.
fn changed_lines(fix: &Fix, label: &str) -> Vec<String> {
    let mut lines = Vec::from_iter(
        fix.reasons.iter().flat_map(|it| style::wrapped(&escape(it), INDENTED_COLUMNS)),
    );
    for change in &fix.lines {
        let file = escape(&change.file);
        if !label.trim_end_matches(words::colon()).ends_with(&file) {
            lines.push(say!("在 {file} 里："; "In {file}:"));
        }
        lines.extend(old_and_new(change));
    }
    let changes = if fix.lines.len() == 1 { "that change" } else { "those changes" };
    let sizes = words::sizes(&fix.sizes);
    lines.push(
        say!("这样修改以后，{sizes}的测试就能通过。"; "With {changes} it passes for {sizes}."),
    );
    lines
}

/// Further lines keep their indent against the first, since that matters in Python.
fn old_and_new(ChangedLine { line, old, new, indent, .. }: &ChangedLine) -> Vec<String> {
    let labels = [say!("第{line}行："; "line {line}: "), say!("应改为："; "should be: ")];
    let width = labels.iter().map(|it| it.width()).max().unwrap_or(0);
    let labelled = |label: &str, code: &str| {
        label.to_owned() + &" ".repeat(width - label.width()) + &explanation::shortened(code)
    };
    let mut new_lines = new.lines();
    let first = new_lines.next().map(|it| labelled(&labels[1], it));
    let first = first.unwrap_or_else(|| say!("应该删掉这一行。"; "should be deleted."));
    let mut shown = vec![labelled(&labels[0], old), first];
    let further = Vec::from_iter(new_lines.map(|it| it.strip_prefix(indent).unwrap_or(it)));
    shown.extend(further.iter().map(|it| labelled("", it)));
    shown.extend(further.first().map(|it| match it.starts_with([' ', '\t']) {
        true => say!("新的一行要照上面的样子缩进。"; "Indent the new line as shown."),
        false => say!("新的一行要和第{line}行对齐，缩进完全相同。"; "Indent the new line exactly as line {line} is."),
    }));
    shown
}

fn first_wrong_move(report: &Report) -> Option<String> {
    let (step, line, what) = match (&report.detour, report.fault()) {
        (&Some(Detour { step, line, better: Some(better), .. }), _) => {
            let better = a_move(better, &report.names);
            (step, line, say!("应该{better}"; "it should be {better}"))
        }
        (_, Some(fault)) => (fault.step, fault.line.number, headline::reason(fault, report)),
        _ => return wrong_length(report),
    };
    Some(say!(
        "最早走错的是第{step}步（输出的第{line}行）：{what}";
        "First wrong move: step {step} (line {line}): {what}"
    ))
}

/// The earliest first. An illegal move that comes after a detour is told after it.
fn what_went_wrong(report: &Report, outcome: &Outcome) -> Vec<String> {
    let mut lines = Vec::new();
    // A move made at the goal has no better one, and gets a note instead.
    if let Some(Detour { step, line, better: Some(better), .. }) = report.detour {
        lines.push(say!(
            "从第{step}步（第{line}行）开始绕了远路，这一步应该{}", a_move(better, &report.names);
            "first detour: step {step} (line {line}); better was {}", a_move(better, &report.names)
        ));
    }
    match &report.verdict {
        Verdict::Optimal | Verdict::Solved => {}
        Verdict::Unfinished => lines.extend(way_on(report, outcome)),
        Verdict::Illegal(fault) => {
            let picture = Picture::new(report.disks, &report.names, INDENTED_COLUMNS, style::PLAIN);
            lines.push(words::at_line(fault.line.number, &quote(&fault.line.text)));
            lines.push(say!("出错前的局面："; "position before it:"));
            lines.extend(picture.lines(&report.position, None));
        }
    }
    lines.extend(wrong_length(report));
    lines.extend((!report.proved).then(words::conjectured));
    if report.diagnosis.is_some() && !report.is_solved() && !outcome.is_of_a_program {
        lines.push(say!(
            "可能是递归写错了，但还看不出错在哪一行；请多用几个盘子再运行一次，检查时加上 --disks N";
            "a wrong recursion may have printed this; to see which line, run it with more disks and give --disks N"
        ));
    }
    lines
}

/// Its position is written as `--from` takes it, so that the rest can be listed.
fn way_on(report: &Report, outcome: &Outcome) -> Vec<String> {
    let Report { names, position, moves, .. } = report;
    let mut lines = Vec::new();
    if outcome.is_of_a_program && *moves > 0 && report.detour.is_none() {
        lines.push(say!(
            "程序只输出了开头的{moves}步，到这里都是对的。";
            "It starts rightly, but stops after {}.", counted(moves, "move")
        ));
    }
    lines.push(say!("当前局面：{position:#}"; "position: {position:#}"));
    let next = report.next.map(|next| a_move(next, names));
    lines.extend(next.map(|next| say!("下一步最好{next}"; "best next move: {next}")));
    let tower = position.tower_peg().filter(|_| *position != report.start).map(|peg| &names[peg]);
    // A program has had the choice of its goal, unless the user took it away.
    let goal = report.goal.tower_peg().filter(|_| outcome.is_of_a_program).map(|peg| &names[peg]);
    lines.extend(tower.map(|peg| match goal {
        Some(goal) => say!(
            "整座塔都在{}上，而目标是{}", the_peg(peg), the_peg(goal);
            "the whole tower is on peg {peg}, but the goal is {goal}"
        ),
        None => say!(
            "整座塔都在{}上；如果这就是目标，请加上 --to {peg}", the_peg(peg);
            "the whole tower is on peg {peg}; if that is the goal, pass --to {peg}"
        ),
    }));
    lines
}

/// The headline of a solved list has both numbers already.
fn wrong_length(report: &Report) -> Option<String> {
    let shortest =
        report.shortest.as_ref().filter(|_| !report.notes.contains(&Note::DisksGuessed))?;
    let moves = report.length.filter(|&moves| !report.is_solved() && *shortest != moves.into())?;
    let (disks, need) =
        (words::so_many_disks(report.disks), if report.disks == 1 { "needs" } else { "need" });
    Some(
        say!("共有{moves}步，而{disks}需要{shortest}步"; "{}, where {disks} {need} {shortest}", counted(moves, "move")),
    )
}

/// A line for each of a text's runs. A program gets one for each verdict, unless it has only one.
fn each_run(outcome: &Outcome) -> Vec<String> {
    let of_a_block = |(number, run): (usize, &Judged)| {
        let (report, line) = (run.result.as_ref().ok()?, run.line?);
        let verdict = headline::of_a_list(report, &headline::inferred(report));
        Some(
            say!("第{number}组（从第{line}行起）：{verdict}"; "run {number} (from line {line}): {verdict}"),
        )
    };
    if !outcome.has_sizes() {
        return (1..).zip(&outcome.runs).filter_map(of_a_block).collect();
    }
    let mut groups = indexmap::IndexMap::<String, Vec<Disk>>::new();
    for run in &outcome.runs {
        groups.entry(run.grade().in_words()).or_default().extend(run.disks);
    }
    let line =
        |(verdict, sizes): (&String, &Vec<Disk>)| words::sizes(sizes) + words::colon() + verdict;
    groups.iter().filter(|_| groups.len() > 1).map(line).collect()
}
