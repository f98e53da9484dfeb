//! What all the lists or programs of a report come to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hanoi::check::RecursionPart;

use super::Status;
use super::outcome::{Demand, Outcome};
use crate::grade::Grade;
use crate::words::{self, say};

/// How many got each verdict, and how many show each mistake.
#[derive(Default)]
pub struct Totals {
    verdicts: BTreeMap<Grade, u64>,
    mistakes: BTreeMap<RecursionPart, u64>,
    are_programs: bool,
    /// The programs that passed with a size of their own, and those with another goal.
    with_a_fixed_size: u64,
    with_another_goal: u64,
    /// The worst so far.
    pub status: Status,
}

impl Totals {
    pub fn count(&mut self, outcome: &Outcome, demand: Demand) {
        *self.verdicts.entry(outcome.deciding().grade()).or_default() += 1;
        self.are_programs = outcome.is_of_a_program;
        match outcome.passes(demand) {
            Some(true) => {
                self.with_a_fixed_size += u64::from(outcome.findings.has_a_fixed_size());
                self.with_another_goal += u64::from(outcome.findings.goal.is_some());
            }
            Some(false) => self.status = self.status.max(Status::Unsolved),
            None => self.status = Status::Failed,
        }
        for &part in outcome.mistakes() {
            *self.mistakes.entry(part).or_default() += 1;
        }
    }

    pub fn all(&self) -> u64 {
        self.verdicts.values().sum()
    }

    pub fn has_a_verdict(&self) -> bool {
        self.verdicts.keys().any(|&it| it != Grade::Unreadable)
    }

    /// A single one needs none.
    pub fn summary(&self) -> Vec<String> {
        let (fixed, elsewhere) = (self.with_a_fixed_size, self.with_another_goal);
        let lines = [
            Some(self.each_verdict()),
            (fixed > 0).then(|| say!(
                "通过的程序里有{fixed}个写死了盘子个数；加上 --disks 1..6 则不算通过";
                "{fixed} passed with a fixed size; --disks 1..6 would fail that"
            )),
            (elsewhere > 0).then(|| say!(
                "通过的程序里有{elsewhere}个移到了别的柱子；用 --to 指定目标则不算通过";
                "{elsewhere} passed with another goal; naming the goal with --to would fail that"
            )),
            self.commonest_mistakes(),
        ];
        lines.into_iter().flatten().filter(|_| self.all() > 1).collect()
    }

    /// As in `4 lists: 1 optimal, 3 illegal`.
    fn each_verdict(&self) -> String {
        let (all, measure_word) = (self.all(), if self.are_programs { "个" } else { "份" });
        let total = |(&grade, count): (&Grade, &u64)| {
            // Of the Chinese names, only this one is a noun.
            let (verb, name) = (if grade == Grade::Optimal { "是" } else { "" }, grade.in_words());
            say!("{count}{measure_word}{verb}{name}"; "{count} {name}")
        };
        let totals = Vec::from_iter(self.verdicts.iter().map(total)).join(words::comma());
        match self.are_programs {
            true => say!("共测试了{all}个程序，其中{totals}"; "{all} programs: {totals}"),
            false => say!("共检查了{all}份步骤，其中{totals}"; "{all} lists: {totals}"),
        }
    }

    fn commonest_mistakes(&self) -> Option<String> {
        let mut counts =
            Vec::from_iter(self.mistakes.iter().map(|(&part, n)| (words::part(part), n)));
        counts.sort_by_key(|&(_, lists)| Reverse(lists));
        let counts =
            counts.iter().map(|(part, lists)| say!("{part}（{lists}处）"; "{part} {lists}"));
        let counts = Vec::from_iter(counts).join(words::comma());
        (!counts.is_empty())
            .then(|| say!("递归中的错误：{counts}"; "mistakes in the recursion: {counts}"))
    }
}
