//! The words of refusals and errors, the library's and the system's included.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, ErrorKind};

use clap::error::{ContextKind, ErrorKind as Usage};
use hanoi::check::Unreadable;
use hanoi::puzzle::{Disk, MAX_DISKS};
use hanoi::text::quote;
use num_bigint::BigUint;

use super::{colon, either, library};

const FIGURES: &str = "{disks}, {moves}, {years}";

phrases! {
    error(why: &str) { zh: "错误：{why}"; en: "error: {why}"; }
    meant(command: &str) { zh: "你是不是想运行：{command}"; en: "did you mean: {command}"; }
    see_help() { zh: "用 --help 查看全部用法。"; en: "--help lists the options."; }
    unexpected(arg: &str) { zh: "无法识别参数 {arg}"; en: "unexpected argument {arg}"; }
    similar(flag: &str) { zh: "；是不是 {flag}？"; en: "; did you mean {flag}?"; }
    needs_a_value(flag: &str) { zh: "{flag} 后面缺少值"; en: "{flag} needs a value"; }
    takes_no_value(flag: &str) { zh: "{flag} 后面不能带值"; en: "{flag} takes no value"; }
    not_a_choice(flag: &str, value: &str, choices: &str) {
        zh: "{flag} 不能是 {value}，可选的值有：{choices}";
        en: "{flag} cannot be {value}; expected one of {choices}";
    }
    given_twice(flag: &str) { zh: "{flag} 只能出现一次"; en: "{flag} can be given only once"; }
    conflict(one: &str, other: &str) {
        zh: "{one} 不能和 {other} 一起使用";
        en: "{one} cannot be used with {other}";
    }
    missing(flag: &str) { zh: "还需要加上 {flag}"; en: "{flag} is needed as well"; }
    not_text(args: &str) {
        zh: "参数 {args} 不是有效的 UTF-8 文字；除了文件名，参数都要用 UTF-8 编码，请检查终端或脚本的编码";
        en: "the argument {args} is not valid UTF-8, which only a file's name may be; check the encoding of the terminal or script";
    }
    bad_language() { zh: "应为 zh 或 en"; en: "expected zh or en"; }
    bad_arguments() { zh: "无法理解这些参数"; en: "the arguments cannot be understood"; }
    before_a_command(option: &str) {
        zh: "{option} 不能写在命令前面；命令的选项要写在命令之后";
        en: "{option} cannot be used before a command; its own options come after it";
    }
    json_without_count() {
        zh: "--json 要和 --count 一起使用；要把步骤输出为 JSON，请用 --format jsonl";
        en: "--json goes with --count; for the moves as JSON, use --format jsonl";
    }

    bad_disks(text: &str, hint: &str) {
        zh: "{text} 不是有效的盘子个数：请输入 1 到 {} 之间的整数{hint}", MAX_DISKS;
        en: "{text} is not a number of disks: expected a whole number from 1 to {}{hint}", MAX_DISKS;
    }
    too_many_to_list(disks: Disk) {
        zh: "最多只能列出{}个盘子的步骤；要计算步数和用时，请运行 hanoi --count {disks}", MAX_DISKS;
        en: "moves are listed for up to {} disks; for their number and time, run hanoi --count {disks}", MAX_DISKS;
    }
    only_count_takes_more() {
        zh: "（更大的数或范围只能用于 --count）";
        en: " (only --count takes more, or a range)";
    }
    bad_count(text: &str, most: Disk, high: Disk) {
        zh: "{text} 不是有效的盘子个数：请输入 1 到 {most} 之间的整数，或 5..12 这样从小到大的范围（不超过 {high}）";
        en: "{text} is not a number of disks: expected a whole number from 1 to {most}, \
             or a range LOW..HIGH that rises within 1..{high}";
    }
    whole_number(least: &dyn Display, most: &dyn Display) {
        zh: "应为 {least} 到 {most} 之间的整数";
        en: "expected a whole number from {least} to {most}";
    }
    any_number(least: &dyn Display, most: &dyn Display) {
        zh: "应为 {least} 到 {most} 之间的数";
        en: "expected a number from {least} to {most}";
    }
    bad_steps() {
        zh: "应为 K、K..M、K.. 或 ..M，数字可以写成 1000000、1_000_000 或 \"2^63\"";
        en: "expected K, K..M, K.. or ..M, with numbers such as 1000000, 1_000_000 or \"2^63\"";
    }
    no_such_steps(last: &BigUint) {
        zh: "步骤从第1步数起，最后一步是第{last}步";
        en: "steps count up from 1, and the last step is {last}";
    }
    bad_encoding() {
        zh: "应为 gbk、big5、utf-16le 这样的编码名称";
        en: "expected a label such as gbk, big5 or utf-16le";
    }
    no_such_peg(names: &str) {
        zh: "没有这根柱子；应为 {names} 之一，或 4,1/3,2/ 这样的局面";
        en: "no such peg; expected {names}, or a position such as 4,1/3,2/";
    }
    for_pegs(miscount: &str, pegs: usize) { zh: "{miscount}，而题目有{pegs}根柱子"; en: "{miscount} for {pegs} pegs"; }
    pass_pegs(pegs: usize) {
        zh: "；要用{pegs}根柱子，请加上 --pegs {pegs}";
        en: "; for {pegs} pegs, pass --pegs {pegs}";
    }
    other_disks(asked: Disk, listed: Disk) {
        zh: "指定了{asked}个盘子，但局面里有{listed}个，{}号盘子对不上", asked.max(listed);
        en: "{asked} disks were asked for and the position has {listed}, so disk {} is in only one", asked.max(listed);
    }
    range_with_position() {
        zh: "--from 或 --to 是局面时，盘子个数不能是范围";
        en: "a range of disks cannot be used with a position in --from or --to";
    }
    too_many_frames(frames: &BigUint, most: usize) {
        zh: "这样要画{frames}幅图，而一页最多放{most}幅；请用 --step 选出一部分，如 --step 1..15";
        en: "that takes {frames} frames, and a page holds {most}; pick some with --step, as in --step 1..15";
    }

    no_number_piped() {
        zh: "标准输入里没有盘子个数；可以试试 hanoi 4";
        en: "no number of disks on standard input; try 'hanoi 4'";
    }
    answer_too_long() {
        zh: "标准输入的这一行太长，不可能是盘子个数";
        en: "the line on standard input is too long to be a number of disks";
    }
    cannot_read_input() { zh: "无法读取标准输入"; en: "cannot read standard input"; }
    cannot_write(path: &str) { zh: "无法写入 '{path}'"; en: "cannot write to '{path}'"; }
    name_promises_otherwise(path: &str, advice: &str) {
        zh: "'{path}' 的扩展名和要写入的内容不符；{advice}，确实要这样写请加上 --force";
        en: "the name '{path}' promises a different format; {advice}, or add --force";
    }
    use_extension(extension: &str) { zh: "请把扩展名改为 .{extension}"; en: "end it in .{extension}"; }
    use_flag_and_extension(flag: &str, extension: &str) {
        zh: "请使用 {flag}，扩展名用 .{extension}";
        en: "use {flag} and a name that ends in .{extension}";
    }
    cannot_replace() {
        zh: "无法用权限相同的新文件替换它，因此保持原样（加上 --force 可以直接改写，但中途出错会丢失原来的内容）";
        en: "it cannot be replaced by a new file with the same owner and rights, and was left as it was (--force overwrites it in place, where a failure would lose it)";
    }
    overwritten_in_part() {
        zh: "直接改写时出错，文件可能不完整";
        en: "overwriting it in place failed, so it may be incomplete";
    }
    backslash_t() {
        zh: "注意：模板里的 \\t 只是反斜杠加字母 t；制表符请写成 {{tab}}";
        en: "note: \\t in a template is a backslash and a t; write {{tab}} for a tab";
    }
    more_than_one_answer(text: &str) {
        zh: "标准输入里除了盘子个数还有 {text}；一次只能给一个数，--count 也可以给 3..4 这样的范围";
        en: "standard input goes on with {text} after the number of disks; give one number, or for --count a range such as 3..4";
    }
    incomplete() { zh: "输出不完整"; en: "the output is incomplete"; }
    not_replaced(path: &str) {
        zh: "写入失败，'{path}' 保持原样";
        en: "the write failed, and '{path}' was left as it was";
    }
    left_as_it_was(path: &str) { zh: "'{path}' 保持原样"; en: "'{path}' was left as it was"; }
    svg_needs_a_file() {
        zh: "终端显示不了 SVG 图；请用 -o 把它存成文件，如 -o steps.svg";
        en: "a terminal cannot show an SVG picture; save it with -o, as in -o steps.svg";
    }
    moves_and_time(moves: &str, time: &str) {
        zh: "一共有{moves}步，每秒移动一步需要{time}";
        en: "there are {moves} moves, which take {time} at one a second";
    }
    ways_out() {
        zh: "可以用 --count 只看总数，用 --step 只取一部分，或用 --force 强制输出";
        en: "use --count for the totals, --step for a part, or --force to go ahead";
    }
    would_flood(lines: &BigUint) {
        zh: "这会在终端输出{lines}行；请重定向到文件，也{}", ways_out();
        en: "this would print {lines} lines to the terminal; redirect it, or {}", ways_out();
    }
    no_room(needed: &str, free: &str) {
        zh: "输出需要 {needed}，但磁盘只剩 {free}；{}", ways_out();
        en: "the output needs {needed}, but only {free} is free; {}", ways_out();
    }
    bytes(amount: &str) { zh: "{amount} 字节"; en: "{amount} bytes"; }

    no_figure() {
        zh: "和 --count 一起用时，应为含有占位符（{}）的模板；要输出 JSON，请用 --json", FIGURES;
        en: "with --count, expected a template with any of {}; for JSON, use --json", FIGURES;
    }
    unknown_figure(name: &str) {
        zh: "--count 没有 {name} 这个占位符；可用的有 {}", FIGURES;
        en: "--count has no placeholder {name}; use {}", FIGURES;
    }
}

/// An option with the value that it was given, to put before what is wrong with it.
pub fn given(flag: &str, value: &str) -> String {
    format!("{flag} {}", quote(value))
}

/// An error with its causes, each in the program's own words.
pub fn explain(error: &anyhow::Error) -> String {
    error.chain().map(cause).collect::<Vec<_>>().join(colon())
}

/// One error without its causes.
pub fn cause(error: &(dyn Error + 'static)) -> String {
    if let Some(Unreadable::Io(error)) = error.downcast_ref() {
        return system_error(error);
    }
    (error.downcast_ref().map(system_error))
        .or_else(|| error.downcast_ref().map(usage_error))
        .or_else(|| either(library::in_chinese(error), None))
        .unwrap_or_else(|| error.to_string())
}

/// The common ones have words here. The rest keep the system's.
pub fn system_error(error: &io::Error) -> String {
    let common = [
        (ErrorKind::NotFound, "找不到这个文件或文件夹", "no such file or folder"),
        (ErrorKind::PermissionDenied, "没有访问权限", "permission denied"),
        (ErrorKind::StorageFull, "磁盘已满", "the disk is full"),
        (ErrorKind::QuotaExceeded, "超出了磁盘配额", "the disk quota is used up"),
        (ErrorKind::FileTooLarge, "文件太大", "the file is too large"),
        (ErrorKind::IsADirectory, "这是文件夹，不是文件", "it is a folder, not a file"),
        (ErrorKind::NotADirectory, "路径中有一段不是文件夹", "part of the path is not a folder"),
        (ErrorKind::ReadOnlyFilesystem, "磁盘是只读的", "the disk is read-only"),
        (ErrorKind::InvalidFilename, "文件名无效", "the file name is not valid"),
    ];
    let known = common.into_iter().find(|(kind, ..)| *kind == error.kind());
    known.map_or_else(|| error.to_string(), |(_, zh, en)| either(zh, en).into())
}

/// The parser's own messages are English, and echo control characters.
#[expect(clippy::wildcard_enum_match_arm, reason = "these arguments cannot cause the other kinds")]
fn usage_error(error: &clap::Error) -> String {
    let detail = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (arg, value) = (detail(ContextKind::InvalidArg), detail(ContextKind::InvalidValue));
    let (prior, suggested) = (detail(ContextKind::PriorArg), detail(ContextKind::SuggestedArg));
    match error.kind() {
        Usage::UnknownArgument if suggested.is_empty() => unexpected(&quote(&arg)),
        Usage::UnknownArgument => unexpected(&quote(&arg)) + &similar(&suggested),
        Usage::InvalidSubcommand => unexpected(&quote(&detail(ContextKind::InvalidSubcommand))),
        Usage::InvalidValue if value.is_empty() => needs_a_value(&arg),
        Usage::InvalidValue => not_a_choice(&arg, &quote(&value), &detail(ContextKind::ValidValue)),
        Usage::ValueValidation => given(&arg, &value),
        Usage::TooManyValues => takes_no_value(&arg),
        Usage::ArgumentConflict if arg == prior => given_twice(&arg),
        Usage::ArgumentConflict => conflict(&arg, &prior),
        Usage::MissingRequiredArgument => missing(&arg),
        _ => bad_arguments(),
    }
}
