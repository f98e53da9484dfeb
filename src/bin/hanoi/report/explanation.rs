//! A [`Problem`] in words: its cause, the evidence, and what to do about it.

use hanoi::check::{Question, QuestionKind, Unreadable};
use hanoi::text::escape;

use super::notes::options_for;
use crate::cause::{Cause, Problem, Slip};
use crate::words::say;

/// In characters. A longer line is a dump, and would bury the report.
const LONGEST_LINE: usize = 200;

/// The lines under its sentence: a beginner's slip, what the tool said, and what settles the matter.
pub fn details(Problem { cause, said, slip, tool }: &Problem) -> Vec<String> {
    let mut lines = Vec::from_iter(slip.map(Slip::in_words));
    lines.extend(said.iter().map(|line| of_a_tool(line)));
    lines.extend(
        tool.as_deref().map(shortened).map(|it| say!("使用的工具：{it}"; "Tool used: {it}")),
    );
    lines.extend(cause.advice());
    if let Cause::List(why) = cause {
        lines.extend(remedy(why));
    }
    lines
}

/// A line of a tool's, set off from the report's own.
pub fn of_a_tool(line: &str) -> String {
    format!("| {}", shortened(line))
}

/// A line of a tool's or of a source, as it is safe to show.
pub fn shortened(line: &str) -> String {
    let start = String::from_iter(line.chars().take(LONGEST_LINE));
    let dots = if start.len() < line.len() { "..." } else { "" };
    escape(&start.replace('\t', "    ")) + dots
}

/// What to do about a list, where that takes more than its cause.
fn remedy(why: &Unreadable) -> Vec<String> {
    vec![match why {
        Unreadable::InDoubt(question) if question.kind == QuestionKind::LaterAnswer => {
            say!("请只留下一份答案，删去其余的步骤"; "keep one answer, and remove the other moves")
        }
        Unreadable::InDoubt(question) => return answers(question).into(),
        Unreadable::NoMoves => say!(
            "每一步都要写明从哪根柱子移到哪根柱子";
            "a move names the peg that it leaves and the peg that it reaches"
        ),
        Unreadable::SourceCode => {
            say!("要运行并检查它，请用 hanoi test 文件名"; "to run it and judge that, use hanoi test FILE")
        }
        Unreadable::NoSuchPeg(..) => say!(
            "请用其中的一个名称，或者用 --names 给它们排好顺序";
            "use one of those, or put them in order with --names"
        ),
        Unreadable::UnknownNames(_) | Unreadable::AmbiguousNames => say!(
            "请用 --names 从左到右列出柱子的名称，如 --names 1,2,3";
            "give the pegs' names from left to right with --names, as in --names 1,2,3"
        ),
        Unreadable::SeveralReplies => say!(
            "请每行放一条 JSON 记录，把步骤写在 text 字段里，再用 --batch 检查";
            "--batch judges JSON Lines with each reply in a text field"
        ),
        _ => return Vec::new(),
    }]
}

fn answers(Question { if_so, if_not, names, .. }: &Question) -> [String; 2] {
    let step = |templates: &[_], without_any: String| {
        let options = options_for(templates, names.as_ref());
        if templates.is_empty() { without_any } else { say!("加上 {options}"; "pass {options}") }
    };
    let so = step(
        if_so,
        say!("把它改成和其他步骤一样的写法"; "write it as the other moves are written"),
    );
    let not = step(if_not, say!("删去这一行"; "remove that line"));
    [say!("如果是，请{so}"; "if so, {so}"), say!("如果不是，请{not}"; "if not, {not}")]
}
