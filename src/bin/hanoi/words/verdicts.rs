//! The names of the verdicts, for programs and for people.

use hanoi::check::Verdict;

use super::either;

#[derive(PartialEq)]
pub struct VerdictName {
    /// As JSON and CSV have it.
    pub code: &'static str,
    zh: &'static str,
    en: &'static str,
}

const fn name(code: &'static str, zh: &'static str, en: &'static str) -> VerdictName {
    VerdictName { code, zh, en }
}

pub const IGNORES_INPUT: VerdictName = name("ignores_input", "没有读取输入", "ignores its input");
pub const ENDLESS: VerdictName = name("endless", "停不下来", "endless");
pub const CRASHED: VerdictName = name("crashed", "运行出错", "crashed");
pub const NOT_BUILT: VerdictName = name("not_built", "编译失败", "not built");
pub const UNREADABLE: VerdictName = name("unreadable", "无法判断", "unreadable");

/// In the order of the totals.
pub static VERDICTS: [VerdictName; 9] = [
    name("optimal", "最优解", "optimal"),
    name("solved", "已完成", "solved"),
    name("unfinished", "未完成", "unfinished"),
    name("illegal", "违规", "illegal"),
    IGNORES_INPUT,
    ENDLESS,
    CRASHED,
    NOT_BUILT,
    UNREADABLE,
];

impl VerdictName {
    pub fn for_people(&self) -> &'static str {
        either(self.zh, self.en)
    }
}

pub fn name_of(verdict: &Verdict) -> &'static VerdictName {
    let code = verdict.to_string();
    VERDICTS.iter().find(|name| name.code == code).expect("every verdict has a name")
}

/// What a report is about.
#[derive(Clone, Copy)]
pub enum Subject {
    Lists,
    Programs,
}

impl Subject {
    /// As in `4 lists: 1 optimal, 3 illegal`.
    pub fn totals<'a>(
        self,
        all: u64,
        counts: impl Iterator<Item = (&'a VerdictName, u64)>,
    ) -> String {
        let (heading, measure_word) = match self {
            Subject::Lists => {
                (either(format!("共检查了{all}份步骤，其中"), format!("{all} lists: ")), "份")
            }
            Subject::Programs => {
                (either(format!("共测试了{all}个程序，其中"), format!("{all} programs: ")), "个")
            }
        };
        let total = |(verdict, count): (&VerdictName, u64)| {
            // Of the Chinese names, only this one is a noun.
            let verb = if verdict.code == "optimal" { "是" } else { "" };
            either(
                format!("{count}{measure_word}{verb}{}", verdict.zh),
                format!("{count} {}", verdict.en),
            )
        };
        heading + &Vec::from_iter(counts.map(total)).join(super::comma())
    }
}
