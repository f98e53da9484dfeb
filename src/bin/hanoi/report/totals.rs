//! What all the lists or programs of a report come to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use hanoi::check::RecursionPart;

use super::Status;
use super::outcome::{Demand, Outcome};
use crate::words::{self, OF_A_PROGRAM, UNREADABLE, VERDICTS, VerdictName};

/// How many got each verdict, and how many show each mistake.
#[derive(Default)]
pub struct Totals {
    verdicts: HashMap<&'static str, u64>,
    mistakes: BTreeMap<RecursionPart, u64>,
    has_a_failure: bool,
    has_an_open_case: bool,
}

impl Totals {
    pub fn count(&mut self, outcome: &Outcome, demand: Demand) {
        *self.verdicts.entry(outcome.deciding().verdict().code).or_default() += 1;
        let passes = outcome.deciding().passes(demand);
        self.has_a_failure |= passes == Some(false);
        self.has_an_open_case |= passes.is_none();
        for &part in outcome.most_telling().iter().flat_map(|report| report.mistakes()) {
            *self.mistakes.entry(part).or_default() += 1;
        }
    }

    fn with(&self, verdict: &VerdictName) -> u64 {
        self.verdicts.get(verdict.code).copied().unwrap_or(0)
    }

    pub fn all(&self) -> u64 {
        self.verdicts.values().sum()
    }

    pub fn has_a_verdict(&self) -> bool {
        self.all() > self.with(&UNREADABLE)
    }

    /// A single one needs none. The `heading` says how many of what there are.
    pub fn summary(&self, heading: fn(u64) -> String) -> Vec<String> {
        if self.all() <= 1 {
            return Vec::new();
        }
        let shown = VERDICTS.iter().filter(|it| self.with(it) > 0 || !OF_A_PROGRAM.contains(it));
        let counts = shown.map(|it| words::verdict_total(it.for_people(), self.with(it)));
        let verdicts = heading(self.all()) + &Vec::from_iter(counts).join(words::comma());
        [verdicts].into_iter().chain(self.commonest_mistakes()).collect()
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
