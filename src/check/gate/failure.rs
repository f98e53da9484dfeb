//! A failure needs every rival to fail too, and no leftover that could mend it.

use super::Gate;
use crate::check::model::QuestionKind::{Direction, Disk, LaterAnswer, Move};
use crate::check::model::{Diagnosis, Line, Reason, Report, Settings, Task, Unreadable};
use crate::check::reader::reply::afterwards::OtherMoves;
use crate::check::reader::{Request, TELLING_MOVES, with_the_wording_of};
use crate::check::runs::{Evidence, Runs};
use crate::check::scan::{Layout, Origin, Scanner};
use crate::check::text::{Sentence, Spelling};
use crate::puzzle::{Board, Illegal, Peg, Rule};
use crate::write::Field;

/// The larger boards that a list is tried on. Few programs have more pegs.
const MORE_PEGS: [usize; 3] = [4, 5, 6];

impl Gate<'_> {
    /// What withholds a failure, if anything does. A reply may have `later` moves.
    pub(super) fn against_a_failure(
        &self,
        report: &Report,
        evidence: &Evidence,
        later: Option<OtherMoves>,
    ) -> Option<Unreadable> {
        let layout = &self.list.layout;
        let leftover = evidence.leftover.as_ref().filter(|_| evidence.leftover_comes_first);
        if let Some(line) = leftover.or(self.list.earlier_move.as_ref()) {
            return Some(self.is_it_a_move(line));
        } else if let Some(later) = later.filter(|it| report.shortest <= Some(it.count.into())) {
            return Some(self.ask(LaterAnswer, &later.line, None, None));
        }
        let first = evidence.first_move.as_ref()?;
        if layout.reservations.may_be_positions {
            return Some(self.ask(Move, first, Some(layout), None));
        }
        let backwards = layout.with_fields(&[(Field::From, Field::To), (Field::To, Field::From)]);
        if layout.patterns.iter().any(|it| !it.is_directed) && self.passes(&backwards, report) {
            return Some(self.ask(Direction, first, Some(layout), Some(&backwards)));
        }
        // No other misreading comes out as just what a recursion prints.
        match report.diagnosis.as_ref().is_some_and(Diagnosis::explains_the_list) {
            true => None,
            false => self.misreading(report, evidence, first),
        }
    }

    fn misreading(&self, report: &Report, evidence: &Evidence, first: &Line) -> Option<Unreadable> {
        let layout = &self.list.layout;
        if self.may_be_no_list(report) {
            return Some(self.ask(Move, first, Some(layout), None));
        } else if let Some(fault) = report.fault().filter(|_| layout.reservations.disk_is_a_guess)
            && matches!(fault.reason, Reason::Rule(Illegal::WrongDisk { .. }))
        {
            let without = layout.with_fields(&[(Field::Disk, Field::Number)]);
            return Some(self.ask(Disk, &fault.line, Some(layout), Some(&without)));
        } else if let Some(title) = &evidence.title
            && with_the_wording_of(&title.text, layout).is_some_and(|it| self.passes(&it, report))
        {
            return Some(self.is_it_a_move(title));
        }
        // These leave some lines out: the first, if it may be a title, or those of one wording.
        let may_be_a_title = layout.prompt.as_ref().is_some_and(|it| !Sentence::new(it).asks());
        let unprompted = may_be_a_title.then(|| Layout { prompt: None, ..layout.clone() });
        let has_two_wordings = layout.origin == Origin::Lines && layout.patterns.len() > 1;
        let wordings = layout.patterns.iter().filter(|_| has_two_wordings);
        let alone = wordings.map(|it| Layout { patterns: vec![it.clone()], ..layout.clone() });
        let rival = unprompted.into_iter().chain(alone).find(|it| self.passes(it, report))?;
        let (number, lost) =
            self.list.text.lines().find(|(_, it)| layout.reads(it) && !rival.reads(it))?;
        Some(self.ask(Move, &Line::new(number, lost), Some(layout), Some(&rival)))
    }

    /// With no direction, a list's own names may be any words, unless they have a line for each
    /// move of a solution. Numbers that are wrong from the first may be positions, unless there are
    /// about as many. And an odd last pair may be a size and a total.
    fn may_be_no_list(&self, report: &Report) -> bool {
        let Layout { patterns, names, reservations, usual_gap, .. } = &self.list.layout;
        let is_in_doubt = (names.are_its_own || names.spelling() == Spelling::Number)
            && patterns.iter().any(|it| !it.is_directed)
            && self.request.example.is_none();
        let Some(fault) = report.fault().filter(|_| is_in_doubt) else { return false };
        let length = report.length.unwrap_or(0);
        let is_the_shortest = |it: u64| report.shortest == Some(it.into());
        let is_about_as_long =
            length >= TELLING_MOVES as u64 && (length - 1..=length + 1).any(is_the_shortest);
        match fault.reason {
            _ if reservations.has_an_odd_value => true,
            _ if names.are_its_own && !(is_about_as_long && *usual_gap > 0) => true,
            Reason::UnknownPeg(_) if is_the_shortest(length) && length > 1 => false,
            Reason::UnknownPeg(_) if fault.step == length => true,
            _ => fault.step == 1 && (!is_about_as_long || reservations.disk_is_a_guess),
        }
    }

    /// Where only the opening is held, it has to get past the fault that the `report` found there.
    fn passes(&self, rival: &Layout, report: &Report) -> bool {
        let Ok(task) = rival.task(self.request.settings) else { return false };
        let mut runs = Runs::new(rival, &task, self.request.which_runs, false);
        let mut scanner = Scanner::new(rival, &task, self.request.settings, self.list.text.line);
        scanner.scan(self.list.text.text.as_bytes(), &mut runs);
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
            let (runs, _) = crate::check::read(request, self.opening.text.as_bytes()).ok()?;
            runs.iter().all(|run| run.report.is_solved()).then_some(pegs)
        };
        MORE_PEGS.iter().filter(|_| has_an_unknown_peg && is_up_to_the_list).find_map(solves_with)
    }
}
