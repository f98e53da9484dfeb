//! The words around a mistake in a learner's recursion. Those for each mistake are in its table.

use hanoi::check::{Argument, RecursionPart};

use super::{counted, either, the_peg};

phrases! {
    with_a_mistake(verdict: &str, disks: &str, parts: &str) {
        zh: "{verdict}：{disks}的步骤有错，请检查{parts}";
        en: "{verdict}: {disks}, look at the {parts}";
    }
    wrong_with(disks: &str, remarks: &str, parts: &str) {
        zh: "{disks}时出错{remarks}：请检查{parts}";
        en: "wrong with {disks}{remarks}: look at the {parts}";
    }
    the_recursion() { zh: "递归函数"; en: "recursion"; }
    exchange(one: &str, other: &str) { zh: "把{one}和{other}对调"; en: "exchange the {one} and the {other}"; }
    replace_role(now: &str, right: &str) { zh: "把原来的{now}换成{right}"; en: "put the {right} where the {now} is"; }
    in_that_line(change: &str) { zh: "请在这一行里{change}。"; en: "In that line, {change}."; }
    solves_a_larger_size(extra: u32) {
        zh: "步骤本身完全正确，但多移了{extra}个盘子。";
        en: "The moves are a perfect solution, but for {} too many. ", counted(extra, "disk");
    }
    solves_a_smaller_size(lacking: u32) {
        zh: "步骤本身完全正确，但少移了{lacking}个盘子。";
        en: "The moves are a perfect solution, but for {} too few. ", counted(lacking, "disk");
    }
    one_or_the_other(one: &str, other: &str) { zh: "可能是{one}，也可能是{other}。"; en: "Either {one}, or {other}."; }
    or_else(parts: &str) {
        zh: "也可能错在{parts}，光看输出分不出来。";
        en: "A mistake in the {parts} would print the same.";
    }
    look_at(parts: &str) { zh: "，请检查{parts}"; en: ": look at the {parts}"; }
    in_the_file(file: &str) { zh: "在 {file} 里："; en: "In {file}:"; }
    should_be() { zh: "应改为："; en: "should be: "; }
    should_go() { zh: "应该删掉这一行。"; en: "should be deleted."; }
    in_line_with(line: usize) {
        zh: "新的一行要和第{line}行对齐，缩进完全相同。";
        en: "Indent the new line exactly as line {line} is.";
    }
    indented_as_shown() {
        zh: "新的一行要照上面的样子缩进。";
        en: "Indent the new line as shown.";
    }
    change_the_line(line: usize, new: &str) { zh: "第{line}行应改为 {new}"; en: "line {line} should be {new}"; }
    add_a_line(line: usize, new: &str) { zh: "在第{line}行后面加上 {new}"; en: "after line {line}, add {new}"; }
    delete_the_line(line: usize) { zh: "删掉第{line}行"; en: "delete line {line}"; }
    passes_with_the_fix(lines: usize, sizes: &str) {
        zh: "这样修改以后，{sizes}的测试就能通过。";
        en: "With {} it passes for {sizes}.", if lines == 1 { "that change" } else { "those changes" };
    }
    if_the_goal_was_meant(to: &str) {
        zh: "如果本来就是要移到{}，请加上 --to {to}。", the_peg(to);
        en: "Or else {to} was meant as the goal, and --to {to} says so.";
    }
    if_the_ends_were_meant(from: &str, to: &str) {
        zh: "如果本来就是要从{}移到{}，请加上 --from {from} --to {to}。", the_peg(from), the_peg(to);
        en: "Or else that was meant, and --from {from} --to {to} says so.";
    }
    first_wrong(step: u64, line: u64, what: &str) {
        zh: "最早走错的是第{step}步（输出的第{line}行）：{what}";
        en: "First wrong move: step {step} (line {line}): {what}";
    }
    should_move(better: &str) { zh: "应该{better}"; en: "it should be {better}"; }
    needs_more_disks() {
        zh: "可能是递归写错了，但还看不出错在哪一行；请多用几个盘子再运行一次，检查时加上 --disks N";
        en: "a wrong recursion may have printed this; to see which line, run it with more disks and give --disks N";
    }
    mistake_totals(counts: &str) { zh: "递归中的错误：{counts}"; en: "mistakes in the recursion: {counts}"; }
    mistake_total(part: &str, lists: u64) { zh: "{part}（{lists}处）"; en: "{part} {lists}"; }
}

pub fn solves_another_size(extra_disks: i32) -> String {
    let (opening, in_the_base_case, in_the_main_call) = match extra_disks > 0 {
        true => (
            solves_a_larger_size(extra_disks.unsigned_abs()),
            either("递归停得太晚", "the recursion stops too late"),
            either("主程序传入的个数太大", "the main call passes too large a number"),
        ),
        false => (
            solves_a_smaller_size(extra_disks.unsigned_abs()),
            either("递归停得太早", "the recursion stops too soon"),
            either("主程序传入的个数太小", "the main call passes too small a number"),
        ),
    };
    opening + &one_or_the_other(in_the_base_case, in_the_main_call)
}

pub fn part(part: RecursionPart) -> &'static str {
    either(part.name().zh, part.name().en)
}

/// As in `base case, order of steps and move`.
pub fn parts(parts: &[RecursionPart]) -> String {
    match Vec::from_iter(parts.iter().copied().map(part)).split_last() {
        Some((last, others @ [_, ..])) => {
            others.join(either("、", ", ")) + either("和", " and ") + last
        }
        only => only.map_or("", |(last, _)| last).into(),
    }
}

/// What a parameter stands for. A name in quotes has no role.
pub fn role(argument: Argument) -> Option<&'static str> {
    match argument {
        Argument::Start => Some(either("起点", "start")),
        Argument::Spare => Some(either("中转柱", "spare peg")),
        Argument::Goal => Some(either("目标", "goal")),
        Argument::Fixed(_) => None,
    }
}
