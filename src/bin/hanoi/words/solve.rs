//! The words of the prompt, the listing and the count.

use hanoi::puzzle::Disk;
use num_bigint::BigUint;

use super::{Lang, counted, either};

phrases! {
    ask_disks() {
        zh: "请输入盘子的个数（输入 q 退出）：";
        en: "Number of disks (q to quit): ";
    }
    ask_to_flood(lines: &BigUint) {
        zh: "要在终端里输出全部{lines}行吗？[y/N] ";
        en: "Print all {lines} lines to the terminal? [y/N] ";
    }
    see_a_part() {
        zh: "步骤太多，无法全部列出；想看其中一段，可以加上 --step 1..20";
        en: "That is too many to list. To see a part, add --step 1..20";
    }
    listing_stops_at(most: Disk) {
        zh: "盘子超过{most}个时只计算步数，不列出步骤。";
        en: "Moves are listed only for up to {most} disks.";
    }
    heading() {
        zh: "移动步骤如下：";
        en: "The moves are:";
    }
    total(moves: &BigUint) {
        zh: "一共移动{moves}步。";
        en: "{} in all.", counted(moves, "move");
    }
    part_of_total(listed: &BigUint, all: &BigUint) {
        zh: "全程共{all}步，这里列出了其中{listed}步。";
        en: "{listed} of {}.", counted(all, "move");
    }
    searching(at_least: usize) {
        zh: "正在搜索，至少需要{at_least}步";
        en: "searching; at least {at_least} moves";
    }
    conjectured() {
        zh: "柱子多于4根时，该步数是否最少尚未证明（Frame-Stewart 猜想）。";
        en: "With over four pegs, that this is shortest is a conjecture (Frame-Stewart).";
    }
    other_language() { zh: ""; en: "For moves in English, add --lang en."; }

    count_report(disks: Disk, moves: &str, time: &str) {
        zh: "盘子个数：{disks}\n移动步数：{moves}\n所需时间：{time}";
        en: "Disks: {disks}\nMoves: {moves}\nTime:  {time}";
    }
    pace() {
        zh: "按每秒移动一步、每年365天（31,536,000秒）计算。";
        en: "That is at one move a second, with 365-day years (31,536,000 s).";
    }
    formula_and_pace(disks: &str) {
        zh: "步数为 2^{disks} - 1；时间按每秒移动一步、每年365天（31,536,000秒）计算。";
        en: "That is 2^{disks} - 1 moves at one a second, with 365-day years (31,536,000 s).";
    }
    disks_column() { zh: "盘子"; en: "Disks"; }
    moves_column() { zh: "步数"; en: "Moves"; }
    time_column() { zh: "所需时间"; en: "Time"; }

    years(years: &str) { zh: "{years}年"; en: "{}", counted(years, "year"); }
    days(days: u32) { zh: "{days}天"; en: "{}", counted(days, "day"); }
    hours(hours: u32) { zh: "{hours}小时"; en: "{}", counted(hours, "hour"); }
    minutes(minutes: u32) { zh: "{minutes}分"; en: "{}", counted(minutes, "minute"); }
    seconds(seconds: u32) { zh: "{seconds}秒"; en: "{}", counted(seconds, "second"); }
    years_and_reading(years: &str, reading: &str) {
        zh: "{years}年（{reading}）";
        en: "{years} years ({reading})";
    }
    about_years(number: &str, word: &str) {
        zh: "约{number}{word}年";
        en: "about {number} {word} years";
    }
    about_power_years(number: &str, exponent: usize) {
        zh: "约{number}×10^{exponent}年";
        en: "about {number} x 10^{exponent} years";
    }
}

/// Under the first picture of a whole solution.
pub fn start_caption(lang: Lang) -> &'static str {
    lang.pick("开始", "Start")
}

/// Under the first picture of some steps of one.
pub fn before_caption(lang: Lang) -> &'static str {
    lang.pick("移动之前", "Before")
}

/// How many digits a large-number word spans, and the words with their powers of ten.
pub fn large_numbers() -> (usize, &'static [(usize, &'static str)]) {
    let english = &[
        (6, "million"),
        (9, "billion"),
        (12, "trillion"),
        (15, "quadrillion"),
        (18, "quintillion"),
    ];
    either((4, &[(4, "万"), (8, "亿"), (12, "万亿")]), (3, english))
}
