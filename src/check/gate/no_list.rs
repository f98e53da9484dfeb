//! Whether a text has a list at all, and if not, why.

use regex::regex;

use super::Gate;
use crate::check::model::{Task, Unreadable};
use crate::check::reader::reply::brackets;
use crate::check::runs::{Reading, WhichRuns};
use crate::check::scan::Origin;

/// In moves: a format string and an example in a comment look like no more.
const MOST_IN_A_SOURCE: u64 = 2;

impl Gate<'_> {
    pub(super) fn insist_on_a_list(&self, task: &Task, runs: &[Reading]) -> Result<(), Unreadable> {
        let Reading { report, evidence, .. } = runs.last().expect("there is always a run");
        // Another size of the same program has shown what a move would look like.
        let may_be_empty = task.needs_no_moves() || self.request.example.is_some();
        let is_short = runs.len() == 1 && report.length.is_some_and(|it| it <= MOST_IN_A_SOURCE);
        if evidence.first_move.is_none() && !may_be_empty {
            let gap = evidence.gap.clone();
            return Err(gap.map_or_else(|| self.why_no_moves(), Unreadable::BreaksOff));
        } else if evidence.first_move.is_some() && is_short && self.looks_like_source() {
            return Err(Unreadable::SourceCode);
        }
        let after_brackets =
            self.list.after.filter(|_| self.list.layout.origin == Origin::Brackets);
        after_brackets
            .and_then(brackets::empty_list)
            .map_or(Ok(()), |it| Err(Unreadable::EmptyList(it)))
    }

    pub(super) fn why_no_moves(&self) -> Unreadable {
        let text = self.opening.text;
        // Every other byte of English in UTF-16 is zero.
        let has_many_zeros = 4 * text.matches('\0').count() > text.len();
        if text.trim().is_empty() {
            Unreadable::Empty
        } else if let Some(at) = text.find('\0').filter(|_| has_many_zeros) {
            Unreadable::Encoding(self.opening.split_at(at).1.line)
        } else if let Some(line) = brackets::empty_list(self.opening) {
            Unreadable::EmptyList(line)
        } else if self.looks_like_source() {
            Unreadable::SourceCode
        } else {
            Unreadable::NoMoves
        }
    }

    fn looks_like_source(&self) -> bool {
        let may_be_a_reply =
            self.request.which_runs == WhichRuns::Last || self.list.after.is_some();
        let sign = regex!("(?m)^(?:def |#include|function |public class |import )");
        !may_be_a_reply && sign.is_match(self.opening.text)
    }
}
