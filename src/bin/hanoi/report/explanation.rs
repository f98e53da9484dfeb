//! A [`Problem`] in words: its cause, the evidence, and what to do about it.

use hanoi::check::{Question, QuestionKind, Unreadable};
use hanoi::text::escape;

use super::options;
use crate::cause::{Cause, Problem, Slip};
use crate::words;

/// In characters. A longer line is a dump, and would bury the report.
const LONGEST_LINE: usize = 200;

/// One sentence for a spreadsheet, which quotes no line and gives no further advice.
pub fn in_brief(problem: &Problem) -> String {
    match &problem.cause {
        Cause::List(why) => words::why_unreadable(why, |line| words::line_number(line.number)),
        cause => cause.sentence(),
    }
}

/// The cause, and what to do about it.
pub fn in_full(problem: &Problem) -> String {
    let remedy = match &problem.cause {
        Cause::List(why) => words::remedy(why),
        Cause::NoProgram => Some(words::use_check_or_a_command()),
        _ => None,
    };
    let parts = [problem.cause.sentence()].into_iter().chain(remedy);
    Vec::from_iter(parts).join(words::semicolon())
}

/// The lines under that: a beginner's slip, what the tool said, and what settles the matter.
pub fn details(Problem { cause, said, slip, tool, working_call }: &Problem) -> Vec<String> {
    let mut lines = Vec::from_iter(slip.map(Slip::in_words));
    lines.extend(said.iter().map(|line| of_a_tool(line)));
    lines.extend(tool.as_ref().map(|it| words::the_tool_was(&shortened(it))));
    lines.extend(cause.advice());
    if let Cause::List(Unreadable::InDoubt(question)) = cause {
        lines.extend(answers(question));
    }
    lines.extend(
        working_call.as_ref().map(|call| words::try_this_call(&escape(&call.replace('"', "\\\"")))),
    );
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

/// What to do, for each answer to a question.
fn answers(Question { if_so, if_not, names, kind, .. }: &Question) -> Vec<String> {
    if *kind == QuestionKind::LaterAnswer {
        return vec![words::keep_one_answer()];
    }
    let step = |templates: &[_], without_any: fn() -> String| match templates {
        [] => without_any(),
        _ => words::pass_options(&options::for_reading(templates, names.as_ref())),
    };
    vec![
        words::if_so(&step(if_so, words::mend_the_line)),
        words::if_not(&step(if_not, words::remove_the_line)),
    ]
}
