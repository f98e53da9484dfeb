//! The verdicts that a report can give.

use hanoi::check::Verdict;

use crate::words::either;

/// What a report calls a list or a program, in the order of the totals.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Optimal,
    Solved,
    Unfinished,
    Illegal,
    Miscounted,
    IgnoresInput,
    Endless,
    Crashed,
    NotBuilt,
    /// No verdict: nothing shows that its author is at fault.
    Unreadable,
}

impl Grade {
    /// As JSON and CSV have it.
    pub fn code(self) -> &'static str {
        self.names().0
    }

    pub fn in_words(self) -> String {
        either(self.names().1.into(), self.code().replace('_', " "))
    }

    /// Its code, which is its English name too, and its Chinese name.
    fn names(self) -> (&'static str, &'static str) {
        match self {
            Grade::Optimal => ("optimal", "最优解"),
            Grade::Solved => ("solved", "已完成"),
            Grade::Unfinished => ("unfinished", "未完成"),
            Grade::Illegal => ("illegal", "违规"),
            Grade::Miscounted => ("miscounted", "计数有误"),
            Grade::IgnoresInput => ("ignores_input", "没有使用输入"),
            Grade::Endless => ("endless", "停不下来"),
            Grade::Crashed => ("crashed", "运行出错"),
            Grade::NotBuilt => ("not_built", "编译失败"),
            Grade::Unreadable => ("unreadable", "无法判断"),
        }
    }

    pub fn of(verdict: &Verdict) -> Grade {
        match verdict {
            Verdict::Optimal => Grade::Optimal,
            Verdict::Solved => Grade::Solved,
            Verdict::Unfinished => Grade::Unfinished,
            Verdict::Illegal(_) => Grade::Illegal,
        }
    }
}
