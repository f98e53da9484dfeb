//! What may be claimed of a list: its verdict, or a question that has to be settled first.

mod failure;
mod no_list;
mod pass;
mod question;

use super::model::{NamedMove, Note, QuestionKind, Reason, Report, Run, Task, Unreadable};
use super::reader::{FoundList, Request};
use super::runs::Reading;
use super::text::by_frequency;

/// A solution has used every peg of the widest board by then.
const MOVES_THAT_SHOW_THE_PEGS: usize = 512;

pub struct Gate<'a> {
    pub request: Request<'a>,
    /// If not, the list goes on after its text.
    pub held_whole: bool,
    pub list: &'a FoundList<'a>,
}

impl Gate<'_> {
    /// The puzzle that the list is held to, unless nothing in this text can be judged.
    pub fn task(&self) -> Result<Task, Unreadable> {
        if self.list.layout.names.is_ambiguous {
            return Err(Unreadable::AmbiguousNames);
        }
        let task = self.list.layout.task(self.request.settings);
        task.map_err(|why| if self.list.is_nothing() { self.why_no_moves() } else { why })
    }

    pub fn verdicts(&self, task: &Task, runs: Vec<Reading>) -> Result<Vec<Run>, Unreadable> {
        self.insist_on_a_list(task, &runs)?;
        let run = |it: Reading| Ok(Run { line: it.line, report: self.verdict(task, it)? });
        runs.into_iter().map(run).collect()
    }

    fn verdict(&self, task: &Task, reading: Reading) -> Result<Report, Unreadable> {
        let layout = &self.list.layout;
        let Reading { mut report, mut evidence, .. } = reading;
        if !layout.strictness.heeds_leftovers
            && let Some(first) = evidence.leftover.take()
        {
            report.notes.push(Note::Lookalikes { first, count: evidence.lookalikes });
        }
        if let Some(first) = &evidence.first_move {
            if layout.reservations.may_be_chance {
                return Err(self.ask(QuestionKind::Move, first, Some(layout), None));
            } else if self.rests_on_guessed_names(task, &report) {
                return Err(Unreadable::UnknownNames(first.clone()));
            }
        }
        if report.is_solved() {
            self.allow_a_pass(&evidence)?;
        } else {
            self.allow_a_failure(&report, &evidence)?;
        }
        report.notes.extend(self.more_pegs(&report).map(Note::MorePegs));
        if evidence.leftover.is_some() {
            // The failure stands, but the list may not be all that the program printed.
            report.diagnosis = None;
            report.length = None;
            report.history = None;
        }
        report.notes.extend(evidence.gap.map(Note::BreaksOff));
        report.asides = evidence.asides;
        report.formats = layout.templates();
        Ok(report)
    }

    /// How many pegs the list names, if it fails at one that the puzzle lacks and keeps using that.
    fn more_pegs(&self, report: &Report) -> Option<usize> {
        let Reason::UnknownPeg(unknown) = &report.fault()?.reason else { return None };
        let used = Vec::from_iter(
            self.list.moves().take(MOVES_THAT_SHOW_THE_PEGS).flat_map(NamedMove::names),
        );
        // A disk that is put on a real peg leaves it again.
        let is_no_slip =
            self.list.moves().take(MOVES_THAT_SHOW_THE_PEGS).any(|it| it.from == Some(unknown));
        let pegs = by_frequency(used).len();
        (is_no_slip && pegs > report.names.pegs().len() && self.request.settings.task.is_classic())
            .then_some(pegs)
    }

    /// A solution confirms the guess, unless only the names could tell the pegs of a position apart.
    fn rests_on_guessed_names(&self, task: &Task, report: &Report) -> bool {
        let layout = &self.list.layout;
        let order_is_a_guess = !layout.names.is_ordered && !task.is_symmetric();
        if report.is_solved() {
            let are_towers = task.start.tower_peg().and(task.goal.tower_peg()).is_some();
            order_is_a_guess && !are_towers
        } else {
            order_is_a_guess || layout.reservations.names_are_parted_by_guess
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::check::Checker;
    use crate::puzzle::Peg;

    /// The verdict for two disks, or the reason why there is none. A `;` ends each line.
    pub fn outcome(lines: &str) -> String {
        let towers = [Peg::A, Peg::C].map(|peg| crate::puzzle::Position::tower(2, peg).unwrap());
        let [start, goal] = towers;
        match Checker::between(start, goal).unwrap().check(lines.replace(';', "\n").as_bytes()) {
            Ok(report) => report.verdict.to_string(),
            Err(why) => why.code().into(),
        }
    }

    #[test]
    fn a_line_or_two_have_to_be_plainly_moves() {
        for (lines, expected) in [
            ("A -> B", "unfinished"),
            ("1 2", "move_in_doubt"),
            ("Options A to B are listed below", "move_in_doubt"),
            ("def hanoi(n):;print('A -> C')", "source_code"),
            ("Hello", "no_moves"),
        ] {
            assert_eq!(outcome(lines), expected, "{lines}");
        }
    }
}
