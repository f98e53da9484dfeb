//! The words for a mistake in a learner's recursion.

use hanoi::check::{Argument, RecursionPart};
use hanoi::puzzle::Names;

use super::{either, the_peg};

phrases! {
    look_at(parts: &str) {
        zh: "这些步骤和下面这个递归的输出完全一致，请检查你的{parts}：";
        en: "These moves are exactly what this recursion prints, so look at your {parts}:";
    }
    look_first_at(parts: &str) {
        zh: "有几种写错的递归都会输出这些步骤，它们的{parts}都有问题；多用几个盘子再运行一次，就能看出其余的错误。";
        en: "Several wrong recursions print just these moves, and all have a mistake in the {parts}. \
             Run yours with more disks to find the rest.";
    }
    needs_more_disks(flags: &str) {
        zh: "这些步骤可能出自写错的递归，但还看不出错在哪一行；请多用几个盘子再运行一次，检查时加上 {flags}。";
        en: "A wrong recursion may have printed these moves, but they do not show which line. \
             Run it with more disks, and check it with {flags}.";
    }
    has_a_rival(flags: &str) {
        zh: "另有一种少见的错误也会这样输出；如果你的这一行没写错，请多用几个盘子再运行一次，检查时加上 {flags}。";
        en: "A rarer mistake prints the same. If your line is right, run it with more disks and check it with {flags}.";
    }
    only_roles() {
        zh: "这里的起点、中转、目标指柱子的作用；你的参数名称和顺序可以不同。";
        en: "Start, spare and goal are roles: your parameters may differ in name and order.";
    }
    mistake_in(parts: &str) { zh: "递归写错了：{parts}"; en: "mistake in the recursion: {parts}"; }
    mistake_totals(counts: &str) { zh: "递归中的错误：{counts}"; en: "mistakes in the recursion: {counts}"; }
    mistake_total(part: &str, lists: u64) { zh: "{part}{lists}份"; en: "{part} {lists}"; }

    should_be(line: &str) { zh: "应为：{line}"; en: "should be: {line}"; }
    missing_line() { zh: "（缺少这一行）"; en: "(missing)"; }
    move_line(from: &str, to: &str) { zh: "移动 {from} -> {to}"; en: "move {from} -> {to}"; }
    move_line_with_disk(disk: &str, from: &str, to: &str) {
        zh: "移动{disk}号盘子 {from} -> {to}";
        en: "move disk {disk}: {from} -> {to}";
    }

    carries_wrongly(part: &str, from: &str, to: &str, right_from: &str, right_to: &str) {
        zh: "{part}把上面的盘子从{from}移到了{to}，应该从{right_from}移到{right_to}。";
        en: "The {part} takes the smaller disks from {from} to {to}.\nThey have to go from {right_from} to {right_to}.";
    }
    wrong_spare(part: &str, used: &str, free: &str) {
        zh: "{part}借助的是{used}，应该借助剩下的那根，也就是{free}。";
        en: "The {part} uses {used} on the way.\nIt has to use the one that is left, which is {free}.";
    }
    call_is_missing(part: &str, from: &str, to: &str) {
        zh: "少了{part}，上面的盘子没有从{from}移到{to}。";
        en: "The {part} is missing, so the smaller disks never go from {from} to {to}.";
    }
    moves_wrongly(from: &str, to: &str) {
        zh: "最大的盘子从{from}移到了{to}，应该从起点柱移到目标柱。";
        en: "The largest disk goes from {from} to {to}.\nIt has to go from the start peg to the goal.";
    }
    move_is_missing() {
        zh: "两次调用之间少了一步移动，最大的盘子始终没有动。";
        en: "There is no move between the calls, so the largest disk stays where it is.";
    }
    base_moves_wrongly(from: &str, to: &str) {
        zh: "只剩一个盘子时，它从{from}移到了{to}，应该从起点柱移到目标柱。";
        en: "A single disk goes from {from} to {to}.\nIt has to go from the start peg to the goal.";
    }
    base_is_silent() {
        zh: "只剩一个盘子时什么也没有输出，1号盘子始终没有动。";
        en: "For a single disk it prints nothing, so disk 1 never moves.";
    }
    base_moves_no_disk() {
        zh: "n 为0时已经没有盘子，却还输出了一步。";
        en: "It prints a move when n is 0, and there is no disk to move.";
    }
    base_goes_on() {
        zh: "移完一个盘子后没有返回，函数继续往下执行，同一步输出了两遍。";
        en: "It does not return after moving a single disk, so the function goes on and prints that move again.";
    }
    or_other_disks(disks: u32) {
        zh: "正确的程序移动{disks}个盘子时，输出也是这样；请先确认运行时输入的盘子个数。";
        en: "A right program prints the same for {}, so check how many it was given.", super::counted(disks, "disk");
    }
    wrong_order() {
        zh: "顺序应该是：先移开上面的盘子，再移动最大的盘子，最后把上面的盘子移过去。";
        en: "The smaller disks have to get out of the way first. Then the largest moves, and then they follow it.";
    }
    wrong_disk_number() {
        zh: "两次调用之间移动的是最大的盘子，它的编号是 n。";
        en: "The disk that moves between the calls is the largest, and its number is n.";
    }
    fixed_peg() {
        zh: "带引号的名称永远指同一根柱子，而柱子的作用每次调用都在变；这里要写参数。";
        en: "A name in quotes is always the same peg, but the roles change with each call: use the parameter.";
    }
}

pub fn part(part: RecursionPart) -> &'static str {
    match part {
        RecursionPart::BaseCase => either("终止条件", "base case"),
        RecursionPart::FirstCall => either("第一次递归调用", "first call"),
        RecursionPart::Move => either("移动语句", "move"),
        RecursionPart::SecondCall => either("第二次递归调用", "second call"),
        RecursionPart::Order => either("语句顺序", "order of steps"),
        RecursionPart::DiskNumber => either("盘子编号", "disk number"),
        _ => either("递归", "recursion"),
    }
}

pub fn parts(parts: &[RecursionPart]) -> String {
    Vec::from_iter(parts.iter().copied().map(part)).join(either("和", " and "))
}

/// As it stands in a line of the recursion.
pub fn argument(argument: Argument, names: &Names) -> String {
    match argument {
        Argument::Start => either("起点", "start").into(),
        Argument::Spare => either("中转", "spare").into(),
        Argument::Goal => either("目标", "goal").into(),
        Argument::Fixed(peg) => format!("'{}'", &names[peg]),
    }
}

/// As it stands in a sentence.
pub fn role(argument: Argument, names: &Names) -> String {
    match argument {
        Argument::Start => either("起点柱", "the start peg").into(),
        Argument::Spare => either("中转柱", "the spare peg").into(),
        Argument::Goal => either("目标柱", "the goal").into(),
        Argument::Fixed(peg) => either(the_peg(&names[peg]), format!("peg {}", &names[peg])),
    }
}
