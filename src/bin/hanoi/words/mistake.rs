//! The words around a mistake in a learner's recursion. Those for each mistake are in its table.

use hanoi::check::{Argument, RecursionPart};

use super::{counted, either, the_peg};

phrases! {
    with_a_mistake(verdict: &str, disks: &str, parts: &str) {
        zh: "{verdict}：{disks}的步骤有错，请检查{parts}";
        en: "{verdict}: {disks}, look at the {parts}";
    }
    wrong_from(disks: &str, remarks: &str, parts: &str) {
        zh: "{disks}时开始出错{remarks}：请检查{parts}";
        en: "wrong from {disks} on{remarks}: look at the {parts}";
    }
    wrong_with(disks: &str, remarks: &str, parts: &str) {
        zh: "{disks}时出错{remarks}：请检查{parts}";
        en: "wrong with {disks}{remarks}: look at the {parts}";
    }
    the_recursion() { zh: "递归函数"; en: "recursion"; }
    call_goes_astray(part: &str, from: &str, to: &str, right_from: &str, right_to: &str) {
        zh: "{part}把上面的盘子从{from}移到了{to}，应该从{right_from}移到{right_to}。";
        en: "The {part} takes the smaller disks from the {from} to the {to}. They should go from the {right_from} to the {right_to}.";
    }
    move_goes_astray(part: &str, from: &str, to: &str, right_from: &str, right_to: &str) {
        zh: "{part}把盘子从{from}移到了{to}，应该从{right_from}移到{right_to}。";
        en: "The {part} takes its disk from the {from} to the {to}. It should go from the {right_from} to the {right_to}.";
    }
    solves_a_larger_size(extra: u32) {
        zh: "步骤本身完全正确，但比要求的多移了{extra}个盘子。可能是递归停得太晚，也可能是主程序传入的个数太大。";
        en: "The moves are a perfect solution, but for {} too many. Either the recursion stops too late, or the main call passes too large a number.", counted(extra, "disk");
    }
    solves_a_smaller_size(lacking: u32) {
        zh: "步骤本身完全正确，但比要求的少移了{lacking}个盘子。可能是递归停得太早（比如 n 为1时没有输出），也可能是主程序传入的个数太小。";
        en: "The moves are a perfect solution, but for {} too few. Either the recursion stops too soon, as when it prints nothing for n = 1, or the main call passes too small a number.", counted(lacking, "disk");
    }
    in_the_function(call: &str) { zh: "在 {call} 里，就是这一行："; en: "In {call}, that is"; }
    now(line: &str) { zh: "  现在：{line}"; en: "  now:       {line}"; }
    should_be(line: &str) { zh: "  应为：{line}"; en: "  should be: {line}"; }
    or_else(parts: &str) {
        zh: "也可能错在{parts}，光看输出分不出来：";
        en: "A mistake in the {parts} would print the same:";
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
    needs_more_disks(flags: &str) {
        zh: "可能是递归写错了，但还看不出错在哪一行；请多用几个盘子再运行一次，检查时加上 {flags}";
        en: "a wrong recursion may have printed this; to see which line, run it with more disks and give {flags}";
    }
    mistake_totals(counts: &str) { zh: "递归中的错误：{counts}"; en: "mistakes in the recursion: {counts}"; }
    mistake_total(part: &str, lists: u64) { zh: "{part}（{lists}处）"; en: "{part} {lists}"; }

    missing_line() { zh: "（缺少这一行）"; en: "(missing)"; }
    by_role(from: &str, via: &str, to: &str) {
        zh: "起点={from}, 中转={via}, 目标={to}";
        en: "from={from}, via={via}, to={to}";
    }
    move_line(from: &str, to: &str) { zh: "输出 {from} -> {to}"; en: "move {from} -> {to}"; }
    move_of_disk(disk: &str) { zh: "输出的编号是 {disk}"; en: "move disk {disk}"; }
}

pub fn solves_another_size(extra_disks: i32) -> String {
    let says = if extra_disks > 0 { solves_a_larger_size } else { solves_a_smaller_size };
    says(extra_disks.unsigned_abs())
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
