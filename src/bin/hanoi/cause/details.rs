//! The values that some causes come with, and their words.

use std::time::Duration;

use hanoi::check::RecursionPart;
use hanoi::puzzle::Disk;
use indicatif::HumanBytes;

use super::table::read_it_or_call;
use crate::args::number::MOST_TESTED;
use crate::grade::Grade;
use crate::words::{self, either, say};

/// What a program does in place of solving the size that it is given.
pub struct OwnSize {
    /// `None` if it had to be stopped before that showed.
    pub disks: Option<Disk>,
    /// Whether it reads a number all the same.
    pub asks: bool,
    /// Whether its moves solve that size, if that is known.
    pub is_right: Option<bool>,
    pub mistakes: Vec<RecursionPart>,
}

impl OwnSize {
    pub(super) fn in_words(&self) -> String {
        let size = self.disks.map_or_else(
            || say!("固定个数的盘子"; "a fixed number of disks"),
            words::so_many_disks,
        );
        let always = match self.asks {
            true => say!(
                "程序读入了一个数，但不管是多少，移动的都是{size}";
                "it asks for a number, and then moves {size} whatever that is"
            ),
            false => say!(
                "不管输入多少，程序移动的都是{size}";
                "it moves {size} whatever it is given"
            ),
        };
        let verdict = match self.is_right {
            None => String::new(),
            Some(true) => say!("，这些步骤本身是对的"; ", and its own moves are right"),
            Some(false) => say!("，而且这些步骤本身也有错"; ", and its own moves are wrong"),
        };
        let is_wrong = self.is_right == Some(false) && !self.mistakes.is_empty();
        let parts = is_wrong.then(|| words::parts(&self.mistakes));
        let parts = parts.map(|it| say!("，请检查{it}"; ": look at the {it}"));
        always + &verdict + &parts.unwrap_or_default()
    }

    pub(super) fn advice(&self) -> String {
        match self.disks {
            _ if self.asks => say!(
                "请把读入的数传给递归函数。";
                "Pass the number that it reads to the recursion."
            ),
            Some(disks @ ..=MOST_TESTED) => say!(
                "如果作业本来就是{disks}个盘子，请改用 --disks {disks}。";
                "If that was the assignment, pass --disks {disks}."
            ),
            _ => read_it_or_call(),
        }
    }
}

/// What a run was stopped at. Sizes are in bytes.
#[derive(Clone, Copy, PartialEq)]
pub enum Limit {
    Time(Duration),
    Memory(u64),
    Output(u64),
    ErrorOutput(u64),
    Files(u64),
}

impl Limit {
    pub(super) fn grade(self) -> Grade {
        if matches!(self, Limit::Memory(_)) { Grade::Crashed } else { Grade::Endless }
    }

    pub fn in_words(self) -> String {
        let (limit, amount) = match self {
            Limit::Time(time) => {
                let seconds = time.as_secs_f64();
                (
                    either("时间", "time"),
                    say!("{seconds}秒，见 --timeout"; "{seconds} s (--timeout)"),
                )
            }
            Limit::Memory(bytes) => (either("内存", "memory"), HumanBytes(bytes).to_string()),
            Limit::Output(bytes) => (either("输出", "output"), HumanBytes(bytes).to_string()),
            Limit::ErrorOutput(bytes) => {
                (either("错误输出", "stderr"), HumanBytes(bytes).to_string())
            }
            Limit::Files(bytes) => (either("写入文件", "file size"), HumanBytes(bytes).to_string()),
        };
        say!("超过了{limit}的限制（{amount}）"; "it went past the {limit} limit of {amount}")
    }
}

/// An error that most beginners meet, and that tools explain badly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    FullWidthPunctuation,
    NoBreakSpace,
    PastedLineNumbers,
    InputWithoutInt,
    MissingGlobal,
    AssignmentInACondition,
    ScanfWithoutAddress,
}

impl Slip {
    pub fn in_words(self) -> String {
        match self {
            Slip::FullWidthPunctuation => say!(
                "出错的地方有中文（全角）标点，请切换到英文输入法，重新输入。";
                "The code there has full-width punctuation, as a Chinese keyboard types it. Type it again in English."
            ),
            Slip::NoBreakSpace => say!(
                "代码里有不换行空格（U+00A0），多半是从网页复制来的，请换成普通空格。";
                "The code there has a no-break space (U+00A0), as from a web page. Type a plain space in its place."
            ),
            Slip::PastedLineNumbers => say!(
                "每行开头的行号是从网页一起复制来的，不是代码，请删掉。";
                "The numbers that begin the lines were copied from a web page. They are not code, so delete them."
            ),
            Slip::InputWithoutInt => say!(
                "input() 读到的是文字，不是数字，请写成 int(input())。";
                "input() gives text, not a number. Write int(input())."
            ),
            Slip::MissingGlobal => say!(
                "要在函数里修改外面的变量，请先在函数开头用 global 声明它。";
                "To change a variable from outside the function, first declare it there with global."
            ),
            Slip::ScanfWithoutAddress => say!(
                "scanf 需要变量的地址，不能漏掉 &，比如 scanf(\"%d\", &n)。";
                "scanf needs the address of its variable, so write an & as in scanf(\"%d\", &n)."
            ),
            Slip::AssignmentInACondition => say!(
                "条件里的 = 是赋值；判断是否相等要用 ==。";
                "The = in that condition assigns a value. To compare, write ==."
            ),
        }
    }
}
