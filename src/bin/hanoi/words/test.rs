//! The words for running a program. A cause is one sentence, since a marks sheet has only that.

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

    scratch_disk_is_full(path: &str) {
        zh: "临时文件夹 '{path}' 所在的磁盘已满，请清理磁盘，或用 {} 另选一个文件夹", TEMPORARY_FOLDER;
        en: "the disk of the temporary folder '{path}' is full, so make room or name another in {}", TEMPORARY_FOLDER;
    }

    no_program() {
        zh: "这不是能直接运行的程序（支持 {} 和可执行文件）", EXTENSIONS;
        en: "this is no program that test can start ({}, or an executable)", EXTENSIONS;
    }
    use_check_or_a_command() {
        zh: "如果是移动步骤，请用 hanoi check；其他语言请把命令写在 -- 之后";
        en: "for a list of moves use hanoi check, and for another language give its command after --";
    }
    no_sources() {
        zh: "文件夹里没有源文件（{}）", EXTENSIONS;
        en: "the folder has no source ({})", EXTENSIONS;
    }
    started_from(file: &str) { zh: "运行的是 {file}"; en: "ran {file}"; }
    too_many_sources(most: usize) {
        zh: "文件夹里的源文件超过了{most}个，不像是一个程序";
        en: "the folder has over {most} sources, which is too many for one program";
    }
    several_entry_points(names: &str) {
        zh: "不确定该从哪个文件运行，请指定其中一个：{names}";
        en: "it is not clear which file starts the program, so name one of {names}";
    }
    no_main() { zh: "程序里没有 main 函数，只写了函数的话请用 --call"; en: "it has no main, and a mere function needs --call"; }
    try_this_call(call: &str) { zh: "这个文件可以这样测试：--call \"{call}\""; en: "For this file, use --call \"{call}\""; }
    call_fails_alone() {
        zh: "程序整体运行是对的，但单独执行 --call 里的调用不行，请去掉 --call 再测试";
        en: "the call of --call fails on its own, but the whole program passes, so test it without that";
    }
    call_needs_a_source() { zh: "--call 只能用于源文件"; en: "--call needs a source, and this is an executable"; }
    unfit_call() {
        zh: "--call 里的调用和文件里的函数对不上";
        en: "the call of --call fits no function in the file";
    }

    missing_tool(tool: &str) {
        zh: "找不到 {tool}，请先安装，并确认它在 PATH 里";
        en: "{tool} was not found, so install it and see that it is on the PATH";
    }
    get_a_compiler() {
        zh: "Windows 上可以装 MinGW-w64，或把 Dev-C++ 的 bin 文件夹加入 PATH；macOS 上运行 xcode-select --install；Linux 上安装 gcc 和 g++。也可以直接测试 IDE 生成的 .exe。";
        en: "Get MinGW-w64 on Windows, run xcode-select --install on macOS, or install gcc and g++ on Linux. Or test the .exe that your IDE built.";
    }
    java_is_older() {
        zh: "java 的版本比 javac 旧，请安装同一个 JDK 里的 java";
        en: "java is older than javac, so install both from one JDK";
    }
    needs_a_newer_tool() {
        zh: "程序用到了较新的语法，请安装更新的编译器或解释器";
        en: "it is written for a later version of its language, so install a newer one";
    }
    needs_python_2() {
        zh: "这是 Python 2 的程序，请安装 Python 2，再用 hanoi test -- python2 文件名";
        en: "this is Python 2, so install that and use hanoi test -- python2 FILE";
    }
    missing_library(name: &str) {
        zh: "缺少程序要用的 {name}，请先安装，或把它放在源文件旁边";
        en: "it needs {name}, so install that or put it beside the source";
    }
    needs_a_screen() { zh: "程序要在浏览器或图形界面里运行"; en: "it needs a browser or a screen"; }
    needs_its_own_compiler() {
        zh: "程序依赖别的编译器，请用原来的 IDE 编译，再测试生成的 .exe";
        en: "it needs the compiler that it was written for, so test the .exe that its IDE builds";
    }
    cannot_start(tool: &str, why: &str) { zh: "无法启动 {tool}：{why}"; en: "cannot start {tool}: {why}"; }

    build_failed() { zh: "编译器报告了错误"; en: "the compiler reports an error"; }
    error_in_line(line: usize) { zh: "第{line}行有错"; en: "there is an error in line {line}"; }
    no_break_space() {
        zh: "代码里有不换行空格（U+00A0），多半是从网页复制来的，请换成普通空格。";
        en: "The code there has a no-break space (U+00A0), as from a web page. Type a plain space in its place.";
    }
    full_width_punctuation() {
        zh: "出错的地方有中文（全角）标点，请切换到英文输入法，重新输入。";
        en: "The code there has full-width punctuation, as a Chinese keyboard types it. Type it again in English.";
    }
    pasted_line_numbers() {
        zh: "每行开头的行号是从网页一起复制来的，不是代码，请删掉。";
        en: "The numbers that begin the lines were copied from a web page. They are not code, so delete them.";
    }
    input_without_int() {
        zh: "input() 读到的是文字，不是数字，请写成 int(input())。";
        en: "input() gives text, not a number. Write int(input()).";
    }
    missing_global() {
        zh: "要在函数里修改外面的变量，请先在函数开头用 global 声明它。";
        en: "To change a variable from outside the function, first declare it there with global.";
    }
    assignment_in_a_condition() {
        zh: "条件里的 = 是赋值；判断是否相等要用 ==。";
        en: "The = in that condition assigns a value. To compare, write ==.";
    }
    build_took_too_long() { zh: "编译器迟迟没有结束"; en: "the compiler did not finish"; }

    with_so_many(disks: Disk) { zh: "{disks}个盘子时，"; en: "with {}, ", counted(disks, "disk"); }
    ended_by(status: &str) { zh: "程序异常退出（{status}）"; en: "it ended with an error ({status})"; }
    exit_code(code: &str) { zh: "退出码 {code}"; en: "exit code {code}"; }
    signal(number: i32) { zh: "信号 {number}"; en: "signal {number}"; }
    stack_overflow() { zh: "递归停不下来，导致栈溢出"; en: "the recursion overflowed the stack"; }
    check_the_base_case() {
        zh: "请检查有没有终止条件，以及每次递归调用是不是都用了 n-1。";
        en: "See that it has a base case, and that each call is for n-1.";
    }
    bad_memory_access() { zh: "程序访问了不该访问的内存"; en: "it made a bad memory access"; }
    causes_of_a_bad_access() {
        zh: "可能是指针或下标有错，也可能是递归始终没有到达终止条件。";
        en: "A wrong pointer or index does that, as does a recursion that never reaches its base case.";
    }
    format_wants_an_address() {
        zh: "这里的格式需要一个地址，比如 scanf(\"%d\", &n) 不能漏掉 &。";
        en: "That format needs an address, as scanf(\"%d\", &n) has with its &.";
    }
    ran_out_of_memory() { zh: "程序耗尽了内存"; en: "it ran out of memory"; }
    too_much_memory(limit: &str) {
        zh: "占用的内存超过了 {limit} 的限制";
        en: "it was stopped at the memory limit of {limit}";
    }
    out_of_time(seconds: f64) {
        zh: "超过了{seconds}秒的时间限制（--timeout）";
        en: "it was still running at the time limit of {seconds} s (--timeout)";
    }
    too_slow(seconds: f64) {
        zh: "{seconds}秒内没有输出完，已有的步骤都是对的，请用 --timeout 放宽时间";
        en: "it was right so far and still printing after {seconds} s, so give it a longer --timeout";
    }
    may_wait_for_a_key() {
        zh: "已有的步骤都是对的，但程序随后停住了，可能在等待按键";
        en: "it was right so far and then stood still, as if waiting for a key";
    }
    too_much_output(limit: &str) {
        zh: "输出超过了 {limit} 的限制";
        en: "it was still printing at the output limit of {limit}";
    }
    too_many_errors(limit: &str) {
        zh: "写到标准错误（stderr）的内容超过了 {limit} 的限制";
        en: "it was still writing to stderr at the limit of {limit} for that";
    }
    too_many_files(limit: &str) {
        zh: "写入文件的内容超过了 {limit} 的限制";
        en: "it was still writing files at the limit of {limit} for those";
    }
    was_stopped(why: &str) { zh: "程序被中止了（{why}），这里只检查了此前的输出。"; en: "It was stopped, as {why}."; }
    prints_only_the_start(moves: u64) {
        zh: "程序只输出了开头的{moves}步，到这里都是对的。";
        en: "It starts rightly, but stops after {}.", counted(moves, "move");
    }
    wrong_total(written: u64, moves: u64) {
        zh: "程序给出的总步数是{written}，实际移动了{moves}步";
        en: "it gives {written} as its total, but makes {}", counted(moves, "move");
    }
    wrong_step(line: u64, written: u64, due: u64) {
        zh: "输出的第{line}行写的是第{written}步，应该是第{due}步";
        en: "line {line} of its output is numbered {written}, where {due} was due";
    }
    wants_more_input() {
        zh: "程序还在读取输入，请用 --input 提供它需要的全部内容";
        en: "it read past the end of its input, so give it all that it needs with --input";
    }
    prints_nothing() { zh: "程序没有任何输出，只写了函数的话请用 --call"; en: "it prints nothing, and a mere function needs --call"; }
    call_gives_nothing() {
        zh: "这个调用没有输出或返回任何步骤";
        en: "the call neither prints nor returns any moves";
    }
    no_moves_in_the_output() { zh: "程序的输出里没有找到移动步骤"; en: "no moves were found in its output"; }
    last_printed(line: &str) { zh: "它最后输出的是 {line}"; en: "The last that it printed was {line}."; }

    always_moves(size: &str) { zh: "不管输入多少，程序移动的都是{size}"; en: "it moves {size} whatever it is given"; }
    asks_and_always_moves(size: &str) {
        zh: "程序读入了一个数，但不管是多少，移动的都是{size}";
        en: "it asks for a number, and then moves {size} whatever that is";
    }
    a_larger_tower() { zh: "固定个数的盘子"; en: "a fixed number of disks"; }
    own_moves_are_right() { zh: "，这些步骤本身是对的"; en: ", and its own moves are right"; }
    own_moves_are_wrong() { zh: "，而且这些步骤本身也有错"; en: ", and its own moves are wrong"; }
    pass_the_number_on() {
        zh: "请把读入的数传给递归函数。";
        en: "Pass the number that it reads to the recursion.";
    }
    accept_its_size(disks: Disk) {
        zh: "如果作业本来就是{disks}个盘子，请改用 --disks {disks}。";
        en: "If that was the assignment, pass --disks {disks}.";
    }
    starts_on_too_many(most: Disk) {
        zh: "不管输入多少，程序都在移动{most}个以上的盘子";
        en: "it starts on more than {most} disks whatever it is given";
    }
    too_few_to_tell(disks: Disk) {
        zh: "程序固定只移动{disks}个盘子，太少了，看不出递归对不对";
        en: "it always moves {}, which is too few to show that its recursion is right", counted(disks, "disk");
    }
    read_it_or_call() {
        zh: "请让它从输入读取盘子个数，或者用 --call 直接调用它的函数。";
        en: "Have it read the number from its input, or test its function with --call.";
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

const EXTENSIONS: &str = ".py .c .cpp .java .js";
const TEMPORARY_FOLDER: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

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
