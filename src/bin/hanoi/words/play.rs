//! The words of the game.

use hanoi::puzzle::{Disk, Rule};
use num_bigint::BigUint;

use super::{counted, either, the_peg};

phrases! {
    goal_peg(peg: &str) {
        zh: "目标：把所有盘子移到{}", the_peg(peg);
        en: "Goal: move every disk to peg {peg}";
    }
    goal_position(position: &str) {
        zh: "目标：{position}（各柱自下而上）";
        en: "Goal: {position} (each peg from the bottom up)";
    }
    score(moves: u64, left: &BigUint) {
        zh: "已走：{moves}步    最少还需：{left}步";
        en: "Moves: {moves}    Fewest left: {left}";
    }
    solver_playing(speed: f64) {
        zh: "自动演示中，每秒{speed}步";
        en: "The solver is playing {} a second", counted(speed, "move");
    }
    solver_speed(speed: f64) {
        zh: "演示速度：每秒{speed}步";
        en: "The solver will play {} a second", counted(speed, "move");
    }
    paused() { zh: "已暂停，按空格继续"; en: "Paused; Space goes on"; }
    pick_a_disk() { zh: "选一根柱子，拿起最上面的盘子"; en: "Pick a peg to lift its top disk"; }
    holding(disk: Disk) {
        zh: "{disk}号盘子放到哪根柱子上？";
        en: "Pick a peg to put disk {disk} on";
    }
    hint(next: &str) { zh: "提示：{next}"; en: "Hint: move {next}"; }
    not_allowed(why: &str) { zh: "不能这样走：{why}"; en: "Not allowed: {why}"; }
    nothing_to_undo() { zh: "没有可以撤销的步骤"; en: "Nothing to undo"; }
    nothing_to_redo() { zh: "没有可以重做的步骤"; en: "Nothing to redo"; }
    won_at_best(moves: u64) {
        zh: "完成！共用{moves}步，正是最少步数";
        en: "Solved in {}, the best possible!", counted(moves, "move");
    }
    won(moves: u64, extra: &BigUint, best: &BigUint) {
        zh: "完成！共用{moves}步，比最少的{best}步多{extra}步";
        en: "Solved in {}, {extra} more than the best possible {best}", counted(moves, "move");
    }
    left_off(disks: Disk, moves: u64, left: &BigUint) {
        zh: "未完成：{disks}个盘子，已走{moves}步，最少还需{left}步";
        en: "Stopped after {} with {}; at least {left} to go", counted(moves, "move"), counted(disks, "disk");
    }
    outer_calls(hidden: usize) { zh: "，外面还有{hidden}层"; en: ", under {hidden} more"; }
    calls_of(the_move: &str, outer: &str) {
        zh: "{the_move}的调用栈{outer}（[2/3] 指执行到3行中的第2行）：";
        en: "Call stack of {the_move}{outer} ([2/3] is at line 2 of 3):";
    }
    in_the_call(call: &str) { zh: "在 {call} 里："; en: "In {call}:"; }
    outside_calls(the_move: &str) { zh: "不在任何调用中：{the_move}"; en: "Outside any call: move {the_move}"; }
    keys(pegs: usize) {
        zh: "拿起或放下：1-{pegs}、方向键加空格，或鼠标点击\n\
             Esc 放回  u 撤销  r 重做  h 提示  n 重来  t 调用栈\n\
             p 演示/暂停  . 演示一步  + - 调速  q 退出";
        en: "Lift or drop: 1-{pegs}, arrows and Space, or click\n\
             Esc put back  u undo  r redo  h hint  n new  t calls\n\
             p solve/pause  . one move  + - speed  q quit";
    }
    few_keys(pegs: usize) {
        zh: "1-{pegs} 拿起或放下  p 演示/暂停  . 演示一步  + - 调速  t 收起  q 退出";
        en: "1-{pegs} lift/drop  p solve/pause  . one move  + - speed  t hide  q quit";
    }
    too_small(columns: usize, rows: usize, now: &str, fitting: usize) {
        zh: "窗口太小\n需要 {columns}x{rows}\n当前 {now}\n只放得下{fitting}个盘子\n按 q 退出";
        en: "Too small.\nNeeds {columns}x{rows},\nhas {now}.\n{} would fit.\nq quits.", counted(fitting, "disk");
    }
    too_many_pegs(most: usize) {
        zh: "play 最多支持{most}根柱子，每根对应一个数字键";
        en: "play takes up to {most} pegs, one for each digit key";
    }
    no_terminal() {
        zh: "play 需要在终端里运行；没有终端时，可以用 hanoi 4 --show 画出每一步";
        en: "play needs a terminal; to draw the moves without one, use 'hanoi 4 --show'";
    }
    terminal_failed() { zh: "终端出错"; en: "the terminal failed"; }
}

/// The heading of a stack, of which so many outer calls are `hidden`.
pub fn call_stack(is_made: bool, hidden: usize) -> String {
    let the_move = if is_made {
        either("这一步", "this move")
    } else {
        either("下一步", "the next move")
    };
    calls_of(the_move, &if hidden > 0 { outer_calls(hidden) } else { String::new() })
}

pub fn rules(rule: Rule) -> String {
    let size = either("规则：大盘子不能放在小盘子上", "Rule: never put a disk on a smaller one");
    let reach = match rule {
        Rule::Adjacent => either("；只能移到相邻的柱子", "; move only to a neighbour"),
        Rule::Cyclic => {
            either("；只能移到右边下一根（首尾相接）", "; move only one peg on, in a circle")
        }
        Rule::Free => "",
        _ => "",
    };
    [size, reach].concat()
}

pub fn what_next(can_grow: bool) -> String {
    let more = if can_grow { either("m 加一个盘子   ", "m one disk more   ") } else { "" };
    [either("n 再玩一次   ", "n again   "), more, either("q 退出", "q quit")].concat()
}
