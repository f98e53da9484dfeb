//! The words of verdicts.

use hanoi::check::Line;
use hanoi::puzzle::{Disk, Illegal, Move, Names};
use hanoi::text::quote;
use num_bigint::BigUint;

use super::{counted, peg, the_peg};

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
    in_brackets(text: &str) { zh: "（{text}）"; en: " ({text})"; }
    inferred() { zh: "根据步骤推断"; en: "inferred"; }
    optimal(disks: &str, moves: u64) {
        zh: "最优解：{disks}，共{moves}步，已是最少步数";
        en: "optimal: {disks} in {}", counted(moves, "move");
    }
    solved(disks: &str, moves: u64, extra: &BigUint, shortest: &BigUint) {
        zh: "已完成：{disks}，共{moves}步，比最少的{shortest}步多{extra}步";
        en: "solved: {disks} in {}, {extra} more than the {shortest} needed", counted(moves, "move");
    }
    solved_unmeasured(disks: &str, moves: u64) {
        zh: "已完成：{disks}，共{moves}步，最少步数超出了搜索的范围";
        en: "solved: {disks} in {}, and the fewest possible is beyond the search", counted(moves, "move");
    }
    unfinished(disks: &str, moves: u64) {
        zh: "未完成：{}，走了{moves}步", at_the_size(disks);
        en: "unfinished: {disks} after {}", counted(moves, "move");
    }
    to_go(remaining: &BigUint) { zh: "，至少还需{remaining}步"; en: ", with at least {remaining} to go"; }
    whole_way(shortest: &BigUint) {
        zh: "，从头走完需要{shortest}步";
        en: ", where the whole way takes {shortest}";
    }
    illegal(disks: &str, step: u64, reason: &str) {
        zh: "违规：{}，第{step}步出错，{reason}", at_the_size(disks);
        en: "illegal: {disks}, step {step}: {reason}";
    }
    on_peg(peg: &str, reason: &str) { zh: "{}{reason}", the_peg(peg); en: "on peg {peg}, {reason}"; }
    from_to(from: &str, to: &str) { zh: "（从{}到{}）", peg(from), peg(to); en: " (from {from} to {to})"; }
    at_line(number: u64, text: &str) { zh: "第{number}行：{text}"; en: "line {number}: {text}"; }
    position_now(position: &str) { zh: "当前局面：{position}"; en: "position: {position}"; }
    position_before() { zh: "出错前的局面："; en: "position before it:"; }
    wrong_length(moves: u64, disks: Disk, shortest: &BigUint) {
        zh: "共有{moves}步，而{disks}个盘子需要{shortest}步";
        en: "{}, where {} {} {shortest}", counted(moves, "move"), counted(disks, "disk"), if disks == 1 { "needs" } else { "need" };
    }
    disk_from_to(disk: Disk, from: &str, to: &str) {
        zh: "把{disk}号盘子从{}移到{}", peg(from), peg(to);
        en: "disk {disk} from {from} to {to}";
    }
    best_next(next: &str) { zh: "下一步最好{next}"; en: "best next move: {next}"; }
    detour(step: u64, line: u64, better: &str) {
        zh: "从第{step}步（第{line}行）开始绕了远路，这一步应该{better}";
        en: "first detour: step {step} (line {line}); better was {better}";
    }
    whole_on(peg: &str) {
        zh: "整座塔都在{}上；如果这就是目标，请加上 --to {peg}", the_peg(peg);
        en: "the whole tower is on peg {peg}; if that is the goal, pass --to {peg}";
    }

    empty_peg(peg: &str) { zh: "{}上没有盘子", the_peg(peg); en: "peg {peg} is empty"; }
    same_peg(peg: &str) {
        zh: "起点和终点都是{}", the_peg(peg);
        en: "the move starts and ends on the same peg, {peg}";
    }
    wrong_disk(named: Disk, top: Disk) {
        zh: "最上面的是{top}号盘子，不是{named}号";
        en: "the top disk is {top}, not {named}";
    }
    no_such_disk(top: Disk) {
        zh: "最上面的是{top}号盘子，而所写的编号不对应任何盘子";
        en: "the top disk is {top}, and no disk has the number in this move";
    }
    larger_on_smaller(disk: Disk, onto: Disk) {
        zh: "{disk}号盘子不能放在更小的{onto}号盘子上";
        en: "disk {disk} cannot go on the smaller disk {onto}";
    }
    stays_in_place(disk: Disk) {
        zh: "{disk}号盘子已经就位，这一局里不能再移动";
        en: "disk {disk} is in place, and stays there in this game";
    }
    against_the_rule(from: &str, to: &str) {
        zh: "按规则不能从{}直接移到{}", peg(from), peg(to);
        en: "the rule allows no move from {from} to {to}";
    }
    unknown_peg(name: &str) { zh: "没有名为 {name} 的柱子"; en: "there is no peg {name}"; }

    passed_over(lines: u64) {
        zh: "已跳过{lines}行无关内容";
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
    odd_step(line: u64, written: u64, due: u64) {
        zh: "注意：第{line}行写的是第{written}步，按顺序应该是第{due}步";
        en: "note: line {line} is numbered {written}, where {due} was due";
    }
    odd_total(line: u64, written: u64, moves: u64) {
        zh: "注意：第{line}行写的总步数是{written}，实际有{moves}步";
        en: "note: line {line} gives {written} as the total, and there are {}", counted(moves, "move");
    }
    breaks_off(line: &str) {
        zh: "注意：列表在{line}处中断，只检查了此前的步骤";
        en: "note: the list breaks off at {line}, so only the moves before it count";
    }
    solved_at(step: u64) {
        zh: "注意：第{step}步时已经完成，之后还在继续移动";
        en: "note: the puzzle was solved at step {step}, and the list goes on";
    }
    ends_inferred(from: &str, to: &str) {
        zh: "注意：柱子的名称看不出顺序，根据步骤推断起点是{from}、目标是{to}";
        en: "note: the names show no order, so the start ({from}) and the goal ({to}) were inferred";
    }
    disks_from_zero() {
        zh: "注意：盘子从0开始编号；本报告中最小的是1号";
        en: "note: the list numbers its disks from 0; this report calls the smallest 1";
    }
    possible_total(line: u64, written: u64, moves: u64) {
        zh: "注意：如果第{line}行的{written}是总步数，那它应该是{moves}";
        en: "note: if the {written} in line {line} is the total, it should be {moves}";
    }
    disks_guessed() {
        zh: "注意：盘子个数只是猜测；请用 --disks 指明";
        en: "note: the number of disks is only a guess; give it with --disks";
    }
    note_more_pegs(pegs: usize) { zh: "注意：{}", more_pegs(pegs); en: "note: {}", more_pegs(pegs); }
    run(number: usize, line: u64) { zh: "第{number}组（从第{line}行起）："; en: "run {number} (from line {line}): "; }
    read_as(options: &str) { zh: "读取方式：{options}"; en: "read as: {options}"; }
    line_number(number: u64) { zh: "第{number}行"; en: "line {number}"; }
    line_and_text(number: u64, text: &str) {
        zh: "第{number}行（{text}）";
        en: "line {number} ({text})";
    }

    more_pegs(pegs: usize) {
        zh: "步骤里用到了题目中没有的柱子；如果有{pegs}根柱子，请加上 --pegs {pegs}";
        en: "the list names more pegs than the puzzle has; if there are {pegs}, pass --pegs {pegs}";
    }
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

/// With any `remarks` on how that number came about.
pub fn disks(disks: Disk, remarks: &[String]) -> String {
    so_many_disks(disks) + &self::remarks(remarks)
}

/// Chinese for "with so many disks", whose 时 stands before any remarks.
fn at_the_size(disks: &str) -> String {
    disks.replacen("个盘子", "个盘子时", 1)
}

pub fn remarks(remarks: &[String]) -> String {
    if remarks.is_empty() { String::new() } else { in_brackets(&remarks.join(super::comma())) }
}

pub fn a_move(made: Move, names: &Names) -> String {
    disk_from_to(made.disk, &names[made.from], &names[made.to])
}

pub fn broken_rule(broken: Illegal, names: &Names) -> String {
    match broken {
        Illegal::EmptyPeg(peg) => empty_peg(&names[peg]),
        Illegal::SamePeg(peg) => same_peg(&names[peg]),
        Illegal::WrongDisk { named: 0, top } => no_such_disk(top),
        Illegal::WrongDisk { named, top } => wrong_disk(named, top),
        Illegal::LargerOnSmaller { disk, onto } => larger_on_smaller(disk, onto),
        Illegal::NotAllowed(from, to) => against_the_rule(&names[from], &names[to]),
        Illegal::Settled(disk) => stays_in_place(disk),
        other => other.to_string(),
    }
}

pub fn quoted(line: &Line) -> String {
    line_and_text(line.number, &quote(&line.text))
}
