//! What all the lists of a check come to.

use hanoi::check::Verdict;

use super::outcome::{Demand, Outcome};
use crate::{Status, words};

/// How many lists got each verdict.
#[derive(Default)]
pub struct Totals {
    optimal: u64,
    solved: u64,
    unfinished: u64,
    illegal: u64,
    unreadable: u64,
}

impl Totals {
    pub fn count(&mut self, outcome: &Outcome) {
        match outcome.as_ref().map(|judged| &judged.report().verdict) {
            Ok(Verdict::Optimal) => self.optimal += 1,
            Ok(Verdict::Solved) => self.solved += 1,
            Ok(Verdict::Unfinished) => self.unfinished += 1,
            Ok(Verdict::Illegal(_)) => self.illegal += 1,
            Err(_) => self.unreadable += 1,
        }
    }

    /// A single list needs none.
    pub fn summary(&self) -> Option<String> {
        let Totals { optimal, solved, unfinished, illegal, unreadable } = *self;
        let all = optimal + solved + unfinished + illegal + unreadable;
        (all > 1).then(|| words::totals(all, optimal, solved, unfinished, illegal, unreadable))
    }

    pub fn status(&self, demand: Demand) -> Status {
        let too_long = if demand == Demand::Shortest { self.solved } else { 0 };
        if self.unreadable > 0 {
            Status::Failed
        } else if self.unfinished + self.illegal + too_long > 0 {
            Status::Unsolved
        } else {
            Status::Done
        }
    }
}
