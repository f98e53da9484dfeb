//! The names of the verdicts for people, and a report's totals.

use std::collections::BTreeMap;

use super::either;
use crate::grade::Grade;

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Optimal => either("最优解", "optimal"),
        Grade::Solved => either("已完成", "solved"),
        Grade::Unfinished => either("未完成", "unfinished"),
        Grade::Illegal => either("违规", "illegal"),
        Grade::Miscounted => either("计数有误", "miscounted"),
        Grade::IgnoresInput => either("没有使用输入", "ignores its input"),
        Grade::Endless => either("停不下来", "endless"),
        Grade::Crashed => either("运行出错", "crashed"),
        Grade::NotBuilt => either("编译失败", "not built"),
        Grade::Unreadable => either("无法判断", "unreadable"),
    }
}

/// What a report is about.
#[derive(Clone, Copy)]
pub enum Subject {
    Lists,
    Programs,
}

phrases! {
    so_many_lists(all: u64) { zh: "共检查了{all}份步骤，其中"; en: "{all} lists: "; }
    so_many_programs(all: u64) { zh: "共测试了{all}个程序，其中"; en: "{all} programs: "; }
}

impl Subject {
    /// As in `4 lists: 1 optimal, 3 illegal`.
    pub fn totals(self, counts: &BTreeMap<Grade, u64>) -> String {
        let all = counts.values().sum();
        let (heading, measure_word) = match self {
            Subject::Lists => (so_many_lists(all), "份"),
            Subject::Programs => (so_many_programs(all), "个"),
        };
        let total = |(&it, count): (&Grade, &u64)| {
            // Of the Chinese names, only this one is a noun.
            let verb = if it == Grade::Optimal { "是" } else { "" };
            format!("{count}{}{}", either(format!("{measure_word}{verb}"), " ".into()), grade(it))
        };
        heading + &Vec::from_iter(counts.iter().map(total)).join(super::comma())
    }
}
