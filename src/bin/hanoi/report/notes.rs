//! What else a list's author should know, and how the list was read.

// The library's enums are open, so each match needs a last arm. It must not hide a new variant.
#![deny(clippy::wildcard_enum_match_arm)]

use hanoi::check::{Diagnosis, Line, Note, Report};
use hanoi::puzzle::{Names, Peg};
use hanoi::text::escape;
use hanoi::write::Template;

use crate::words::{counted, either, quoted, say};

/// The author of a program has no use for the options that read its output.
pub fn notes(report: &Report, is_of_a_program: bool) -> Vec<String> {
    let note = |it| either("注意：", "note: ").to_owned() + &in_words(it, report);
    let notes = report.notes.iter().map(note);
    // A recursion that prints the very list vouches for its reading, as a solution does.
    if report.is_solved() || report.diagnosis.as_ref().is_some_and(Diagnosis::explains_the_list) {
        return notes.collect();
    }
    let lines = report.passed_over;
    let passed =
        say!("已跳过{lines}行无关内容"; "passed over {} without a move", counted(lines, "line"));
    let reading = (!is_of_a_program).then(|| reading(report));
    (lines > 0).then_some(passed).into_iter().chain(notes).chain(reading).collect()
}

fn in_words(note: &Note, Report { moves, names, start, .. }: &Report) -> String {
    match note {
        Note::Lookalikes { first, count } => say!(
            "有{count}行看起来像移动步骤，但没有计入，比如{}", quoted(first);
            "what looks like a move did not count in {}, such as {}", counted(count, "line"), quoted(first)
        ),
        Note::OddStep { line, step, written } => say!(
            "第{line}行写的是第{written}步，按顺序应该是第{step}步";
            "line {line} is numbered {written}, where {step} was due"
        ),
        Note::OddTotal { line: Line { number, .. }, written } => say!(
            "第{number}行写的总步数是{written}，实际有{moves}步";
            "line {number} gives {written} as the total, and there are {}", counted(moves, "move")
        ),
        Note::PossibleTotal { line: Line { number, .. }, written } => say!(
            "如果第{number}行的{written}是总步数，那它应该是{moves}";
            "if the {written} in line {number} is the total, it should be {moves}"
        ),
        Note::BreaksOff(line) => say!(
            "列表在{}处中断，只检查了此前的步骤", quoted(line);
            "the list breaks off at {}, so only the moves before it count", quoted(line)
        ),
        Note::SolvedAt(step) => say!(
            "第{step}步时已经完成，之后还在继续移动";
            "the puzzle was solved at step {step}, and the list goes on"
        ),
        Note::GoalInferred(goal) => {
            let (from, to) = (start.tower_peg().map_or("", |peg| &names[peg]), &names[*goal]);
            say!(
                "柱子的名称看不出顺序，根据步骤推断起点是{from}、目标是{to}";
                "the names show no order, so the start ({from}) and the goal ({to}) were inferred"
            )
        }
        Note::DisksFromZero => say!(
            "盘子从0开始编号；本报告中最小的是1号";
            "the list numbers its disks from 0; this report calls the smallest 1"
        ),
        Note::DisksGuessed => say!(
            "盘子个数只是猜测；请用 --disks 指明";
            "the number of disks is only a guess; give it with --disks"
        ),
        Note::MorePegs(pegs) => say!(
            "步骤里用到了题目中没有的柱子；如果有{pegs}根柱子，请加上 --pegs {pegs}";
            "the list names more pegs than the puzzle has; if there are {pegs}, pass --pegs {pegs}"
        ),
        other => format!("{other:?}"),
    }
}

/// How the list was read, as options that a user can correct and give.
fn reading(report: &Report) -> String {
    let mut options = options_for(&report.formats, Some(&report.names));
    if let Some(goal) = report.inferred_goal() {
        if let Some(start) = report.start.tower_peg().filter(|&peg| peg != Peg::A) {
            options += &format!(" --from {}", &report.names[start]);
        }
        options += &format!(" --to {}", &report.names[goal]);
    }
    say!("读取方式：{options}"; "read as: {options}")
}

pub fn options_for(formats: &[Template], names: Option<&Names>) -> String {
    let format = |template: &Template| {
        let text = escape(&template.to_string());
        match text.contains(['"', '$', '`', '\\', '!']) {
            true => format!("--format '{}'", text.replace('\'', r"'\''")),
            false => format!("--format \"{text}\""),
        }
    };
    let names = names.map(|names| format!("--names \"{names}\""));
    Vec::from_iter(formats.iter().map(format).chain(names)).join(" ")
}
