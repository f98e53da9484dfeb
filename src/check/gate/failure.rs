//! A failure needs every rival to fail too, and no leftover that could mend it.

use super::Gate;
use crate::check::input::Passage;
use crate::check::model::{
    Diagnosis, Line, QuestionKind, Reason, Report, Settings, Task, Unreadable,
};
use crate::check::reader::reply::afterwards::OtherMoves;
use crate::check::reader::{Request, TELLING_MOVES};
use crate::check::runs::{Evidence, Runs};
use crate::check::scan::{Layout, Origin, Scanner};
use crate::check::text::{Sentence, Spelling, cleaned};
use crate::puzzle::{Board, Illegal, Peg, Rule};
use crate::write::Field;

/// The larger boards that a list is tried on. Few programs have more pegs.
const MORE_PEGS: [usize; 3] = [4, 5, 6];

/// Another way to read the same lines.
struct Rival {
    layout: Layout,
    /// The line that it reads otherwise.
    line: Line,
    difference: Difference,
}

#[derive(Clone, Copy, PartialEq)]
enum Difference {
    ReadsBackwards,
    TakesTheLine,
    LeavesTheLineOut,
}

impl Gate<'_> {
    pub(super) fn allow_a_failure(
        &self,
        report: &Report,
        evidence: &Evidence,
        later: Option<OtherMoves>,
    ) -> Result<(), Unreadable> {
        let layout = &self.list.layout;
        let could_solve = |it: &OtherMoves| report.shortest <= Some(it.count.into());
        let before_the_steps = self.list.steps.as_ref().and_then(|it| it.earlier_move.as_ref());
        if let Some(line) = evidence.leftover.as_ref().filter(|_| evidence.leftover_comes_first) {
            return Err(self.is_it_a_move(line));
        } else if let Some(later) = later.filter(could_solve) {
            return Err(self.ask(QuestionKind::LaterAnswer, &later.line, None, None));
        } else if let Some(line) = before_the_steps {
            return Err(self.ask(QuestionKind::Move, line, None, None));
        }
        let Some(first) = &evidence.first_move else { return Ok(()) };
        // No misreading comes out as just what a recursion prints.
        let is_explained = report.diagnosis.as_ref().is_some_and(Diagnosis::explains_the_list);
        if layout.reservations.may_be_positions || !is_explained && self.may_be_no_list(report) {
            return Err(self.ask(QuestionKind::Move, first, Some(layout), None));
        }
        if let Some(fault) = report.fault()
            && matches!(fault.reason, Reason::Rule(Illegal::WrongDisk { .. }))
            && layout.reservations.disk_is_a_guess
            && !is_explained
        {
            let without =
                layout.with_fields(|it| if it == Field::Disk { Field::Number } else { it });
            return Err(self.ask(QuestionKind::Disk, &fault.line, Some(layout), Some(&without)));
        }
        let mut rivals = self.rivals(evidence, first);
        // A recursion that prints every move backwards explains nothing that the wording does not.
        rivals.retain(|it| !is_explained || it.difference == Difference::ReadsBackwards);
        let passing = rivals.iter().find(|it| self.passes(&it.layout, report));
        passing.map_or(Ok(()), |rival| Err(self.ask_which(rival)))
    }

    fn ask_which(&self, Rival { layout: rival, line, difference }: &Rival) -> Unreadable {
        let (own, rival) = (Some(&self.list.layout), Some(rival));
        match difference {
            Difference::ReadsBackwards => self.ask(QuestionKind::Direction, line, own, rival),
            Difference::TakesTheLine => self.ask(QuestionKind::Move, line, rival, own),
            Difference::LeavesTheLineOut => self.ask(QuestionKind::Move, line, own, rival),
        }
    }

    /// Bare numbers that are wrong from the first are likelier to be positions than moves, unless
    /// there are about as many as a solution has. And an odd last pair may be a size and a total.
    fn may_be_no_list(&self, report: &Report) -> bool {
        let layout = &self.list.layout;
        let are_bare_numbers = layout.names.spelling() == Spelling::Number
            && layout.patterns.iter().any(|it| !it.is_directed)
            && self.request.example.is_none();
        let Some(fault) = report.fault().filter(|_| are_bare_numbers) else { return false };
        let length = report.length.unwrap_or(0);
        let is_the_shortest = |it: u64| report.shortest == Some(it.into());
        if matches!(fault.reason, Reason::UnknownPeg(_)) && is_the_shortest(length) && length > 1 {
            return false;
        }
        let ends_oddly = matches!(fault.reason, Reason::UnknownPeg(_)) && fault.step == length;
        let has_a_solutions_length = length >= TELLING_MOVES as u64
            && (length - 1..=length + 1).any(is_the_shortest)
            && !layout.reservations.disk_is_a_guess;
        fault.step == 1 && !has_a_solutions_length || ends_oddly
    }

    fn rivals(&self, evidence: &Evidence, first: &Line) -> Vec<Rival> {
        let (layout, mut rivals) = (&self.list.layout, Vec::new());
        let mut add = |layout, line: &Line, difference| {
            rivals.push(Rival { layout, line: line.clone(), difference });
        };
        if layout.patterns.iter().any(|it| !it.is_directed) {
            let backwards = layout.with_fields(|field| match field {
                Field::From => Field::To,
                Field::To => Field::From,
                other => other,
            });
            add(backwards, first, Difference::ReadsBackwards);
        }
        if let Some(title) = &evidence.title
            && let Some(with_it) = layout.with_the_wording_of(&title.text)
        {
            add(with_it, title, Difference::TakesTheLine);
        }
        if layout.prompt.as_ref().is_some_and(|it| !Sentence::new(it).asks()) {
            add(Layout { prompt: None, ..layout.clone() }, first, Difference::LeavesTheLineOut);
        }
        let has_two_wordings = layout.origin == Origin::Lines && layout.patterns.len() > 1;
        for kept in layout.patterns.iter().filter(|_| has_two_wordings) {
            let alone = Layout { patterns: vec![kept.clone()], ..layout.clone() };
            if let Some(line) = self.first_line_lost_to(&alone) {
                add(alone, &line, Difference::LeavesTheLineOut);
            }
        }
        rivals
    }

    fn first_line_lost_to(&self, rival: &Layout) -> Option<Line> {
        let is_lost = |line: &str| self.list.layout.reads(line) && !rival.reads(line);
        let mut lines = Passage { bytes: &self.list.text, line: self.list.line }.lines();
        let (passage, bytes) = lines.find(|(_, bytes)| is_lost(cleaned(bytes).trim()))?;
        Some(Line::new(passage.line, bytes))
    }

    /// Where only the opening is held, it has to get past the fault that the `report` found there.
    fn passes(&self, rival: &Layout, report: &Report) -> bool {
        let Ok(task) = rival.task(self.request.settings) else { return false };
        let mut runs = Runs::new(rival, &task, self.request.which_runs, false);
        let mut scanner = Scanner::new(rival, &task, self.list.line);
        scanner.scan(&self.list.text, &mut runs);
        let is_within = report.fault().is_some_and(|fault| fault.line.number < scanner.line);
        runs.finish().iter().all(|it| match self.held_whole {
            true => it.report.is_solved(),
            false => is_within && it.report.fault().is_none(),
        })
    }

    /// The number of pegs with which a list that names an unknown one is a solution. That earns a
    /// note, and changes no verdict.
    pub(super) fn more_pegs(&self, report: &Report) -> Option<usize> {
        let Request { settings, which_runs, .. } = self.request;
        let has_an_unknown_peg = matches!(report.fault()?.reason, Reason::UnknownPeg(_));
        let is_up_to_the_list = settings.task.is_classic()
            && settings.start_name.is_none()
            && settings.goal_name.is_none();
        let solves_with = |&pegs: &usize| {
            let board = Board::new(pegs, Rule::Free)?;
            let settings = &Settings::new(Task::tower(board, Peg::A, board.last()).ok()?);
            let request = Request { settings, which_runs, example: None };
            let (runs, _) = crate::check::read(request, self.opening.bytes).ok()?;
            runs.iter().all(|run| run.report.is_solved()).then_some(pegs)
        };
        MORE_PEGS.iter().filter(|_| has_an_unknown_peg && is_up_to_the_list).find_map(solves_with)
    }
}
