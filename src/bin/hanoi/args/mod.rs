//! The command line as clap sees it, which is also `--help`.
//!
//! Most values stay text here and get their types in the modules below, as some depend on others.

pub mod ends;
mod examples;
pub mod guess;
pub mod help;
pub mod number;
mod parser;
pub mod terms;
pub mod values;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Parser, Subcommand, ValueEnum};
use clap_complete::Shell;

pub use self::examples::brief_help;
use self::examples::*;
pub use self::parser::{BRIEF_HELP, completions, parser};
use crate::words::{Lang, either};

/// Where a batch's record has its list, unless `--field` says otherwise.
pub const REPLY_FIELD: &str = "text";

#[derive(Parser)]
#[command(name = "hanoi", version, disable_help_subcommand = true, disable_version_flag = true)]
#[command(about = about(), after_help = examples())]
#[command(override_usage = either(
    "hanoi [DISKS] [选项]\n      hanoi <命令> [选项]",
    "hanoi [DISKS] [OPTIONS]\n       hanoi <COMMAND> [OPTIONS]",
))]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: SolveArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = either("运行并检查程序，指出错在哪一行", "Run programs, judge their moves, and name the wrong line"))]
    #[command(before_help = with_braces(&[either(TEST_ZH, TEST_EN), TEST_EXAMPLES].concat()))]
    #[command(override_usage = either(
        "hanoi test PATH... [选项]\n      hanoi test [选项] -- COMMAND...",
        "hanoi test PATH... [OPTIONS]\n       hanoi test [OPTIONS] -- COMMAND...",
    ))]
    #[command(after_help = either(
        "退出码：\n  0  每个程序都通过了\n  1  有没通过的，包括编译失败和运行出错\n  2  有无法判断的，或者缺少工具",
        "Exit codes:\n  0  every program passes\n  1  one fails, crashes or does not build\n  2  one has no verdict, or a tool is missing",
    ))]
    Test(TestArgs),
    #[command(about = either("检查移动步骤，写法不限", "Judge lists of moves, however they are written"))]
    #[command(before_help = either(CHECK_ZH, CHECK_EN))]
    #[command(override_usage = either("hanoi check [FILE]... [选项]", "hanoi check [FILE]... [OPTIONS]"))]
    #[command(after_help = either(
        "退出码：\n  0  每份步骤都完成了\n  1  有未完成或违规的\n  2  有无法判断的",
        "Exit codes:\n  0  every list solves the puzzle\n  1  a list is unfinished or illegal\n  2  a list has no verdict",
    ))]
    Check(CheckArgs),
    #[command(about = either("在终端里动手玩，或观看演示", "Play the puzzle in the terminal, or watch it solved"))]
    #[command(override_usage = either("hanoi play [DISKS] [选项]", "hanoi play [DISKS] [OPTIONS]"))]
    Play(PlayArgs),
    #[command(about = either("输出命令行补全脚本", "Print a completion script for a shell"))]
    Completions {
        #[arg(help = "bash, elvish, fish, powershell, zsh")]
        shell: Shell,
        #[command(flatten)]
        lang: LangArg,
    },
    #[command(hide = true, about = either("显示帮助，与 --help 相同", "Print the help, as --help does"))]
    Help {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        words: Vec<OsString>,
    },
}

#[derive(clap::Args)]
pub struct CheckArgs {
    #[arg(value_name = "FILE", help = either(
        "要检查的文件；省略或写成 - 则读取标准输入",
        "The files to judge. With no file, or with -, standard input is read",
    ))]
    pub files: Vec<PathBuf>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(help = either("盘子个数；省略则根据步骤推断", "The number of disks. By default it is worked out from each list"))]
    pub disks: Option<String>,
    #[arg(long, conflicts_with = "csv", help = either(
        "读取 JSON Lines，每条记录的 text 是一份步骤；每条记录输出一行 JSON",
        "Read JSON Lines with one reply in each record, and print a JSON verdict for each",
    ))]
    pub batch: bool,
    #[arg(long, value_name = "NAME", requires = "batch")]
    #[arg(help = either("从记录的这个字段读取步骤（默认 text），也可以写成 /resps/0/0 这样的路径", "The field of a record that holds its reply (text by default), or a JSON Pointer such as /resps/0/0"))]
    pub field: Option<String>,
    #[command(flatten)]
    pub reading: ReadingArgs,
    #[command(flatten)]
    pub report: ReportArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(clap::Args)]
pub struct TestArgs {
    #[arg(value_name = "PATH", display_order = 0, help = either(
        "要测试的程序：Python、C、C++、Java、JavaScript 源文件，装有源文件的文件夹，或可执行文件",
        "The programs: Python, C, C++, Java or JavaScript sources, folders of them, or executables",
    ))]
    pub files: Vec<PathBuf>,
    #[arg(last = true, conflicts_with = "files", help = with_braces(either(
        "其他程序的启动命令，写在 -- 之后；{n} 代表盘子个数",
        "Any other program, as a command after --. In it, {n} stands for the number of disks",
    )))]
    pub command: Vec<OsString>,
    #[arg(long, value_name = "N|LOW..HIGH", allow_negative_numbers = true)]
    #[arg(help = either("要求程序解决哪些盘子个数，最多20；省略则测试 1..6，也接受把个数写死的程序", "The numbers of disks that the program must solve, up to 20. By default it is run for 1..6, and a program with a number written into it is judged for that number"))]
    pub disks: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = with_braces(either(
        r"给程序的输入；{n} 代表盘子个数，\n 代表换行。省略则先只给个数，不通过再试命令行参数和 n A B C",
        r"The text to give the program as its input, where {n} stands for the number of disks and \n for a new line. By default it gets the number alone. If that fails, it gets the number as an argument, and then n A B C",
    )))]
    pub input: Option<String>,
    #[arg(long, value_name = "EXPR", conflicts_with_all = ["input", "command"], help = with_braces(either(
        "只测试这一个函数调用，检查它输出或返回的步骤；{n} 代表盘子个数",
        "Call one function instead of running the whole program, and judge the moves that it prints or returns. {n} stands for the number of disks",
    )))]
    pub call: Option<String>,
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    #[arg(help = either("每次运行最多几秒（默认10秒）", "The seconds that each run may take (10 by default)"))]
    pub timeout: Option<String>,
    #[command(flatten)]
    pub reading: ReadingArgs,
    #[command(flatten)]
    pub report: ReportArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(clap::Args)]
pub struct ReadingArgs {
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    #[arg(help = either(
        r#"只读取这种格式的行，如 "{disk}: {from}-{to}"；{*} 表示任意文字；可以指定多次"#,
        r#"Take only lines of this shape for moves, such as "{disk}: {from}-{to}". {*} stands for any text. Give it once for each shape"#,
    ))]
    pub format: Vec<String>,
    #[arg(long, value_name = "LABEL", help = either(
        "文字的编码，如 gbk；省略则自动判断",
        "The text's encoding, such as gbk. By default it is guessed",
    ))]
    pub encoding: Option<String>,
}

#[derive(clap::Args)]
pub struct ReportArgs {
    #[arg(long, help = either("不是最少步数就算不通过", "Fail a solution that is longer than needed"))]
    pub optimal: bool,
    #[arg(long, help = either("每个结果输出为一行 JSON", "Give each verdict as a JSON object on a line"))]
    pub json: bool,
    #[arg(long, conflicts_with = "json")]
    #[arg(help = either("输出成绩表，每个文件一行", "Give a table for a spreadsheet, with a row for each file"))]
    pub csv: bool,
    #[arg(short, long, value_name = "FILE", help = either("把报告写入文件", "Write the report to FILE"))]
    pub output: Option<PathBuf>,
    #[arg(long, help = either(
        "允许 -o 覆盖已有的文件，也不检查扩展名",
        "Let -o replace an existing file, and use any file extension",
    ))]
    pub force: bool,
}

#[derive(clap::Args)]
pub struct PlayArgs {
    #[arg(allow_negative_numbers = true, help = either("盘子个数（默认4个）", "How many disks (4 by default)"))]
    pub disks: Option<String>,
    #[arg(long, help = either("一开始就自动演示", "Start with the solver playing"))]
    pub watch: bool,
    #[arg(long, help = either("显示调用栈", "Show the solver's call stack"))]
    pub trace: bool,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(help = either("演示时每秒走几步（默认2步）", "How many moves the solver makes a second (2 by default)"))]
    pub speed: Option<String>,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(clap::Args)]
pub struct SolveArgs {
    #[arg(allow_negative_numbers = true)]
    #[arg(help = either("盘子个数，省略则会提示输入；最多列出1000个盘子的步骤", "The number of disks. Without it, hanoi asks. Moves are listed for up to 1000"))]
    pub disks: Option<String>,

    #[arg(long, conflicts_with_all = ["step", "show", "svg", "trace", "depth"])]
    #[arg(help = either(
        "只计算步数和用时；盘子最多 10000000 个，也可以是 5..12 这样的范围",
        "Print how many moves are needed and how long they take. DISKS may then be up to 10000000, or a range such as 5..12",
    ))]
    pub count: bool,
    #[arg(long, help = either("把 --count 的结果输出为 JSON", "Give the count as JSON, one object a line"))]
    pub json: bool,

    #[arg(long, value_name = "STEPS", allow_negative_numbers = true, help = either(
        r#"只列出这些步骤：K、K..M、K.. 或 ..M；数字可写成 1_000_000 或 "2^63""#,
        r#"List only step K, or the steps K..M, K.. or ..M. A number may be written as 1_000_000 or "2^63""#,
    ))]
    pub step: Option<String>,
    #[arg(long, allow_hyphen_values = true, help = either(
        "每行的格式：zh（默认）、en、arrow、csv、jsonl，或含有 {step}、{disk}、{from}、{to}、{position}、{tab} 的模板；{{ 和 }} 表示花括号。和 --count 一起用时，模板里可以有 {disks}、{moves}、{years}",
        "How to write each move: zh (the default), en (the default with --lang en), arrow, csv, jsonl, \
         or a template. A template may use {step}, {disk}, {from}, {to}, {position} and {tab}, and \
         {{ }} for braces. With --count, it may use {disks}, {moves} and {years}",
    ))]
    pub format: Option<String>,
    #[arg(long, help = either("每走一步画一张图", "Draw the pegs after each move"))]
    pub show: bool,
    #[arg(long, help = either("把每一步画成一张 SVG 图", "Draw every step in one SVG picture"))]
    pub svg: bool,
    #[arg(long, help = either("显示递归调用的过程", "Show the recursive calls that make the moves"))]
    pub trace: bool,
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    #[arg(help = either("与 --trace 相同，但只显示最外面的 D 层调用", "Like --trace, but show only the outer D levels of calls"))]
    pub depth: Option<String>,

    #[arg(short, long, value_name = "FILE", help = either("写入文件", "Write to FILE"))]
    pub output: Option<PathBuf>,
    #[arg(long, help = either(
        "跳过所有检查：即使磁盘放不下、会刷屏、扩展名不符，或者只能直接改写原文件，也照样输出",
        "Skip the checks for free space, for a flooded terminal and for the file's extension, and overwrite a file that cannot be replaced safely",
    ))]
    pub force: bool,
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = either("柱子与规则", "Puzzle"))]
pub struct PuzzleArgs {
    #[arg(long, value_name = "PEG|POSITION", help = either(
        r#"起点：一根柱子（默认第一根），或 "4,1/3,2/" 这样的局面，每根柱子从下往上写"#,
        r#"The start: a peg (the first by default), or a position such as "4,1/3,2/" that lists each peg from bottom to top"#,
    ))]
    pub from: Option<String>,
    #[arg(long, value_name = "PEG|POSITION")]
    #[arg(help = either("目标：一根柱子（默认最后一根）或一个局面", "The goal: a peg (the last by default) or a position"))]
    pub to: Option<String>,
    #[arg(long, value_name = "A,B,C")]
    #[arg(help = either("柱子的名称，各由1到16个字母、汉字或数字组成", "The pegs' names, each of 1 to 16 letters or digits"))]
    pub names: Option<String>,
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    #[arg(help = either("柱子的根数，3（默认）到 26", "How many pegs, from 3 (the default) to 26"))]
    pub pegs: Option<String>,
    #[arg(long, ignore_case = true, help = either(
        "adjacent：只能移到相邻的柱子；cyclic：只能移到右边下一根，最后一根移回第一根",
        "Allow only some moves. With adjacent, a disk moves only between neighbouring pegs. With cyclic, it moves only to the next peg on the right, or from the last to the first",
    ))]
    pub rule: Option<RuleName>,
    #[command(flatten)]
    pub lang: LangArg,
}

#[derive(clap::Args, Clone, Default)]
pub struct LangArg {
    #[arg(long = "lang", id = "lang", value_name = "LANG", value_parser = values::lang, help = either(
        "提示和报告的语言：zh 或 en（默认跟随 HANOI_LANG 或系统）。只有 --lang 会同时改变步骤的语言",
        "The language of prompts and reports: zh or en (by default HANOI_LANG, or the system's). Only --lang changes the language of the moves too",
    ))]
    pub given: Option<Lang>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum RuleName {
    Adjacent,
    Cyclic,
}

impl PuzzleArgs {
    /// Fills what is missing from `earlier`: the options before a command, or those of a batch.
    pub fn or(self, earlier: PuzzleArgs) -> PuzzleArgs {
        PuzzleArgs {
            from: self.from.or(earlier.from),
            to: self.to.or(earlier.to),
            names: self.names.or(earlier.names),
            pegs: self.pegs.or(earlier.pegs),
            rule: self.rule.or(earlier.rule),
            lang: LangArg { given: self.lang.given.or(earlier.lang.given) },
        }
    }
}
