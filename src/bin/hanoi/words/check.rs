//! The words of `check`, and those for the moves, sizes and parts that several reports name.

use hanoi::check::{Line, RecursionPart};
use hanoi::puzzle::{Disk, Illegal, Move, Names};
use hanoi::text::quote;

use super::{counted, either, peg, the_peg};

phrases! {
    type_the_moves() {
        zh: "请输入移动步骤，输完后按 {} 结束。", END_OF_INPUT;
        en: "Type the moves, and end with {}.", END_OF_INPUT;
    }
    may_be_waiting() {
        zh: "还没有收到移动步骤，程序可能在等待输入；可以直接在这里输入，或者改用 hanoi test towers.py";
        en: "No moves yet: the program may be waiting for input. Type it here, or let hanoi run it: hanoi test towers.py";
    }
    report_into_an_input(path: &str) {
        zh: "'{path}' 是要检查的文件，不能再把报告写进去；请把报告写到别的文件里";
        en: "'{path}' is one of the inputs, and the report would be written to it; choose another file";
    }
    report_over_a_file(path: &str) {
        zh: "'{path}' 已经存在，没有改动它；请给 -o 换一个文件名，确实要覆盖请加上 --force";
        en: "'{path}' exists, and was left as it is; give -o another name, or add --force to replace it";
    }
    ask_to_replace(path: &str) {
        zh: "'{path}' 已经存在，要用新的报告覆盖它吗？[y/N] ";
        en: "'{path}' exists. Replace it with the new report? [y/N] ";
    }
    nothing_judged(path: &str) {
        zh: "没有得出任何结果，'{path}' 保持原样";
        en: "nothing was judged, so '{path}' was left as it was";
    }
    so_many_disks(disks: Disk) { zh: "{disks}个盘子"; en: "{}", counted(disks, "disk"); }
    at_line(number: u64, text: &str) { zh: "第{number}行：{text}"; en: "line {number}: {text}"; }

    not_a_record() { zh: "不是 JSON 对象"; en: "not a JSON object"; }
    an_array() {
        zh: "这是一个 JSON 数组，而 --batch 需要每行一条记录；可以用 jq -c \".[]\" 转换";
        en: "this is one JSON array, and --batch needs a record on each line; convert it with jq -c \".[]\"";
    }
    long_record() { zh: "记录超过了 64 MiB"; en: "the record is longer than 64 MiB"; }
    replies_in_an_array(field: &str) {
        zh: "字段 {field} 里是整段的回答，而不是一步步的移动；请用 --field /resps/0 这样的路径指定其中一条";
        en: "the field {field} holds whole replies, not single moves; pick one with a path such as --field /resps/0";
    }
    no_text(field: &str) {
        zh: "记录的字段 {field} 里既没有字符串，也没有数组；可以用 --field 指定步骤在哪个字段里";
        en: "the record has no string or array in the field {field}; --field names another";
    }
    record_not_utf8() {
        zh: "记录不是 UTF-8 编码；请用 --encoding 指定，如 --encoding gbk";
        en: "the record is not UTF-8; name its encoding, as in --encoding gbk";
    }
    not_a_json_number() {
        zh: "JSON 里不能有 NaN 或 Infinity；请改写成 null";
        en: "JSON has no NaN or Infinity; write null instead";
    }
    half_a_character() {
        zh: "字符串里有不成对的代理项（\\uD800 到 \\uDFFF），通常是某个字符被截断了";
        en: "a string has half a surrogate pair (\\uD800 to \\uDFFF), as when a character is cut in two";
    }
    broken_json(byte: usize) {
        zh: "JSON 在第{byte}个字节处有语法错误";
        en: "the JSON is broken at byte {byte}";
    }
    unfinished_json() {
        zh: "JSON 对象到行尾还没有结束；每条记录要写在一行里";
        en: "the JSON object does not end on its line; a record takes just one";
    }
    bad_field() { zh: "应为字符串、数字或由它们组成的数组"; en: "expected a string, a number or an array of those"; }
}

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };

/// For rising `sizes`: `2 disks`, `3 to 6 disks` or `1, 3, 5 disks`.
pub fn sizes(sizes: &[Disk]) -> String {
    let numbers = match *sizes {
        [only] => return so_many_disks(only),
        [one, other] => say!("{one}个和{other}"; "{one} and {other}"),
        [fewest, .., most] if (fewest..=most).count() == sizes.len() => {
            say!("{fewest}到{most}"; "{fewest} to {most}")
        }
        _ => Vec::from_iter(sizes.iter().map(Disk::to_string)).join(either("、", ", ")),
    };
    say!("{numbers}个盘子"; "{numbers} disks")
}

pub fn a_move(Move { disk, from, to, .. }: Move, names: &Names) -> String {
    let (from, to) = (&names[from], &names[to]);
    say!("把{disk}号盘子从{}移到{}", peg(from), peg(to); "disk {disk} from {from} to {to}")
}

pub fn broken_rule(broken: Illegal, names: &Names) -> String {
    let in_chinese = |words: String| either(words, broken.to_string());
    match broken {
        Illegal::EmptyPeg(it) => {
            say!("{}上没有盘子", the_peg(&names[it]); "peg {} is empty", &names[it])
        }
        Illegal::SamePeg(it) => say!(
            "起点和终点都是{}", the_peg(&names[it]);
            "the move starts and ends on the same peg, {}", &names[it]
        ),
        Illegal::NotAllowed(from, to) => say!(
            "按规则不能从{}直接移到{}", peg(&names[from]), peg(&names[to]);
            "the rule allows no move from {} to {}", &names[from], &names[to]
        ),
        Illegal::WrongDisk { named: 0, top } => say!(
            "最上面的是{top}号盘子，而所写的编号不对应任何盘子";
            "the top disk is {top}, and no disk has the number in this move"
        ),
        Illegal::WrongDisk { named, top } => {
            in_chinese(format!("最上面的是{top}号盘子，不是{named}号"))
        }
        Illegal::LargerOnSmaller { disk, onto } => {
            in_chinese(format!("{disk}号盘子不能放在更小的{onto}号盘子上"))
        }
        Illegal::Settled(disk) => in_chinese(format!("{disk}号盘子已经就位，这一局里不能再移动")),
        other => other.to_string(),
    }
}

pub fn quoted(line: &Line) -> String {
    say!("第{}行（{}）", line.number, quote(&line.text); "{line}")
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
