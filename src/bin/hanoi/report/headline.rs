//! An outcome in one sentence, which opens its page and is its message in a spreadsheet.

// The library's enums are open, so each match needs a last arm. It must not hide a new variant.
#![deny(clippy::wildcard_enum_match_arm)]

use hanoi::check::{Fault, Reason, Report, Verdict};
use hanoi::puzzle::Illegal;
use hanoi::text::escape;

use super::diagnosis::Advice;
use super::explanation::shortened;
use super::outcome::{ChangedLine, Demand, Findings, Outcome, SizeChoice};
use crate::cause::Slip;
use crate::grade::Grade;
use crate::output::shown;
use crate::words::{self, counted, peg, say, so_many_disks, the_peg};

pub fn of(outcome: &Outcome, demand: Demand) -> String {
    let entry = outcome.findings.entry.as_deref().map(shown);
    let entry = entry.map(|file| say!("（运行的是 {file}）"; " (ran {file})"));
    of_the_deciding_run(outcome, demand) + &entry.unwrap_or_default()
}

/// With no page under it, it has to give the fix too, or else the hint or the compiler's first error.
pub fn with_feedback(outcome: &Outcome, demand: Demand) -> String {
    let problem = outcome.deciding().result.as_ref().err();
    let warned_of = outcome.findings.warning.as_ref().map(|(slip, _)| *slip);
    let hint = problem.and_then(|it| it.slip).or(warned_of).map(Slip::in_words);
    let error =
        problem.filter(|it| it.cause.grade() == Grade::NotBuilt).and_then(|it| it.said.first());
    let feedback = match &outcome.findings.fix {
        Some(fix) => fix.lines.iter().map(change_in_brief).collect(),
        None => Vec::from_iter(hint.or(error.map(|it| shortened(it)))),
    };
    [vec![of(outcome, demand)], feedback].concat().join(words::semicolon())
}

fn change_in_brief(ChangedLine { line, old, new, .. }: &ChangedLine) -> String {
    let new = shortened(&Vec::from_iter(new.lines().map(str::trim)).join(" "));
    match new.strip_prefix(&format!("{old} ")) {
        _ if new.is_empty() => say!("删掉第{line}行"; "delete line {line}"),
        Some(added) => say!("在第{line}行后面加上 {added}"; "after line {line}, add {added}"),
        None => say!("第{line}行应改为 {new}"; "line {line} should be {new}"),
    }
}

fn of_the_deciding_run(outcome: &Outcome, demand: Demand) -> String {
    let (deciding, findings) = (outcome.deciding(), &outcome.findings);
    let grade = deciding.grade().in_words();
    let report = match &deciding.result {
        Ok(report) => report,
        Err(problem) => {
            let differs = outcome.runs.iter().any(|it| it.grade() != deciding.grade());
            let size = deciding.disks.filter(|_| differs).map(so_many_disks);
            let size = size.map(|it| say!("{it}时，"; "with {it}, ")).unwrap_or_default();
            let is_a_copy = matches!(findings.size, SizeChoice::Replaced(_));
            let remarks = in_brackets([size_chosen(findings.size).filter(|_| is_a_copy)]);
            return [&grade, words::colon(), &size, &problem.cause.sentence(), &remarks].concat();
        }
    };
    let remarks = if outcome.is_of_a_program { chosen(findings) } else { inferred(report) };
    let (disks, passes) = (so_many_disks(report.disks), deciding.passes(demand) == Some(true));
    let sizes = Vec::from_iter(outcome.runs.iter().filter_map(|it| it.disks));
    let blamed = match Advice::of(outcome) {
        _ if passes => None,
        Some(advice) => Some(advice.blamed()),
        None => findings.fix.as_ref().map(|fix| words::parts(&fix.parts)),
    };
    match blamed {
        Some(parts) if outcome.is_of_a_program => {
            say!("{disks}时出错{remarks}：请检查{parts}"; "wrong with {disks}{remarks}: look at the {parts}")
        }
        Some(parts) => say!(
            "{grade}：{disks}{remarks}的步骤有错，请检查{parts}";
            "{grade}: {disks}{remarks}, look at the {parts}"
        ),
        None if passes && report.verdict == Verdict::Optimal && sizes.len() > 1 => say!(
            "最优解：{}{remarks}，都是最少步数", words::sizes(&sizes);
            "optimal: {}{remarks}, each in the fewest moves", words::sizes(&sizes)
        ),
        None => of_a_list(report, &remarks),
    }
}

fn in_brackets(remarks: impl IntoIterator<Item = Option<String>>) -> String {
    let text = Vec::from_iter(remarks.into_iter().flatten()).join(words::comma());
    if text.is_empty() { text } else { say!("（{text}）"; " ({text})") }
}

pub fn inferred(report: &Report) -> String {
    in_brackets([report.inferred.then(|| say!("根据步骤推断"; "inferred"))])
}

fn chosen(Findings { size, goal, way_in, call, .. }: &Findings) -> String {
    let way_in = way_in.as_ref().map(|way| {
        let input = way.input.replace("{n}", "n").replace('\n', ", ");
        match way.is_an_argument {
            true => say!("个数由命令行参数传入"; "given as an argument"),
            false => say!("输入格式为 {input}"; "read as {input}"),
        }
    });
    let call = call.as_ref().map(|it| escape(&it.replace("{n}", "n")));
    let call = call.map(|it| say!("按 {it} 调用"; "called as {it}"));
    let goal = goal.as_ref().map(|it| say!("以{}为目标", the_peg(it); "with {it} as its goal"));
    in_brackets([size_chosen(*size), way_in, call, goal])
}

fn size_chosen(size: SizeChoice) -> Option<String> {
    Some(match size {
        SizeChoice::AsAsked => return None,
        SizeChoice::AtLeast(disks) => {
            say!("程序不接受少于{disks}个盘子"; "it takes no fewer than {disks}")
        }
        SizeChoice::Fixed => say!("个数写死在程序里"; "fixed in the program"),
        SizeChoice::Replaced(disks) => say!(
            "程序里写的是{disks}个，测试时在副本里换成了别的个数";
            "in a copy, in place of the {disks} that it has"
        ),
    })
}

/// With any `remarks` on how its number of disks came about.
pub fn of_a_list(report: &Report, remarks: &str) -> String {
    let Report { moves, shortest, remaining, .. } = report;
    let (disks, so_many_moves) = (so_many_disks(report.disks), counted(moves, "move"));
    match (&report.verdict, shortest) {
        (Verdict::Optimal, _) => say!(
            "最优解：{disks}{remarks}，共{moves}步，已是最少步数";
            "optimal: {disks}{remarks} in {so_many_moves}"
        ),
        (Verdict::Solved, Some(shortest)) => say!(
            "已完成：{disks}{remarks}，共{moves}步，比最少的{shortest}步多{}步", *moves - shortest;
            "solved: {disks}{remarks} in {so_many_moves}, {} more than the {shortest} needed", *moves - shortest
        ),
        (Verdict::Solved, None) => say!(
            "已完成：{disks}{remarks}，共{moves}步，最少步数超出了搜索的范围";
            "solved: {disks}{remarks} in {so_many_moves}, and the fewest possible is beyond the search"
        ),
        (Verdict::Unfinished, _) => {
            let left = match (remaining, shortest) {
                (Some(left), _) => say!("，至少还需{left}步"; ", with at least {left} to go"),
                (None, Some(all)) => {
                    say!("，从头走完需要{all}步"; ", where the whole way takes {all}")
                }
                (None, None) => String::new(),
            };
            say!(
                "未完成：{disks}时{remarks}，走了{moves}步{left}";
                "unfinished: {disks}{remarks} after {so_many_moves}{left}"
            )
        }
        (Verdict::Illegal(fault @ Fault { step, .. }), _) => say!(
            "违规：{disks}时{remarks}，第{step}步出错，{}", reason(fault, report);
            "illegal: {disks}{remarks}, step {step}: {}", reason(fault, report)
        ),
    }
}

pub fn reason(fault: &Fault, Report { names, position, .. }: &Report) -> String {
    let peg_under = |disk| {
        let peg = position.board().pegs().find(|&peg| position.stack(peg).last() == Some(&disk));
        peg.map_or("", |peg| &names[peg])
    };
    match fault.reason {
        Reason::Rule(rule @ Illegal::WrongDisk { top, .. }) => {
            let (on, why) = (peg_under(top), words::broken_rule(rule, names));
            say!("{}{why}", the_peg(on); "on peg {on}, {why}")
        }
        Reason::Rule(rule @ Illegal::LargerOnSmaller { disk, onto }) => {
            let (from, to, why) =
                (peg_under(disk), peg_under(onto), words::broken_rule(rule, names));
            say!("{why}（从{}到{}）", peg(from), peg(to); "{why} (from {from} to {to})")
        }
        Reason::Rule(rule) => words::broken_rule(rule, names),
        Reason::UnknownPeg(ref name) => {
            say!("没有名为 {} 的柱子", escape(name); "there is no peg {}", escape(name))
        }
        ref other => format!("{other:?}"),
    }
}
