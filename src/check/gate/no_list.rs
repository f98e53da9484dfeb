//! Whether a text has a list at all, and if not, why.

use regex::regex;

use super::Gate;
use crate::check::model::{Task, Unreadable};
use crate::check::reader::is_beyond_the_samples;
use crate::check::runs::Reading;

/// In moves: a format string and an example in a comment look like no more.
const MOST_IN_A_SOURCE: u64 = 2;

impl Gate<'_> {
    pub(super) fn insist_on_a_list(&self, task: &Task, runs: &[Reading]) -> Result<(), Unreadable> {
        let Reading { report, evidence, .. } = runs.last().expect("there is always a run");
        if evidence.first_move.is_none() {
            // Another size of the same program has shown what a move would look like.
            let may_be_empty = task.needs_no_moves() || self.request.example.is_some();
            return match &evidence.gap {
                _ if may_be_empty => Ok(()),
                Some(gap) => Err(Unreadable::BreaksOff(gap.clone())),
                None => Err(self.why_no_moves()),
            };
        }
        let is_short = runs.len() == 1 && report.length.is_some_and(|it| it <= MOST_IN_A_SOURCE);
        if is_short && self.looks_like_source() { Err(Unreadable::SourceCode) } else { Ok(()) }
    }

    pub(super) fn why_no_moves(&self) -> Unreadable {
        if !self.held_whole || is_beyond_the_samples(self.list.text, self.request.settings) {
            Unreadable::LateMoves
        } else if self.looks_like_source() {
            Unreadable::SourceCode
        } else {
            Unreadable::NoMoves
        }
    }

    fn looks_like_source(&self) -> bool {
        regex!("(?m)^(?:def |#include|function |public class |import )")
            .is_match(self.list.text.text)
    }
}
