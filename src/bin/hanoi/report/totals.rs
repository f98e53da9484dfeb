//! What all the lists or programs of a report come to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hanoi::check::RecursionPart;

use super::Status;
use super::outcome::{Demand, Outcome};
use crate::grade::Grade;
use crate::words::{self, Subject};

/// How many got each verdict, and how many show each mistake.
#[derive(Default)]
pub struct Totals {
    verdicts: BTreeMap<Grade, u64>,
    mistakes: BTreeMap<RecursionPart, u64>,
    /// The programs that passed with a size of their own.
    with_a_fixed_size: u64,
    /// Those that passed with another goal, and the letter of the usual one.
    with_another_goal: Option<(u64, String)>,
    has_a_failure: bool,
    has_an_open_case: bool,
}

impl Totals {
    pub fn count(&mut self, outcome: &Outcome, demand: Demand) {
        *self.verdicts.entry(outcome.deciding().grade()).or_default() += 1;
        let passes = outcome.deciding().passes(demand);
        self.has_a_failure |= passes == Some(false);
        self.has_an_open_case |= passes.is_none();
        if let (Some(findings), Ok(report), Some(true)) =
            (&outcome.findings, &outcome.deciding().result, passes)
        {
            self.with_a_fixed_size += u64::from(findings.has_a_fixed_size());
            if findings.goal.is_some() {
                let board = report.start.board();
                let usual = board.letters()[board.last()].to_owned();
                self.with_another_goal.get_or_insert((0, usual)).0 += 1;
            }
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
    pub fn summary(&self, subject: Subject) -> Vec<String> {
        if self.all() <= 1 {
            return Vec::new();
        }
        let verdicts = subject.totals(&self.verdicts);
        let fixed = Some(self.with_a_fixed_size).filter(|&it| it > 0).map(words::so_many_fixed);
        let elsewhere = self
            .with_another_goal
            .as_ref()
            .map(|(count, usual)| words::so_many_elsewhere(*count, usual));
        [Some(verdicts), fixed, elsewhere, self.commonest_mistakes()]
            .into_iter()
            .flatten()
            .collect()
    }

    fn commonest_mistakes(&self) -> Option<String> {
        let mut counts = Vec::from_iter(&self.mistakes);
        counts.sort_by_key(|&(_, lists)| Reverse(lists));
        let counts =
            counts.iter().map(|&(&part, &lists)| words::mistake_total(words::part(part), lists));
        let counts = Vec::from_iter(counts).join(words::comma());
        (!counts.is_empty()).then(|| words::mistake_totals(&counts))
    }

    pub fn status(&self) -> Status {
        if self.has_an_open_case {
            Status::Failed
        } else if self.has_a_failure {
            Status::Unsolved
        } else {
            Status::Done
        }
    }
}
