//! A failure needs every rival to fail too, and no leftover that could mend it. A rival is another
//! way to read the same lines.

use super::Gate;
use crate::check::layout::{Layout, Slot};
use crate::check::model::QuestionKind::{Disk, Move};
use crate::check::model::{Diagnosis, Line, Reason, Report, Unreadable, WhichRuns};
use crate::check::reader::{TELLING_MOVES, with_the_wording_of};
use crate::check::runs::{Evidence, Reading, Runs};
use crate::check::scan::Scanner;
use crate::check::text::{Sentence, Spelling};
use crate::puzzle::Illegal;

impl Gate<'_> {
    pub(super) fn allow_a_failure(
        &self,
        report: &Report,
        evidence: &Evidence,
    ) -> Result<(), Unreadable> {
        // No slight misreading comes out as just what a recursion prints.
        let is_explained = report.diagnosis.as_ref().is_some_and(Diagnosis::explains_the_list);
        let doubt = self.may_be_misread_whole(report, evidence).or_else(|| {
            (!is_explained).then(|| self.may_be_misread_slightly(report, evidence)).flatten()
        });
        doubt.map_or(Ok(()), Err)
    }

    /// Any one of these doubts withholds the failure. Their order only chooses the question.
    fn may_be_misread_whole(&self, report: &Report, evidence: &Evidence) -> Option<Unreadable> {
        let layout = &self.list.layout;
        let first = evidence.first_move.as_ref();
        let leftover = evidence.leftover.as_ref().filter(|_| evidence.leftover_comes_first);
        let passes_backwards =
            || layout.is_undirected() && self.passes(&layout.backwards(), report);
        (leftover.map(|line| self.is_it_a_move(line)))
            .or_else(|| {
                first
                    .filter(|_| layout.reservations.may_be_misread)
                    .map(|it| self.ask(Move, it, Some(layout), None))
            })
            .or_else(|| first.filter(|_| passes_backwards()).map(|it| self.is_it_forwards(it)))
    }

    /// The same holds for these.
    fn may_be_misread_slightly(&self, report: &Report, evidence: &Evidence) -> Option<Unreadable> {
        let first = evidence.first_move.as_ref()?;
        (self.may_be_no_list(report).then(|| self.ask(Move, first, Some(&self.list.layout), None)))
            .or_else(|| self.number_may_be_no_disk(report))
            .or_else(|| self.title_may_be_a_move(report, evidence))
            .or_else(|| self.some_lines_may_be_no_moves(report))
            .or_else(|| self.solution_may_be_repeated(report))
    }

    /// As in `2 A B`, where only a guess says that 2 is the disk.
    fn number_may_be_no_disk(&self, report: &Report) -> Option<Unreadable> {
        let layout = &self.list.layout;
        let fault = report.fault()?;
        let is_a_wrong_disk = matches!(fault.reason, Reason::Rule(Illegal::WrongDisk { .. }));
        if !is_a_wrong_disk || !layout.reservations.disk_is_a_guess {
            return None;
        }
        let without_it = layout.with_slots(&[(Slot::Disk, Slot::Number)]);
        let if_not = Some(&without_it).filter(|it| it.patterns.iter().all(|it| it.has(Slot::From)));
        Some(self.ask(Disk, &fault.line, Some(layout), if_not))
    }

    /// As `Goal: A -> C` may be, before a list that lacks just that move. Or a first move
    /// was taken for the prompt before the second.
    fn title_may_be_a_move(&self, report: &Report, evidence: &Evidence) -> Option<Unreadable> {
        let title = evidence.title.as_ref()?;
        let shares_its_line =
            evidence.first_move.as_ref().is_some_and(|it| it.number == title.number);
        let is_a_move_before_it = shares_its_line && !title.text.ends_with(':');
        let passes_with_it = || {
            with_the_wording_of(&title.text, &self.list.layout)
                .is_some_and(|it| self.passes(&it, report))
        };
        (is_a_move_before_it || passes_with_it()).then(|| self.is_it_a_move(title))
    }

    /// The first move may be a title, and one of two wordings may only comment on the other.
    fn some_lines_may_be_no_moves(&self, report: &Report) -> Option<Unreadable> {
        let layout = &self.list.layout;
        let mut rivals = Vec::new();
        if layout.prompt.as_ref().is_some_and(|it| !Sentence::new(it).asks()) {
            rivals.push(Layout { prompt: None, ..layout.clone() });
        }
        if layout.patterns.len() > 1 && self.request.settings.templates.is_empty() {
            let alone = |pattern| Layout { patterns: vec![pattern], ..layout.clone() };
            rivals.extend(layout.patterns.iter().cloned().map(alone));
        }
        let rival = rivals.iter().find(|it| self.passes(it, report))?;
        let (number, lost) =
            self.list.text.lines().find(|(_, it)| layout.reads(it) && !rival.reads(it))?;
        Some(self.ask(Move, &Line::new(number, lost), Some(layout), Some(rival)))
    }

    /// A program that solves its puzzle twice may print no break between the two lists.
    fn solution_may_be_repeated(&self, report: &Report) -> Option<Unreadable> {
        // A list for one or two disks may come again by a slip, if that is the size that was set.
        let is_telling =
            report.moves >= TELLING_MOVES as u64 || report.inferred && report.moves > 1;
        if !is_telling {
            return None;
        }
        let with_breaks_everywhere = Layout { usual_gap: 0, ..self.list.layout.clone() };
        let (readings, _) = self.read_with(&with_breaks_everywhere, WhichRuns::All)?;
        let [first, second, ..] = &readings[..] else { return None };
        let is_the_same =
            |it: &Reading| it.report.is_solved() && it.report.disks == first.report.disks;
        let line = second.evidence.first_move.as_ref()?;
        readings.iter().all(is_the_same).then(|| Unreadable::later_answer(line.clone()))
    }

    /// Whether lines of bare numbers or of unusual words may be something else than moves.
    fn may_be_no_list(&self, report: &Report) -> bool {
        let layout = &self.list.layout;
        let Some(fault) = report.fault() else { return false };
        let could_be_anything =
            layout.names.are_its_own || layout.names.spelling() == Spelling::Number;
        let was_seen_before = self.request.example.is_some();
        if !could_be_anything || !layout.is_undirected() || was_seen_before {
            return false;
        }

        let length = report.length.unwrap_or(0);
        let is_a_solutions_length = |moves: u64| report.shortest == Some(moves.into());
        let is_about_as_long =
            length >= TELLING_MOVES as u64 && (length - 1..=length + 1).any(is_a_solutions_length);
        // Any text has pairs of words, but hardly one on a line for each move of a solution.
        let has_a_line_for_each_move = is_about_as_long && layout.usual_gap > 0;
        let may_be_any_words = layout.names.are_its_own && !has_a_line_for_each_move;
        if may_be_any_words || layout.reservations.has_an_odd_value {
            return true;
        }

        if matches!(fault.reason, Reason::UnknownPeg(_)) {
            // As `1 2`, `1 4`, `2 3` is a whole list with a slip in it.
            if length > 1 && is_a_solutions_length(length) {
                return false;
            }
            // An odd last pair, such as `3 7`, may be a size and a total.
            if fault.step == length {
                return true;
            }
        }
        // Numbers that are wrong from the first may be positions.
        fault.step == 1 && (!is_about_as_long || layout.reservations.disk_is_a_guess)
    }

    /// Where only the opening is held, a rival has to get past the fault that the `report` found there.
    fn passes(&self, rival: &Layout, report: &Report) -> bool {
        let Some((readings, end)) = self.read_with(rival, self.request.which_runs) else {
            return false;
        };
        if self.held_whole {
            return readings.iter().all(|it| it.report.is_solved());
        }
        let has_read_the_fault = report.fault().is_some_and(|it| it.line.number < end);
        has_read_the_fault && readings.iter().all(|it| it.report.fault().is_none())
    }

    /// The runs that a `rival` finds, and the number of the line after the last that was read.
    pub(super) fn read_with(
        &self,
        rival: &Layout,
        which_runs: WhichRuns,
    ) -> Option<(Vec<Reading>, u64)> {
        let text = self.list.text;
        let task = rival.task(self.request.settings).ok()?;
        let mut runs = Runs::new(rival, &task, which_runs);
        let mut scanner = Scanner::new(rival, &task, self.request.settings, text.line);
        if !rival.patterns.is_empty() {
            scanner.scan(text.text.as_bytes(), &mut runs);
        }
        Some((runs.finish(), scanner.line))
    }
}

#[cfg(test)]
mod tests {
    use crate::check::gate::tests::outcome;

    #[test]
    fn a_failure_stands_unless_another_reading_passes() {
        for (lines, expected) in [
            ("B -> A;C -> A;C -> B", "illegal"),
            ("B A;C A;C B", "direction_in_doubt"),
            ("A -> B;and now A to C;B -> A;B -> C", "move_in_doubt"),
            ("A -> B;A -> B;and now A to C;B -> C", "illegal"),
            ("disk 1 A B;disk 1 A C;disk 2 B C", "illegal"),
            ("1 A B;5 A C;1 B C", "disk_in_doubt"),
            ("1 2;1 4;2 3", "illegal"),
            ("1 2;1 3;2 3;2 7", "move_in_doubt"),
        ] {
            assert_eq!(outcome(lines), expected, "{lines}");
        }
    }
}
