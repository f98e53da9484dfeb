//! The words of the game.

use hanoi::puzzle::Disk;
use num_bigint::BigUint;

use super::counted;

phrases! {
    goal_peg(peg: &str) {
        zh: "目标：把所有盘子移到{peg}柱";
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
    pick_a_disk() { zh: "选一根柱子，拿起最上面的盘子"; en: "Pick a peg to lift its top disk"; }
    holding(disk: Disk) {
        zh: "{disk}号盘子放到哪根柱子上？";
        en: "Pick a peg to put disk {disk} on";
    }
    hint(disk: Disk, from: &str, to: &str) {
        zh: "提示：把{disk}号盘子从{from}移到{to}";
        en: "Hint: move disk {disk} from {from} to {to}";
    }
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
    keys() {
        zh: "拿起或放下：1 2 3、方向键加空格，或鼠标点击\n\
             Esc 放回   u 撤销   r 重做   h 提示   n 重来\n\
             p 演示/暂停   . 演示一步   + - 调速   q 退出";
        en: "Lift or drop: 1 2 3, arrows and Space, or click\n\
             Esc put back   u undo   r redo   h hint   n new\n\
             p solve/pause   . one move   + - speed   q quit";
    }
    too_small(columns: usize, rows: usize, now: &str) {
        zh: "窗口太小\n需要 {columns}x{rows}\n当前 {now}\n按 q 退出";
        en: "Too small.\nNeeds {columns}x{rows},\nhas {now}.\nq quits.";
    }
}
