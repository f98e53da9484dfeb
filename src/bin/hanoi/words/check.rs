//! The words of verdicts.

// The library's enums are open, so each match needs a last arm. It must not hide a new variant.
#![deny(clippy::wildcard_enum_match_arm)]

use hanoi::check::{Line, Note, Reason, Report, Unreadable, Verdict};
use hanoi::puzzle::{Disk, Illegal, MAX_DISKS, Move, Names};
use hanoi::text::quote;
use num_bigint::BigUint;

use super::{Lang, counted};

phrases! {
    type_the_moves() {
        zh: "请输入移动步骤，输完后按 {} 结束。", END_OF_INPUT;
        en: "Type the moves, and end with {}.", END_OF_INPUT;
    }
    given_disks(disks: Disk) { zh: "{disks}个盘子"; en: "{}", counted(disks, "disk"); }
    inferred_disks(disks: Disk) {
        zh: "{disks}个盘子（根据步骤推断）";
        en: "{} (inferred)", counted(disks, "disk");
    }
    optimal(disks: &str, moves: u64) {
        zh: "最优解：{disks}，共{moves}步，已是最少步数";
        en: "optimal: {disks} in {}", counted(moves, "move");
    }
    solved(disks: &str, moves: u64, extra: &BigUint, shortest: &BigUint) {
        zh: "已完成：{disks}，共{moves}步，比最少的{shortest}步多{extra}步";
        en: "solved: {disks} in {}, {extra} more than the {shortest} needed", counted(moves, "move");
    }
    unfinished(disks: &str, moves: u64, remaining: &BigUint) {
        zh: "未完成：{disks}，已走{moves}步，至少还需{remaining}步";
        en: "unfinished: {disks} after {}, with at least {remaining} to go", counted(moves, "move");
    }
    illegal(disks: &str, step: u64, reason: &str) {
        zh: "违规：{disks}，第{step}步出错，{reason}";
        en: "illegal: {disks}, step {step}: {reason}";
    }
    at_line(number: u64, text: &str) { zh: "第{number}行：{text}"; en: "line {number}: {text}"; }
    position_now(position: &str) { zh: "当前局面：{position}"; en: "position: {position}"; }
    position_before(position: &str) {
        zh: "出错前的局面：{position}";
        en: "position before it: {position}";
    }
    best_next(disk: Disk, from: &str, to: &str) {
        zh: "下一步最好把{disk}号盘子从{from}移到{to}";
        en: "best next move: disk {disk} from {from} to {to}";
    }
    whole_on(peg: &str, flag: &str) {
        zh: "整座塔都在{peg}柱上；如果这就是目标，请加上 --to {flag}";
        en: "the whole tower is on peg {peg}; if that is the goal, pass --to {flag}";
    }

    empty_peg(peg: &str) { zh: "{peg}柱上没有盘子"; en: "peg {peg} is empty"; }
    same_peg(peg: &str) {
        zh: "起点和终点都是{peg}柱";
        en: "the move starts and ends on the same peg, {peg}";
    }
    wrong_disk(named: Disk, top: Disk) {
        zh: "最上面的是{top}号盘子，不是{named}号";
        en: "the top disk is {top}, not {named}";
    }
    larger_on_smaller(disk: Disk, onto: Disk) {
        zh: "{disk}号盘子不能放在更小的{onto}号盘子上";
        en: "disk {disk} cannot go on the smaller disk {onto}";
    }
    unknown_peg(name: &str) { zh: "没有叫 {name} 的柱子"; en: "unknown peg {name}"; }

    passed_over(lines: u64) {
        zh: "跳过了{lines}行不是移动步骤的内容";
        en: "passed over {} without a move", counted(lines, "line");
    }
    lookalike(first: &str) {
        zh: "注意：{first}看起来像移动步骤，但没有计入";
        en: "note: {first} looks like a move but was not counted as one";
    }
    lookalikes(first: &str, others: u64) {
        zh: "注意：{first}和另外{others}行看起来像移动步骤，但没有计入";
        en: "note: {first} and {others} more look like moves but were not counted";
    }
    odd_step(line: u64, step: u64) {
        zh: "注意：第{line}行实际是第{step}步，与所写的编号不符";
        en: "note: line {line} is step {step}, but is numbered otherwise";
    }
    breaks_off(line: &str) {
        zh: "注意：列表在{line}处中断，只检查了此前的步骤";
        en: "note: the list breaks off at {line}, so only the moves before it count";
    }
    line_and_text(number: u64, text: &str) {
        zh: "第{number}行（{text}）";
        en: "line {number} ({text})";
    }

    unreadable(why: &str) { zh: "无法读取：{why}"; en: "unreadable: {why}"; }
    no_moves() {
        zh: "没有找到移动步骤；可以用 --names 指定柱子的名称，或用 --format 指定每行的格式";
        en: "no moves were found; --names gives the pegs' names, and --format the shape of a line";
    }
    empty_list(line: u64) {
        zh: "最后一个 moves 列表（第{line}行）里没有移动步骤";
        en: "the last moves list, at line {line}, holds no moves";
    }
    not_utf8(line: u64) {
        zh: "第{line}行不是有效的文本；请用 --encoding 指定文件的编码，如 --encoding gbk";
        en: "line {line} is not valid text; name the file's encoding, as in --encoding gbk";
    }
    long_line(line: u64) { zh: "第{line}行超过了 16 MiB"; en: "line {line} is longer than 16 MiB"; }
    nesting(line: u64) {
        zh: "第{line}行的括号嵌套太深";
        en: "line {line} nests brackets deeper than any list needs";
    }
    large_disk(line: &str) {
        zh: "{line}中的盘子编号超过了{}", MAX_DISKS;
        en: "{line} names a disk above {}", MAX_DISKS;
    }
    garbled(line: &str) {
        zh: "{line}像是移动步骤，但无法识别；请改正这一行，或用 --names、--format 说明写法";
        en: "{line} looks like a move but cannot be read as one; mend it, or describe the list with --names or --format";
    }
    abridged(line: &str) {
        zh: "列表在{line}处中断，无法判断是否完成";
        en: "the list breaks off at {line}, so nobody can tell whether it ends at the goal";
    }
    unknown_names(line: &str) {
        zh: "不认识{line}中的柱子名称；请用 --names 按从左到右的顺序指定";
        en: "{line} names pegs that are not known; give them from left to right with --names";
    }
    ambiguous_names() {
        zh: "无法确定柱子从1还是从0开始编号；请加上 --names 1,2,3 或 --names 0,1,2";
        en: "the pegs could be counted from 1 or from 0; pass --names 1,2,3 or --names 0,1,2";
    }
}

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };

impl Lang {
    /// The verdict's line, and then its details. `for_flags` is how `--to` names the pegs.
    pub fn verdict(self, report: &Report, for_flags: &Names) -> Vec<String> {
        let Report { moves, names, shortest, remaining, .. } = report;
        let disks = match report.inferred {
            true => self.inferred_disks(report.disks),
            false => self.given_disks(report.disks),
        };
        let position = format!("{:#}", report.position);
        match &report.verdict {
            Verdict::Optimal => vec![self.optimal(&disks, *moves)],
            Verdict::Solved => vec![self.solved(&disks, *moves, &(*moves - shortest), shortest)],
            Verdict::Unfinished => {
                let mut lines =
                    vec![self.unfinished(&disks, *moves, remaining), self.position_now(&position)];
                lines.extend(report.next.map(|next| self.best_move(next, names)));
                let tower = report.position.tower_peg();
                lines.extend(tower.map(|peg| self.whole_on(&names[peg], &for_flags[peg])));
                lines
            }
            Verdict::Illegal(fault) => {
                let reason = match &fault.reason {
                    Reason::Rule(rule) => self.rule(*rule, names),
                    Reason::UnknownPeg(name) => self.unknown_peg(&quote(name)),
                    other => format!("{other:?}"),
                };
                vec![
                    self.illegal(&disks, fault.step, &reason),
                    self.at_line(fault.line.number, &quote(&fault.line.text)),
                    self.position_before(&position),
                ]
            }
        }
    }

    fn best_move(self, next: Move, names: &Names) -> String {
        self.best_next(next.disk, &names[next.from], &names[next.to])
    }

    pub fn rule(self, broken: Illegal, names: &Names) -> String {
        match broken {
            Illegal::EmptyPeg(peg) => self.empty_peg(&names[peg]),
            Illegal::SamePeg(peg) => self.same_peg(&names[peg]),
            Illegal::WrongDisk { named, top } => self.wrong_disk(named, top),
            Illegal::LargerOnSmaller { disk, onto } => self.larger_on_smaller(disk, onto),
            other => other.to_string(),
        }
    }

    pub fn notes(self, report: &Report) -> Vec<String> {
        let notes = report.notes.iter().map(|note| match note {
            Note::Lookalikes { first, count: 1 } => self.lookalike(&self.line(first)),
            Note::Lookalikes { first, count } => self.lookalikes(&self.line(first), count - 1),
            Note::OddStep { line, step } => self.odd_step(*line, *step),
            Note::BreaksOff(line) => self.breaks_off(&self.line(line)),
            other => format!("{other:?}"),
        });
        let passed = (report.passed_over > 0).then(|| self.passed_over(report.passed_over));
        passed.into_iter().chain(notes).collect()
    }

    pub fn why_unreadable(self, why: &Unreadable) -> String {
        match why {
            Unreadable::NoMoves => self.no_moves(),
            Unreadable::EmptyList(line) => self.empty_list(*line),
            Unreadable::Encoding(line) => self.not_utf8(*line),
            Unreadable::LongLine(line) => self.long_line(*line),
            Unreadable::Nesting(line) => self.nesting(*line),
            Unreadable::LargeDisk(line) => self.large_disk(&self.line(line)),
            Unreadable::Garbled(line) => self.garbled(&self.line(line)),
            Unreadable::BreaksOff(line) => self.abridged(&self.line(line)),
            Unreadable::UnknownNames(line) => self.unknown_names(&self.line(line)),
            Unreadable::AmbiguousNames => self.ambiguous_names(),
            Unreadable::Io(error) => error.to_string(),
            other => other.to_string(),
        }
    }

    fn line(self, line: &Line) -> String {
        self.line_and_text(line.number, &quote(&line.text))
    }
}
