//! The words for running a program. Those for why it fails are in `cause`.

use hanoi::puzzle::Disk;

use super::{counted, the_peg};

phrases! {
    nothing_to_test() {
        zh: "请给出要测试的程序，如 hanoi test towers.py，或 hanoi test -- 命令";
        en: "name a program, as in hanoi test towers.py, or give a command after --";
    }
    bad_sizes(most: Disk) {
        zh: "应为 1 到 {most} 之间的整数，或 3..10 这样的范围";
        en: "expected a number from 1 to {most}, or a range such as 3..10";
    }
    sizes_with_position(disks: Disk) {
        zh: "局面里有{disks}个盘子，--disks 不能再指定别的个数";
        en: "the position has {}, so --disks cannot ask for others", counted(disks, "disk");
    }
    bad_timeout(most: f64) {
        zh: "应为大于 0、不超过 {most} 的秒数";
        en: "expected a number of seconds above 0, up to {most}";
    }
    call_without_a_size() {
        zh: "--call 里要用 {{n}} 代表盘子个数，或者用 --disks 说明它移动几个盘子";
        en: "--call needs {{n}} for the number of disks, or --disks to say how many it moves";
    }
    no_scratch_folder(path: &str) {
        zh: "无法使用临时文件夹 '{path}'（由 {} 指定）", TEMPORARY_FOLDER;
        en: "cannot use the temporary folder '{path}', which {} names", TEMPORARY_FOLDER;
    }

    started_from(file: &str) { zh: "运行的是 {file}"; en: "ran {file}"; }
    try_this_call(call: &str) { zh: "这个文件可以这样测试：--call \"{call}\""; en: "For this file, use --call \"{call}\""; }

    the_tool_was(tool: &str) { zh: "使用的工具：{tool}"; en: "Tool used: {tool}"; }
    by_the_call(call: &str) { zh: "按 {call} 调用"; en: "called as {call}"; }
    with_so_many(disks: Disk) { zh: "{disks}个盘子时，"; en: "with {}, ", counted(disks, "disk"); }
    ended_by(status: &str) { zh: "程序异常退出（{status}）"; en: "it ended with an error ({status})"; }
    was_stopped(why: &str) { zh: "程序被中止了（{why}），这里只检查了此前的输出。"; en: "It was stopped, as {why}."; }
    prints_only_the_start(moves: u64) {
        zh: "程序只输出了开头的{moves}步，到这里都是对的。";
        en: "It starts rightly, but stops after {}.", counted(moves, "move");
    }

    all_optimal(sizes: &str) { zh: "最优解：{sizes}，都是最少步数"; en: "optimal: {sizes}, each in the fewest moves"; }
    fixed_in_the_program() { zh: "个数写死在程序里"; en: "fixed in the program"; }
    in_place_of_its_own(disks: Disk) {
        zh: "程序里写的是{disks}个，测试时在副本里换成了别的个数";
        en: "in a copy, in place of the {disks} that it has";
    }
    takes_at_least(disks: Disk) { zh: "程序不接受少于{disks}个盘子"; en: "it takes no fewer than {disks}"; }
    as_an_argument() { zh: "个数由命令行参数传入"; en: "given as an argument"; }
    read_as_input(input: &str) { zh: "输入格式为 {input}"; en: "read as {input}"; }
    ending_on(peg: &str) { zh: "以{}为目标", the_peg(peg); en: "with {peg} as its goal"; }
    whole_on_another(peg: &str, goal: &str) {
        zh: "整座塔都在{}上，而目标是{}", the_peg(peg), the_peg(goal);
        en: "the whole tower is on peg {peg}, but the goal is {goal}";
    }
    so_many_fixed(programs: u64) {
        zh: "通过的程序里有{programs}个写死了盘子个数；加上 --disks 1..6 则不算通过";
        en: "{programs} passed with a fixed size; --disks 1..6 would fail that";
    }
    so_many_elsewhere(programs: u64, goal: &str) {
        zh: "通过的程序里有{programs}个移到了别的柱子；加上 --to {goal} 则不算通过";
        en: "{programs} passed with another goal; --to {goal} would fail that";
    }
    range_of_sizes(fewest: Disk, most: Disk) { zh: "{fewest}到{most}个盘子"; en: "{fewest} to {most} disks"; }
    list_of_sizes(sizes: &str) { zh: "{sizes}个盘子"; en: "{sizes} disks"; }
}

pub const TEMPORARY_FOLDER: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

/// For rising `sizes`: `2 disks`, `3 to 6 disks` or `1, 3, 5 disks`.
pub fn sizes(sizes: &[Disk]) -> String {
    match *sizes {
        [only] => super::so_many_disks(only),
        [one, other] => list_of_sizes(&format!("{one}{}{other}", super::either("个和", " and "))),
        [fewest, _, .., most] if (fewest..=most).count() == sizes.len() => {
            range_of_sizes(fewest, most)
        }
        _ => {
            let numbers = Vec::from_iter(sizes.iter().map(Disk::to_string));
            list_of_sizes(&numbers.join(super::either("、", ", ")))
        }
    }
}
