//! Every cause, with whose fault it is and its sentence in both languages.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, io};

use hanoi::check::Unreadable;
use hanoi::puzzle::Disk;
use hanoi::text::escape;
use indicatif::HumanBytes;

use super::Ruling::{self, Fails, NoVerdict};
use super::{Limit, OwnSize};
use crate::grade::Grade;
use crate::output::shown;
use crate::words::{self, TEMPORARY_FOLDER, counted, either, say};

const EXTENSIONS: &str = ".py .c .cpp .java .js";
/// A message names no more of a folder's sources.
const MOST_NAMED: usize = 5;

/// Defines `Cause` from rows of the form `Name(fields) => ruling, sentence`, with optional advice.
macro_rules! causes {
    ($($(#[$doc:meta])* $name:ident $(($($field:ident: $type:ty),*))? =>
        $ruling:expr, $sentence:expr $(, advice: $advice:expr)?;)*) => {
        pub enum Cause {
            $($(#[$doc])* $name $(($($type),*))?,)*
        }

        // Not every part of a row uses its fields.
        #[allow(unused_variables)]
        impl Cause {
            pub(super) fn ruling(&self) -> Ruling {
                match self { $(Cause::$name $(($($field),*))? => $ruling,)* }
            }

            /// It is only one, since a sheet of marks has room for no more.
            pub fn sentence(&self) -> String {
                match self { $(Cause::$name $(($($field),*))? => $sentence,)* }
            }

            pub fn advice(&self) -> Option<String> {
                match self { $(Cause::$name $(($($field),*))? => None $(.or(Some($advice)))?,)* }
            }
        }
    };
}

causes! {
    List(why: Unreadable) => NoVerdict(why.code()), words::cause(why);
    BadRecord(line: u64, error: anyhow::Error) => NoVerdict("bad_record"), words::at_line(*line, &words::explain(error));
    NoSize(line: u64) => NoVerdict("no_size"), words::at_line(*line, &say!(
        "不知道有几个盘子；请在记录里加上 disks 字段，或使用 --disks";
        "the number of disks is not known; give the record a disks field, or pass --disks"
    ));
    NoRecords => NoVerdict("bad_record"), say!("里面没有任何记录"; "there are no records in it");

    NoProgram => NoVerdict("cannot_run"), say!(
        "这不是能直接运行的程序（支持 {EXTENSIONS} 和可执行文件）";
        "this is no program that test can start ({EXTENSIONS}, or an executable)"
    ), advice: say!(
        "如果是移动步骤，请用 hanoi check；其他语言请把命令写在 -- 之后";
        "For a list of moves use hanoi check, and for another language give its command after --"
    );
    NoSources => NoVerdict("no_entry_point"), say!(
        "文件夹里没有源文件（{EXTENSIONS}）";
        "the folder has no source ({EXTENSIONS})"
    );
    TooManySources(most: usize) => NoVerdict("no_entry_point"), say!(
        "文件夹里的源文件超过了{most}个，不像是一个程序";
        "the folder has over {most} sources, which is too many for one program"
    );
    SeveralEntries(paths: Vec<PathBuf>) => NoVerdict("no_entry_point"), {
        let names = some_of(paths);
        say!(
            "不确定该从哪个文件运行，请指定其中一个：{names}";
            "it is not clear which file starts the program, so name one of {names}"
        )
    };
    LongSource(name: PathBuf, most: u64) => NoVerdict("too_long"), {
        let (name, most) = (shown(name), HumanBytes(*most));
        say!("源文件 {name} 超过了 {most}"; "the source {name} is longer than {most}")
    };
    NoMain => NoVerdict("no_entry_point"), say!(
        "程序里没有 main 函数，只写了函数的话请用 --call";
        "it has no main, and a mere function needs --call"
    );
    NeverCalled => NoVerdict("no_moves"), say!(
        "程序里没有调用递归函数，请用 --call 说明怎样调用它";
        "nothing calls its function, so say with --call how to do that"
    );
    CallNeedsASource => NoVerdict("unfit_call"), say!(
        "--call 只能用于源文件";
        "--call needs a source, and this is an executable"
    );
    UnfitCall => NoVerdict("unfit_call"), say!(
        "--call 里的调用和文件里的函数对不上，请去掉 --call 再测试";
        "the call of --call fits no function in the file, so test it without that"
    );
    CallFailsAlone => NoVerdict("unfit_call"), say!(
        "程序整体运行是对的，但单独执行 --call 里的调用不行，请去掉 --call 再测试";
        "the call of --call fails on its own, but the whole program passes, so test it without that"
    );

    DiskFull => NoVerdict("cannot_run"), {
        let path = shown(&env::temp_dir());
        say!(
            "临时文件夹 '{path}' 所在的磁盘已满，请清理磁盘，或用 {TEMPORARY_FOLDER} 另选一个文件夹";
            "the disk of the temporary folder '{path}' is full, so make room or name another in {TEMPORARY_FOLDER}"
        )
    };
    MissingTool(names: Vec<String>) => NoVerdict("missing_tool"), none_was_found(names);
    MissingCompiler(names: Vec<String>) => NoVerdict("missing_tool"), none_was_found(names), advice: say!(
        "Windows 上可以装 MinGW-w64，或把 Dev-C++ 的 bin 文件夹加入 PATH；macOS 上运行 xcode-select --install；Linux 上安装 gcc 和 g++。也可以直接测试 IDE 生成的 .exe。";
        "Get MinGW-w64 on Windows, run xcode-select --install on macOS, or install gcc and g++ on Linux. Or test the .exe that your IDE built."
    );
    CannotStart(tool: String, error: io::Error) => NoVerdict("cannot_run"), {
        let (tool, why) = (escape(tool), words::system_error(error));
        say!("无法启动 {tool}：{why}"; "cannot start {tool}: {why}")
    };
    BuildTookTooLong => NoVerdict("cannot_run"), say!("编译器迟迟没有结束"; "the compiler did not finish");
    MissingLibrary(name: String) => NoVerdict("missing_library"), {
        let name = escape(name);
        say!(
            "缺少程序要用的 {name}，请先安装，或把它放在源文件旁边";
            "it needs {name}, so install that or put it beside the source"
        )
    };
    ToolTooOld => NoVerdict("missing_tool"), say!(
        "程序需要更新的 Java，请安装较新的 JDK，java 和 javac 都用它的";
        "it needs a later Java, so install a newer JDK and use both its java and its javac"
    );
    Python2 => NoVerdict("python_2"), say!(
        "这是 Python 2 的程序，请安装 Python 2，再用 hanoi test -- python2 文件名";
        "this is Python 2, so install that and use hanoi test -- python2 FILE"
    );
    NeedsAScreen => NoVerdict("missing_tool"), say!(
        "程序要在浏览器或图形界面里运行";
        "it needs a browser or a screen"
    );
    OtherCompiler => NoVerdict("other_compiler"), say!(
        "程序依赖别的编译器，请用原来的 IDE 编译，再测试生成的 .exe";
        "it needs the compiler that it was written for, so test the .exe that its IDE builds"
    );

    NotBuilt => Fails(Grade::NotBuilt), say!("编译器报告了错误"; "the compiler reports an error");
    Misspelt(written: String, right: &'static str) => Fails(Grade::NotBuilt), {
        let written = escape(written);
        say!("{written} 拼错了，应该是 {right}"; "{written} is misspelt, and should be {right}")
    };
    StackOverflow => Fails(Grade::Crashed), say!("递归停不下来，导致栈溢出"; "the recursion overflowed the stack"), advice: say!(
        "有一次调用始终没有走到能返回的终止条件。";
        "Some call never reaches a base case that returns."
    );
    OutOfMemory => Fails(Grade::Crashed), say!("程序耗尽了内存"; "it ran out of memory");
    BadAccess => Fails(Grade::Crashed), say!("程序访问了不该访问的内存"; "it made a bad memory access"), advice: say!(
        "常见的原因有：递归始终没有停下，下标越界，或者 printf 的格式和参数对不上。";
        "A recursion that never stops does that, as does a wrong index, or a format that does not fit its value."
    );
    /// By an exception, a signal or an exit code.
    EndedBy(what: String) => Fails(Grade::Crashed), say!("程序异常退出（{what}）"; "it ended with an error ({what})");
    Stopped(limit: Limit) => Fails(limit.grade()), limit.in_words();
    TooSlow(time: Duration) => NoVerdict("too_slow"), {
        let seconds = time.as_secs_f64();
        say!(
            "{seconds}秒内没有输出完，已有的步骤都是对的，请用 --timeout 放宽时间";
            "it was right so far and still printing after {seconds} s, so give it a longer --timeout"
        )
    };
    StoodStill => NoVerdict("wants_input"), say!(
        "已有的步骤都是对的，但程序随后停住了，可能在等待按键";
        "it was right so far and then stood still, as if waiting for a key"
    );
    WantsInput => NoVerdict("wants_input"), say!(
        "程序还在读取输入，请用 --input 提供它需要的全部内容";
        "it read past the end of its input, so give it all that it needs with --input"
    );
    PrintsNothing => NoVerdict("no_moves"), say!("程序没有任何输出"; "it prints nothing");
    PrintsNoMoves => NoVerdict("no_moves"), say!("程序的输出里没有找到移动步骤"; "no moves were found in its output");
    MakesNoMoves => Fails(Grade::Unfinished), say!("程序没有移动任何盘子"; "it makes no moves");

    TooManyDisks(most: Disk) => NoVerdict("too_slow"), say!(
        "不管输入多少，程序都在移动{most}个以上的盘子";
        "it starts on more than {most} disks whatever it is given"
    ), advice: read_it_or_call();
    TooFewDisks(disks: Disk) => NoVerdict("too_few_disks"), say!(
        "程序固定只移动{disks}个盘子，太少了，看不出递归对不对";
        "it always moves {}, which is too few to show that its recursion is right", counted(disks, "disk")
    ), advice: read_it_or_call();
    IgnoresInput(own: OwnSize) => Fails(Grade::IgnoresInput), own.in_words(), advice: own.advice();
    WrongTotal(written: u64, moves: u64) => Fails(Grade::Miscounted), say!(
        "程序给出的总步数是{written}，实际移动了{moves}步";
        "it gives {written} as its total, but makes {}", counted(moves, "move")
    );
    TotalInDoubt(written: u64, moves: u64) => NoVerdict("total_in_doubt"), say!(
        "移动都是对的，共{moves}步，但不确定程序输出的{written}是不是它算出的总步数";
        "its moves are right, but the {written} that it prints may be meant as their total, which is {moves}"
    );
    WrongStep(line: u64, written: u64, due: u64) => Fails(Grade::Miscounted), say!(
        "输出的第{line}行写的是第{written}步，应该是第{due}步";
        "line {line} of its output is numbered {written}, where {due} was due"
    );
}

fn some_of(paths: &[PathBuf]) -> String {
    let mut names = Vec::from_iter(paths.iter().take(MOST_NAMED).map(|it| shown(it)));
    names.extend((paths.len() > MOST_NAMED).then(|| "...".into()));
    names.join(either("、", ", "))
}

fn none_was_found(tools: &[String]) -> String {
    let tool = escape(&tools.join(either(" 或 ", " or ")));
    say!(
        "找不到 {tool}，请先安装，并确认它在 PATH 里";
        "{tool} was not found, so install it and see that it is on the PATH"
    )
}

pub(super) fn read_it_or_call() -> String {
    say!(
        "请让它从输入读取盘子个数，或者用 --call 直接调用它的函数。";
        "Have it read the number from its input, or test its function with --call."
    )
}
